// What lies over the app: the loading picture, or a message that it has stopped.

import { words } from "./words.js";

/** A fault this soon after the last is not answered with another reload. */
const CALM_MS = 30_000;
const READING_MS = 2500;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}.`);
}

const cover = element("#cover", HTMLElement);
const progress = element("#cover progress", HTMLProgressElement);

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
  progress.ariaLabel = words().loading;
}

export function uncover() {
  cover.hidden = true;
}

/** @param {"fault" | "noStorage" | "noModule"} message */
export function showStop(message) {
  const button = element("#cover button", HTMLButtonElement);
  [cover.hidden, progress.hidden, button.hidden] = [false, true, false];
  element("#app", HTMLElement).inert = true;
  element("#cover p", HTMLElement).textContent = words()[message];
  button.textContent = words().reload;
  button.onclick = () => location.reload();
  button.focus();
}

/**
 * Says that the app has met a fault, and reloads it.
 * @param {string} key A name in the tab's own storage.
 * @param {() => Promise<void>} saved Resolves once the games are stored.
 */
export async function recover(key, saved) {
  showStop("fault");
  const last = Number(sessionStorage.getItem(key));
  sessionStorage.setItem(key, String(Date.now()));
  await new Promise((resolve) => setTimeout(resolve, READING_MS));
  await saved();
  if (Date.now() - last > CALM_MS) location.reload();
}
