package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.robolectric.Shadows.shadowOf;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.PointF;
import android.graphics.RectF;
import android.os.Build;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.View;
import android.view.ViewGroup;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowSystemClock;

/** The app on a phone with a 60 Hz screen. Positions are in the screen's pixels. */
final class Phone extends ExternalResource {
    static final String PORTRAIT = "w411dp-h914dp-port-420dpi";
    /** A 5×5 board with the gap in the middle. */
    static final String MIDDLE = "2 1 3 4 5/6 7 8 9 10/11 12 0 13 14/15 16 17 18 19/20 21 22 24 23";

    final Hand hand = new Hand(this);
    ActivityController<MainActivity> controller;

    /** What the screen shows, as JSON (src/harness/probe.rs). */
    private static native String look();

    /** How far the page is scrolled, in dp. */
    static native float scrolled();

    /** Where the left edge of a jigsaw's table or of Seek's scene is, in dp. */
    static native float worldLeft();

    static native void panic(String quoted);

    void launch() {
        launch(new Intent(Intent.ACTION_MAIN));
    }

    void launch(Intent intent) {
        ShadowChoreographer.setPaused(true);
        refreshEvery(16);
        if (Build.VERSION.SDK_INT >= 33) {
            // Robolectric does not read this from the manifest; android/check.sh sees that it is there.
            RuntimeEnvironment.getApplication().getApplicationInfo().setEnableOnBackInvokedCallback(true);
        }
        controller = Robolectric.buildActivity(MainActivity.class, intent).setup();
        waitMs(100);
    }

    void refreshEvery(int ms) {
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(ms));
    }

    /** Launches, and takes this way from Home. */
    void open(String... labels) {
        launch();
        for (String label : labels) {
            tap(label);
            settle();
        }
    }

    void launchOn(String board) {
        launch();
        tap("Play");
        tap("Skip");
        paste(board);
    }

    /** Plays {@code board} through the clipboard and the menu. */
    void paste(String board) {
        clipboard().setPrimaryClip(ClipData.newPlainText("", board));
        tap("More");
        tap("Paste board");
        settle();
        assertEquals(board, board());
    }

    @Override
    protected void after() {
        if (controller != null) {
            controller.close();
        }
    }

    MainActivity activity() {
        return controller.get();
    }

    View view() {
        return activity().<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
    }

    ClipboardManager clipboard() {
        return activity().getSystemService(ClipboardManager.class);
    }

    float density() {
        return activity().getResources().getDisplayMetrics().density;
    }

    void waitMs(int ms) {
        for (int left = ms; left > 0; left -= 4) {
            shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(Math.min(4, left)));
        }
    }

    /** Lets time pass with few frames, which is quicker. */
    void skipMs(int ms) {
        for (int left = ms; left > 0; left -= 500) {
            ShadowSystemClock.advanceBy(Duration.ofMillis(Math.min(500, left)));
            shadowOf(Looper.getMainLooper()).idle();
        }
    }

    /** Waits for Rust's other threads, whose results only arrive by their waking the main one. */
    void settle() {
        do {
            LockSupport.parkNanos(20_000_000);
            waitMs(32);
        } while (!seen().optBoolean("settled"));
        // A result may open a screen, which fades in for 200 ms.
        waitMs(250);
    }

    /** Changes the device's configuration under the running app. */
    void become(String qualifiers) {
        RuntimeEnvironment.setQualifiers(qualifiers);
        controller.configurationChange();
        waitMs(300);
    }

    void recreate() {
        // Robolectric expects the new window to attach without waiting for a refresh.
        ShadowChoreographer.setPaused(false);
        // A refresh that was asked for earlier still needs the clock to move, and holds up the next.
        waitMs(16);
        controller.recreate();
        ShadowChoreographer.setPaused(true);
    }

    void tap(String label) {
        hand.tap(middle(label));
        waitMs(300);
    }

    void key(int code, int meta) {
        activity().dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, code, 0, meta));
        activity().dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_UP, code, 0, meta));
    }

    String board() {
        return seen().optString("board");
    }

    int moves() {
        return seen().optInt("moves");
    }

    String clock() {
        return seen().optString("clock");
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        JSONArray labels = seen().optJSONArray("labels");
        for (int index = 0; index < labels.length(); index++) {
            texts.add(labels.optJSONArray(index).optString(0));
        }
        return texts;
    }

    /** The bounds of the control called {@code label}, or else of such a text or tile. */
    RectF bounds(String label) {
        RectF found = null;
        for (String kind : new String[] {"labels", "controls"}) {
            JSONArray all = seen().optJSONArray(kind);
            for (int index = 0; index < all.length(); index++) {
                if (all.optJSONArray(index).optString(0).equals(label)) {
                    JSONArray box = all.optJSONArray(index).optJSONArray(1);
                    found = new RectF(0, 0, pixels(box, 2), pixels(box, 3));
                    found.offset(pixels(box, 0), pixels(box, 1));
                }
            }
        }
        assertNotNull(label + " is not among " + texts(), found);
        return found;
    }

    PointF middle(String label) {
        RectF bounds = bounds(label);
        return new PointF(bounds.centerX(), bounds.centerY());
    }

    /** The window as Android draws it. */
    Bitmap screen() {
        View window = activity().getWindow().getDecorView();
        Bitmap screen = Bitmap.createBitmap(window.getWidth(), window.getHeight(), Bitmap.Config.ARGB_8888);
        window.draw(new Canvas(screen));
        return screen;
    }

    void screenshot(String name) throws IOException {
        save(screen(), name);
    }

    static void save(Bitmap picture, String name) throws IOException {
        File file = new File(System.getProperty("huarong.screenshots"), name + "-" + Build.VERSION.SDK_INT + ".png");
        try (OutputStream out = new FileOutputStream(file)) {
            picture.compress(Bitmap.CompressFormat.PNG, 100, out);
        }
    }

    private float pixels(JSONArray box, int index) {
        return (float) box.optDouble(index) * density();
    }

    private static JSONObject seen() {
        try {
            return new JSONObject(look());
        } catch (JSONException e) {
            throw new AssertionError(e);
        }
    }
}
