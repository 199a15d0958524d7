// Makes the browser's Back go up one screen, by keeping a history entry for each screen.

/** @import { Page } from "./page.js" */

export class Back {
  /** How many entries lie between the app's first and the present one. */
  #depth = Number(history.state?.depth ?? 0);
  /** We have asked to go back ourselves, and the browser has not arrived yet. */
  #isTravelling = false;

  /** @param {Page} page */
  constructor(page) {
    window.addEventListener("popstate", ({ state }) => {
      // Without a state this is a new entry, which a link has made.
      const depth = state?.depth ?? this.#depth + 1;
      const steps = this.#isTravelling ? 0 : this.#depth - depth;
      [this.#depth, this.#isTravelling] = [depth, false];
      page.turn((app) => {
        for (let step = 0; step < steps; step++) app.back();
      }, true);
      page.followLink();
    });
  }

  /** Takes the link out of the address, so that a reload does not open it again. */
  takeLink() {
    const link = location.hash;
    history.replaceState({ depth: this.#depth }, "", location.pathname + location.search);
    return link;
  }

  /** @param {number} depth How many times the app can go back. */
  follow(depth) {
    if (this.#isTravelling || location.hash) return;
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "");
    if (this.#depth > depth) {
      this.#isTravelling = true;
      history.go(depth - this.#depth);
    }
  }
}
