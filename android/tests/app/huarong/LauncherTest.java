package app.huarong;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.app.LocaleManager;
import android.content.Context;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.content.res.XmlResourceParser;
import android.os.LocaleList;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

/** The words and the languages that Android shows outside the app's window. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36})
public class LauncherTest {
    private final Context context = RuntimeEnvironment.getApplication();

    private void assertSays(String expected, String name, String... tags) {
        for (String tag : tags) {
            Configuration configuration = new Configuration();
            configuration.setLocales(LocaleList.forLanguageTags(tag));
            Resources resources = context.createConfigurationContext(configuration).getResources();
            assertEquals(tag, expected, resources.getString(resources.getIdentifier(name, "string", "app.huarong")));
        }
    }

    @Test
    public void chineseIsChosenByItsScript() {
        assertSays("華容道", "name", "zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN");
        assertSays("华容道", "name", "zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK");
    }

    @Test
    public void aLanguageServesEveryRegion() {
        assertSays("Tagesrätsel", "shortcut_today", "de", "de-AT");
        assertSays("Reto diario", "shortcut_today", "es-ES", "es-MX", "es-419");
        assertSays("Daily puzzle", "shortcut_today", "en-GB", "qaa");
    }

    @Test
    public void androidsSettingsOfferEveryLanguage() throws Exception {
        Resources resources = context.getResources();
        List<String> listed = new ArrayList<>();
        XmlResourceParser parser = resources.getXml(resources.getIdentifier("languages", "xml", "app.huarong"));
        while (parser.next() != XmlResourceParser.END_DOCUMENT) {
            if (parser.getEventType() == XmlResourceParser.START_TAG && parser.getName().equals("locale")) {
                listed.add(parser.getAttributeValue(0));
            }
        }
        assertTrue(listed.toString(), listed.containsAll(List.of("en", "de", "es", "zh-Hans", "zh-Hant")));
        File[] translated = new File("ui/lang").listFiles(folder -> new File(folder, "LC_MESSAGES/language.po").exists()
                || new File(folder, "LC_MESSAGES/launcher.po").exists());
        assertEquals("A language has no launcher.po.", translated.length + 1, listed.size());
    }

    @Test
    @Config(sdk = 36)
    public void androidIsToldOfAChangeOfScript() {
        LocaleManager manager = context.getSystemService(LocaleManager.class);
        AppLanguage language = new AppLanguage(context);
        for (String tag : List.of("zh-CN", "zh-TW", "")) {
            language.followGame(tag);
            assertEquals(tag, manager.getApplicationLocales().toLanguageTags());
        }
    }
}
