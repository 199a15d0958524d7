package app.huarong;

import static app.huarong.Phone.MIDDLE;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.graphics.PointF;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.io.IOException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** Fingers, keyboard and mouse. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class InputTest {
    @Rule public final Phone phone = new Phone();
    private final Hand hand = phone.hand;

    @Test
    public void aNewPlayerSolvesBySwipesAndSeesTheRecord() throws IOException {
        phone.launch();
        phone.screenshot("home");
        phone.tap("Play");
        phone.tap("Skip");
        phone.screenshot("first-board");
        String solution = Rules.solve(phone.board());
        for (char way : solution.toCharArray()) {
            hand.swipe(new PointF(540, 1900), way);
        }
        phone.waitMs(800);
        phone.screenshot("win");
        assertTrue(phone.texts().containsAll(List.of("Level 3×3 passed!", "Best time · Fewest moves")));

        phone.tap("Back");
        phone.tap("Progress");
        phone.tap("3×3 · usual time after 2 more solves");
        List<String> texts = phone.texts();
        assertEquals(String.valueOf(solution.length()), texts.get(texts.indexOf("Fewest moves") + 1));
    }

    @Test
    public void aFastStrokeTurnsInItsBatchedSamples() {
        phone.launchOn(MIDDLE);
        String ways = "RDLURDLU";
        PointF[] path = new PointF[ways.length()];
        PointF at = phone.middle("Tile 12");
        hand.down(0, at);
        for (int leg = 0; leg < path.length; leg++) {
            at = hand.towards(at, ways.charAt(leg), 50);
            path[leg] = at;
        }
        hand.move(0, path);
        hand.up(0);
        assertEquals(Rules.after(MIDDLE, ways), phone.board());
        assertEquals(8, phone.moves());
    }

    @Test
    public void aTileFollowsTheFingerAndSpringsBack() {
        phone.launchOn(MIDDLE);
        PointF from = phone.middle("Tile 12");
        hand.down(0, from);
        hand.move(0, hand.towards(from, 'R', 18));
        phone.waitMs(300);
        assertEquals(from.x + 18 * phone.density(), phone.middle("Tile 12").x, 1);
        hand.up(0);
        phone.waitMs(200);
        assertEquals(from, phone.middle("Tile 12"));
    }

    @Test
    public void twoThumbsInOverlapBothCountInOrder() {
        phone.launchOn(MIDDLE);
        hand.down(0, phone.middle("Tile 12"));
        hand.down(1, phone.middle("Tile 7"));
        hand.up(1);
        hand.up(0);
        assertEquals(Rules.after(MIDDLE, "RD"), phone.board());
    }

    @Test
    public void aSecondFingerDuringADragIsIgnored() {
        phone.launchOn(MIDDLE);
        PointF from = phone.middle("Tile 12");
        hand.down(0, from);
        hand.move(0, hand.towards(from, 'R', 40));
        hand.down(1, phone.middle("Tile 8"));
        hand.up(1);
        assertEquals(0, phone.moves());
        hand.up(0);
        assertEquals(Rules.after(MIDDLE, "R"), phone.board());
    }

    @Test
    public void aCancelledTouchMakesNoMove() {
        phone.launchOn(MIDDLE);
        PointF from = phone.middle("Tile 12");
        for (int dp : new int[] {0, 40, 200}) {
            hand.down(0, from);
            hand.move(0, hand.towards(from, 'R', dp));
            hand.cancel();
            assertEquals(MIDDLE, phone.board());
        }
        hand.down(0, phone.middle("New"));
        hand.cancel();
        assertEquals(MIDDLE, phone.board());
    }

    @Test
    public void aHintIsShownAndTheSolutionPlaysItself() throws IOException {
        phone.launchOn("1 2 3/0 5 6/4 7 8");
        phone.tap("Hint");
        phone.settle();
        phone.screenshot("hint");
        assertTrue(phone.texts().contains("Slide 4 up"));
        phone.tap("Shortest way");
        phone.settle();
        assertTrue(phone.texts().contains("Slide 4 up · 3 moves left at best"));
        phone.tap("Solve");
        phone.waitMs(1500);
        assertTrue(phone.texts().contains("That is the solution"));
    }

    @Test
    public void aKeyboardPlays() {
        phone.launchOn(MIDDLE);
        phone.key(KeyEvent.KEYCODE_DPAD_UP, 0);
        phone.key(KeyEvent.KEYCODE_A, 0);
        phone.key(KeyEvent.KEYCODE_S, KeyEvent.META_SHIFT_ON);
        phone.key(KeyEvent.KEYCODE_Z, KeyEvent.META_CTRL_ON);
        phone.key(KeyEvent.KEYCODE_D, 0);
        assertEquals(Rules.after(MIDDLE, "ULR"), phone.board());
        assertFalse(phone.view().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_VOLUME_UP)));
    }

    @Test
    public void movementKeysGoByPlace() {
        phone.launchOn(MIDDLE);
        // AZERTY: Z and Q where W and A are, then Ctrl+Z.
        int[][] presses = {{KeyEvent.KEYCODE_Z, 17, 0}, {KeyEvent.KEYCODE_Q, 30, 0}, {KeyEvent.KEYCODE_Z, 17, KeyEvent.META_CTRL_ON}};
        for (int[] press : presses) {
            phone.view().dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, press[0], 0, press[2], -1, press[1]));
        }
        assertEquals(Rules.after(MIDDLE, "U"), phone.board());
    }

    @Test
    public void aMouseClicksAndScrolls() {
        phone.launchOn(MIDDLE);
        for (int button : new int[] {MotionEvent.BUTTON_SECONDARY, MotionEvent.BUTTON_PRIMARY}) {
            PointF tile = phone.middle("Tile 11");
            assertEquals(0, phone.moves());
            hand.mouse(MotionEvent.ACTION_HOVER_MOVE, tile, 0, 0);
            hand.mouse(MotionEvent.ACTION_DOWN, tile, button, 0);
            hand.mouse(MotionEvent.ACTION_UP, tile, 0, 0);
        }
        assertEquals(Rules.after(MIDDLE, "RR"), phone.board());

        phone.key(KeyEvent.KEYCODE_F1, 0);
        phone.waitMs(100);
        PointF before = phone.middle("Tap");
        hand.mouse(MotionEvent.ACTION_SCROLL, before, 0, -1);
        phone.waitMs(400);
        assertTrue(phone.middle("Tap").y < before.y - 50);
    }

    @Test
    public void aFingerScrollsAPageWithoutPressingIt() {
        phone.launch();
        phone.become("+h568dp");
        phone.tap("Sliding puzzle");
        PointF before = phone.middle("9×9");
        hand.swipe(phone.middle("6×6"), 'U');
        phone.waitMs(20);
        assertTrue(phone.middle("9×9").y < before.y - 50);
    }
}
