package app.huarong;

import java.util.Arrays;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;

/** No test: times the way from Rust's frame into the bitmaps, through JNI and Android's own Skia. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class CopyBench {
    @Rule public final Phone phone = new Phone();

    @Test
    public void copy() {
        phone.launchOn(FrameTest.BOARD);
        int width = phone.view().getWidth();
        int height = phone.view().getHeight();
        Tiles tiles = new Tiles(width, height);
        int[] from = new int[width * height];
        int[] to = new int[from.length];
        report("copying a screen", () -> System.arraycopy(from, 0, to, 0, from.length));
        report("a whole screen to its bitmaps", () -> tiles.update(new int[] {0, 0, width, height}));
        report("two cells of a 4x4 board", () -> tiles.update(new int[] {290, 900, 790, 1150}));
    }

    private static void report(String name, Runnable action) {
        long[] times = new long[500];
        for (int turn = 0; turn < times.length; turn++) {
            long start = System.nanoTime();
            action.run();
            times[turn] = System.nanoTime() - start;
        }
        Arrays.sort(times);
        System.out.printf("%-32s median %6.3f ms   95th %6.3f ms%n", name, times[250] / 1e6, times[475] / 1e6);
    }
}
