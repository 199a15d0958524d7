// What the page says by itself. ui/lang/launcher.pot lists these words for translators.

import translations from "./translations.js";

/**
 * The translations with the language and the script of `tag`, and with its region too if there is a choice.
 * @param {string} tag
 */
function nearest(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    const readable = Object.entries(translations)
      .map(([id, texts]) => ({ locale: new Intl.Locale(id).maximize(), texts }))
      .filter(({ locale }) => locale.language === language && locale.script === script);
    return (readable.find(({ locale }) => locale.region === region) ?? readable[0])?.texts;
  } catch {
    // A browser may pass on a system's locale that is not a tag, such as "C".
    return undefined;
  }
}

/** @type {Record<string, string> | undefined} */
let inUse;

const tr = (/** @type {string} */ english) => inUse?.[english] ?? english;

export const words = () => ({
  loading: tr("Loading Huarong"),
  fault: tr("Something went wrong in Huarong. Your games are safe."),
  noStorage: tr("This browser does not let Huarong save your games. Allow this site to store data, and try again."),
  noModule: tr(
    "Huarong could not be loaded. It needs an internet connection the first time, and a browser from 2023 or later.",
  ),
  reload: tr("Open Huarong again"),
  back: tr("Scroll back"),
  forward: tr("Scroll forward"),
});

/**
 * Sets the page's language. That is the browser's until the app has started, and then the app's.
 * @param {string} tag
 */
export function setLanguage(tag) {
  inUse = nearest(tag);
  document.documentElement.lang = tag;
  document.title = tr("Huarong");
  const description = tr("Sliding puzzles, Klotski, jigsaws and hidden objects");
  document.querySelector("meta[name=description]")?.setAttribute("content", description);
}
