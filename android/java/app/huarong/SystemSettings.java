package app.huarong;

import android.content.Context;
import android.content.res.Configuration;
import android.os.Build;
import android.provider.Settings;
import java.util.Locale;

/** Tells the game what the player has set in Android: the theme, the text, animations and the language. */
final class SystemSettings {
    private final Context context;
    private final AppLanguage language;

    SystemSettings(Context context) {
        this.context = context;
        language = Build.VERSION.SDK_INT >= 33 ? new AppLanguage(context) : null;
    }

    void tellGame() {
        Configuration configuration = context.getResources().getConfiguration();
        boolean dark = (configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES;
        int addedWeight = Build.VERSION.SDK_INT >= 31
                && configuration.fontWeightAdjustment != Configuration.FONT_WEIGHT_ADJUSTMENT_UNDEFINED
                ? configuration.fontWeightAdjustment : 0;
        boolean still = Settings.Global.getFloat(context.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
        Locale locale = configuration.getLocales().get(0);
        if (language != null) {
            language.followAndroid();
            locale = language.locale(locale);
        }
        Native.configure(dark, configuration.fontScale, addedWeight, still, locale.toLanguageTag());
    }

    void followGame(Status status) {
        if (language != null) {
            language.followGame(status.language);
        }
    }
}
