package app.huarong;

import android.content.Context;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewConfiguration;

/** Takes Android's input events apart for Rust. */
final class Input {
    private Input() {}

    /** Sends every sample of every finger, the batched ones too, since a stroke may turn in them. */
    static void touch(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                if ((event.getButtonState() & (MotionEvent.BUTTON_SECONDARY | MotionEvent.BUTTON_TERTIARY)) == 0) {
                    send(event, event.getActionIndex(), Native.DOWN);
                }
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                // From Android 13, this flag marks a touch that turned out to be a palm.
                boolean palm = (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
                send(event, event.getActionIndex(), palm ? Native.CANCEL : Native.UP);
                break;
            case MotionEvent.ACTION_MOVE:
                for (int past = 0; past < event.getHistorySize(); past++) {
                    for (int index = 0; index < event.getPointerCount(); index++) {
                        Native.touch(event.getPointerId(index), Native.MOVE, event.getHistoricalX(index, past),
                                event.getHistoricalY(index, past), event.getHistoricalEventTime(past));
                    }
                }
                sendAll(event, Native.MOVE);
                break;
            case MotionEvent.ACTION_CANCEL:
                sendAll(event, Native.CANCEL);
                break;
            default:
                break;
        }
    }

    static boolean hover(Context context, MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_HOVER_ENTER:
            case MotionEvent.ACTION_HOVER_MOVE:
            case MotionEvent.ACTION_SCROLL:
                ViewConfiguration wheel = ViewConfiguration.get(context);
                Native.hover(Native.MOVE, event.getX(), event.getY(),
                        -event.getAxisValue(MotionEvent.AXIS_HSCROLL) * wheel.getScaledHorizontalScrollFactor(),
                        event.getAxisValue(MotionEvent.AXIS_VSCROLL) * wheel.getScaledVerticalScrollFactor());
                return true;
            case MotionEvent.ACTION_HOVER_EXIT:
                Native.hover(Native.CANCEL, 0, 0, 0, 0);
                return true;
            default:
                return false;
        }
    }

    static boolean key(KeyEvent event) {
        if (event.isSystem() || event.isAltPressed() || event.isMetaPressed()) {
            return false;
        }
        int character = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
        return Native.key(event.getKeyCode(), event.getScanCode(), character, event.isCtrlPressed(),
                event.isShiftPressed(), event.getRepeatCount() > 0);
    }

    private static void sendAll(MotionEvent event, int phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            send(event, index, phase);
        }
    }

    private static void send(MotionEvent event, int index, int phase) {
        Native.touch(event.getPointerId(index), phase, event.getX(index), event.getY(index), event.getEventTime());
    }
}
