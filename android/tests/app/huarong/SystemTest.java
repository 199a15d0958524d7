package app.huarong;

import static app.huarong.Phone.MIDDLE;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.backup.BackupAgent;
import android.app.backup.FullBackupDataOutput;
import android.content.Context;
import android.content.Intent;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Insets;
import android.graphics.Rect;
import android.graphics.RectF;
import android.graphics.drawable.AdaptiveIconDrawable;
import android.view.HapticFeedbackConstants;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Colours, insets, system settings, haptics, the clipboard and backup. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class SystemTest {
    @Rule public final Phone phone = new Phone();

    private void assertTheme(int paper, boolean darkIcons) {
        Bitmap screen = phone.screen();
        assertEquals(paper, screen.getPixel(0, 0));
        assertEquals(paper, screen.getPixel(screen.getWidth() - 1, screen.getHeight() - 1));
        int appearance = phone.activity().getWindow().getInsetsController().getSystemBarsAppearance();
        assertEquals(darkIcons, (appearance & WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS) != 0);
        assertEquals(darkIcons, (appearance & WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS) != 0);
    }

    private int launchColour() {
        return phone.activity().getColor(phone.activity().getResources().getIdentifier("paper", "color", "app.huarong"));
    }

    @Test
    public void coloursAreRightAndFollowDarkMode() throws IOException {
        phone.launchOn(MIDDLE);
        assertTheme(0xfff6efe2, true);
        assertEquals(0xfff6efe2, launchColour());
        phone.become("+night");
        assertTheme(0xff0e1420, false);
        assertEquals(0xff0e1420, launchColour());
        phone.screenshot("dark");

        phone.tap("More");
        phone.tap("Settings");
        phone.tap("Light");
        assertTheme(0xfff6efe2, true);
    }

    @Test
    public void theIconsAreAdaptive() throws IOException {
        phone.launch();
        AdaptiveIconDrawable icon = (AdaptiveIconDrawable) phone.activity().getDrawable(phone.activity().getApplicationInfo().icon);
        Bitmap drawn = Bitmap.createBitmap(288, 288, Bitmap.Config.ARGB_8888);
        icon.setBounds(0, 0, 288, 288);
        icon.draw(new Canvas(drawn));
        assertEquals(0xffd2411f, drawn.getPixel(60, 190));
        assertEquals(0xff533826, drawn.getPixel(190, 190));
        Phone.save(drawn, "icon");

        for (String name : List.of("shortcut_continue", "shortcut_today")) {
            icon = (AdaptiveIconDrawable) phone.activity().getDrawable(phone.activity().getResources().getIdentifier(name, "drawable", "app.huarong"));
            icon.setBounds(0, 0, 288, 288);
            icon.draw(new Canvas(drawn));
            assertEquals(List.of(0xfff4e7cd, 0xff533826), List.of(drawn.getPixel(140, 135), drawn.getPixel(40, 144)));
            Phone.save(drawn, name);
        }
    }

    private void applyInsets(Insets bars, Insets cutout, int backStrip) {
        phone.view().dispatchApplyWindowInsets(new WindowInsets.Builder()
                .setInsets(WindowInsets.Type.systemBars(), bars)
                .setInsets(WindowInsets.Type.displayCutout(), cutout)
                .setInsets(WindowInsets.Type.systemGestures(), Insets.of(backStrip, 0, backStrip, 0))
                .build());
        phone.waitMs(100);
    }

    @Test
    public void controlsKeepClearOfBarsAndCutouts() {
        phone.launchOn(MIDDLE);
        applyInsets(Insets.of(0, 60, 0, 130), Insets.of(90, 140, 0, 0), 0);
        RectF safe = new RectF(90, 140, phone.view().getWidth(), phone.view().getHeight() - 130);
        for (String label : List.of("Back", "More", "Undo", "New", "Tile 2", "Tile 23")) {
            assertTrue(label, safe.contains(phone.bounds(label)));
        }
        phone.tap("Tile 12");
        assertEquals(1, phone.moves());
    }

    @Test
    public void aTallBoardKeepsClearOfTheBackGesture() throws IOException {
        phone.launchOn(MIDDLE);
        applyInsets(Insets.of(0, 120, 0, 60), Insets.NONE, 79);
        phone.screenshot("portrait");
        assertTrue(phone.bounds("Tile 2").left >= 79 && phone.bounds("Tile 5").right <= phone.view().getWidth() - 79);
        Rect excluded = phone.view().getSystemGestureExclusionRects().get(0);
        assertEquals(200 * phone.density(), excluded.height(), 2);
        assertEquals(phone.middle("Tile 11").y, excluded.centerY(), 8);
        phone.tap("Back");
        assertEquals(List.of(), phone.view().getSystemGestureExclusionRects());
    }

    @Test
    public void aShortBoardIsExcludedFromTheBackGestureWhole() {
        phone.launchOn("1 2 3 4 5 6/7 8 9 0 10 11");
        applyInsets(Insets.NONE, Insets.NONE, 100);
        RectF excluded = new RectF(phone.view().getSystemGestureExclusionRects().get(0));
        assertTrue(phone.bounds("Tile 1").left < 100);
        assertTrue(excluded.contains(phone.bounds("Tile 1")) && excluded.contains(phone.bounds("Tile 11")));
    }

    @Test
    public void textFollowsTheSystemsSize() throws IOException {
        phone.launch();
        phone.tap("Settings");
        float before = phone.bounds("Theme").height();
        RuntimeEnvironment.setFontScale(2);
        phone.become("+port");
        assertEquals(2 * before, phone.bounds("Theme").height(), 6);
        phone.screenshot("large-settings");
        phone.tap("Back");
        phone.screenshot("large-home");
        phone.tap("Play");
        phone.screenshot("large-game");
    }

    @Test
    public void movesTickUntilHapticsAreSwitchedOff() {
        phone.launchOn("1 2/0 3");
        phone.tap("Tile 3");
        assertEquals(HapticFeedbackConstants.CONFIRM, shadowOf(phone.view()).lastHapticFeedbackPerformed());
        phone.paste("1 2 3/4 5 6/0 7 8");
        phone.tap("Tile 7");
        assertEquals(HapticFeedbackConstants.CONTEXT_CLICK, shadowOf(phone.view()).lastHapticFeedbackPerformed());
        for (String label : List.of("More", "Settings", "Haptics", "Back", "Tile 8")) {
            phone.tap(label);
        }
        assertEquals("1 2 3/4 5 6/7 8 0", phone.board());
        assertEquals(HapticFeedbackConstants.CONTEXT_CLICK, shadowOf(phone.view()).lastHapticFeedbackPerformed());
    }

    @Test
    @SuppressWarnings("deprecation")
    public void aBoardIsCopiedAndShared() {
        phone.launchOn(MIDDLE);
        for (String label : List.of("Tile 12", "More", "Copy board", "More", "Share board")) {
            phone.tap(label);
        }
        assertEquals(phone.board(), phone.clipboard().getPrimaryClip().getItemAt(0).getText().toString());
        Intent shared = shadowOf(phone.activity()).getNextStartedActivity().getParcelableExtra(Intent.EXTRA_INTENT);
        assertEquals(Rules.after(MIDDLE, "R"), shared.getStringExtra(Intent.EXTRA_TEXT));
    }

    @Test
    public void backupTakesTheSavesAndCompressesAHistoryThatOutgrowsItsQuota() throws IOException {
        phone.launchOn("1 2/0 3");
        phone.tap("Tile 3");
        phone.controller.pause().resume();
        File folder = phone.activity().getFilesDir();
        assertEquals(Set.of("place.json", "summary.json", "sliding-3x3-classic.json", "history.jsonl"), backedUp(folder));
        Path history = new File(folder, "history.jsonl").toPath();
        String results = Files.readString(history).repeat(1000);
        Files.writeString(history, results);
        List<File> chosen = Backup.choose(folder, 40_000, false);
        assertTrue(chosen.toString(), chosen.size() == 4 && chosen.stream().mapToLong(File::length).sum() < 40_000);

        Files.delete(history);
        Backup agent = new Backup();
        ReflectionHelpers.callInstanceMethod(agent, "attachBaseContext", ClassParameter.from(Context.class, phone.activity()));
        agent.onRestoreFinished();
        assertEquals(results, Files.readString(history));
        assertFalse(chosen.get(3).exists());
    }

    @Test
    public void photosGoFromPhoneToPhoneButNotToABackupService() throws IOException {
        phone.launch();
        Path folder = phone.activity().getFilesDir().toPath();
        String photo = "0".repeat(32) + ".jpg";
        for (String file : List.of(photo, "deleted/" + photo, "thumbnails/" + photo, "." + photo + ".abc123")) {
            Files.createDirectories(folder.resolve("pictures/" + file).getParent());
            Files.writeString(folder.resolve("pictures/" + file), "");
        }
        Backup agent = new Backup();
        ReflectionHelpers.callInstanceMethod(agent, "attachBaseContext", ClassParameter.from(Context.class, phone.activity()));
        IntFunction<List<String>> photos = flags -> agent.choose(new FullBackupDataOutput(25 << 20, flags)).stream()
                .map(file -> folder.relativize(file.toPath()).toString()).filter(file -> file.startsWith("pictures")).toList();
        assertEquals(List.of(), photos.apply(BackupAgent.FLAG_CLIENT_SIDE_ENCRYPTION_ENABLED));
        assertEquals(List.of("pictures/deleted/" + photo, "pictures/" + photo), photos.apply(BackupAgent.FLAG_DEVICE_TO_DEVICE_TRANSFER));
    }

    private static Set<String> backedUp(File folder) {
        return Backup.choose(folder, 25 << 20, false).stream().map(File::getName).collect(Collectors.toSet());
    }
}
