package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.content.ClipData;
import android.graphics.PointF;
import android.graphics.RectF;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** The classic game, by touch. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class KlotskiTest {
    private static final String BLADE = "aCCb/aCCb/deef/dghf/i..j";
    /** Each step is a piece's letter, and its way a cell at a time. */
    private static final String SOLUTION =
            "gD jL fD eR dR iU gL dD eLL hUR jUU dR iRD eD jLL hLL dU fU iRR gRR eD hDL dL fL bDD CR aR jUU hUU "
            + "dL aDD CL bUU fR gUU iLU eRR dD aD gLL CD jRR hUR gUU dUU aL iLD CD jDL bL fUU CR jD hD gR dU aU iL "
            + "jDD CL fDD bR gR hR dR aUU CL hDD gDD bL fUU hRU eU jRR iRR CD gLL hLL eU iUR CR";

    @Rule public final Phone phone = new Phone();
    private final Hand hand = phone.hand;

    @Test
    public void theBestKnownLayoutIsSolvedIn81StepsAcrossARotation() throws IOException {
        phone.launch();
        phone.clipboard().setPrimaryClip(ClipData.newPlainText("", BLADE));
        for (String label : List.of("Klotski", "My layouts", "Editor", "Paste", "Play")) {
            phone.tap(label);
            phone.settle();
        }
        phone.screenshot("klotski");
        Map<Character, PointF> cells = new HashMap<>();
        for (char letter : BLADE.toCharArray()) {
            cells.put(letter, new PointF(BLADE.indexOf(letter) % 5, BLADE.indexOf(letter) / 5));
        }
        int made = 0;
        for (String step : SOLUTION.split(" ")) {
            if (made == 40) {
                phone.become("w914dp-h411dp-land-420dpi");
            }
            drag(cells.get(step.charAt(0)), step.substring(1));
            assertEquals(++made, phone.moves());
        }
        phone.waitMs(2200);
        assertEquals(81, made);
        assertTrue(phone.texts().containsAll(List.of("Blade at the Ready", "Perfect!", "3 stars")));
    }

    /** Takes a finger from {@code cell} along {@code ways}, and {@code cell} with it. */
    private void drag(PointF cell, String ways) {
        RectF tray = phone.bounds("The board, row by row");
        tray.inset(4 * phone.density(), 4 * phone.density());
        hand.down(0, middle(tray, cell));
        for (char way : ways.toCharArray()) {
            for (int half = 0; half < 2; half++) {
                cell.offset(way == 'R' ? 0.5f : way == 'L' ? -0.5f : 0, way == 'D' ? 0.5f : way == 'U' ? -0.5f : 0);
                phone.waitMs(16);
                hand.move(0, middle(tray, cell));
            }
        }
        hand.up(0);
    }

    private static PointF middle(RectF tray, PointF cell) {
        float pitch = tray.width() / 4.48f;
        return new PointF(tray.left + pitch * (cell.x + 0.74f), tray.top + pitch * (cell.y + 0.74f));
    }
}
