package app.huarong;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.ColorMatrixColorFilter;
import android.graphics.Paint;
import android.graphics.Rect;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The last frame, in many small bitmaps, because Android uploads a changed bitmap whole. */
final class Tiles {
    /** More tiles would upload less for a small change, but each upload has a cost of its own. */
    private static final int COUNT = 120;
    /** Rust reports changes in bands of this many rows. A tile is a few bands tall, and wider, since long rows copy faster. */
    private static final int BAND = 32;
    /** The pixels in a line of the processor's cache. */
    private static final int LINE = 16;
    private static final float[] SWAP_RED_AND_BLUE = {0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0};

    private record Tile(Rect place, Bitmap bitmap) {}

    private final List<Tile> tiles = new ArrayList<>();
    private final Paint paint = new Paint();
    /** One tile on its way from Rust, small enough to stay in the processor's cache. */
    private final Buffer pixels;

    Tiles(int width, int height) {
        int area = width * height / COUNT;
        int down = Math.max(1, (int) (Math.sqrt(area) / 2 / BAND)) * BAND;
        int columns = Math.max(1, Math.round((float) width * down / Math.max(1, area)));
        int across = ((width + columns - 1) / columns + LINE - 1) / LINE * LINE;
        for (int top = 0; top < height; top += down) {
            for (int left = 0; left < width; left += across) {
                Rect place = new Rect(left, top, Math.min(width, left + across), Math.min(height, top + down));
                Bitmap bitmap = Bitmap.createBitmap(place.width(), place.height(), Bitmap.Config.ARGB_8888);
                bitmap.setHasAlpha(false);
                // Otherwise a change of density would have the canvas scale it.
                bitmap.setDensity(Bitmap.DENSITY_NONE);
                tiles.add(new Tile(place, bitmap));
            }
        }
        pixels = ByteBuffer.allocateDirect(4 * across * down);
        // Soft edges would show as seams while the system scales the window.
        paint.setAntiAlias(false);
        if (hasBlueFirst()) {
            paint.setColorFilter(new ColorMatrixColorFilter(SWAP_RED_AND_BLUE));
        }
    }

    /** Fetches each tile that holds a part that {@link Native#draw} has drawn. */
    void update(int[] parts) {
        for (Tile tile : tiles) {
            Rect place = tile.place;
            boolean stale = false;
            for (int at = 0; at < parts.length && !stale; at += 4) {
                stale = place.intersects(parts[at], parts[at + 1], parts[at + 2], parts[at + 3]);
            }
            if (stale) {
                Native.read(pixels, place.left, place.top, place.width(), place.height());
                tile.bitmap.copyPixelsFromBuffer(pixels.rewind());
            }
        }
    }

    void draw(Canvas canvas) {
        for (Tile tile : tiles) {
            canvas.drawBitmap(tile.bitmap, tile.place.left, tile.place.top, paint);
        }
    }

    /** Frees the bitmaps now. The collector may not run for a long time in a hidden app. */
    void recycle() {
        tiles.forEach(tile -> tile.bitmap.recycle());
    }

    /** A phone keeps red first in a bitmap's memory, as Rust does. Android's Skia on a computer does not. */
    private static boolean hasBlueFirst() {
        Bitmap dot = Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888);
        dot.copyPixelsFromBuffer(ByteBuffer.wrap(new byte[] {-1, 0, 0, -1}));
        return dot.getPixel(0, 0) == Color.BLUE;
    }
}
