package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.content.Context;
import android.graphics.PointF;
import android.view.KeyEvent;
import android.view.View;
import android.widget.OverScroller;
import java.util.function.DoubleSupplier;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Flings and glides, under batched samples and on an awkward {@link Refresh}. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class FeelTest {
    private static final int[] DISPLAYS = {60, 120};

    @Rule public final Phone phone = new Phone();

    private void openLongPage() {
        phone.open("About");
        phone.key(KeyEvent.KEYCODE_PAGE_DOWN, 0);
        phone.waitMs(100);
        phone.tap("Licences");
    }

    /** How far Android's own lists run on from this many dp a second, in dp. */
    private double androidsDistance(float speed) {
        Context context = phone.activity();
        Object spline = ReflectionHelpers.getField(new OverScroller(context), "mScrollerY");
        double pixels = ReflectionHelpers.callInstanceMethod(spline, "getSplineFlingDistance",
                ClassParameter.from(int.class, (int) (speed * phone.density())));
        return pixels / phone.density();
    }

    @Test
    public void aPageFlingsAtTheFingersSpeedAndAsFarAsAndroidsLists() {
        openLongPage();
        double worst = 0;
        int ms = 90;
        for (int display : DISPLAYS) {
            Refresh refresh = new Refresh(phone, display);
            for (int samples : new int[] {120, 240, 480}) {
                for (float speed : new float[] {700, 1500, 2500}) {
                    for (char way : "UD".toCharArray()) {
                        // Each flick ends at another moment of the frame.
                        phone.hand.flick(refresh, samples, new PointF(540, 1200), way, speed, ms++);
                        double lifted = Refresh.now() / 1e9;
                        float from = Phone.scrolled();
                        double time = refresh.frame() / 1e9;
                        while (time - lifted < 0.008) {
                            time = refresh.frame() / 1e9;
                        }
                        String flick = display + " Hz, " + samples + " samples, " + speed + " " + way;
                        double share = Math.abs(Phone.scrolled() - from) / (time - lifted) / speed;
                        assertEquals(flick, 1, share, 0.15);
                        worst = Math.max(worst, Math.abs(share - 1));
                        phone.skipMs(1200);
                        if (way == 'U') {
                            assertEquals(flick, 1, (Phone.scrolled() - from) / androidsDistance(speed), 0.1);
                        }
                    }
                }
            }
        }
        System.out.printf("A fling's speed is at worst %.1f%% from the finger's.%n", 100 * worst);
    }

    /** Checks that each of the next frames moves {@code place} on, by about as much as the one before. */
    private static void assertEven(String what, Refresh refresh, Runnable frame, DoubleSupplier place, double tolerance) {
        frame.run();
        frame.run();
        double last = place.getAsDouble();
        double lastStep = 0;
        for (int count = 0; count < 12; count++) {
            frame.run();
            double step = place.getAsDouble() - last;
            String where = what + " at " + 1_000_000_000 / refresh.period + " Hz, frame " + count;
            assertTrue(where, step != 0);
            assertEquals(where, 1, count == 0 ? 1 : step / lastStep, tolerance);
            last += step;
            lastStep = step;
        }
    }

    @Test
    public void aFlungPageAndAGlidingSceneMoveEvenlyOnEveryRefresh() {
        openLongPage();
        for (int display : DISPLAYS) {
            Refresh refresh = new Refresh(phone, display);
            phone.hand.flick(refresh, 240, new PointF(540, 1800), 'U', 3000, 100);
            assertEven("a page", refresh, refresh::frame, Phone::scrolled, 0.06);
        }
        phone.skipMs(2000);
        for (String label : new String[] {"Back", "Back", "Seek", "Level 1", "Start"}) {
            phone.tap(label);
            phone.settle();
        }
        for (int display : DISPLAYS) {
            Refresh refresh = new Refresh(phone, display);
            phone.hand.flick(refresh, 480, new PointF(800, 1000), 'L', 1000, 100);
            assertEven("a scene", refresh, refresh::frame, Phone::worldLeft, 0.06);
        }
    }

    @Test
    public void theBeltMovesEvenlyOnEveryRefresh() {
        phone.open("Seek", "Workshop", "Level 25", "Start");
        phone.waitMs(2500);
        for (int display : DISPLAYS) {
            Refresh refresh = new Refresh(phone, display);
            // A painter's thread may wake the app at any moment.
            assertEven("the belt", refresh, () -> {
                Host.INSTANCE.wake();
                refresh.frame();
            }, Phone::worldLeft, 0.02);
        }
    }

    @Test
    public void theEdgePanMovesEvenlyUnderATremblingFinger() {
        phone.open("Jigsaw", "Koi pond", "Play", "Zoom in", "Zoom in", "Zoom in", "Zoom in");
        PointF piece = phone.middle(phone.texts().stream().filter(text -> text.startsWith("Piece for row ")).findFirst().get());
        phone.hand.down(0, piece);
        phone.hand.move(0, phone.hand.towards(piece, 'U', 20), new PointF(540, 1000), new PointF(60, 1000));
        phone.waitMs(260);
        for (int display : DISPLAYS) {
            Refresh refresh = new Refresh(phone, display);
            Runnable tremble = () -> phone.hand.move(0, new PointF(60, 1001), new PointF(60, 1000));
            assertEven("the table", refresh, () -> refresh.frameWith(tremble), Phone::worldLeft, 0.02);
        }
    }

    @Test
    @Config(sdk = 36)
    public void theDisplaysRateIsAskedForOnlyWhileSomethingMoves() {
        phone.launchOn(Phone.MIDDLE);
        View view = phone.view();
        DoubleSupplier asked = () -> ReflectionHelpers.<Float>callInstanceMethod(view, "getRequestedFrameRate");
        assertTrue(Double.isNaN(asked.getAsDouble()));
        phone.hand.tap(phone.middle("Tile 12"));
        phone.waitMs(32);
        assertEquals(view.getDisplay().getRefreshRate(), asked.getAsDouble(), 0);
        phone.waitMs(500);
        assertTrue(Double.isNaN(asked.getAsDouble()));
    }
}
