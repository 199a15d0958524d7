package app.huarong;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** A control, a text, or a page that scrolls them (src/host/android/reader.rs). */
final class Node {
    final int id;
    /** The page that it lies on, or the view itself. */
    final int parent;
    final String text;
    final Rect bounds;
    /** Its changes are spoken. */
    final boolean live;
    /** How far a page is scrolled, and how far it can be, in pixels. */
    final int scrolled;
    final int overflow;
    private final String role;
    private final boolean enabled;
    private final boolean checkable;
    private final boolean checked;

    Node(JSONObject json) throws JSONException {
        JSONArray sides = json.getJSONArray("bounds");
        String description = json.getString("description");
        id = json.getInt("id");
        parent = json.optInt("parent", AccessibilityNodeProvider.HOST_VIEW_ID);
        text = json.getString("label") + (description.isEmpty() ? "" : ", " + description);
        bounds = new Rect(sides.getInt(0), sides.getInt(1), sides.getInt(2), sides.getInt(3));
        live = json.getBoolean("live");
        scrolled = json.getInt("scrolled");
        overflow = json.getInt("overflow");
        role = json.getString("role");
        enabled = json.getBoolean("enabled");
        checkable = !json.isNull("checked");
        checked = json.optBoolean("checked");
    }

    boolean isControl() {
        return !role.equals("text") && !role.equals("image");
    }

    boolean isPage() {
        return role.equals("page");
    }

    void describe(AccessibilityNodeInfo info) {
        info.setClassName("android.widget." + widget());
        info.setEnabled(enabled);
        if (isPage()) {
            offerScrolling(info, scrolled > 0, scrolled < overflow);
            return;
        }
        info.setContentDescription(text);
        info.setCheckable(checkable);
        info.setChecked(checked);
        info.setScreenReaderFocusable(true);
        if (role.equals("slider")) {
            info.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
            info.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
        } else if (isControl() && enabled) {
            info.setClickable(true);
            info.addAction(AccessibilityAction.ACTION_CLICK);
        }
    }

    /** Offers scrolling only where there is more to see, or TalkBack would never get past the end. */
    static void offerScrolling(AccessibilityNodeInfo info, boolean backward, boolean forward) {
        info.setScrollable(backward || forward);
        if (backward) {
            info.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
        }
        if (forward) {
            info.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
        }
    }

    /** TalkBack infers a role from the widget's class, and swipes onward only in a class that scrolls. */
    private String widget() {
        return switch (role) {
            case "page" -> "ScrollView";
            case "switch" -> "Switch";
            case "radio-button" -> "RadioButton";
            case "slider" -> "SeekBar";
            case "image" -> "ImageView";
            case "text" -> "TextView";
            default -> "Button";
        };
    }
}
