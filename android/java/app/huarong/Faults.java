package app.huarong;

import android.content.Context;
import android.os.Build;
import java.util.Arrays;

/** Has Rust's panics and Java's uncaught exceptions written into the report that the next launch offers. */
final class Faults implements Thread.UncaughtExceptionHandler {
    private static final int CAUSES = 3;
    private static final int FRAMES = 6;

    private final Thread.UncaughtExceptionHandler system = Thread.getDefaultUncaughtExceptionHandler();

    private Faults() {}

    static void watch(Context context) {
        String device = Build.MANUFACTURER + " " + Build.MODEL + ", Android " + Build.VERSION.RELEASE
                + " (API " + Build.VERSION.SDK_INT + ")";
        Native.reportFaults(context.getFilesDir().getPath(), device);
        if (!(Thread.getDefaultUncaughtExceptionHandler() instanceof Faults)) {
            Thread.setDefaultUncaughtExceptionHandler(new Faults());
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        try {
            Native.recordFault(describe(fault));
        } finally {
            if (system != null) {
                system.uncaughtException(thread, fault);
            }
        }
    }

    /** Leaves out the exceptions' messages, which may name the player's files. */
    private static String describe(Throwable fault) {
        StringBuilder text = new StringBuilder();
        Throwable cause = fault;
        for (int count = 0; cause != null && count < CAUSES; count++, cause = cause.getCause()) {
            text.append(count == 0 ? "" : "\nCaused by ").append(cause.getClass().getName());
            Arrays.stream(cause.getStackTrace()).limit(FRAMES).forEach(frame -> text.append("\n  at ").append(frame));
        }
        return text.toString();
    }
}
