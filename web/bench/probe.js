// Times a page from outside, without changing the site.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs in the page before its own script. */
function instrument() {
  const probe = (window.probe = { frames: [], input: 0, drawn: false, workers: new Map() });
  const timed =
    (call, done) =>
    (...values) => {
      const start = performance.now();
      call(...values);
      done(performance.now() - start);
    };
  const { requestAnimationFrame, Worker } = window;
  // A frame's time covers the input before it, as the native one's does, and the copy to the canvas.
  window.requestAnimationFrame = (draw) =>
    requestAnimationFrame(
      timed(draw, (time) => {
        if (probe.drawn) probe.frames.push(time + probe.input);
        [probe.input, probe.drawn] = [0, false];
      }),
    );
  const { addEventListener } = EventTarget.prototype;
  HTMLCanvasElement.prototype.addEventListener = function (type, listener) {
    addEventListener.call(
      this,
      type,
      timed(listener, (time) => (probe.input += time)),
    );
  };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    [probe.drawn, probe.memory, probe.first] = [true, image.data.buffer.byteLength, probe.first ?? performance.now()];
    putImageData.call(this, image, ...place);
  };
  // The memory of every instance of the module together, as each last reported it.
  const note = () =>
    (probe.peak = Math.max(
      probe.peak ?? 0,
      [...probe.workers.values()].reduce((a, b) => a + b, probe.memory ?? 0),
    ));
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => data.done && note(probe.workers.set(this, data.done.memory)));
    }

    terminate() {
      probe.workers.delete(this);
      super.terminate();
    }
  };
}

export class Probe {
  static async attach(page) {
    await page.evaluateOnNewDocument(instrument);
    return Object.assign(new Probe(), { page });
  }

  /** When the loading picture and the app's first frame were drawn. */
  launch() {
    return this.page.evaluate(() => [
      performance.getEntriesByName("first-contentful-paint")[0].startTime,
      window.probe.first,
    ]);
  }

  async frames(play) {
    await this.page.evaluate(() => (window.probe.frames = []));
    await play();
    return this.page.evaluate(() => window.probe.frames);
  }

  /** The most processor time that one task of the page's thread takes during `play`, and the most memory. */
  async trace(play) {
    await this.page.evaluate(() => (window.probe.peak = 0));
    await this.page.tracing.start({ categories: ["disabled-by-default-devtools.timeline"] });
    await play();
    const { traceEvents } = JSON.parse(Buffer.from(await this.page.tracing.stop()));
    const threads = traceEvents.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) => name === "RunTask" && threads.some((main) => main.pid === pid && main.tid === tid),
    );
    const longest = tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
    return { longest, memory: await this.page.evaluate(() => window.probe.peak) };
  }

  /** Waves and grain at 4000×3000, as the native benchmark's photo has. */
  async makePhoto(folder) {
    const other = await this.page.browser().newPage();
    const address = await other.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
      const image = new ImageData(4000, 3000);
      for (let index = 0; index < 12e6; index++) {
        const [x, y, grain] = [index % 4000, index / 4000, 16 * Math.random()];
        const wave = (length) => 110 + 50 * (Math.sin(x / length) + Math.cos((y * 1.3) / length)) + grain;
        image.data.set([wave(37), wave(91), wave(203), 255], 4 * index);
      }
      canvas.getContext("2d").putImageData(image, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.92);
    });
    await other.close();
    await this.page.bringToFront();
    await this.page.keyboard.press("p");
    const path = join(folder, "photo.jpg");
    writeFileSync(path, Buffer.from(address.split(",")[1], "base64"));
    return path;
  }
}
