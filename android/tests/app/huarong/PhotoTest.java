package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.ClipData;
import android.content.Intent;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.PointF;
import android.graphics.RectF;
import android.net.Uri;
import android.os.Build;
import android.os.Parcel;
import android.os.Parcelable;
import android.provider.MediaStore;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** The photo picker, sharing to the app, and the system's decoder. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class PhotoTest {
    @Rule public final Phone phone = new Phone();
    @Rule public final TemporaryFolder album = new TemporaryFolder();

    /** It cannot be unpacked, like a class that only the sender has. */
    public static final class Foreign implements Parcelable {
        @Override public int describeContents() { return 0; }
        @Override public void writeToParcel(Parcel parcel, int flags) {}
    }

    private static Uri uri(File file) {
        return Album.uri(file, "r");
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

    /** As nearly as a JPEG keeps a colour. */
    private void assertShows(int colour, PointF at) {
        int shown = phone.screen().getPixel((int) at.x, (int) at.y);
        for (int shift : new int[] {0, 8, 16}) {
            assertEquals(Integer.toHexString(shown), colour >> shift & 255, shown >> shift & 255, 15);
        }
    }

    private void assertCropShowsRedThenBlue() {
        phone.settle();
        RectF crop = phone.bounds("Crop");
        assertShows(Color.RED, new PointF(crop.left + 20, crop.top + 20));
        assertShows(Color.BLUE, new PointF(crop.right - 20, crop.top + 20));
        assertEquals(List.of(), List.of(phone.activity().getCacheDir().list((folder, name) -> !name.equals("pictures"))));
    }

    @Test
    public void aPickedPhotoIsPinchedAndPlayed() throws IOException {
        phone.launch();
        for (String label : List.of("Play", "More", "Pictures", "My photos", "Add a photo")) {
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
        // The pinch left only red.
        assertShows(Color.RED, phone.middle("Tile 4"));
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
    public void aPhotoIsTakenFromAShareThatAlsoHoldsAForeignClass() throws IOException {
        Uri photo = uri(photo(300, 200));
        Intent sent = share(photo).putExtra("source", new Foreign());
        // As Android does on sending it.
        sent.setClipData(ClipData.newRawUri(null, photo));
        Parcel parcel = Parcel.obtain();
        sent.writeToParcel(parcel, 0);
        parcel.setDataPosition(0);
        phone.launch();
        phone.controller.newIntent(Intent.CREATOR.createFromParcel(parcel));
        assertCropShowsRedThenBlue();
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
        for (String label : List.of("Play", "More", "Pictures", "Lantern street", "Play")) {
            phone.tap(label);
            phone.settle();
            phone.screenshot("picture-" + label.split(" ")[0].toLowerCase());
        }
        assertTrue(phone.texts().contains("Goal") && phone.board().endsWith(" 0"));
    }
}
