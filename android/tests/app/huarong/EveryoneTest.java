package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.media.AudioFormat;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowAudioTrack;

/** Chinese and sound. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class EveryoneTest {
    @Rule public final Phone phone = new Phone();

    @Test
    @Config(sdk = 30) // On API 36, Robolectric lists no system font.
    public void theChineseFontIsFoundByItsLocale() {
        // This file has Japanese first, then Korean, then simplified Chinese.
        String best = Fonts.chinese().lines().findFirst().orElse("none");
        assertTrue(best, best.startsWith("2 /") && best.endsWith("/NotoSansCJK-Regular.ttc"));
    }

    @Test
    public void theLanguageFollowsThePhone() throws IOException {
        phone.launch();
        phone.become("zh-rCN-" + Phone.PORTRAIT);
        phone.screenshot("chinese");
        assertTrue(phone.texts().containsAll(List.of("华容道", "数字华容道", "拼图")));
        assertFalse(phone.texts().contains("Play"));
    }

    @Test
    public void aMovesSoundReachesTheAudioTrack() throws InterruptedException {
        BlockingQueue<AudioFormat> written = new LinkedBlockingQueue<>();
        ShadowAudioTrack.addAudioDataListener((track, data, format) -> written.add(format));
        phone.launchOn("1 2 3/4 0 6/7 5 8");
        phone.tap("Tile 5");
        assertEquals(44100, written.poll(30, TimeUnit.SECONDS).getSampleRate());
    }
}
