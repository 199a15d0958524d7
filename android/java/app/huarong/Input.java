package app.huarong;

import static android.view.MotionEvent.ACTION_CANCEL;
import static android.view.MotionEvent.ACTION_DOWN;
import static android.view.MotionEvent.ACTION_MOVE;
import static android.view.MotionEvent.ACTION_UP;

import android.content.Context;
import android.os.Build;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewConfiguration;

/** Takes Android's input events apart for Rust. */
final class Input {
    private Input() {}

    /** Sends every sample of every finger, the batched ones too, since a stroke may turn in them. */
    static void touch(MotionEvent event) {
        switch (event.getActionMasked()) {
            case ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN -> {
                if ((event.getButtonState() & (MotionEvent.BUTTON_SECONDARY | MotionEvent.BUTTON_TERTIARY)) == 0) {
                    send(event, event.getActionIndex(), ACTION_DOWN);
                }
            }
            case ACTION_UP, MotionEvent.ACTION_POINTER_UP -> {
                boolean palm = Build.VERSION.SDK_INT >= 33 && (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
                send(event, event.getActionIndex(), palm ? ACTION_CANCEL : ACTION_UP);
            }
            case ACTION_MOVE -> {
                for (int past = 0; past < event.getHistorySize(); past++) {
                    for (int index = 0; index < event.getPointerCount(); index++) {
                        Native.touch(event.getPointerId(index), ACTION_MOVE, event.getHistoricalX(index, past),
                                event.getHistoricalY(index, past), event.getHistoricalEventTime(past));
                    }
                }
                sendAll(event, ACTION_MOVE);
            }
            case ACTION_CANCEL -> sendAll(event, ACTION_CANCEL);
            default -> {}
        }
    }

    static boolean hover(Context context, MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_HOVER_ENTER, MotionEvent.ACTION_HOVER_MOVE, MotionEvent.ACTION_SCROLL -> {
                ViewConfiguration wheel = ViewConfiguration.get(context);
                Native.hover(ACTION_MOVE, event.getX(), event.getY(),
                        -event.getAxisValue(MotionEvent.AXIS_HSCROLL) * wheel.getScaledHorizontalScrollFactor(),
                        event.getAxisValue(MotionEvent.AXIS_VSCROLL) * wheel.getScaledVerticalScrollFactor());
            }
            case MotionEvent.ACTION_HOVER_EXIT -> Native.hover(ACTION_CANCEL, 0, 0, 0, 0);
            default -> {
                return false;
            }
        }
        return true;
    }

    static boolean key(KeyEvent event) {
        if (event.isSystem() || event.isAltPressed() || event.isMetaPressed()) {
            return false;
        }
        int character = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
        return Native.key(event.getKeyCode(), event.getScanCode(), character, event.isCtrlPressed(),
                event.isShiftPressed(), event.getRepeatCount() > 0);
    }

    private static void sendAll(MotionEvent event, int action) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            send(event, index, action);
        }
    }

    private static void send(MotionEvent event, int index, int action) {
        Native.touch(event.getPointerId(index), action, event.getX(index), event.getY(index), event.getEventTime());
    }
}
