package app.huarong;

import android.graphics.fonts.Font;
import android.graphics.fonts.FontStyle;
import android.graphics.fonts.SystemFonts;
import android.os.LocaleList;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the phone's Chinese fonts by their locales, since each maker has its own names for them. */
final class Fonts {
    private Fonts() {}

    /** A line for each font, the best first: its script, its index in its file and the file's path, with spaces between. */
    static String chinese() {
        return SystemFonts.getAvailableFonts().stream()
                .filter(font -> font.getFile() != null && font.getStyle().getSlant() == FontStyle.FONT_SLANT_UPRIGHT)
                .filter(font -> !script(font).isEmpty())
                .sorted(Comparator.comparing(Fonts::isSerif)
                        .thenComparing(font -> Math.abs(font.getStyle().getWeight() - FontStyle.FONT_WEIGHT_NORMAL))
                        .thenComparing(Font::getFile))
                .map(font -> script(font) + " " + font.getTtcIndex() + " " + font.getFile())
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    /** "Hans" or "Hant", or nothing for a font that is not Chinese. */
    private static String script(Font font) {
        LocaleList locales = font.getLocaleList();
        return IntStream.range(0, locales.size())
                .mapToObj(index -> script(locales.get(index)))
                .filter(script -> script.equals("Hans") || script.equals("Hant"))
                .findFirst().orElse("");
    }

    /** A maker may name a font's region, as in zh-TW, and not its script. */
    private static String script(Locale locale) {
        return locale.equals(Locale.SIMPLIFIED_CHINESE) ? "Hans"
                : locale.equals(Locale.TRADITIONAL_CHINESE) ? "Hant"
                : locale.getScript();
    }

    /** Goes by the file's name: the serif fallback has the same locale, and Android gives no other clue. */
    private static boolean isSerif(Font font) {
        return font.getFile().getName().contains("Serif");
    }
}
