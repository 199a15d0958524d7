// The Chinese font, which is fetched only once the app needs it.

const FILES = ["chinese-regular.otf", "chinese-bold.otf"];

/** @returns {Promise<Uint8Array[]>} Each weight, or none if any could not be fetched. */
function fetchFiles() {
  const fetched = FILES.map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  });
  return Promise.all(fetched).catch(() => []);
}

export function fetchChineseFont() {
  // On a first visit the service worker comes later. It keeps the font only if it sees that asked for.
  if (!navigator.serviceWorker?.controller) navigator.serviceWorker?.addEventListener("controllerchange", fetchFiles);
  return fetchFiles();
}
