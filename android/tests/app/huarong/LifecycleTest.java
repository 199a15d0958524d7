package app.huarong;

import static app.huarong.Phone.MIDDLE;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.Intent;
import android.content.res.Resources;
import android.content.res.XmlResourceParser;
import android.graphics.Bitmap;
import android.os.Build;
import android.os.Looper;
import android.os.SystemClock;
import android.view.KeyEvent;
import android.view.View;
import android.window.OnBackInvokedCallback;
import android.window.WindowOnBackInvokedDispatcher;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.Config;

/** Back, rotation, recreation, shortcuts, the background and sleep. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class LifecycleTest {
    @Rule public final Phone phone = new Phone();

    /** Goes back as the system does, and returns whether the app took it. */
    @SuppressWarnings("deprecation")
    private boolean back() {
        boolean taken;
        if (Build.VERSION.SDK_INT >= 33) {
            taken = Predictive.back(phone.view());
        } else {
            phone.activity().onBackPressed();
            taken = !phone.activity().isFinishing();
        }
        phone.waitMs(100);
        return taken;
    }

    /** Apart, because Android 11 lacks these classes. */
    private static final class Predictive {
        static boolean back(View view) {
            OnBackInvokedCallback top =
                    ((WindowOnBackInvokedDispatcher) view.findOnBackInvokedDispatcher()).getTopCallback();
            boolean ours = top != null && top.getClass().getName().startsWith("app.huarong");
            if (ours) {
                top.onBackInvoked();
            }
            return ours;
        }
    }

    @Test
    public void backGoesUpOneScreenAndLeavesFromHome() {
        phone.launchOn(MIDDLE);
        phone.tap("Tile 12");
        phone.tap("More");
        phone.tap("Help");
        assertTrue(back() && phone.texts().contains("Undo"));
        phone.tap("More");
        assertTrue(back() && phone.texts().contains("Undo") && !phone.texts().contains("Help"));
        assertTrue(back());
        phone.tap("Continue");
        assertEquals(Rules.after(MIDDLE, "R"), phone.board());
        assertTrue(back());
        assertFalse(back());
    }

    @Test
    public void rotationSplitScreenAndDensityChangeOnlyTheLayout() throws IOException {
        phone.launchOn(MIDDLE);
        Activity first = phone.activity();
        String ways = "";
        for (String[] shape : new String[][] {
            {"landscape", "w914dp-h411dp-land-420dpi"},
            {"split", "w411dp-h440dp-port-420dpi"},
            {"tablet", "w1280dp-h800dp-land-xhdpi"},
            {"small", "w320dp-h568dp-port-hdpi"},
        }) {
            phone.become(shape[1]);
            phone.tap("Tile 12");
            ways += ways.endsWith("R") ? "L" : "R";
            assertEquals(Rules.after(MIDDLE, ways), phone.board());
            assertEquals(ways.length(), phone.moves());
            assertTrue(phone.bounds("New").bottom <= phone.view().getHeight());
            assertEquals(48 * phone.density(), phone.bounds("Back").width(), 1);
            phone.screenshot(shape[0]);
        }
        assertTrue(first == phone.activity());
        assertEquals("0:02", phone.clock());
    }

    @Test
    public void aRecreatedActivityCarriesOn() {
        phone.launchOn(MIDDLE);
        phone.tap("Tile 12");
        phone.recreate();
        phone.waitMs(1000);
        assertEquals("0:01", phone.clock());
        phone.tap("Tile 7");
        assertEquals(Rules.after(MIDDLE, "RD"), phone.board());
        assertEquals(0xfff6efe2, phone.screen().getPixel(5, 5));
        assertTrue(phone.view().getKeepScreenOn() && back());
    }

    @Test
    public void leavingPausesAndNothingWakesInTheBackground() {
        phone.launchOn(MIDDLE);
        assertFalse(phone.view().getKeepScreenOn());
        phone.tap("Tile 12");
        phone.waitMs(2000);
        assertTrue(phone.view().getKeepScreenOn());
        phone.controller.pause().stop();
        phone.waitMs(100);
        assertEquals(Duration.ZERO, nextWakeUp());
        phone.waitMs(5000);

        phone.controller.restart().resume();
        phone.waitMs(100);
        assertFalse(phone.view().getKeepScreenOn() || phone.texts().contains("Tile 12"));
        phone.tap("Paused");
        assertEquals(List.of("0:02", 1), List.of(phone.clock(), phone.moves()));
    }

    @Test
    public void aGameLeftOnTheTableLetsThePhoneSleep() throws IOException {
        phone.launchOn(MIDDLE);
        phone.tap("Tile 12");
        phone.skipMs(280_000);
        phone.screenshot("still-thinking");
        phone.tap("Keep playing");
        phone.skipMs(290_000);
        assertTrue(phone.view().getKeepScreenOn() && phone.texts().contains("Tile 12"));
        phone.skipMs(15_000);
        assertTrue(!phone.view().getKeepScreenOn() && phone.texts().contains("Paused"));
        assertEquals(Duration.ZERO, nextWakeUp());
    }

    @Test
    public void aHiddenAppFreesItsBitmapsAndComesBackWhole() {
        phone.launch();
        phone.settle();
        Bitmap before = phone.screen();
        Uploads uploads = new Uploads(phone.view());
        uploads.share();
        phone.controller.pause().stop();
        assertTrue(uploads.bitmaps().size() > 100 && uploads.bitmaps().stream().allMatch(Bitmap::isRecycled));
        phone.controller.restart();
        assertTrue(before.sameAs(phone.screen()));
        phone.controller.resume();
    }

    @Test
    public void aSecondLaunchShowsHomeWholeInItsFirstFrame() {
        phone.launch();
        phone.settle();
        Bitmap home = phone.screen();
        File elsewhere = phone.activity().getNoBackupFilesDir();
        phone.controller.pause().stop().destroy();
        // Opening another folder ends this run, as the end of the process would.
        Native.start(Host.INSTANCE, elsewhere.getPath(), SystemClock.uptimeMillis());

        phone.controller = Robolectric.buildActivity(MainActivity.class).setup();
        while (phone.view().getWidth() == 0) {
            phone.waitMs(4);
        }
        assertTrue(home.sameAs(phone.screen()));
    }

    @Test
    public void eachShortcutOpensItsGameOverTheActivityThatItReplaces() throws Exception {
        phone.launchOn(MIDDLE);
        phone.tap("Tile 12");
        phone.tap("Back");
        Resources resources = phone.activity().getResources();
        XmlResourceParser parser = resources.getXml(resources.getIdentifier("shortcuts", "xml", "app.huarong"));
        List<Integer> tiles = new ArrayList<>();
        while (parser.next() != XmlResourceParser.END_DOCUMENT) {
            if (parser.getEventType() == XmlResourceParser.START_TAG && parser.getName().equals("intent")) {
                // The launcher clears the task, and Android stops the old Activity only once the new one shows.
                ActivityController<MainActivity> old = phone.controller.pause();
                phone.launch(Intent.parseIntent(resources, parser, parser));
                phone.settle();
                // The old view's loop is the first to learn that the pause needs a frame.
                Native.key(KeyEvent.KEYCODE_P, 0, 'p', false, false, false);
                old.windowFocusChanged(false);
                ((GameView) phone.view()).loop.run();
                phone.waitMs(300);
                Bitmap shown = phone.screen();
                ((GameView) phone.view()).configure();
                assertTrue("the old view has taken a frame", shown.sameAs(phone.screen()));
                old.stop().destroy();
                phone.tap("Resume");
                assertTrue(phone.texts().contains("Tile 8") && phone.screen().getPixel(5, 5) == 0xfff6efe2);
                tiles.add(phone.board().split("[ /]").length);
            }
        }
        assertEquals("a newcomer gets the gentle daily", List.of(25, 9), tiles);
    }

    @Test
    public void atRestOnlyTheClockWakesTheApp() {
        phone.launchOn(MIDDLE);
        // Android 16 has a timer of its own for three seconds after a touch.
        phone.waitMs(4000);
        assertEquals(Duration.ZERO, nextWakeUp());
        phone.tap("Tile 12");
        phone.waitMs(4000);
        long wait = nextWakeUp().toMillis() - SystemClock.uptimeMillis();
        assertEquals(700, wait, 20);
    }

    @Test
    public void aSlideIsDrawnOnEveryRefresh() {
        phone.launchOn(MIDDLE);
        int row = (int) phone.bounds("Tile 12").top + 30;
        int edge = (int) phone.bounds("Tile 12").right + 10;
        phone.hand.tap(phone.middle("Tile 12"));
        phone.waitMs(16);
        for (int frame = 0; frame < 4; frame++) {
            phone.waitMs(16);
            Bitmap screen = phone.screen();
            int last = edge;
            while (screen.getPixel(edge, row) != 0xff533826) {
                edge++;
            }
            assertTrue("frame " + frame, edge > last);
        }
    }

    /** The uptime of the main thread's next task, or zero if it has none. */
    private static Duration nextWakeUp() {
        return shadowOf(Looper.getMainLooper()).getNextScheduledTaskTime();
    }
}
