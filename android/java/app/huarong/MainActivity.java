package app.huarong;

import android.app.Activity;
import android.content.Intent;
import android.content.res.Configuration;
import android.net.Uri;
import android.os.Bundle;

/** The app's one Activity. It holds no game state: that is Rust's, and outlives it. */
public final class MainActivity extends Activity {
    // The actions of res/xml/shortcuts.xml.
    private static final String CONTINUE = "app.huarong.CONTINUE";
    private static final String TODAY = "app.huarong.TODAY";

    private Chrome chrome;
    private GameView view;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Faults.watch(this);
        Host.INSTANCE.start(this);
        chrome = new Chrome(this, this::goBack);
        view = new GameView(this, chrome);
        Host.INSTANCE.attach(view);
        getWindow().setDecorFitsSystemWindows(false);
        setContentView(view);
        view.requestFocus();
        // Android hands the first intent over again when it rebuilds the Activity.
        if (state == null && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            take(getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        take(intent);
    }

    @Override
    protected void onActivityResult(int code, int result, Intent data) {
        if (result == RESULT_OK && data != null) {
            answer(Request.values()[code], data.getData());
        }
    }

    @Override
    protected void onStart() {
        super.onStart();
        view.setVisible(true);
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            // "Remove animations" is no part of the configuration, and can be set beside us in a split screen.
            view.followSettings();
        } else {
            suspend();
        }
    }

    @Override
    protected void onPause() {
        suspend();
        Native.flush();
        super.onPause();
    }

    @Override
    protected void onStop() {
        if (Host.INSTANCE.isAttached(view) && !isChangingConfigurations()) {
            Host.INSTANCE.hide();
        }
        view.setVisible(false);
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        Host.INSTANCE.detach(view);
        super.onDestroy();
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        view.configure();
    }

    /** Android 11 and 12 only; later releases call the callback that {@link Chrome} registers. */
    @Override
    @SuppressWarnings("deprecation")
    public void onBackPressed() {
        if (chrome.canGoBack()) {
            goBack();
        } else {
            super.onBackPressed();
        }
    }

    private void take(Intent intent) {
        if (CONTINUE.equals(intent.getAction()) || TODAY.equals(intent.getAction())) {
            view.noteInput();
            Native.shortcut(TODAY.equals(intent.getAction()));
            view.loop.end();
        }
        answer(Request.PICTURE, Photos.sharedIn(intent));
    }

    private void answer(Request request, Uri uri) {
        if (uri != null) {
            view.loop.begin();
            Native.answer(request.name(), uri.toString());
            view.loop.end();
        }
    }

    private void goBack() {
        view.noteInput();
        Native.back();
        view.loop.end();
    }

    private void suspend() {
        view.loop.begin();
        if (Host.INSTANCE.isAttached(view) && !isChangingConfigurations()) {
            Native.suspend();
        }
        view.loop.end();
    }
}
