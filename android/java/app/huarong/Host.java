package app.huarong;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import java.io.File;
import java.io.IOException;

/** What Rust asks of Android. Like the game it lasts as long as the process, whatever view it has. */
final class Host {
    static final Host INSTANCE = new Host();

    private final Handler main = new Handler(Looper.getMainLooper());
    private final Sounds sounds = new Sounds();
    private GameView view;
    private volatile Context application;

    private Host() {}

    /** Starts the game, unless this process already has. */
    void start(Context context) {
        application = context.getApplicationContext();
        Native.start(this, context.getFilesDir().getPath(), SystemClock.uptimeMillis());
    }

    void attach(GameView attached) {
        if (view != null) {
            // Rust reports each frame's changes only once, so the old view must stop drawing.
            view.setVisible(false);
        }
        view = attached;
    }

    /** A shortcut starts a new Activity before the old one has stopped. Only the new one's view is attached. */
    boolean isAttached(GameView asking) {
        return view == asking;
    }

    void detach(GameView detached) {
        if (view == detached) {
            view = null;
        }
    }

    /** Frees what can be made again, since none of the app is in view. */
    void hide() {
        Native.hide();
        sounds.release();
    }

    /** Any thread may call this. */
    void wake() {
        main.post(() -> {
            if (view != null) {
                view.loop.run();
            }
        });
    }

    String cacheFolder() {
        return new File(application.getCacheDir(), "pictures").getPath();
    }

    /** The APK, whose path and date change with every install. */
    String program() {
        return application.getPackageCodePath();
    }

    String chineseFonts() {
        return Fonts.chinese();
    }

    void copy(String text) {
        clipboard().setPrimaryClip(ClipData.newPlainText(null, text));
    }

    String paste() {
        ClipData clip = clipboard().getPrimaryClip();
        // Not coerceToText, which may read a whole file on this thread.
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? "" : text.toString();
    }

    void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        view.getContext().startActivity(Intent.createChooser(send, null));
    }

    void pick(String request, String name) {
        Documents.pick((Activity) view.getContext(), Request.valueOf(request), name);
    }

    /** Called on a worker thread. */
    String fetch(String uri, String request) throws IOException {
        return Documents.copyToCache(application, Uri.parse(uri), Request.valueOf(request)).getPath();
    }

    /** Called on a worker thread. */
    String draft() throws IOException {
        return Documents.draft(application).getPath();
    }

    /** Called on a worker thread. */
    boolean holdsData(String uri) {
        return Documents.holdsData(application, Uri.parse(uri));
    }

    /** Called on a worker thread. */
    void deliver(String path, String uri) throws IOException {
        Documents.deliver(application, new File(path), Uri.parse(uri));
    }

    /** Called on a worker thread. */
    int[] decode(String path, int maxSide) throws IOException {
        return Photos.decode(new File(path), maxSide);
    }

    void haptic(int effect) {
        view.performHapticFeedback(effect);
    }

    void play(int sound) {
        sounds.play(application, sound);
    }

    private ClipboardManager clipboard() {
        return application.getSystemService(ClipboardManager.class);
    }
}
