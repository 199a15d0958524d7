// Loading, installing, opening with no network, and updating.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FIFTEEN, after, boardLink, colours } from "./games.js";
import { SITE, setUp, until } from "./player.js";

const RELEASE = readdirSync(SITE).find((name) => !name.includes("."));
const release = (player) => player.tab.run(() => document.querySelector("script").getAttribute("src").split("/")[0]);
const isKept = (player) =>
  until("the service worker", () => player.tab.run(() => Boolean(navigator.serviceWorker.controller)));

/** A copy of the site, as the release called `name`. */
function released(folder, name) {
  const copy = join(folder, name);
  cpSync(SITE, copy, { recursive: true });
  renameSync(join(copy, RELEASE), join(copy, name));
  for (const file of ["index.html", "offline.js"].map((file) => join(copy, file))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(RELEASE, name));
  }
  return copy;
}

test("a first visit shows the loading picture before any script, and asks only its own site", async (t) => {
  const device = await setUp(t);
  const [player, asked] = [await device.newPlayer(), []];
  let go;
  const held = new Promise((resolve) => (go = resolve));
  device.site.hold = (file) => file.endsWith("main.js") && held;
  player.page.on("request", (request) => asked.push(request.url()));
  const visit = player.tab.goto(device.site.url);
  await player.page.waitForSelector("#cover svg", { visible: true });
  go();
  await visit;
  await player.see("Jigsaw");
  await isKept(player);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(device.site.url)),
    [],
  );
  const fonts = device.site.requests.filter((file) => file.endsWith(".otf"));
  assert.deepEqual(new Set(fonts), new Set([`${RELEASE}/language-names.otf`]));
  const session = await player.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("it opens with no network, in Chinese, and its workers paint", async (t) => {
  const device = await setUp(t, { language: "zh-CN" });
  const first = await device.open();
  await first.see("设置");
  const keptFonts = async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().filter(({ url }) => url.includes("/chinese-")).length;
  };
  await until("the font to be kept", async () => (await first.tab.run(keptFonts)) === 2);
  await device.browser.close();
  device.site.close();
  await device.start();
  const player = await device.newPlayer();
  await (await player.page.createCDPSession()).send("Network.clearBrowserCache");
  await player.tab.goto(device.site.url);
  const card = await player.see("拼图", ({ role }) => role === "button");
  await until("Home's painting", async () => (await colours(player, card)) > 300);
  assert.equal(await player.page.title(), "华容道");
});

test("an update is swapped in whole at a launch, and leaves the saves", async (t) => {
  const device = await setUp(t);
  const player = await device.open(boardLink(FIFTEEN));
  await player.swipe("U");
  await isKept(player);
  const look = () =>
    player.tab.run(async () => void (await (await navigator.serviceWorker.ready).update().catch(() => {})));
  const state = () =>
    player.tab.run(async () => navigator.serviceWorker.ready.then((kept) => (kept.waiting ?? kept.installing)?.state));

  // A release that cannot be fetched whole is never used.
  device.site.folder = released(device.folder, "broken");
  device.site.hold = (file) => assert.ok(!file.endsWith(".wasm"));
  await look();
  await until("the update to fail", async () => !(await state()));
  await player.tab.reload();
  await player.seeBoard(after(FIFTEEN, "U"));
  assert.equal(await release(player), RELEASE);

  [device.site.folder, device.site.hold] = [released(device.folder, "newer"), () => {}];
  await until("the update", async () => (await look(), (await state()) === "installed"));
  await player.swipe("L");
  await player.seeBoard(after(FIFTEEN, "UL"));
  assert.equal(await release(player), RELEASE);

  device.site.close();
  await player.tab.reload();
  await until("the newer release", async () => (await release(player).catch(() => {})) === "newer");
  await player.seeBoard(after(FIFTEEN, "UL"));
  assert.deepEqual(await player.tab.run(() => caches.keys()), ["huarong /games/huarong/ newer"]);
});
