package app.huarong;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** A control or a text on the screen (src/host/android/reader.rs). */
final class Node {
    final int id;
    final String text;
    final Rect bounds;
    /** Its changes are spoken. */
    final boolean live;
    private final String role;
    private final boolean enabled;
    private final boolean checkable;
    private final boolean checked;

    Node(JSONObject json) throws JSONException {
        JSONArray sides = json.getJSONArray("bounds");
        String description = json.getString("description");
        id = json.getInt("id");
        text = json.getString("label") + (description.isEmpty() ? "" : ", " + description);
        bounds = new Rect(sides.getInt(0), sides.getInt(1), sides.getInt(2), sides.getInt(3));
        live = json.getBoolean("live");
        role = json.getString("role");
        enabled = json.getBoolean("enabled");
        checkable = !json.isNull("checked");
        checked = json.optBoolean("checked");
    }

    boolean isControl() {
        return !role.equals("text") && !role.equals("image");
    }

    boolean isSlider() {
        return role.equals("slider");
    }

    void describe(AccessibilityNodeInfo info) {
        info.setClassName("android.widget." + widget());
        info.setContentDescription(text);
        info.setEnabled(enabled);
        info.setCheckable(checkable);
        info.setChecked(checked);
        info.setScreenReaderFocusable(true);
        if (isSlider()) {
            info.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
            info.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
        } else if (isControl() && enabled) {
            info.setClickable(true);
            info.addAction(AccessibilityAction.ACTION_CLICK);
        }
    }

    /** TalkBack names a role by the widget that usually has it. */
    private String widget() {
        switch (role) {
            case "switch":
                return "Switch";
            case "radio-button":
                return "RadioButton";
            case "slider":
                return "SeekBar";
            case "image":
                return "ImageView";
            default:
                return isControl() ? "Button" : "TextView";
        }
    }
}
