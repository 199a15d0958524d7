// What a screen reader finds: an unseen element for each node of the app's own tree.

import { words } from "./words.js";

/** @import { Page } from "./page.js" */

/**
 * As `src/host/reader.rs` writes it.
 * @typedef {object} AppNode
 * @property {number} id
 * @property {string} role
 * @property {string} label
 * @property {string} description
 * @property {number[]} bounds
 * @property {boolean} enabled
 * @property {boolean | null} checked
 * @property {boolean} live
 * @property {boolean} focused
 * @property {number} scrolled
 * @property {number} overflow
 */

/** @typedef {{ key: string, role: string, label: string, bounds: number[], press?: () => void, node?: AppNode }} Item */

/** The tree is read once the screen has stood still this long, or has been moving for the longer time. */
const [STILL_MS, MOVING_MS] = [120, 1000];

/** @type {Record<string, string>} */
const ROLES = { text: "", image: "img", switch: "switch", "radio-button": "radio" };

export class Reader {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<number, string>} */
  #spoken = new Map();
  #focused = "";
  #timer = 0;
  #since = 0;

  /**
   * @param {Page} page
   * @param {HTMLElement} holder
   * @param {HTMLElement} voice A live region.
   */
  constructor(page, holder, voice) {
    this.page = page;
    this.holder = holder;
    this.voice = voice;
  }

  /** The screen may have changed. */
  outdate() {
    this.#since ||= performance.now();
    if (performance.now() - this.#since > MOVING_MS) return;
    clearTimeout(this.#timer);
    // This is for the tests. With aria-busy, a screen reader would stay silent for as long as anything moves.
    this.holder.dataset.fresh = "false";
    this.#timer = setTimeout(() => this.#refresh(), STILL_MS);
  }

  #refresh() {
    this.#since = 0;
    if (!this.page.app) return;
    /** @type {{ nodes: AppNode[], room: boolean[] }} */
    const { nodes, room } = JSON.parse(this.page.app.nodes());
    const [before, after] = [this.#turn("PageUp", words().back, room[0]), this.#turn("PageDown", words().forward, room[1])];
    const items = nodes.flatMap((node) => this.#items(node));
    // A page's last button comes after all that is on the page.
    const isLast = (/** @type {Item} */ item) => item.key.endsWith(" 1") && item.node?.role === "page";
    const elements = [...items.filter((item) => !isLast(item)), ...items.filter(isLast), ...before, ...after].map(
      (item) => /** @type {const} */ ([item.key, this.#element(item)]),
    );
    const kept = new Map(elements);
    this.#elements.forEach((element, key) => kept.has(key) || element.remove());
    this.#elements = kept;
    // Moving an element loses the screen reader's focus, so only misplaced elements are moved.
    elements.forEach(([, element], index) => {
      if (this.holder.children[index] !== element)
        this.holder.insertBefore(element, this.holder.children[index] ?? null);
    });
    const focused = String(nodes.find((node) => node.focused)?.id);
    if (focused !== this.#focused) kept.get((this.#focused = focused))?.focus({ preventScroll: true });
    this.#announce(nodes);
    this.holder.dataset.fresh = "true";
  }

  /**
   * A reader cannot scroll or slide a canvas, so a page and a slider each get two buttons.
   * @param {AppNode} node
   * @returns {Item[]}
   */
  #items(node) {
    const { id, role, bounds } = node;
    const label = [node.label, node.description].filter(Boolean).join(", ");
    const act = (/** @type {number} */ step) => () => this.page.turn((app) => app.act(id, step), true);
    if (role !== "page" && role !== "slider") {
      const isControl = role !== "text" && role !== "image";
      return [
        { key: String(id), role: ROLES[role] ?? "button", label, bounds, node, press: isControl ? act(0) : undefined },
      ];
    }
    const [left = 0, top = 0, right = 0, bottom = 0] = bounds;
    const steps = [-1, 1].filter(
      (step) => role === "slider" || (step < 0 ? node.scrolled > 0 : node.scrolled < node.overflow),
    );
    return steps.map((step) => ({
      key: `${id} ${step}`,
      role: "button",
      label: [label, step < 0 ? words().back : words().forward].filter(Boolean).join(": "),
      bounds: step < 0 ? [left, top, right, top + 1] : [left, bottom - 1, right, bottom],
      node,
      press: act(step),
    }));
  }

  /**
   * The button that pages through a game's scene, if there is `room` to.
   * @param {string} key
   * @param {string} label
   * @param {boolean | undefined} room
   * @returns {Item[]}
   */
  #turn(key, label, room) {
    const press = () => this.page.turn((app) => app.key(key, "", false, false, false));
    return room ? [{ key, role: "button", label, bounds: [0, 0, 1, 1], press }] : [];
  }

  /** @param {Item} item */
  #element({ key, role, label, bounds, press, node }) {
    const element = this.#elements.get(key) ?? Object.assign(document.createElement("div"), { tabIndex: -1 });
    const [left = 0, top = 0, right = 0, bottom = 0] = bounds.map((pixels) => pixels / this.page.screen.scale);
    const attributes = {
      role: role || null,
      "aria-label": role ? label : null,
      "aria-checked": node?.checked === null || !node ? null : String(node.checked),
      "aria-disabled": node?.enabled === false ? "true" : null,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    if (!role && element.textContent !== label) element.textContent = label;
    Object.assign(element.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${right - left}px`,
      height: `${bottom - top}px`,
    });
    element.onclick = node?.enabled === false ? null : (press ?? null);
    return element;
  }

  /**
   * Speaks each live text that is new. A live region that has only just been made would stay silent.
   * @param {AppNode[]} nodes
   */
  #announce(nodes) {
    const live = nodes.filter((node) => node.live);
    const news = live.filter((node) => this.#spoken.get(node.id) !== node.label);
    this.#spoken = new Map(live.map((node) => [node.id, node.label]));
    if (news.length) this.voice.textContent = news.map((node) => node.label).join(". ");
  }
}
