package app.huarong;

import android.graphics.fonts.Font;
import android.graphics.fonts.FontStyle;
import android.graphics.fonts.SystemFonts;
import android.os.LocaleList;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the phone's simplified Chinese by locale, since each maker has its own name for the font. */
final class Fonts {
    private Fonts() {}

    /** A line for each font, the best first: its index in its file, a space, and the file's path. */
    static String chinese() {
        return SystemFonts.getAvailableFonts().stream()
                .filter(font -> font.getFile() != null && font.getStyle().getSlant() == FontStyle.FONT_SLANT_UPRIGHT)
                .filter(font -> hasSimplifiedChinese(font.getLocaleList()))
                .sorted(Comparator.comparing(Fonts::isSerif)
                        .thenComparing(font -> Math.abs(font.getStyle().getWeight() - FontStyle.FONT_WEIGHT_NORMAL))
                        .thenComparing(Font::getFile))
                .map(font -> font.getTtcIndex() + " " + font.getFile())
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    private static boolean hasSimplifiedChinese(LocaleList locales) {
        return IntStream.range(0, locales.size()).mapToObj(locales::get)
                .anyMatch(locale -> locale.getScript().equals("Hans") || locale.equals(Locale.SIMPLIFIED_CHINESE));
    }

    /** The serif fallback has the same locale, and Android tells nothing else of it. */
    private static boolean isSerif(Font font) {
        return font.getFile().getName().contains("Serif");
    }
}
