package app.huarong;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.content.res.AssetFileDescriptor;
import android.graphics.Bitmap;
import android.graphics.ColorSpace;
import android.graphics.ImageDecoder;
import android.net.Uri;
import android.os.Build;
import android.provider.MediaStore;
import android.util.Size;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The player's photos, reached with no permission. Rust shows the player an exception's message. */
final class Photos {
    static final int PICK = 1;
    private static final long MAX_BYTES = 100_000_000;
    private static final String TOO_LARGE = "the file is past the limit of 100 MB";

    private Photos() {}

    static void pick(Activity activity) {
        Intent picker = Build.VERSION.SDK_INT >= 33
                ? new Intent(MediaStore.ACTION_PICK_IMAGES)
                : new Intent(Intent.ACTION_GET_CONTENT).addCategory(Intent.CATEGORY_OPENABLE);
        activity.startActivityForResult(picker.setType("image/*"), PICK);
    }

    /** The picture that {@code intent} shares, or null. */
    @SuppressWarnings("deprecation") // The typed getter needs Android 13.
    static Uri sharedIn(Intent intent) {
        Object stream = Intent.ACTION_SEND.equals(intent.getAction()) ? intent.getParcelableExtra(Intent.EXTRA_STREAM) : null;
        return stream instanceof Uri ? (Uri) stream : null;
    }

    /** Decoders need a file that they can seek in, and another app may only offer a pipe. */
    static File copyToCache(Context context, Uri uri) throws IOException {
        // A file: URI would be read with our rights, not the sender's.
        if (!ContentResolver.SCHEME_CONTENT.equals(uri.getScheme())) {
            throw new IOException("the other app did not give access to it");
        }
        File copy = File.createTempFile("import", null, context.getCacheDir());
        try (AssetFileDescriptor source = context.getContentResolver().openAssetFileDescriptor(uri, "r")) {
            if (source == null || source.getLength() > MAX_BYTES) {
                throw new IOException(source == null ? "the other app has stopped" : TOO_LARGE);
            }
            try (InputStream in = source.createInputStream(); OutputStream out = new FileOutputStream(copy)) {
                transfer(in, out);
            }
            return copy;
        } catch (IOException | RuntimeException e) {
            copy.delete();
            throw e;
        }
    }

    private static void transfer(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            if (total > MAX_BYTES) {
                throw new IOException(TOO_LARGE);
            }
            out.write(buffer, 0, read);
        }
    }

    /** Width, height, then ARGB pixels: upright, in sRGB and within {@code maxSide}. */
    static int[] decode(File file, final int maxSide) throws IOException {
        Bitmap bitmap = ImageDecoder.decodeBitmap(ImageDecoder.createSource(file), new ImageDecoder.OnHeaderDecodedListener() {
            @Override
            public void onHeaderDecoded(ImageDecoder decoder, ImageDecoder.ImageInfo info, ImageDecoder.Source source) {
                Size size = info.getSize();
                double scale = Math.min(1, (double) maxSide / Math.max(size.getWidth(), size.getHeight()));
                decoder.setTargetSize(scaled(size.getWidth(), scale), scaled(size.getHeight(), scale));
                decoder.setTargetColorSpace(ColorSpace.get(ColorSpace.Named.SRGB));
                decoder.setAllocator(ImageDecoder.ALLOCATOR_SOFTWARE);
            }
        });
        int width = bitmap.getWidth();
        int height = bitmap.getHeight();
        int[] answer = new int[2 + width * height];
        answer[0] = width;
        answer[1] = height;
        bitmap.getPixels(answer, 2, width, 0, 0, width, height);
        bitmap.recycle();
        return answer;
    }

    private static int scaled(int length, double scale) {
        return (int) Math.max(1, Math.round(length * scale));
    }
}
