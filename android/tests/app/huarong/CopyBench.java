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
    private static final int TURNS = 1000;

    @Rule public final Phone phone = new Phone();

    @Test
    public void copy() {
        phone.launchOn(FrameTest.BOARD);
        int width = phone.view().getWidth();
        int height = phone.view().getHeight();
        Tiles tiles = new Tiles(width, height);
        int[] from = new int[width * height];
        int[] to = new int[from.length];
        double copy = median(() -> System.arraycopy(from, 0, to, 0, from.length));
        report("copying a screen", copy, copy);
        report("a whole screen to its bitmaps", median(() -> tiles.update(new int[] {0, 0, width, height})), copy);
        report("two cells of a 4x4 board", median(() -> tiles.update(new int[] {290, 900, 790, 1150})), copy);
    }

    private static double median(Runnable action) {
        long[] times = new long[TURNS];
        for (int turn = 0; turn < times.length; turn++) {
            long start = System.nanoTime();
            action.run();
            times[turn] = System.nanoTime() - start;
        }
        Arrays.sort(times);
        return times[TURNS / 2] / 1e6;
    }

    private static void report(String name, double ms, double copy) {
        System.out.printf("%-32s median %6.3f ms   %.2f times the copy%n", name, ms, ms / copy);
    }
}
