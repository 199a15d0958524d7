package app.huarong;

import android.app.Activity;
import android.app.UiModeManager;
import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import android.view.WindowInsetsController;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.List;
import java.util.function.Function;

/** Keeps what lies round the game in step with it: bar icons, Back and the screen's sleep. */
final class Chrome {
    /** Android keeps the Back gesture off this much of each edge at most. */
    private static final int EXCLUSION_DP = 200;
    /** A swipe that starts this near the tiles was meant for them. */
    private static final int MARGIN_DP = 24;
    private static final int LIGHT_BARS = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
            | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;

    private final Activity activity;
    private final PredictiveBack predictiveBack;
    private Status shown;

    Chrome(Activity activity, Runnable back) {
        this.activity = activity;
        predictiveBack = Build.VERSION.SDK_INT >= 33 ? new PredictiveBack(back) : null;
    }

    boolean canGoBack() {
        return shown != null && shown.canGoBack;
    }

    void show(View view, Status status) {
        if (changed(status, it -> it.dark)) {
            setDarkBarIcons(!status.dark);
        }
        if (Build.VERSION.SDK_INT >= 31 && changed(status, Chrome::nightMode)) {
            // The system remembers this, and paints the next launch in the chosen theme.
            activity.getSystemService(UiModeManager.class).setApplicationNightMode(nightMode(status));
        }
        if (predictiveBack != null && canGoBack() != status.canGoBack) {
            predictiveBack.setEnabled(activity, status.canGoBack);
        }
        if (changed(status, it -> it.clockRuns)) {
            view.setKeepScreenOn(status.clockRuns);
        }
        if (Build.VERSION.SDK_INT >= 33 && changed(status, it -> it.inGame)) {
            // The screenshot in the recent apps would let the player study a paused puzzle.
            activity.setRecentsScreenshotEnabled(!status.inGame);
        }
        if (changed(status, Chrome::board)) {
            excludeFromBack(view, board(status));
        }
        shown = status;
    }

    private boolean changed(Status status, Function<Status, ?> part) {
        return shown == null || !part.apply(shown).equals(part.apply(status));
    }

    private static int nightMode(Status status) {
        return status.followsSystem ? UiModeManager.MODE_NIGHT_AUTO
                : status.dark ? UiModeManager.MODE_NIGHT_YES : UiModeManager.MODE_NIGHT_NO;
    }

    private static Rect board(Status status) {
        return new Rect(status.boardLeft, status.boardTop, status.boardRight, status.boardBottom);
    }

    @SuppressWarnings("deprecation") // Android 11 keeps the theme's old flags apart from the new ones.
    private void setDarkBarIcons(boolean dark) {
        View decor = activity.getWindow().getDecorView();
        int flags = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
        decor.setSystemUiVisibility(decor.getSystemUiVisibility() & ~flags | (dark ? flags : 0));
        activity.getWindow().getInsetsController().setSystemBarsAppearance(dark ? LIGHT_BARS : 0, LIGHT_BARS);
    }

    private static void excludeFromBack(View view, Rect board) {
        if (board.isEmpty()) {
            view.setSystemGestureExclusionRects(List.of());
            return;
        }
        float density = view.getResources().getDisplayMetrics().density;
        int excess = Math.max(0, board.height() - (int) (EXCLUSION_DP * density));
        board.inset(-(int) (MARGIN_DP * density), (excess + 1) / 2);
        view.setSystemGestureExclusionRects(List.of(board));
    }

    /** Registered on every screen but Home, so that Back from Home previews leaving the app. */
    @Since(33)
    private static final class PredictiveBack implements OnBackInvokedCallback {
        private final Runnable back;

        PredictiveBack(Runnable back) {
            this.back = back;
        }

        void setEnabled(Activity activity, boolean enabled) {
            OnBackInvokedDispatcher dispatcher = activity.getOnBackInvokedDispatcher();
            if (enabled) {
                dispatcher.registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, this);
            } else {
                dispatcher.unregisterOnBackInvokedCallback(this);
            }
        }

        @Override
        public void onBackInvoked() {
            back.run();
        }
    }
}
