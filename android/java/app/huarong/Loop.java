package app.huarong;

import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.view.Choreographer;

/** Wakes the game for a frame while something moves, for its next timer, and otherwise not at all. */
final class Loop implements Runnable, Choreographer.FrameCallback {
    /** Where frames and changes of status go. */
    interface Screen {
        void drawFrame();

        void showStatus(int[] status);
    }

    private final Handler timers = new Handler(Looper.getMainLooper());
    private final int[] status = new int[Native.STATUS_LENGTH];
    private final Screen screen;
    private boolean visible;
    private boolean framePosted;

    Loop(Screen screen) {
        this.screen = screen;
    }

    void setVisible(boolean nowVisible) {
        visible = nowVisible;
        run();
    }

    /** Call before giving the game an event, so that it knows the time. */
    void begin() {
        Native.advance(SystemClock.uptimeMillis());
    }

    /** Call after giving the game an event, to schedule what follows from it. */
    void end() {
        Native.status(status);
        screen.showStatus(status);
        timers.removeCallbacks(this);
        if (visible && status[Native.NEXT_TIMER] >= 0) {
            timers.postDelayed(this, status[Native.NEXT_TIMER]);
        }
        boolean wanted = visible && status[Native.WANTS_FRAME] != 0;
        if (wanted && !framePosted) {
            Choreographer.getInstance().postFrameCallback(this);
        } else if (!wanted && framePosted) {
            Choreographer.getInstance().removeFrameCallback(this);
        }
        framePosted = wanted;
    }

    @Override
    public void run() {
        begin();
        end();
    }

    @Override
    public void doFrame(long frameTimeNanos) {
        framePosted = false;
        begin();
        screen.drawFrame();
        end();
    }
}
