package app.huarong;

import static org.robolectric.Shadows.shadowOf;

import android.os.Looper;
import android.view.Choreographer;
import java.time.Duration;
import java.util.Random;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowSystem;
import org.robolectric.shadows.ShadowSystemClock;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/**
 * A display as awkward as a phone's. Its refreshes lie on a fixed grid, each frame starts a little late, and
 * the clock runs while one is drawn. Robolectric's own waits for the app, and stops the clock for it.
 */
final class Refresh implements Loop.Screen {
    private static final long MILLISECOND = 1_000_000;

    final long period;
    private final Random random = new Random(1);
    private final Loop.Screen screen;

    /** Drawing takes 60% of each frame. */
    Refresh(Phone phone, int hertz) {
        period = 1_000_000_000 / hertz;
        Loop loop = ((GameView) phone.view()).loop;
        screen = (GameView) phone.view();
        ReflectionHelpers.setField(loop, "screen", this);
        ShadowChoreographer.setFrameDelay(Duration.ofNanos(period));
    }

    static long now() {
        return ShadowSystem.nanoTime();
    }

    long next() {
        return (now() / period + 1) * period;
    }

    /** Runs up to the next refresh and through its frame, and returns that refresh's time. */
    long frame() {
        long refresh = next();
        runUntil(refresh - 1);
        advance(1 + random.nextInt(2_000_000));
        shadowOf(Looper.getMainLooper()).idle();
        return refresh;
    }

    /** Android hands a finger's moves over in one batch at the start of a frame. */
    void frameWith(Runnable input) {
        Choreographer.getInstance().postCallback(Choreographer.CALLBACK_INPUT, input, null);
        frame();
    }

    void runUntil(long time) {
        while (now() < time) {
            advance(Math.min(MILLISECOND, time - now()));
            shadowOf(Looper.getMainLooper()).idle();
        }
    }

    @Override
    public void drawFrame() {
        screen.drawFrame();
        advance(period * 6 / 10);
    }

    @Override
    public void showStatus(Status status) {
        screen.showStatus(status);
    }

    private void advance(long nanos) {
        for (long end = now() + nanos; now() < end; ) {
            if (ShadowChoreographer.getNextVsyncTimeNanos() != 0) {
                ReflectionHelpers.callStaticMethod(ShadowChoreographer.class, "setNextVsyncTimeNanos", ClassParameter.from(long.class, next()));
            }
            ShadowSystemClock.advanceBy(Duration.ofNanos(Math.min(end, next()) - now()));
        }
    }
}
