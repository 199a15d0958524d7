// The launch: the lock, the saves and the module, and then the app.

import { showProgress, showStop } from "./cover.js";
import init from "./huarong.js";
import { takeLock } from "./lock.js";
import { Page } from "./page.js";
import { Store } from "./store.js";
import { keepOffline, reloadOnSwap, swapInUpdate } from "./update.js";
import { setLanguage } from "./words.js";

/** After a reload, the previous page may hold the lock for a moment. */
const LOCK_MS = 500;

const site = new URL(".", location.href);
// Other projects may share this origin, and so may another copy of this one.
const name = `huarong ${site.pathname}`;

async function compile() {
  const response = await fetch(new URL("huarong_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let length = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      showProgress((length += chunk.length) / Number(document.body.dataset.bytes));
      controller.enqueue(chunk);
    },
  });
  // A plain server may not know the type.
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  return { module, memory: (await init({ module_or_path: module })).memory };
}

/** @param {Store} store */
async function open(store) {
  const lock = takeLock(name);
  const late = new Promise((resolve) => setTimeout(resolve, LOCK_MS, true));
  store.files.inUse = (await Promise.race([lock, late])) === true;
  if (!store.files.inUse) await swapInUpdate(site.href);
  await store.load();
  return { lock };
}

async function launch() {
  setLanguage(navigator.language);
  showProgress(0);
  reloadOnSwap();
  const store = new Store(name);
  const [compiled, opened] = await Promise.allSettled([compile(), open(store)]);
  // Unreadable saves must not be mistaken for an empty store, and then overwritten.
  if (opened.status === "rejected") return showStop("noStorage");
  if (compiled.status === "rejected") return showStop("noModule");
  const page = new Page(name, store, compiled.value.module, compiled.value.memory);
  await page.start();
  keepOffline(site.href);
  if (store.files.inUse) {
    await opened.value.lock;
    try {
      await store.load();
    } catch {
      return showStop("noStorage");
    }
    store.files.inUse = false;
  }
  page.turn((app) => app.tendStore());
  page.followLink();
  // A tab that takes over out of sight must not run its game's clock.
  page.turn((app) => document.hidden && app.suspend(), true);
}

launch();
