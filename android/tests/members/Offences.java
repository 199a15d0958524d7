package app.huarong;

import android.app.Activity;
import android.os.Build;
import android.view.MotionEvent;
import android.view.View;
import android.window.OnBackInvokedDispatcher;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;

/** Never run: android/test.sh sees that the check of members refuses just the marked lines. */
final class Offences {
    void hidden(View view) {
        view.invalidate();
        view.invalidate(true); // refused
        android.os.SystemProperties.get("a"); // refused
        if (Build.VERSION.SDK_INT >= 33) {
            view.getViewRootImpl(); // refused
        }
    }

    void recent(Activity activity, MotionEvent event, boolean wanted) {
        activity.setRecentsScreenshotEnabled(false); // refused
        Consumer<Boolean> later = activity::setRecentsScreenshotEnabled; // refused
        int flags = event.getFlags() & MotionEvent.FLAG_CANCELED; // refused
        if (wanted && Build.VERSION.SDK_INT >= 33) {
            activity.setRecentsScreenshotEnabled(false);
        } else {
            activity.setRecentsScreenshotEnabled(true); // refused
        }
        if (wanted || Build.VERSION.SDK_INT >= 33) {
            activity.setRecentsScreenshotEnabled(false); // refused
        }
        if (Build.VERSION.SDK_INT >= 30) {
            activity.setRecentsScreenshotEnabled(false); // refused
        }
    }

    void library(InputStream in, List<String> list) throws IOException {
        in.read(new byte[List.of(1).size()]);
        in.readAllBytes(); // refused
        list.stream().toList(); // refused
    }

    void classes(Activity activity) {
        Object guarded = Build.VERSION.SDK_INT >= 33 ? new Recent(activity) : null;
        Object tooEarly = Build.VERSION.SDK_INT >= 31 ? new Recent(activity) : null; // refused
    }

    @Since(33)
    private static final class Recent {
        Recent(Activity activity) {
            OnBackInvokedDispatcher dispatcher = activity.getOnBackInvokedDispatcher();
        }
    }
}
