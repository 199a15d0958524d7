// A Web Worker: a second instance of the module, which does one slow job at a time.

import { Files } from "./files.js";
import { Helper, initSync } from "./huarong.js";

/** @import { Order, Report } from "./jobs.js" */

/** @type {(report: Report, transfer?: Transferable[]) => void} */
const report = (message, transfer = []) => postMessage(message, { transfer });

const files = new Files();
/** @type {{ helper: Helper, memory: WebAssembly.Memory }} */
let instance;

Object.assign(globalThis, {
  /** @param {Uint8Array} news */
  tellPage: (news) => report({ news }),
  /** @param {string} fault */
  reportPanic: (fault) => report({ fault }),
});

/** @param {MessageEvent<WebAssembly.Module | Order>} event */
onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    instance = { memory: initSync({ module: data }).memory, helper: new Helper(files) };
    return;
  }
  [files.entries, files.isFull] = [data.lent, data.isFull];
  const answer = instance.helper.work(data.request);
  /** @type {import("./database.js").Change[]} */
  const changes = [...files.changed.keys()].map((name) => [name, files.entries.get(name), 0]);
  report({ done: { answer, changes, memory: instance.memory.buffer.byteLength } }, [answer.buffer]);
  files.changed.clear();
  files.entries.clear();
};
