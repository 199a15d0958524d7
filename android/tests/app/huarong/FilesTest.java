package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.view.KeyEvent;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

    private void openDataAfter(String... tiles) {
        phone.launchOn("1 2 3/4 0 6/7 5 8");
        List.of(tiles).forEach(phone::tap);
        phone.tap("Back");
        phone.tap("Settings");
        for (int page = 0; page < 3; page++) {
            phone.key(KeyEvent.KEYCODE_PAGE_DOWN, 0);
            phone.waitMs(100);
        }
    }

    @Test
    public void resultsAreExportedInWhicheverModeTheOtherAppTakes() throws IOException {
        openDataAfter("Tile 5", "Tile 8");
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
    public void aBackupIsNotReplacedByAnEmptyOne() throws IOException {
        openDataAfter();
        File file = drive.newFile();
        Files.writeString(file.toPath(), "older");
        assertEquals("application/zip", choose("Export a backup", Album.uri(file, "r", "rwt")).getType());
        phone.settle();
        assertTrue(phone.texts().toString(), phone.texts().toString().contains("the older file is left as it is"));
        assertEquals("older", Files.readString(file.toPath()));
    }

    @Test
    public void aPauseDoesNotWaitForAnImportAndTheGameIsOnDisk() throws Exception {
        openDataAfter("Tile 5");
        File folder = phone.activity().getFilesDir();
        choose("Import a backup", Album.uri(longBackup(), "r"));
        // The writer sorts a long history in files.
        while (!new File(folder, "scratch").exists()) {
            assertFalse(phone.texts().toString(), phone.texts().toString().contains("Nothing was imported"));
            phone.waitMs(0);
            Thread.sleep(5);
        }
        phone.controller.pause();
        assertEquals("the pause waited for the import", 0, new File(folder, "history.jsonl").length());
        String game = Files.readString(new File(folder, "games/sliding-3x3-given.json").toPath());
        assertTrue(game, game.contains("\"slides\":\"U\""));
        phone.controller.resume();
        phone.settle();
        assertTrue(phone.texts().toString(), phone.texts().toString().contains("Added results: 100000"));
    }

    private File longBackup() throws IOException {
        String result = """
                {"version":2,"game":"sliding","size":"2x2","variant":"given","outcome":"solved",\
                "ended":{"utc":"2026-01-01T00:00:00Z","offset_seconds":0},"play":{"id":"%032x","par":1,\
                "practice":false,"assisted":false,"time_ms":0,"start":"1 2/0 3","slides":"L","delays_ms":[0]}}
                """;
        File file = drive.newFile();
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(file)))) {
            zip.putNextEntry(new ZipEntry("huarong-backup.json"));
            zip.write("{\"version\":2,\"files\":[\"history.jsonl\"]}".getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("history.jsonl"));
            for (int id = 0; id < 100_000; id++) {
                zip.write(String.format(result, id).getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }
}
