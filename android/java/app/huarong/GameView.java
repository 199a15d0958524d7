package app.huarong;

import android.content.Context;
import android.content.res.Configuration;
import android.graphics.Canvas;
import android.graphics.Insets;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeProvider;

/** Shows the frames that Rust draws, and hands it the view's size, settings and input. */
final class GameView extends View implements Loop.Screen {
    final Loop loop = new Loop(this);
    private final Reader reader = new Reader(this);
    private final Chrome chrome;
    private Tiles tiles;

    GameView(Context context, Chrome chrome) {
        super(context);
        this.chrome = chrome;
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
    }

    @Override
    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
        tiles = width > 0 && height > 0 ? new Tiles(width, height) : null;
        configure();
    }

    /** Tells the game the size and the system's settings, and draws at once so that no blank shows. */
    void configure() {
        if (tiles == null) {
            return;
        }
        Configuration configuration = getResources().getConfiguration();
        boolean dark = (configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES;
        float density = getResources().getDisplayMetrics().density;
        loop.begin();
        Native.configure(getWidth(), getHeight(), density, configuration.fontScale, dark,
                configuration.getLocales().get(0).toLanguageTag());
        drawFrame();
        loop.end();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Insets bars = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        Insets gestures = insets.getInsets(WindowInsets.Type.systemGestures());
        int backStrip = Math.max(0, Math.max(gestures.left - bars.left, gestures.right - bars.right));
        loop.begin();
        Native.insets(bars.left, bars.top, bars.right, bars.bottom, backStrip);
        loop.end();
        return WindowInsets.CONSUMED;
    }

    @Override
    public void drawFrame() {
        if (tiles == null) {
            return;
        }
        int[] parts = Native.draw();
        reader.screenChanged();
        if (parts.length > 0) {
            tiles.update(parts);
            invalidate();
        }
    }

    @Override
    public void showStatus(Status status) {
        chrome.show(this, status);
    }

    @Override
    protected void onDraw(Canvas canvas) {
        if (tiles != null) {
            tiles.draw(canvas);
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        loop.begin();
        Input.touch(event);
        loop.end();
        return true;
    }

    @Override
    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return reader;
    }

    @Override
    public boolean dispatchHoverEvent(MotionEvent event) {
        return reader.explore(event) || super.dispatchHoverEvent(event);
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        loop.begin();
        boolean used = Input.hover(getContext(), event);
        loop.end();
        return used;
    }

    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        loop.begin();
        boolean used = Input.key(event);
        loop.end();
        return used || super.onKeyDown(keyCode, event);
    }
}
