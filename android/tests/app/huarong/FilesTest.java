package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** Exports and backups, through the system's pickers. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class FilesTest {
    @Rule public final Phone phone = new Phone();
    @Rule public final TemporaryFolder drive = new TemporaryFolder();

    /** Taps the button, and answers the picker that it opens. */
    private Intent choose(String button, Uri document) {
        phone.tap(button);
        Intent picker = shadowOf(phone.activity()).getNextStartedActivityForResult().intent;
        shadowOf(phone.activity()).receiveResult(picker, Activity.RESULT_OK, new Intent().setData(document));
        return picker;
    }

    private void openRecordsAfter(String... tiles) {
        phone.launchOn("1 2 3/4 0 6/7 5 8");
        List.of(tiles).forEach(phone::tap);
        phone.tap("Back");
        phone.tap("Records");
    }

    @Test
    public void resultsAreExportedInWhicheverModeTheOtherAppTakes() throws IOException {
        openRecordsAfter("Tile 5", "Tile 8");
        for (String mode : List.of("rwt", "w")) {
            File file = drive.newFile();
            Files.writeString(file.toPath(), mode.equals("rwt") ? "older ".repeat(1000) : "");
            Intent picker = choose("Export results as CSV", Album.uri(file, mode));
            assertEquals(List.of(Intent.ACTION_CREATE_DOCUMENT, "text/csv"), List.of(picker.getAction(), picker.getType()));
            phone.settle();
            assertTrue(phone.texts().toString(), phone.texts().contains("The file is saved."));
            String saved = Files.readString(file.toPath());
            assertTrue(saved, saved.contains(",sliding,3x3,given,2,") && !saved.contains("older"));
            phone.waitMs(10_000);
        }
        choose("Export results as CSV", Album.uri(drive.newFile(), "r"));
        phone.settle();
        assertTrue(phone.texts().toString(), phone.texts().toString().contains("Unsupported mode"));
    }

    @Test
    public void aPauseDoesNotWaitForAnImportAndTheGameIsOnDisk() throws Exception {
        openRecordsAfter("Tile 5");
        Uri backup = Album.uri(drive.newFile(), "r", "rwt");
        assertEquals("application/zip", choose("Export a backup", backup).getType());
        phone.settle();
        phone.tap("Back");
        phone.tap("Continue");
        phone.tap("Tile 5");
        phone.tap("Back");
        phone.tap("Records");

        // An import reads this file, so as a pipe it holds the import for as long as it is open.
        File folder = phone.activity().getFilesDir();
        File pipe = new File(folder, "deleted.json");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.getPath()).start().waitFor());
        choose("Import a backup", backup);
        try (OutputStream held = new FileOutputStream(pipe)) {
            assertTrue(pipe.delete());
            held.write("{\"version\":1,\"results\":[]}".getBytes(StandardCharsets.UTF_8));
            CompletableFuture<Void> rescue = CompletableFuture.runAsync(() -> close(held), CompletableFuture.delayedExecutor(60, TimeUnit.SECONDS));
            phone.controller.pause();
            assertTrue("the pause waited for the import", rescue.cancel(false));
            String game = Files.readString(new File(folder, "games/sliding-3x3-given.json").toPath());
            assertTrue(game, game.contains("\"slides\":\"UD\""));
        }
        phone.controller.resume();
        phone.settle();
    }

    private static void close(OutputStream held) {
        try {
            held.close();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
