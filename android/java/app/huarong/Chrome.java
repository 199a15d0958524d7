package app.huarong;

import android.app.Activity;
import android.app.UiModeManager;
import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import android.view.WindowInsetsController;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.Arrays;
import java.util.Collections;

/** Keeps what lies round the game in step with it: bar icons, Back and the screen's sleep. */
final class Chrome {
    /** Android keeps the Back gesture off this much of each edge at most. */
    private static final int EXCLUSION_DP = 200;
    /** A swipe that starts this near the tiles was meant for them. */
    private static final int MARGIN_DP = 24;
    private static final int LIGHT_BARS = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
            | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
    private static final int[] NIGHT_MODES = {
        UiModeManager.MODE_NIGHT_AUTO, UiModeManager.MODE_NIGHT_NO, UiModeManager.MODE_NIGHT_YES,
    };

    private final Activity activity;
    private final PredictiveBack predictiveBack;
    private int[] shown;

    Chrome(Activity activity, Runnable back) {
        this.activity = activity;
        predictiveBack = Build.VERSION.SDK_INT >= 33 ? new PredictiveBack(back) : null;
    }

    boolean canGoBack() {
        return shown != null && shown[Native.CAN_GO_BACK] != 0;
    }

    void show(View view, int[] status) {
        if (changed(status, Native.DARK, 1)) {
            setDarkBarIcons(status[Native.DARK] == 0);
        }
        if (changed(status, Native.THEME, 1) && Build.VERSION.SDK_INT >= 31) {
            // The system remembers this, and paints the next launch in the chosen theme.
            activity.getSystemService(UiModeManager.class).setApplicationNightMode(NIGHT_MODES[status[Native.THEME]]);
        }
        if (predictiveBack != null && canGoBack() != (status[Native.CAN_GO_BACK] != 0)) {
            predictiveBack.setEnabled(activity, !canGoBack());
        }
        if (changed(status, Native.CLOCK_RUNS, 1)) {
            view.setKeepScreenOn(status[Native.CLOCK_RUNS] != 0);
        }
        if (changed(status, Native.IN_GAME, 1) && Build.VERSION.SDK_INT >= 33) {
            // The picture among the recent apps would show the puzzle while its clock stands.
            activity.setRecentsScreenshotEnabled(status[Native.IN_GAME] == 0);
        }
        if (changed(status, Native.BOARD, 4)) {
            excludeFromBack(view, Arrays.copyOfRange(status, Native.BOARD, Native.BOARD + 4));
        }
        shown = status.clone();
    }

    @SuppressWarnings("deprecation") // Android 11 keeps the theme's old flags apart from the new ones.
    private void setDarkBarIcons(boolean dark) {
        View decor = activity.getWindow().getDecorView();
        int flags = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
        decor.setSystemUiVisibility(decor.getSystemUiVisibility() & ~flags | (dark ? flags : 0));
        activity.getWindow().getInsetsController().setSystemBarsAppearance(dark ? LIGHT_BARS : 0, LIGHT_BARS);
    }

    private boolean changed(int[] status, int from, int count) {
        for (int index = from; index < from + count; index++) {
            if (shown == null || shown[index] != status[index]) {
                return true;
            }
        }
        return false;
    }

    private static void excludeFromBack(View view, int[] edges) {
        Rect board = new Rect(edges[0], edges[1], edges[2], edges[3]);
        if (board.isEmpty()) {
            view.setSystemGestureExclusionRects(Collections.<Rect>emptyList());
            return;
        }
        float density = view.getResources().getDisplayMetrics().density;
        int excess = Math.max(0, board.height() - (int) (EXCLUSION_DP * density));
        board.inset(-(int) (MARGIN_DP * density), (excess + 1) / 2);
        view.setSystemGestureExclusionRects(Collections.singletonList(board));
    }

    /** Registered only below home, so that from home the system previews leaving the app. */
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
