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
        Native.advance(SystemClock.uptimeMillis());
    }

    /** Call after giving the game an event, to schedule what follows from it. */
    void end() {
        Status status = new Status();
        Native.status(status);
        screen.showStatus(status);
        boolean wanted = visible && status.wantsFrame;
        timers.removeCallbacks(this);
        // A frame runs the timers too.
        if (visible && !wanted && status.nextTimer >= 0) {
            timers.postDelayed(this, status.nextTimer);
        }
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
