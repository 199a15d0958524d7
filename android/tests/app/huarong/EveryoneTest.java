package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Rect;
import android.media.AudioFormat;
import android.net.Uri;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowAudioTrack;

/** TalkBack, Chinese, sound, and saving a file. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class EveryoneTest {
    private static final String TWO_MOVES = "1 2 3/4 0 6/7 5 8";

    @Rule public final Phone phone = new Phone();

    private int node(String text) {
        AccessibilityNodeProvider provider = phone.view().getAccessibilityNodeProvider();
        List<String> others = new ArrayList<>();
        for (int id = 1; id < 2000; id++) {
            AccessibilityNodeInfo info = provider.createAccessibilityNodeInfo(id);
            if (info == null) {
                continue;
            }
            if (text.contentEquals(info.getContentDescription())) {
                return id;
            }
            others.add(info.getContentDescription().toString());
        }
        throw new AssertionError("TalkBack has no " + text + ", only " + others);
    }

    @Test
    public void talkBackReadsTheBoardPlaysItAndHearsMovesAndTheWin() {
        AccessibilityManager manager = RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager.class);
        shadowOf(manager).setEnabled(true);
        shadowOf(manager).setTouchExplorationEnabled(true);
        phone.launchOn(TWO_MOVES);
        phone.waitMs(400);
        List<String> heard = new ArrayList<>();
        ((View) phone.view().getParent()).setAccessibilityDelegate(new View.AccessibilityDelegate() {
            @Override
            public boolean onRequestSendAccessibilityEvent(ViewGroup host, View child, AccessibilityEvent event) {
                heard.add(event.getEventType() == AccessibilityEvent.TYPE_VIEW_HOVER_ENTER ? "hover" : String.join("", event.getText()));
                return false;
            }
        });
        AccessibilityNodeProvider provider = phone.view().getAccessibilityNodeProvider();
        node("The board, row by row, 1, 2, 3; 4, gap, 6; 7, 5, 8");
        int five = node("Tile 5, row 3, column 2");
        Rect bounds = new Rect();
        provider.createAccessibilityNodeInfo(five).getBoundsInScreen(bounds);
        assertEquals(phone.middle("Tile 5").y, bounds.centerY(), 2);
        ((GameView) phone.view()).dispatchHoverEvent(MotionEvent.obtain(0, 0, MotionEvent.ACTION_HOVER_ENTER, bounds.centerX(), bounds.centerY(), 0));
        assertEquals(List.of("hover"), heard);

        assertTrue(provider.performAction(five, AccessibilityNodeInfo.ACTION_CLICK, null));
        phone.waitMs(400);
        assertEquals("a tile keeps its number, and so the focus", five, node("Tile 5, row 2, column 2, home"));
        provider.performAction(node("Tile 8, row 3, column 3"), AccessibilityNodeInfo.ACTION_CLICK, null);
        phone.waitMs(1000);
        assertTrue(heard.toString(), heard.containsAll(List.of("5 went up; gap in row 3, column 2", "Solved!")));
    }

    @Test
    public void theLanguageFollowsThePhone() throws IOException {
        phone.launch();
        phone.become("zh-rCN-" + Phone.PORTRAIT);
        phone.screenshot("chinese");
        assertTrue(phone.texts().containsAll(List.of("华容道", "数字华容道", "拼图")));
        assertFalse(phone.texts().contains("Play"));
    }

    @Test
    public void aMovesSoundReachesTheAudioTrack() throws InterruptedException {
        BlockingQueue<AudioFormat> written = new LinkedBlockingQueue<>();
        ShadowAudioTrack.addAudioDataListener((track, data, format) -> written.add(format));
        phone.launchOn(TWO_MOVES);
        phone.tap("Tile 5");
        assertEquals(44100, written.poll(30, TimeUnit.SECONDS).getSampleRate());
    }

    @Test
    public void resultsAreExportedToTheChosenDocument() {
        phone.launchOn(TWO_MOVES);
        phone.tap("Tile 5");
        phone.tap("Tile 8");
        phone.tap("Back");
        phone.tap("Records");
        phone.tap("Export results as CSV");
        Intent picker = shadowOf(phone.activity()).getNextStartedActivityForResult().intent;
        assertEquals(List.of(Intent.ACTION_CREATE_DOCUMENT, "text/csv"), List.of(picker.getAction(), picker.getType()));

        Uri document = Uri.parse("content://documents/results.csv");
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        shadowOf(phone.activity().getContentResolver()).registerOutputStream(document, saved);
        shadowOf(phone.activity()).receiveResult(picker, Activity.RESULT_OK, new Intent().setData(document));
        phone.settle();
        assertTrue(phone.texts().contains("The file is saved."));
        assertTrue(saved.toString(StandardCharsets.UTF_8).contains(",sliding,3x3,given,2,"));
    }
}
