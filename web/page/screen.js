// The canvas, and what the app is told of the window and of the system's settings.

import { element } from "./cover.js";
import { setLanguage } from "./words.js";

/** @import { Running } from "./huarong.js" */

/** iOS draws no larger canvas. */
const LONGEST_SIDE = 4096;
/** How far from each side a swipe is the browser's Back or Forward. A page cannot stop that. */
const BACK_STRIP = 24;
const USUAL_FONT = 16;

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");

export class Screen {
  canvas = element("canvas", HTMLCanvasElement);
  /** Device pixels to the CSS pixel. */
  scale = 1;
  // Without a graphics card, a canvas that is not marked as read often takes 30 times as long to change in WebKit.
  #context = this.canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  #look = "";
  #safeArea = element("#safe-area", HTMLElement);

  /** @param {() => void} changed */
  constructor(changed) {
    new ResizeObserver(changed).observe(this.canvas);
    new ResizeObserver(changed).observe(this.#safeArea);
    [dark, calm, touch].forEach((query) => query.addEventListener("change", changed));
    window.addEventListener("languagechange", changed);
    const watchDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", () => (watchDensity(), changed()), { once: true });
    };
    watchDensity();
  }

  get isPhone() {
    return touch.matches;
  }

  /** @param {Running} app */
  tell(app) {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.scale = Math.min(devicePixelRatio, LONGEST_SIDE / width, LONGEST_SIDE / height);
    [this.canvas.width, this.canvas.height] = [Math.round(width * this.scale), Math.round(height * this.scale)];
    app.resize(this.canvas.width, this.canvas.height, this.scale);
    const safe = this.#safeArea.getBoundingClientRect();
    app.inset(safe.left, safe.top, width - safe.right, height - safe.bottom, this.isPhone ? BACK_STRIP : 0);
    app.describe(this.isPhone, this.isPhone && "share" in navigator, this.isPhone && "vibrate" in navigator);
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT;
    app.configure(dark.matches, textScale, calm.matches, navigator.language);
  }

  /**
   * Shows a part of the app's frame, which lies at `address` of its `memory`.
   * @param {ArrayBuffer} memory
   * @param {number} address
   * @param {[number, number, number, number]} part Left, top, width and height.
   */
  show(memory, address, [left, top, width, height]) {
    const stride = 4 * this.canvas.width;
    const rows = new Uint8ClampedArray(memory, address + top * stride, height * stride);
    this.#context?.putImageData(new ImageData(rows, this.canvas.width), 0, top, left, 0, width, height);
  }

  /**
   * Gives the page round the canvas, and the browser's own bars, the app's theme and language.
   * @param {{ dark: boolean, language: string, isAbout: boolean }} status
   */
  dress({ dark, language, isAbout }) {
    const look = `${dark} ${language} ${isAbout}`;
    if (look === this.#look) return;
    this.#look = look;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    setLanguage(language);
    element("#badge", HTMLElement).classList.toggle("about", isAbout);
    element("meta[name=theme-color]", HTMLMetaElement).content = getComputedStyle(document.body).backgroundColor;
  }
}
