package app.huarong;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.os.Handler;
import android.os.Looper;
import android.view.HapticFeedbackConstants;

/** What Rust asks of Android. Like the game it lasts as long as the process, whatever view it has. */
final class Host {
    static final Host INSTANCE = new Host();

    private final Handler main = new Handler(Looper.getMainLooper());
    private GameView view;

    private Host() {}

    void attach(GameView attached) {
        view = attached;
    }

    void detach(GameView detached) {
        if (view == detached) {
            view = null;
        }
    }

    /** The one method that any thread may call. */
    void wake() {
        main.post(new Runnable() {
            @Override
            public void run() {
                if (view != null) {
                    view.loop.run();
                }
            }
        });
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

    void haptic(boolean win) {
        view.performHapticFeedback(win ? HapticFeedbackConstants.CONFIRM : HapticFeedbackConstants.CLOCK_TICK);
    }

    private ClipboardManager clipboard() {
        Context context = view.getContext();
        return context.getSystemService(ClipboardManager.class);
    }
}
