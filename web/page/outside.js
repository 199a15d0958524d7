// The clipboard, the share sheet, and files to and from the device. Each needs a gesture of the player's.

import { element } from "./cover.js";
import { nameOf } from "./store.js";

/** @import { Answer } from "./huarong.js" */

/** Safari turns a HEIC photo into a JPEG, as long as HEIC is not asked for. */
const PICTURES = "image/jpeg,image/png,image/webp,image/gif,image/bmp";
const DOWNLOAD_MS = 60_000;

/**
 * @param {Answer} answer
 * @param {() => Promise<string | void>} ask
 */
export async function relay(answer, ask) {
  try {
    answer.give((await ask()) ?? "");
  } catch (error) {
    // Without HTTPS there is no `navigator.clipboard` at all.
    answer.refuse(isSecureContext ? nameOf(error) : "SecurityError");
  }
}

/**
 * Never resolves if the player cancels.
 * @param {boolean} isBackup
 * @returns {Promise<File>}
 */
export function pick(isBackup) {
  const input = element("input[type=file]", HTMLInputElement);
  [input.value, input.accept] = ["", isBackup ? ".zip,application/zip" : PICTURES];
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const typed = new Blob([file], { type: name.endsWith(".zip") ? "application/zip" : "text/csv" });
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(typed) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
