// Runs the app's slow jobs in Web Workers. The jobs of one lane go in order.

/** @import { Change } from "./database.js" */
/** @import { Entry } from "./files.js" */
/** @import { Errand } from "./huarong.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{ request: Uint8Array, lent: Map<string, Entry>, isFull: boolean }} Order */
/** @typedef {{ answer: Uint8Array, changes: Change[], memory: number }} Done */
/** @typedef {{ news?: Uint8Array, fault?: string, done?: Done }} Report */
/** @typedef {{ end: Promise<void>, own?: Helper, last?: Helper }} Lane */

/** A job cannot be told to stop. An unwanted job gets this long, as it may be building the solver's tables. */
const GRACE_MS = 2000;
/** A worker's memory never shrinks, so an idle worker is ended: soon if large, and at once if huge. */
const [LARGE, HUGE] = [48e6, 100e6];
const IDLE_MS = 4000;
const KEPT_IDLE = 2;
const DOWNLOADS = "downloads/";

/** Resolves in a task of its own, so that input gets a turn first. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

class Helper {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  memory = 0;
  rest = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.worker.postMessage(module);
  }

  /**
   * Resolves to the job's result, or to a fault. After a fault this helper cannot be used again.
   * @param {Order} order
   * @param {Errand} errand
   * @returns {Promise<Done | { fault: string | undefined }>}
   */
  work(order, errand) {
    let watch = 0;
    return new Promise((resolve) => {
      watch = setInterval(() => errand.needsWorker() || resolve({ fault: undefined }), GRACE_MS);
      this.worker.onerror = (event) => {
        event.preventDefault();
        resolve({ fault: event.message ?? "a worker could not start" });
      };
      /** @param {MessageEvent<Report>} event */
      this.worker.onmessage = ({ data: { news, fault, done } }) =>
        news ? errand.tell(news) : resolve(done ?? { fault });
      this.worker.postMessage(order);
    }).finally(() => {
      clearInterval(watch);
      this.worker.onmessage = null;
    });
  }
}

export class Jobs {
  /** @type {Map<number, Lane>} */
  #lanes = new Map();
  /** @type {Helper[]} */
  #idle = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {Store} store
   * @param {(name: string, file: Blob) => void} download
   */
  constructor(module, store, download) {
    this.module = module;
    this.store = store;
    this.download = download;
    this.#idle.push(new Helper(module));
  }

  /**
   * @param {number} number
   * @param {Errand} errand
   */
  queue(number, errand) {
    const lane = this.#lane(number);
    lane.end = lane.end.then(() => this.#carryOut(lane, errand));
  }

  /**
   * Gives one lane the Web Worker of another, with all that it keeps, once the jobs of both are done.
   * @param {number} number
   * @param {number} from
   */
  takeOver(number, from) {
    const [lane, other] = [this.#lane(number), this.#lane(from)];
    lane.end = other.end = Promise.all([lane.end, other.end]).then(() => {
      lane.own?.worker.terminate();
      [lane.own, other.own] = [other.own, undefined];
    });
  }

  /**
   * Frees what the lane's jobs have kept, once those are done.
   * @param {number} number
   * @param {boolean} isOver The lane will get no more jobs.
   */
  forget(number, isOver) {
    const lane = this.#lanes.get(number);
    if (!lane) return;
    lane.end = lane.end.then(() => {
      lane.own?.worker.terminate();
      lane.own = undefined;
    });
    if (isOver) this.#lanes.delete(number);
  }

  /** @param {number} number */
  #lane(number) {
    const lane = this.#lanes.get(number) ?? { end: Promise.resolve() };
    this.#lanes.set(number, lane);
    return lane;
  }

  /**
   * @param {Lane} lane
   * @param {Errand} errand
   * @param {boolean} isFull
   * @returns {Promise<void>}
   */
  async #carryOut(lane, errand, isFull = false) {
    if (!errand.needsWorker()) return nextTask().then(() => errand.settle());
    const lent = await this.store.lend(errand.reads(), errand.readsPhotos());
    const helper = lane.own ?? this.#take(lane, errand.keeps());
    const result = await helper.work({ request: errand.encode(), lent, isFull }, errand);
    if ("fault" in result) {
      helper.worker.terminate();
      lane.own = undefined;
      return result.fault === undefined ? errand.settle() : errand.fail(result.fault);
    }
    [helper.memory, lane.last] = [result.memory, helper];
    if (errand.keeps()) lane.own = helper;
    else this.#rest(helper);

    const changes = result.changes.filter(([name]) => !name.startsWith(DOWNLOADS));
    // If the browser has no room, the job runs again as if the disk were full, to report its own error.
    if (changes.length && !(await this.store.adopt(changes))) return this.#carryOut(lane, errand, true);
    for (const [name, entry] of result.changes.filter(([name]) => name.startsWith(DOWNLOADS))) {
      this.download(name.slice(DOWNLOADS.length), new Blob(entry?.parts));
    }
    errand.finish(result.answer);
  }

  /**
   * Prefers the lane's last helper, which may still hold the lane's photo or tables. Another lane's large helper is
   * taken only if this job will grow as large and keep the helper.
   * @param {Lane} lane
   * @param {boolean} keeps
   */
  #take(lane, keeps) {
    const fit = this.#idle
      .filter(({ memory }) => keeps || memory < LARGE)
      .sort((one, other) => one.memory - other.memory);
    const helper = this.#idle.find((idle) => idle === lane.last) ?? fit.at(keeps ? -1 : 0) ?? new Helper(this.module);
    this.#idle = this.#idle.filter((idle) => idle !== helper);
    clearTimeout(helper.rest);
    return helper;
  }

  /** @param {Helper} helper */
  #rest(helper) {
    if (helper.memory > HUGE) return helper.worker.terminate();
    this.#idle.push(helper);
    helper.rest = setTimeout(() => {
      if (helper.memory < LARGE && this.#idle.length <= KEPT_IDLE) return;
      this.#idle = this.#idle.filter((idle) => idle !== helper);
      helper.worker.terminate();
    }, IDLE_MS);
  }
}
