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
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;

/** The player's files, reached with no permission. */
final class Documents {
    // Rust recognises these exceptions by name, and explains them to the player.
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
    static void pick(Activity activity, Request request, String name) {
        Intent picker = switch (request) {
            case PICTURE -> Build.VERSION.SDK_INT >= 33
                    ? new Intent(MediaStore.ACTION_PICK_IMAGES).setType("image/*")
                    : openable(Intent.ACTION_GET_CONTENT, "image/*");
            // Apps disagree on a ZIP file's type.
            case BACKUP -> openable(Intent.ACTION_GET_CONTENT, "*/*");
            case SAVE_BACKUP -> openable(Intent.ACTION_CREATE_DOCUMENT, "application/zip").putExtra(Intent.EXTRA_TITLE, name);
            case SAVE_CSV -> openable(Intent.ACTION_CREATE_DOCUMENT, "text/csv").putExtra(Intent.EXTRA_TITLE, name);
        };
        activity.startActivityForResult(picker, request.ordinal());
    }

    private static Intent openable(String action, String type) {
        return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type);
    }

    /** Makes an empty file in the cache, and removes those that a kill has left there. */
    static File draft(Context context) throws IOException {
        long abandoned = System.currentTimeMillis() - TimeUnit.HOURS.toMillis(6);
        File[] files = context.getCacheDir().listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().startsWith("draft") && file.lastModified() < abandoned) {
                file.delete();
            }
        }
        return File.createTempFile("draft", null, context.getCacheDir());
    }

    /** Readers need a file that they can seek in, and another app may only offer a pipe. */
    static File copyToCache(Context context, Uri uri, Request request) throws IOException {
        // A backup is as large as its photos make it.
        long limit = request == Request.PICTURE ? 300_000_000 : Long.MAX_VALUE;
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

    /** A document that the picker has just made is empty, and some apps cannot open it for reading yet. */
    static boolean holdsData(Context context, Uri uri) {
        try (InputStream in = context.getContentResolver().openInputStream(uri)) {
            return in != null && in.read() >= 0;
        } catch (IOException | RuntimeException unreadable) {
            return false;
        }
    }

    /** A document cannot be replaced in one step, so what it held is put back if the copy fails. */
    static void deliver(Context context, File file, Uri uri) throws IOException {
        File older = holdsData(context, uri) ? copyToCache(context, uri, Request.BACKUP) : null;
        try {
            write(context, file, uri);
        } catch (IOException | RuntimeException e) {
            if (older != null) {
                write(context, older, uri);
            }
            throw e;
        } finally {
            if (older != null) {
                older.delete();
            }
        }
    }

    private static void write(Context context, File file, Uri uri) throws IOException {
        try (InputStream in = new FileInputStream(file); OutputStream out = overwrite(context.getContentResolver(), uri)) {
            if (out == null) {
                throw new AppStopped();
            }
            transfer(in, out, Long.MAX_VALUE);
        }
    }

    /** Google Drive refuses "wt", and "w" may leave the end of an older, longer file. */
    private static OutputStream overwrite(ContentResolver resolver, Uri uri) throws FileNotFoundException {
        try {
            return resolver.openOutputStream(uri, "rwt");
        } catch (FileNotFoundException | RuntimeException refused) {
            return resolver.openOutputStream(uri, "w");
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
