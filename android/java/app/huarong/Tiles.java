package app.huarong;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.graphics.Rect;
import java.util.ArrayList;
import java.util.List;

/** The last frame, in many small bitmaps, because Android uploads a changed bitmap whole. */
final class Tiles {
    /** More would upload less for a small change, but each upload has a cost of its own. */
    private static final int COUNT = 120;

    private record Tile(Rect place, Bitmap bitmap) {}

    private final List<Tile> tiles = new ArrayList<>();
    private final Paint paint = new Paint();
    private final int[] pixels;

    Tiles(int width, int height) {
        int side = (int) Math.ceil(Math.sqrt((double) width * height / COUNT));
        for (int top = 0; top < height; top += side) {
            for (int left = 0; left < width; left += side) {
                Rect place = new Rect(left, top, Math.min(width, left + side), Math.min(height, top + side));
                Bitmap bitmap = Bitmap.createBitmap(place.width(), place.height(), Bitmap.Config.ARGB_8888);
                bitmap.setHasAlpha(false);
                // Otherwise a change of density would have the canvas scale it.
                bitmap.setDensity(Bitmap.DENSITY_NONE);
                tiles.add(new Tile(place, bitmap));
            }
        }
        pixels = new int[side * side];
        // Soft edges would show as seams while the system scales the window.
        paint.setAntiAlias(false);
    }

    /** Fetches the parts that {@link Native#draw} has drawn. */
    void update(int[] parts) {
        Rect part = new Rect();
        Rect stale = new Rect();
        for (Tile tile : tiles) {
            stale.setEmpty();
            for (int at = 0; at < parts.length; at += 4) {
                part.set(parts[at], parts[at + 1], parts[at + 2], parts[at + 3]);
                if (part.intersect(tile.place)) {
                    stale.union(part);
                }
            }
            if (!stale.isEmpty()) {
                Native.read(pixels, stale.left, stale.top, stale.right, stale.bottom);
                stale.offset(-tile.place.left, -tile.place.top);
                // Not copyPixelsFromBuffer, whose byte order differs between phones and Robolectric.
                tile.bitmap.setPixels(pixels, 0, stale.width(), stale.left, stale.top, stale.width(), stale.height());
            }
        }
    }

    void draw(Canvas canvas) {
        for (Tile tile : tiles) {
            canvas.drawBitmap(tile.bitmap, tile.place.left, tile.place.top, paint);
        }
    }
}
