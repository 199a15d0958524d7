// Asks the browser to keep the saves. Where only an installed app keeps them, invites the player to install.

/** The invitation is not repeated within this long. Safari erases a site after seven days. */
const QUIET_MS = 3 * 24 * 60 * 60 * 1000;

export class Keeping {
  #hasAsked = false;
  #hasOffered = false;

  /**
   * @param {string} key A name in `localStorage`.
   * @param {(isInstalled: boolean) => void} invite
   */
  constructor(key, invite) {
    this.key = key;
    this.invite = invite;
  }

  /** @param {{ hasStake: boolean, isNew: boolean }} status */
  follow({ hasStake, isNew }) {
    // Only Apple's browsers have this property.
    const isInstalled = /** @type {{ standalone?: boolean }} */ (navigator).standalone;
    if (isInstalled && isNew && !this.#hasOffered) {
      this.#hasOffered = true;
      this.invite(true);
    }
    if (!hasStake || this.#hasAsked) return;
    this.#hasAsked = true;
    // Waits until there is something to keep, since Firefox asks the player for permission.
    navigator.storage?.persist?.().catch(() => {});
    if (isInstalled === false && this.#isDue()) this.invite(false);
  }

  #isDue() {
    try {
      if (Date.now() - Number(localStorage.getItem(this.key)) < QUIET_MS) return false;
      localStorage.setItem(this.key, String(Date.now()));
    } catch {
      // A full store is all the more reason to offer a backup.
    }
    return true;
  }
}
