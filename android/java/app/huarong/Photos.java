package app.huarong;

import android.content.ClipData;
import android.content.Intent;
import android.graphics.Bitmap;
import android.graphics.ColorSpace;
import android.graphics.ImageDecoder;
import android.net.Uri;
import android.util.Size;
import java.io.File;
import java.io.IOException;

/** Photos that other apps share, and the system's decoder. */
final class Photos {
    private Photos() {}

    /** The picture that {@code intent} shares, or null. */
    @SuppressWarnings("deprecation") // The typed getter needs Android 13.
    static Uri sharedIn(Intent intent) {
        if (!Intent.ACTION_SEND.equals(intent.getAction())) {
            return null;
        }
        try {
            if (intent.getParcelableExtra(Intent.EXTRA_STREAM) instanceof Uri stream) {
                return stream;
            }
        } catch (RuntimeException foreignClass) {
            // Before Android 13, reading one extra unpacks them all, the sender's own classes included.
        }
        // Android copies the stream here, to grant access to it.
        ClipData clip = intent.getClipData();
        return clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getUri();
    }

    /** Width, height, then ARGB pixels: upright, in sRGB and within {@code maxSide}. */
    static int[] decode(File file, int maxSide) throws IOException {
        Bitmap bitmap = ImageDecoder.decodeBitmap(ImageDecoder.createSource(file), (decoder, info, source) -> {
            Size size = info.getSize();
            double scale = Math.min(1, (double) maxSide / Math.max(size.getWidth(), size.getHeight()));
            decoder.setTargetSize(scaled(size.getWidth(), scale), scaled(size.getHeight(), scale));
            decoder.setTargetColorSpace(ColorSpace.get(ColorSpace.Named.SRGB));
            decoder.setAllocator(ImageDecoder.ALLOCATOR_SOFTWARE);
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
