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

        void showStatus(Status status);
    }

    private final Handler timers = new Handler(Looper.getMainLooper());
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
        long now = SystemClock.uptimeMillis();
        // While a frame is on its way, only that frame moves things on.
        Native.advance(now, framePosted ? 0 : now * 1_000_000);
    }

    /** Call after giving the game an event, to schedule what follows from it. */
    void end() {
        Status status = new Status();
        Native.status(status);
        boolean wanted = visible && status.wantsFrame;
        timers.removeCallbacks(this);
        // A frame runs the timers too.
        if (visible && !wanted && status.timerDue >= 0) {
            timers.postAtTime(this, status.timerDue);
        }
        if (wanted && !framePosted) {
            Choreographer.getInstance().postFrameCallback(this);
        } else if (!wanted && framePosted) {
            Choreographer.getInstance().removeFrameCallback(this);
        }
        framePosted = wanted;
        screen.showStatus(status);
    }

    @Override
    public void run() {
        begin();
        end();
    }

    @Override
    public void doFrame(long frameTimeNanos) {
        framePosted = false;
        Native.advance(SystemClock.uptimeMillis(), frameTimeNanos);
        screen.drawFrame();
        end();
    }
}
