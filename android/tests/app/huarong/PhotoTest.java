package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Intent;
import android.database.Cursor;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.PointF;
import android.graphics.RectF;
import android.net.Uri;
import android.os.Build;
import android.os.ParcelFileDescriptor;
import android.provider.MediaStore;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** The photo picker, sharing to the app, and the system's decoder. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class PhotoTest {
    @Rule public final Phone phone = new Phone();
    @Rule public final TemporaryFolder album = new TemporaryFolder();

    /** Another app's photos: content://album/PATH is the file at PATH. */
    public static final class Album extends ContentProvider {
        @Override public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
            return ParcelFileDescriptor.open(new File(uri.getPath()), ParcelFileDescriptor.MODE_READ_ONLY);
        }

        @Override public boolean onCreate() { return true; }
        @Override public String getType(Uri uri) { return "image/*"; }
        @Override public Cursor query(Uri uri, String[] columns, String where, String[] values, String order) { return null; }
        @Override public Uri insert(Uri uri, ContentValues row) { return null; }
        @Override public int delete(Uri uri, String where, String[] values) { return 0; }
        @Override public int update(Uri uri, ContentValues row, String where, String[] values) { return 0; }
    }

    @Before
    public void installAlbum() {
        Robolectric.setupContentProvider(Album.class, "album");
    }

    private static Uri uri(File file) {
        return new Uri.Builder().scheme("content").authority("album").path(file.getPath()).build();
    }

    /** Red on the left and blue on the right. */
    private File photo(int width, int height) throws IOException {
        Bitmap bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.RGB_565);
        bitmap.eraseColor(Color.BLUE);
        Paint red = new Paint();
        red.setColor(Color.RED);
        new Canvas(bitmap).drawRect(0, 0, width / 2f, height, red);
        File file = album.newFile();
        try (OutputStream out = new FileOutputStream(file)) {
            bitmap.compress(Bitmap.CompressFormat.JPEG, 90, out);
        }
        return file;
    }

    private static Intent share(Uri uri) {
        return new Intent(Intent.ACTION_SEND).setType("image/*").putExtra(Intent.EXTRA_STREAM, uri);
    }

    private void assertCropShowsRedThenBlue() {
        phone.settle();
        RectF crop = phone.bounds("Crop");
        Bitmap screen = phone.screen();
        assertTrue(Color.red(screen.getPixel((int) crop.left + 20, (int) crop.top + 20)) > 240);
        assertTrue(Color.blue(screen.getPixel((int) crop.right - 20, (int) crop.top + 20)) > 240);
        assertEquals(List.of(), List.of(phone.activity().getCacheDir().list()));
    }

    @Test
    public void aPickedPhotoIsPinchedAndPlayed() throws IOException {
        phone.launch();
        for (String label : List.of("Pictures", "My photos", "Add a photo")) {
            phone.tap(label);
        }
        Intent picker = shadowOf(phone.activity()).getNextStartedActivityForResult().intent;
        assertEquals(Build.VERSION.SDK_INT >= 33 ? MediaStore.ACTION_PICK_IMAGES : Intent.ACTION_GET_CONTENT, picker.getAction());
        shadowOf(phone.activity()).receiveResult(picker, Activity.RESULT_OK, new Intent().setData(uri(photo(300, 200))));
        assertCropShowsRedThenBlue();

        RectF crop = phone.bounds("Crop");
        phone.hand.down(0, new PointF(crop.left + 10, crop.centerY()));
        phone.hand.down(1, new PointF(crop.left + 200, crop.centerY()));
        phone.hand.move(1, new PointF(crop.left + 800, crop.centerY()));
        phone.hand.up(1);
        phone.hand.up(0);
        phone.tap("Play");
        phone.settle();
        PointF last = phone.middle("Tile 4");
        assertTrue("only red is left", Color.red(phone.screen().getPixel((int) last.x, (int) last.y)) > 240);
        // A swipe from higher up the gap's column would slide a whole run.
        String[] rows = phone.board().split("/");
        String[] aboveGap = rows[rows.length - 2].split(" ");
        phone.hand.swipe(phone.middle("Tile " + aboveGap[aboveGap.length - 1]), 'D');
        assertEquals(1, phone.moves());
    }

    @Test
    public void aSharedPhotoOpensTheAppAndIsNotImportedAgainOnRecreation() throws IOException {
        phone.launch(share(uri(photo(300, 200))));
        assertCropShowsRedThenBlue();
        phone.tap("Play");
        phone.recreate();
        phone.settle();
        assertTrue(phone.texts().contains("Goal"));
    }

    @Test
    public void aHugePhotoIsShrunkByTheSystemsDecoder() throws IOException {
        phone.launch();
        phone.controller.newIntent(share(uri(photo(8400, 6000))));
        assertCropShowsRedThenBlue();
    }

    @Test
    public void whatCannotBeImportedSaysWhyAndTheGameStays() throws IOException {
        phone.launchOn(Phone.MIDDLE);
        File heic = album.newFile();
        Files.write(heic.toPath(), "\0\0\0\30ftypheic\0\0\0\0mif1heic".getBytes(StandardCharsets.ISO_8859_1));
        for (Object[] attempt : new Object[][] {
            {uri(heic), "HEIC"}, {uri(album.newFile()), "empty"}, {Uri.fromFile(heic), "did not give access"},
        }) {
            phone.controller.newIntent(share((Uri) attempt[0]));
            phone.settle();
            assertTrue(phone.texts().toString(), phone.texts().toString().contains((String) attempt[1]));
            assertEquals(Phone.MIDDLE, phone.board());
        }
    }

    @Test
    public void aBuiltInPictureIsPlayed() throws IOException {
        phone.launch();
        for (String label : List.of("Pictures", "Lantern street", "Play")) {
            phone.tap(label);
            phone.settle();
            phone.screenshot("picture-" + label.split(" ")[0].toLowerCase());
        }
        assertTrue(phone.texts().contains("Goal") && phone.board().endsWith(" 0"));
    }
}
