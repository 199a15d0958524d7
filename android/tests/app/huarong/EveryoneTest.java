package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.app.LocaleManager;
import android.content.res.Configuration;
import android.graphics.Bitmap;
import android.graphics.Color;
import android.graphics.RectF;
import android.media.AudioAttributes;
import android.media.AudioManager;
import android.media.AudioTrack;
import android.os.LocaleList;
import android.provider.Settings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAudioManager;
import org.robolectric.shadows.ShadowAudioTrack;
import org.robolectric.util.ReflectionHelpers;

/** Languages, bold text, removed animations and sound. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = Phone.PORTRAIT)
public class EveryoneTest {
    @Rule public final Phone phone = new Phone();

    @Test
    @Config(sdk = 30) // On API 36, Robolectric lists no system font.
    public void theChineseFontIsFoundByItsLocale() {
        // This file has Japanese first, then Korean, then simplified Chinese, then traditional.
        for (String start : List.of("Hans 2 /", "Hant 3 /")) {
            String script = start.substring(0, 4);
            String best = Fonts.chinese().lines().filter(line -> line.startsWith(script)).findFirst().orElse("none");
            assertTrue(best, best.startsWith(start) && best.endsWith("/NotoSansCJK-Regular.ttc"));
        }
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
    @Config(sdk = 36)
    public void theAppsLanguageInAndroidAndInSettingsAreOneChoice() {
        LocaleManager manager = RuntimeEnvironment.getApplication().getSystemService(LocaleManager.class);
        manager.setApplicationLocales(LocaleList.forLanguageTags("zh-Hans-CN"));
        phone.open("设置");
        assertEquals("zh-Hans-CN", manager.getApplicationLocales().toLanguageTags());
        phone.tap("繁體中文");
        assertEquals("zh-TW", manager.getApplicationLocales().toLanguageTags());
        phone.tap("English");
        assertEquals("en", manager.getApplicationLocales().toLanguageTags());

        phone.controller.pause().stop();
        manager.setApplicationLocales(LocaleList.forLanguageTags("zh-Hans"));
        phone.controller.restart().resume();
        assertTrue(phone.texts().contains("主题"));
        manager.setApplicationLocales(LocaleList.getEmptyLocaleList());
        phone.become("+land");
        assertTrue(phone.texts().contains("Theme") && manager.getApplicationLocales().isEmpty());
    }

    @Test
    @Config(sdk = 36)
    public void boldTextIsFollowed() throws IOException {
        phone.launch();
        Bitmap plain = phone.screen();
        Configuration bold = new Configuration(phone.activity().getResources().getConfiguration());
        bold.fontWeightAdjustment = 300;
        phone.controller.configurationChange(bold);
        phone.settle();
        phone.screenshot("bold");
        RectF link = phone.bounds("Settings");
        assertTrue(ink(phone.screen(), link) > ink(plain, link) + 5000);
    }

    private static long ink(Bitmap screen, RectF area) {
        int[] pixels = new int[(int) area.width() * (int) area.height()];
        screen.getPixels(pixels, 0, (int) area.width(), (int) area.left, (int) area.top, (int) area.width(), (int) area.height());
        return Arrays.stream(pixels).mapToLong(pixel -> 255 - Color.green(pixel)).sum();
    }

    @Test
    public void removeAnimationsIsFollowed() {
        phone.open("Settings");
        String reason = "Off, because this device is set to remove animations.";
        assertFalse(Native.nodes().contains(reason));
        phone.controller.pause().stop();
        Settings.Global.putFloat(phone.activity().getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 0);
        phone.controller.restart().resume();
        assertTrue(Native.nodes().contains(reason));
    }

    @Test
    @Config(shadows = Speaker.class)
    @SuppressWarnings("deprecation") // The flag is what the performance mode becomes.
    public void aMovesSoundTakesTheLowLatencyPathAtTheDevicesRate() throws InterruptedException {
        BlockingQueue<AudioTrack> written = new LinkedBlockingQueue<>();
        ShadowAudioTrack.addAudioDataListener((track, data, format) -> written.add(track));
        phone.launchOn("1 2 3/4 0 6/7 5 8");
        phone.tap("Tile 5");
        AudioTrack track = written.poll(30, TimeUnit.SECONDS);
        assertEquals(96_000, track.getSampleRate());
        AudioAttributes attributes = ReflectionHelpers.getField(track, "mAttributes");
        assertEquals(AudioAttributes.FLAG_LOW_LATENCY, attributes.getAllFlags() & AudioAttributes.FLAG_LOW_LATENCY);
    }

    /** A device whose rate nothing would guess. */
    @Implements(AudioManager.class)
    public static class Speaker extends ShadowAudioManager {
        @Implementation
        protected String getProperty(String key) {
            return key.equals(AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE) ? "96000" : null;
        }
    }
}
