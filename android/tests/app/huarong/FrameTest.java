package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import android.content.pm.ApplicationInfo;
import android.graphics.Bitmap;
import android.graphics.PointF;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** How frames get from Rust to the screen. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class FrameTest {
    static final String BOARD = "1 2 3 4/5 6 0 7/8 9 10 11/12 13 14 15";

    @Rule public final Phone phone = new Phone();

    /** The largest share of the screen that one frame of the next {@code ms} uploads. */
    private double most(Uploads uploads, int ms) {
        double most = 0;
        for (int passed = 0; passed < ms; passed += 16) {
            phone.waitMs(16);
            most = Math.max(most, uploads.share());
        }
        return most;
    }

    @Test
    public void aFrameUploadsOnlyWhatChanged() {
        phone.launchOn(BOARD);
        phone.waitMs(5000);
        Uploads uploads = new Uploads(phone.view());
        assertEquals(1, uploads.share(), 1e-9);
        assertEquals(0, most(uploads, 200), 0);
        for (String tile : List.of("Tile 6", "Tile 9", "Tile 10", "Tile 6", "Tile 3")) {
            phone.hand.tap(phone.middle(tile));
            double slide = most(uploads, 200);
            assertTrue(tile + ": " + slide, slide > 0.02 && slide < 0.2);
        }
        assertEquals(5, phone.moves());
        double tick = most(uploads, 2000);
        assertTrue("a tick: " + tick, tick > 0 && tick < 0.05);
    }

    @Test
    public void theTilesAddUpToRustsFrame() {
        phone.launchOn(BOARD);
        for (String label : List.of("Tile 6", "Tile 9", "More", "Settings", "Dark")) {
            phone.tap(label);
            Bitmap screen = phone.screen();
            int[] shown = new int[screen.getWidth() * screen.getHeight()];
            int[] drawn = new int[shown.length];
            screen.getPixels(shown, 0, screen.getWidth(), 0, 0, screen.getWidth(), screen.getHeight());
            ByteBuffer frame = ByteBuffer.allocateDirect(4 * drawn.length);
            Native.read(frame, 0, 0, screen.getWidth(), screen.getHeight());
            Arrays.setAll(drawn, at -> Integer.rotateRight(frame.getInt(4 * at), 8));
            assertEquals(label, -1, Arrays.mismatch(drawn, shown));
        }
    }

    @Test
    public void aFlingMovesOnEveryRefreshOfAFastDisplay() {
        phone.launch();
        assertNotEquals(ApplicationInfo.CATEGORY_GAME, phone.activity().getApplicationInfo().category);
        for (String label : List.of("Seek", "Level 1", "Start")) {
            phone.tap(label);
            phone.settle();
        }
        phone.refreshEvery(8);
        Uploads uploads = new Uploads(phone.view());
        phone.hand.swipe(new PointF(800, 1000), 'L');
        most(uploads, 32);
        for (int frame = 0; frame < 10; frame++) {
            phone.waitMs(8);
            assertTrue("frame " + frame, uploads.share() > 0.5);
        }
    }
}
