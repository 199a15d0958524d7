// The fonts that are not in the module. A Chinese font is fetched only once the app needs it.

/**
 * @param {string[]} names
 * @returns {Promise<Uint8Array[]>} Each file, or none if any could not be fetched.
 */
function fetchFiles(names) {
  const fetched = names.map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  });
  return Promise.all(fetched).catch(() => []);
}

/** A tiny font, with which Settings can list every language by its own name. */
export const namesFont = fetchFiles(["language-names.otf"]);

/** @param {string} script "Hans" or "Hant". */
export function fetchChinese(script) {
  const fetchBoth = () => fetchFiles([`chinese-${script}-regular.otf`, `chinese-${script}-bold.otf`]);
  // On a first visit the service worker starts later. It keeps a font only if it sees the font being fetched.
  if (!navigator.serviceWorker?.controller) navigator.serviceWorker?.addEventListener("controllerchange", fetchBoth);
  return fetchBoth();
}
