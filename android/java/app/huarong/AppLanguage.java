package app.huarong;

import android.app.LocaleManager;
import android.content.Context;
import android.content.SharedPreferences;
import android.os.LocaleList;
import java.util.Locale;

/** Keeps the language in our Settings and this app's language in Android's as one choice. The later change wins. */
@Since(33)
final class AppLanguage {
    private static final String SEEN = "seen";

    private final LocaleManager manager;
    private final SharedPreferences preferences;
    /** Android's choice as it last was, so that a change while the app was closed is noticed. Empty for none. */
    private String seen;

    AppLanguage(Context context) {
        manager = context.getSystemService(LocaleManager.class);
        preferences = context.getSharedPreferences("language", Context.MODE_PRIVATE);
        seen = preferences.getString(SEEN, "");
        followAndroid();
    }

    void followAndroid() {
        LocaleList chosen = manager.getApplicationLocales();
        String tag = chosen.isEmpty() ? "" : chosen.get(0).toLanguageTag();
        if (!tag.equals(seen)) {
            remember(tag);
            Native.chooseLanguage(tag);
        }
    }

    /** The {@code tag} is the choice in our Settings. It comes with every frame. */
    void followGame(String tag) {
        if (!tag.equals(seen) && !isSameLanguage(tag, seen)) {
            remember(tag);
            manager.setApplicationLocales(LocaleList.forLanguageTags(tag));
        }
    }

    /** The locale that "Auto" would follow. Its region also decides the wording of a chosen language. */
    Locale locale(Locale configured) {
        if (seen.isEmpty() || !configured.getCountry().isEmpty()) {
            return configured;
        }
        LocaleList system = manager.getSystemLocales();
        return system.isEmpty() ? configured : system.get(0);
    }

    private void remember(String tag) {
        seen = tag;
        preferences.edit().putString(SEEN, tag).apply();
    }

    /** Android's zh-Hant-HK is our zh-TW, but is not our zh-CN. */
    private static boolean isSameLanguage(String tag, String other) {
        return LocaleList.matchesLanguageAndScript(Locale.forLanguageTag(tag), Locale.forLanguageTag(other));
    }
}
