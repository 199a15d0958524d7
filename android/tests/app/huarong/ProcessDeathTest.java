package app.huarong;

import static app.huarong.Phone.MIDDLE;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.content.Intent;
import android.os.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowLog;

/** Two processes on one disk: android/test.sh runs {@link After} in a JVM of its own. */
public final class ProcessDeathTest {
    private static final Path DISK = Path.of(System.getProperty("huarong.disk"));

    private ProcessDeathTest() {}

    private static Path files() {
        return RuntimeEnvironment.getApplication().getFilesDir().toPath();
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    @RunWith(RobolectricTestRunner.class)
    @Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
    public static class Before {
        @Rule public final Phone phone = new Phone();

        @Test
        public void playsAndCrashesAsSoonAsOnPauseReturns() throws IOException {
            phone.launchOn(MIDDLE);
            phone.tap("Tile 12");
            phone.waitMs(3000);
            phone.hand.tap(phone.middle("Tile 7"));
            phone.controller.pause();
            RuntimeException thrown = assertThrows(RuntimeException.class, () -> Phone.panic("1 2/0 3"));
            Thread.getDefaultUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
            assertTrue(ShadowLog.getLogsForTag("Huarong").get(0).msg.startsWith("Panic at src/harness/probe.rs:"));
            copy(files(), DISK);
            assertEquals(List.of(2, "0:03"), List.of(phone.moves(), phone.clock()));
        }
    }

    @RunWith(RobolectricTestRunner.class)
    @Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
    public static class After {
        @Rule public final Phone phone = new Phone();

        @Test
        public void opensOnTheSameBoardAndCountWithTheClockRunningOn() throws IOException {
            copy(DISK, files());
            phone.launch();
            assertEquals(List.of(Rules.after(MIDDLE, "RD"), 2, "0:03"), List.of(phone.board(), phone.moves(), phone.clock()));
            phone.waitMs(2000);
            phone.tap("Tile 8");
            phone.waitMs(500);
            assertEquals(List.of(Rules.after(MIDDLE, "RDL"), 3, "0:06"), List.of(phone.board(), phone.moves(), phone.clock()));
        }

        @Test
        @SuppressWarnings("deprecation")
        public void offersTheReportOfTheCrash() throws IOException {
            copy(DISK, files());
            phone.launch();
            phone.screenshot("fault");
            phone.tap("Share the report");
            Intent shared = shadowOf(phone.activity()).getNextStartedActivity().getParcelableExtra(Intent.EXTRA_INTENT);
            String report = shared.getStringExtra(Intent.EXTRA_TEXT);
            for (String part : List.of(Build.MODEL + ", Android " + Build.VERSION.RELEASE, "Panic at src/harness/probe.rs:",
                    "no board is called …", "java.lang.RuntimeException\n  at app.huarong.Phone.")) {
                assertTrue(report, report.contains(part));
            }
            assertFalse(report, report.contains("1 2/0 3") || report.contains(files().toString()));
        }
    }
}
