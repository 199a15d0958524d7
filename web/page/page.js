// The running app, and what it asks of the page. `src/host/web/page.rs` declares the methods that it calls.

import { Back } from "./back.js";
import { element, recover, uncover } from "./cover.js";
import { fetchChinese, namesFont } from "./font.js";
import { Running } from "./huarong.js";
import { listen } from "./input.js";
import { Jobs } from "./jobs.js";
import { Keeping } from "./keeping.js";
import { download, pick, relay } from "./outside.js";
import { Reader } from "./reader.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";

/** @import { Answer, Errand } from "./huarong.js" */
/** @import { Store } from "./store.js" */

export class Page {
  /** Undefined before the app has started, and after a fault. */
  app = /** @type {Running | undefined} */ (undefined);
  screen = new Screen(() => this.#show());
  /** The clipboard's text, during a `paste` event. */
  pasted = /** @type {string | undefined} */ (undefined);
  site = new URL(".", location.href).href;
  language = navigator.language;
  #sound = new Sound();
  #back = new Back(this);
  #reader = new Reader(this, element("#reader", HTMLElement), element("#voice", HTMLElement));
  /** @type {Map<string, boolean | undefined>} Whether each script's font came. Undefined while it is on its way. */
  #fonts = new Map();
  #fontFetch = Promise.resolve();
  #awaitsFrame = false;
  #timer = 0;
  #isWaking = false;
  #hasFailed = false;

  /**
   * @param {string} name What this site's storage goes by.
   * @param {Store} store
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Memory} memory
   */
  constructor(name, store, module, memory) {
    this.name = name;
    this.store = store;
    this.memory = memory;
    this.jobs = new Jobs(module, store, download);
    const invite = (/** @type {boolean} */ isInstalled) =>
      queueMicrotask(() => this.turn((app) => app.invite(isInstalled)));
    this.keeping = new Keeping(`${name} invited`, invite);
  }

  async start() {
    // The module has trapped without a panic, as when it runs out of memory.
    const trapped = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError && this.#stop();
    window.addEventListener("error", (event) => trapped(event.error));
    window.addEventListener("unhandledrejection", (event) => trapped(event.reason));
    this.app = new Running(this, this.store.files, navigator.userAgent);
    this.store.onFailure = () => this.turn((app) => app.showFailure(this.store.failure));
    window.addEventListener("beforeunload", (event) => this.store.failure && event.preventDefault());
    window.addEventListener("blur", () => this.turn((app) => app.suspend(), true));
    window.addEventListener("pagehide", () => this.turn((app) => app.suspend(), true));
    document.addEventListener("visibilitychange", () => this.#show());
    // A page that comes back from the browser's cache may have lost its lock, and its files may be out of date.
    window.addEventListener("pageshow", (event) => event.persisted && location.reload());
    listen(this);
    const [names] = await Promise.all([namesFont, this.#fontFetch]);
    this.turn((app) => names.forEach((file) => app.addFont(file)));
    this.#show();
    this.followLink();
    if (!this.#hasFailed) uncover();
  }

  /**
   * Calls the app, and then does what it wants next.
   * @param {(app: Running) => void} call
   * @param {boolean} saves The call may have ended a move.
   * @param {number} time
   */
  turn(call, saves = false, time = performance.now()) {
    const { app } = this;
    if (!app) return;
    app.advance(time);
    call(app);
    if (saves) app.save();
    const status = JSON.parse(app.status());
    this.keeping.follow(status);
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = 0;
    if (status.wantsFrame) this.#askForFrame();
    else if (status.wait !== null) this.#timer = setTimeout(() => this.turn(() => {}), status.wait);
    this.#back.follow(status.depth);
    this.screen.dress(status);
  }

  /** Opens the link in the address. A tab that is waiting leaves it there. */
  followLink() {
    const link = this.store.files.inUse ? "" : this.#back.takeLink();
    this.turn((app) => link && app.followLink(link), true);
  }

  noteGesture() {
    this.#sound.wake();
  }

  /** The app has mail, but is in the middle of a call and cannot read the mail yet. */
  wake() {
    if (this.#isWaking) return;
    this.#isWaking = true;
    queueMicrotask(() => {
      this.#isWaking = false;
      this.turn(() => {});
    });
  }

  /**
   * @param {number} address
   * @param {[number, number, number, number]} part
   */
  blit(address, ...part) {
    this.screen.show(this.memory.buffer, address, part);
  }

  /**
   * @param {number} lane
   * @param {Errand} errand
   */
  queue(lane, errand) {
    this.jobs.queue(lane, errand);
  }

  /**
   * @param {number} lane
   * @param {boolean} isOver
   */
  forget(lane, isOver) {
    this.jobs.forget(lane, isOver);
  }

  /**
   * @param {number} lane
   * @param {number} other
   */
  takeOver(lane, other) {
    this.jobs.takeOver(lane, other);
  }

  /**
   * @param {string} text
   * @param {Answer} answer
   */
  copy(text, answer) {
    relay(answer, async () => navigator.clipboard.writeText(text));
  }

  /** @param {Answer} answer */
  paste(answer) {
    relay(answer, async () => this.pasted ?? navigator.clipboard.readText());
  }

  /**
   * Answers with the name under which the chosen file is lent.
   * @param {boolean} isBackup
   * @param {Answer} answer
   */
  pick(isBackup, answer) {
    relay(answer, async () => this.store.pick(await pick(isBackup)));
  }

  /**
   * Says whether there is a share sheet. A desktop's is seldom what a player wants.
   * @param {string} text
   */
  share(text) {
    if (!this.screen.isPhone || !navigator.share) return false;
    navigator.share({ text }).catch(() => {});
    return true;
  }

  /** @param {string} name */
  play(name) {
    return this.#sound.play(name);
  }

  /** @param {Parameters<Sound["keep"]>} sound */
  keepSound(...sound) {
    this.#sound.keep(...sound);
  }

  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
  }

  /** @param {string} script */
  fetchChineseFont(script) {
    if (!this.#fonts.has(script)) this.#fontFetch = this.#fetchFont(script);
  }

  /** @param {string} script */
  hasChineseFont(script) {
    return this.#fonts.get(script);
  }

  /**
   * The app has panicked, and must not be called again. The next launch finds the report.
   * @param {string} file
   * @param {string} report
   */
  fault(file, report) {
    this.store.files.replace(file, [new TextEncoder().encode(report)]);
    this.#stop();
  }

  #stop() {
    if (this.#hasFailed) return;
    [this.#hasFailed, this.app] = [true, undefined];
    recover(`${this.name} fault`, () => this.store.flushed());
  }

  /** @param {string} script */
  async #fetchFont(script) {
    this.#fonts.set(script, undefined);
    const files = await fetchChinese(script);
    this.#fonts.set(script, files.length > 0);
    this.turn((app) => {
      files.forEach((file) => app.addFont(file, script));
      app.showFont();
    });
  }

  #show() {
    if (document.hidden) return this.turn((app) => app.hide(), true);
    // A resize empties the canvas, so it is drawn again before the browser shows it.
    this.turn((app) => this.screen.tell(app));
    this.#draw(performance.now());
  }

  #askForFrame() {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame((time) => {
      this.#awaitsFrame = false;
      this.#draw(time);
    });
  }

  /** @param {number} time */
  #draw(time) {
    this.turn((app) => app.draw() && this.#reader.outdate(), false, time);
  }
}
