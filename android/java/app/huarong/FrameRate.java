package app.huarong;

import android.os.Build;
import android.view.Display;
import android.view.View;

/** Asks for the display's highest rate while something moves. From Android 15 a view may otherwise be held to 60 Hz. */
final class FrameRate {
    private final View view;
    private boolean raised;

    FrameRate(View view) {
        this.view = view;
    }

    void show(boolean moves) {
        if (Build.VERSION.SDK_INT >= 35 && moves != raised && view.getDisplay() != null) {
            raised = moves;
            // NaN restores Android's default.
            request(moves ? highest(view.getDisplay()) : Float.NaN);
        }
    }

    /** The method is public from Android 15, and so is not among the classes that we compile against. */
    private void request(float rate) {
        try {
            View.class.getMethod("setRequestedFrameRate", float.class).invoke(view, rate);
        } catch (ReflectiveOperationException absent) {
            // The system goes on choosing the rate.
        }
    }

    private static float highest(Display display) {
        float highest = display.getRefreshRate();
        for (Display.Mode mode : display.getSupportedModes()) {
            highest = Math.max(highest, mode.getRefreshRate());
        }
        return highest;
    }
}
