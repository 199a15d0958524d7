package app.huarong;

import static android.view.accessibility.AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD;
import static android.view.accessibility.AccessibilityNodeInfo.ACTION_SCROLL_FORWARD;
import static android.view.accessibility.AccessibilityNodeProvider.HOST_VIEW_ID;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Rect;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.util.ReflectionHelpers;

/** What TalkBack is given, and what its actions do. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class TalkBackTest {
    @Rule public final Phone phone = new Phone();

    @Before
    public void switchOn() {
        AccessibilityManager manager = RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager.class);
        shadowOf(manager).setEnabled(true);
        shadowOf(manager).setTouchExplorationEnabled(true);
    }

    private AccessibilityNodeInfo info(int id) {
        return phone.view().getAccessibilityNodeProvider().createAccessibilityNodeInfo(id);
    }

    private boolean perform(int id, int action) {
        return phone.view().getAccessibilityNodeProvider().performAction(id, action, null);
    }

    private List<Integer> children(int id) {
        AccessibilityNodeInfo parent = info(id);
        return IntStream.range(0, parent.getChildCount())
                .mapToObj(index -> AccessibilityNodeInfo.getVirtualDescendantId(parent.getChildId(index))).toList();
    }

    private List<Integer> pages() {
        return children(HOST_VIEW_ID).stream().filter(id -> "android.widget.ScrollView".contentEquals(info(id).getClassName())).toList();
    }

    /** Whether it offers to scroll backward, and forward. */
    private List<Boolean> offers(int id) {
        List<AccessibilityAction> actions = info(id).getActionList();
        return List.of(actions.contains(AccessibilityAction.ACTION_SCROLL_BACKWARD), actions.contains(AccessibilityAction.ACTION_SCROLL_FORWARD));
    }

    private int node(String text) {
        AccessibilityNodeProvider provider = phone.view().getAccessibilityNodeProvider();
        List<String> others = new ArrayList<>();
        for (int id = 1; id < 2000; id++) {
            AccessibilityNodeInfo info = provider.createAccessibilityNodeInfo(id);
            if (info == null || info.getContentDescription() == null) {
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
        phone.launchOn("1 2 3/4 0 6/7 5 8");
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
    public void swipingOnScrollsAPageToItsEndAndStopsThere() {
        phone.launch();
        phone.tap("Klotski");
        int page = pages().get(0);
        assertTrue("the title stays outside", children(HOST_VIEW_ID).contains(node("Back")));
        assertEquals(List.of(false, true), offers(page));
        assertFalse(perform(page, ACTION_SCROLL_BACKWARD));
        Set<String> reached = new LinkedHashSet<>();
        int scrolls = 0;
        do {
            Rect edges = new Rect();
            info(page).getBoundsInScreen(edges);
            for (int child : children(page)) {
                Rect bounds = new Rect();
                info(child).getBoundsInScreen(bounds);
                assertTrue(edges.top <= bounds.top && bounds.bottom <= edges.bottom);
                reached.add(info(child).getContentDescription().toString());
            }
        } while (perform(page, ACTION_SCROLL_FORWARD) && ++scrolls < 20);
        assertTrue(scrolls > 0);
        assertTrue(reached.toString(), IntStream.rangeClosed(1, 58)
                .allMatch(level -> reached.stream().anyMatch(text -> text.contains("Level " + level + " "))));
        phone.waitMs(400);
        assertEquals(List.of(true, false), offers(page));
        assertTrue(perform(page, ACTION_SCROLL_BACKWARD));
    }

    @Test
    public void onlyWhatHasRoomOffersToScroll() {
        phone.launchOn(Phone.MIDDLE);
        phone.waitMs(400);
        assertEquals(List.of(List.of(), List.of(false, false)), List.of(pages(), offers(HOST_VIEW_ID)));
        assertFalse(perform(HOST_VIEW_ID, ACTION_SCROLL_FORWARD));
        phone.become("w914dp-h411dp-land-420dpi");
        phone.tap("More");
        phone.waitMs(400);
        assertTrue("a menu scrolls too", perform(pages().get(0), ACTION_SCROLL_FORWARD));
    }

    @Test
    public void aSceneIsPagedFromEndToEnd() {
        phone.launch();
        for (String label : List.of("Seek", "Level 1", "Start")) {
            phone.tap(label);
            phone.settle();
        }
        for (int action : new int[] {ACTION_SCROLL_FORWARD, ACTION_SCROLL_BACKWARD}) {
            int scrolls = 0;
            while (perform(HOST_VIEW_ID, action) && ++scrolls < 20) {
                phone.waitMs(1500);
            }
            assertTrue(scrolls > 0);
            assertEquals(List.of(action == ACTION_SCROLL_FORWARD, action == ACTION_SCROLL_BACKWARD), offers(HOST_VIEW_ID));
        }
    }

    @Test
    public void aPasswordManagerThatLooksOnceDoesNotHaveTheScreenReadOnAndOn() {
        shadowOf(RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager.class)).setTouchExplorationEnabled(false);
        phone.launchOn(Phone.MIDDLE);
        Supplier<String> lastRead = () -> ReflectionHelpers.getField(phone.view().getAccessibilityNodeProvider(), "shown");
        assertEquals("", lastRead.get());

        info(HOST_VIEW_ID);
        phone.tap("Tile 12");
        String once = lastRead.get();
        for (String label : List.of("Tile 7", "More", "Settings")) {
            phone.tap(label);
        }
        assertEquals(once, lastRead.get());
        // Whenever it does look, it finds the screen as it is.
        assertTrue(info(node("Settings")).isVisibleToUser() && lastRead.get().contains("Theme"));
    }
}
