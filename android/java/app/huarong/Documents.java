package app.huarong;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.content.res.AssetFileDescriptor;
import android.net.Uri;
import android.os.Build;
import android.provider.MediaStore;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The player's files, reached with no permission. */
final class Documents {
    // What a file is asked for.
    static final int PICTURE = 1;
    static final int BACKUP = 2;
    static final int SAVE_BACKUP = 3;
    static final int SAVE_CSV = 4;

    // Rust knows these by their names, and words them for the player.
    static final class NoAccess extends IOException {
        private static final long serialVersionUID = 1;
    }

    static final class AppStopped extends IOException {
        private static final long serialVersionUID = 1;
    }

    static final class NoSpace extends IOException {
        private static final long serialVersionUID = 1;
    }

    static final class PastLimit extends IOException {
        private static final long serialVersionUID = 1;
    }

    private Documents() {}

    /** Shows the system's picker. {@code name} is suggested for a file to save. */
    static void pick(Activity activity, int request, String name) {
        Intent picker;
        if (request == PICTURE && Build.VERSION.SDK_INT >= 33) {
            picker = new Intent(MediaStore.ACTION_PICK_IMAGES).setType("image/*");
        } else if (request == PICTURE || request == BACKUP) {
            // Apps disagree on a ZIP file's type.
            picker = new Intent(Intent.ACTION_GET_CONTENT).addCategory(Intent.CATEGORY_OPENABLE)
                    .setType(request == PICTURE ? "image/*" : "*/*");
        } else {
            picker = new Intent(Intent.ACTION_CREATE_DOCUMENT).addCategory(Intent.CATEGORY_OPENABLE)
                    .setType(request == SAVE_BACKUP ? "application/zip" : "text/csv").putExtra(Intent.EXTRA_TITLE, name);
        }
        activity.startActivityForResult(picker, request);
    }

    static File draft(Context context) throws IOException {
        return File.createTempFile("draft", null, context.getCacheDir());
    }

    /** Readers need a file that they can seek in, and another app may only offer a pipe. */
    static File copyToCache(Context context, Uri uri, int request) throws IOException {
        // A backup is as large as its photos make it.
        long limit = request == PICTURE ? 100_000_000 : Long.MAX_VALUE;
        // A file: URI would be read with our rights, not the sender's.
        if (!ContentResolver.SCHEME_CONTENT.equals(uri.getScheme())) {
            throw new NoAccess();
        }
        File copy = draft(context);
        try (AssetFileDescriptor source = context.getContentResolver().openAssetFileDescriptor(uri, "r")) {
            if (source == null) {
                throw new AppStopped();
            }
            check(source.getLength(), limit);
            if (source.getLength() > copy.getUsableSpace()) {
                throw new NoSpace();
            }
            try (InputStream in = source.createInputStream(); OutputStream out = new FileOutputStream(copy)) {
                transfer(in, out, limit);
            }
            return copy;
        } catch (IOException | RuntimeException e) {
            copy.delete();
            throw e;
        }
    }

    static void deliver(Context context, File file, Uri uri) throws IOException {
        try (InputStream in = new FileInputStream(file); OutputStream out = context.getContentResolver().openOutputStream(uri, "wt")) {
            if (out == null) {
                throw new AppStopped();
            }
            transfer(in, out, Long.MAX_VALUE);
        }
    }

    private static void transfer(InputStream in, OutputStream out, long limit) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            check(total, limit);
            out.write(buffer, 0, read);
        }
    }

    private static void check(long bytes, long limit) throws IOException {
        if (bytes > limit) {
            throw new PastLimit();
        }
    }
}
