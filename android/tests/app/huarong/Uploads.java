package app.huarong;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.view.View;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Counts what Android would send to the GPU: all of each bitmap that is new or has been written to. */
final class Uploads extends Canvas {
    private final Map<Bitmap, Integer> generations = new IdentityHashMap<>();
    private final View view;
    private long bytes;

    Uploads(View view) {
        super(Bitmap.createBitmap(view.getWidth(), view.getHeight(), Bitmap.Config.ARGB_8888));
        this.view = view;
    }

    /** The bytes since this was last asked, as a share of the screen's. */
    double share() {
        bytes = 0;
        view.draw(this);
        return bytes / (4.0 * view.getWidth() * view.getHeight());
    }

    Set<Bitmap> bitmaps() {
        return generations.keySet();
    }

    @Override
    public void drawBitmap(Bitmap bitmap, float left, float top, Paint paint) {
        Integer generation = bitmap.getGenerationId();
        if (!generation.equals(generations.put(bitmap, generation))) {
            bytes += bitmap.getByteCount();
        }
    }
}
