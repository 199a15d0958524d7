package app.huarong;

import android.content.Context;
import android.graphics.Canvas;
import android.graphics.Insets;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeProvider;

/** Shows the frames that Rust draws, and hands it the view's size and input. */
final class GameView extends View implements Loop.Screen {
    final Loop loop = new Loop(this);
    private final Reader reader = new Reader(this);
    private final FrameRate frameRate = new FrameRate(this);
    private final Chrome chrome;
    private final SystemSettings settings;
    /** Null while the view is hidden or has no size. */
    private Tiles tiles;
    private boolean visible;
    private boolean dragged;

    GameView(Context context, Chrome chrome) {
        super(context);
        this.chrome = chrome;
        settings = new SystemSettings(context);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
    }

    void setVisible(boolean nowVisible) {
        visible = nowVisible;
        freeTiles();
        configure();
        loop.setVisible(visible);
    }

    @Override
    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
        freeTiles();
        configure();
    }

    /** Tells the game the system's settings and the size, and draws at once so that no blank shows. */
    void configure() {
        if (!visible) {
            return;
        }
        followSettings();
        if (getWidth() > 0 && getHeight() > 0) {
            tiles = tiles != null ? tiles : new Tiles(getWidth(), getHeight());
            Native.show(getWidth(), getHeight(), getResources().getDisplayMetrics().density);
            drawFrame();
            loop.end();
        }
    }

    void followSettings() {
        loop.begin();
        settings.tellGame();
        loop.end();
    }

    /** As {@link Loop#begin}, for whatever the player does other than touch the screen. */
    void noteInput() {
        loop.begin();
        Native.noteInput();
    }

    private void freeTiles() {
        if (tiles != null) {
            tiles.recycle();
            tiles = null;
            invalidate();
        }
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
        frameRate.show(status.moves || dragged);
        settings.followGame(status);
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
        dragged = event.getActionMasked() == MotionEvent.ACTION_MOVE;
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
        noteInput();
        boolean used = Input.hover(getContext(), event);
        loop.end();
        return used;
    }

    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        noteInput();
        boolean used = Input.key(event);
        loop.end();
        return used || super.onKeyDown(keyCode, event);
    }
}
