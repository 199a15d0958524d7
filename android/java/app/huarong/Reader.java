package app.huarong;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.LinkedHashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Gives TalkBack the screen's controls and texts as virtual views, and speaks what changes. */
final class Reader extends AccessibilityNodeProvider implements Runnable {
    /** The screen is read again this long after it changes, when a slide has come to rest. */
    private static final int DELAY_MS = 150;
    private static final int NONE = View.NO_ID;

    private final GameView view;
    private final AccessibilityManager manager;
    private Map<Integer, Node> nodes = new LinkedHashMap<>();
    private String shown = "";
    /** Whether a game's scene has more to show before and after what is in view. */
    private boolean sceneBefore;
    private boolean sceneAfter;
    private boolean posted;
    /** A service has asked for a node since it was last told of a change. */
    private boolean asked;
    /** The screen may have changed while nothing was asking. */
    private boolean unread = true;
    private int focused = NONE;
    private int hovered = NONE;

    Reader(GameView view) {
        this.view = view;
        manager = view.getContext().getSystemService(AccessibilityManager.class);
    }

    /**
     * Something may have changed. Accessibility is on for a password manager too, so the screen is read only for
     * a screen reader, or for a service that goes on asking.
     */
    void screenChanged() {
        if (!manager.isEnabled() || !asked && !manager.isTouchExplorationEnabled()) {
            unread = true;
        } else if (!posted) {
            posted = view.postDelayed(this, DELAY_MS);
        }
    }

    @Override
    public void run() {
        posted = false;
        refresh();
    }

    private void refresh() {
        Map<Integer, Node> old = nodes;
        if (!read()) {
            return;
        }
        asked = false;
        send(HOST_VIEW_ID, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED, null);
        for (Node node : nodes.values()) {
            if (node.live && (!old.containsKey(node.id) || !old.get(node.id).text.equals(node.text))) {
                send(HOST_VIEW_ID, AccessibilityEvent.TYPE_ANNOUNCEMENT, node.text);
            }
        }
    }

    @Override
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        asked = true;
        if (unread) {
            read();
        }
        if (id == HOST_VIEW_ID) {
            AccessibilityNodeInfo host = new AccessibilityNodeInfo(view);
            view.onInitializeAccessibilityNodeInfo(host);
            addChildren(host, id);
            Node.offerScrolling(host, sceneBefore, sceneAfter);
            return host;
        }
        Node node = nodes.get(id);
        if (node == null) {
            return null;
        }
        AccessibilityNodeInfo info = new AccessibilityNodeInfo(view, id);
        int[] corner = new int[2];
        view.getLocationOnScreen(corner);
        Rect bounds = new Rect(node.bounds);
        bounds.offset(corner[0], corner[1]);
        info.setBoundsInScreen(bounds);
        info.setParent(view, node.parent);
        addChildren(info, id);
        info.setPackageName(view.getContext().getPackageName());
        info.setVisibleToUser(true);
        info.setAccessibilityFocused(id == focused);
        info.addAction(id == focused ? AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS : AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS);
        node.describe(info);
        return info;
    }

    private void addChildren(AccessibilityNodeInfo info, int id) {
        nodes.values().stream().filter(node -> node.parent == id).forEach(node -> info.addChild(view, node.id));
    }

    @Override
    public boolean performAction(int id, int action, Bundle arguments) {
        int step = action == AccessibilityNodeInfo.ACTION_SCROLL_FORWARD ? 1 : action == AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD ? -1 : 0;
        view.noteInput();
        view.loop.end();
        if (id == HOST_VIEW_ID && step == 0) {
            return view.performAccessibilityAction(action, arguments);
        }
        if (action == AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS || action == AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS) {
            boolean gains = action == AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS;
            focused = gains ? id : focused == id ? NONE : focused;
            send(id, gains ? AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED : AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED, null);
            view.invalidate();
            return true;
        }
        if (step == 0 && action != AccessibilityNodeInfo.ACTION_CLICK) {
            return false;
        }
        view.loop.begin();
        boolean done = id == HOST_VIEW_ID ? pageScene(step) : Native.act(id, step);
        view.loop.end();
        if (done && step == 0) {
            send(id, AccessibilityEvent.TYPE_VIEW_CLICKED, null);
        } else if (done) {
            // TalkBack looks for its next node as soon as it hears of the scroll.
            view.drawFrame();
            refresh();
            send(id, AccessibilityEvent.TYPE_VIEW_SCROLLED, null);
        }
        return done;
    }

    private boolean pageScene(int step) {
        refresh();
        return (step > 0 ? sceneAfter : sceneBefore)
                && Native.key(step > 0 ? KeyEvent.KEYCODE_PAGE_DOWN : KeyEvent.KEYCODE_PAGE_UP, 0, 0, false, false, false);
    }

    /** Handles a finger that explores the screen. Returns false for any other event. */
    boolean explore(MotionEvent event) {
        if (!manager.isTouchExplorationEnabled() || event.getToolType(0) == MotionEvent.TOOL_TYPE_MOUSE) {
            return false;
        }
        view.noteInput();
        view.loop.end();
        if (unread) {
            read();
        }
        Node under = null;
        for (Node node : nodes.values()) {
            // The finger finds a control rather than the texts on that control.
            if (!node.isPage() && node.bounds.contains((int) event.getX(), (int) event.getY())
                    && (under == null || node.isControl() || !under.isControl())) {
                under = node;
            }
        }
        int left = hovered;
        hovered = under == null || event.getActionMasked() == MotionEvent.ACTION_HOVER_EXIT ? NONE : under.id;
        if (hovered != left && hovered != NONE) {
            send(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER, null);
        }
        if (hovered != left && left != NONE) {
            send(left, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT, null);
        }
        return true;
    }

    /** Returns whether the screen differs from when it was last read. */
    private boolean read() {
        unread = false;
        String now = Native.nodes();
        if (now.equals(shown)) {
            return false;
        }
        shown = now;
        nodes = new LinkedHashMap<>();
        try {
            JSONObject screen = new JSONObject(now);
            sceneBefore = screen.getBoolean("scene_before");
            sceneAfter = screen.getBoolean("scene_after");
            JSONArray all = screen.getJSONArray("nodes");
            for (int index = 0; index < all.length(); index++) {
                Node node = new Node(all.getJSONObject(index));
                nodes.put(node.id, node);
            }
        } catch (JSONException e) {
            throw new IllegalStateException(e);
        }
        return true;
    }

    private void send(int id, int type, String text) {
        if (!manager.isEnabled() || view.getParent() == null) {
            return;
        }
        AccessibilityEvent event = new AccessibilityEvent(type);
        event.setPackageName(view.getContext().getPackageName());
        event.setSource(view, id);
        event.setEnabled(true);
        if (type == AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED) {
            event.setContentChangeTypes(AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE);
        }
        Node node = nodes.get(id);
        if (node != null && node.isPage()) {
            event.setScrollable(true);
            event.setScrollY(node.scrolled);
            event.setMaxScrollY(node.overflow);
        }
        if (text != null) {
            event.getText().add(text);
        }
        view.getParent().requestSendAccessibilityEvent(view, event);
    }
}
