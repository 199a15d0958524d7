package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.graphics.PointF;
import android.graphics.RectF;
import java.io.IOException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** The jigsaw and Seek, by touch. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class StageTest {
    @Rule public final Phone phone = new Phone();
    private final Hand hand = phone.hand;

    private List<String> starting(String prefix) {
        return phone.texts().stream().filter(text -> text.startsWith(prefix)).toList();
    }

    @Test
    public void aJigsawIsAssembledAcrossARotation() throws IOException {
        phone.open("Jigsaw", "Koi pond", "16 pieces", "Play");
        for (int placed = 0; placed < 16; placed++) {
            if (placed == 8) {
                phone.screenshot("jigsaw");
                phone.become("w914dp-h411dp-land-420dpi");
            }
            assertTrue(phone.texts().contains(placed + " of 16"));
            String piece = starting("Piece for row ").get(0);
            String[] numbers = piece.split("\\D+");
            RectF frame = phone.bounds("Frame");
            PointF from = phone.middle(piece);
            hand.down(0, from);
            hand.move(0, hand.towards(from, placed < 8 ? 'U' : 'L', 20), new PointF(
                    frame.left + (Integer.parseInt(numbers[2]) - 0.45f) * frame.width() / 4,
                    frame.top + (Integer.parseInt(numbers[1]) - 0.45f) * frame.height() / 4));
            hand.up(0);
            phone.settle();
        }
        phone.waitMs(1600);
        assertTrue(phone.texts().containsAll(List.of("Solved!", "Best time")));
    }

    @Test
    public void aRoundOfSeekIsWon() throws IOException {
        phone.open("Seek", "Level 1", "Start");
        phone.screenshot("seek");
        for (int turn = 0; turn < 200 && !starting("Find ").isEmpty(); turn++) {
            int taps = phone.moves();
            for (String prompt : starting("Find ")) {
                String name = prompt.split(" ", 3)[2];
                if (phone.moves() == taps && isInView(name)) {
                    tapInk(phone.bounds(name));
                }
            }
            if (phone.moves() == taps) {
                PointF from = new PointF(540, 1000);
                hand.down(0, from);
                hand.move(0, hand.towards(from, turn / 12 % 2 == 0 ? 'L' : 'R', 190));
                phone.waitMs(150);
                hand.up(0);
                assertEquals("a scroll is no tap", taps, phone.moves());
            }
        }
        phone.waitMs(1600);
        assertTrue(phone.texts().containsAll(List.of("All found!", "Best score")));
    }

    /** Taps outwards from the middle until that counts, since some things have a hole there. */
    private void tapInk(RectF thing) {
        int taps = phone.moves();
        for (int step = 0; step < 32 && phone.moves() == taps; step++) {
            double reach = step / 8 * 0.1;
            double angle = step * Math.PI / 4;
            hand.tap(new PointF(thing.centerX() + (float) (reach * Math.cos(angle)) * thing.width(),
                    thing.centerY() + (float) (reach * Math.sin(angle)) * thing.height()));
        }
    }

    private boolean isInView(String name) {
        return phone.texts().contains(name) && Math.abs(phone.middle(name).x - 540) < 520;
    }
}
