// Keeps the site for use offline, and swaps a newer release in at a launch.

/** If the newer release has not taken over by then, the launch goes on with this one. */
const PATIENCE_MS = 3000;

/**
 * Reloads into a release that has been fetched whole, if one is waiting. Only the tab that has the saves may.
 * @param {string} site
 */
export async function swapInUpdate(site) {
  const registration = await navigator.serviceWorker?.getRegistration(site).catch(() => {});
  if (registration?.scope !== site || !registration.waiting || !navigator.serviceWorker.controller) return;
  registration.waiting.postMessage("swap");
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}

/** Reloads when another release takes over, since this release's files then go. That never happens during play. */
export function reloadOnSwap() {
  if (navigator.serviceWorker?.controller) navigator.serviceWorker.oncontrollerchange = () => location.reload();
}

/**
 * Also looks for a newer release. Without HTTPS there are no service workers, and the app needs the network.
 * @param {string} site
 */
export function keepOffline(site) {
  const registered = navigator.serviceWorker?.register(new URL("offline.js", site), { updateViaCache: "none" });
  registered?.then((registration) => registration.update()).catch(() => {});
}
