package app.huarong;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.io.FileNotFoundException;
import org.robolectric.Robolectric;

/** Another app's files: content://album/PATH is the file at PATH. */
public final class Album extends ContentProvider {
    /** Installs the app. It opens a file in any of {@code modes}, and in no other. */
    static Uri uri(File file, String... modes) {
        Robolectric.setupContentProvider(Album.class, "album");
        Uri.Builder uri = new Uri.Builder().scheme("content").authority("album").path(file.getAbsolutePath());
        for (String mode : modes) {
            uri.appendQueryParameter("mode", mode);
        }
        return uri.build();
    }

    @Override
    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        if (!uri.getQueryParameters("mode").contains(mode)) {
            throw new FileNotFoundException("Unsupported mode: " + mode);
        }
        return ParcelFileDescriptor.open(new File(uri.getPath()), ParcelFileDescriptor.parseMode(mode));
    }

    @Override public boolean onCreate() { return true; }
    @Override public String getType(Uri uri) { return null; }
    @Override public Cursor query(Uri uri, String[] columns, String where, String[] values, String order) { return null; }
    @Override public Uri insert(Uri uri, ContentValues row) { return null; }
    @Override public int delete(Uri uri, String where, String[] values) { return 0; }
    @Override public int update(Uri uri, ContentValues row, String where, String[] values) { return 0; }
}
