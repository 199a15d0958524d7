// Nothing is lost: kills, second tabs, a full store, faults and backups.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FIFTEEN, after, boardLink } from "./games.js";
import { SITE, huarong, setUp, solution, until } from "./player.js";

const GAME = "games/sliding-4x4-given.json";

async function begin(t) {
  const device = await setUp(t);
  const player = await device.open(boardLink(FIFTEEN));
  await player.seeBoard(FIFTEEN);
  return { device, player };
}

const resumesAfter = (player, moves) => player.seeBoard(after(FIFTEEN, moves));

test("a move is saved as the finger lifts, and survives a killed tab", async (t) => {
  const { device, player } = await begin(t);
  // From the lift on, the page gets neither a frame nor a timer.
  await player.tab.run(() => {
    const freeze = () => {
      for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
      window.setTimeout = window.requestAnimationFrame = () => 0;
    };
    window.addEventListener("pointerup", freeze, { capture: true });
  });
  await player.swipe("U");
  await until("the save", async () => (await player.stored(GAME)).includes('"slides":"U"'));
  const session = await player.page.createCDPSession();
  await new Promise((resolve) => player.page.on("error", resolve) && session.send("Page.crash").catch(() => {}));
  await resumesAfter(await device.open(), "U");
});

test("a move that was stored survives a killed browser", async (t) => {
  const { device, player } = await begin(t);
  await player.swipe("UL");
  await until("the save", async () => (await player.stored(GAME)).includes('"slides":"UL"'));
  const process = device.browser.browser.process();
  await new Promise((resolve) => process.on("exit", resolve).kill("SIGKILL"));
  await device.start();
  await resumesAfter(await device.open(), "UL");
});

for (const [kind, prepare] of [
  ["", () => {}],
  [", without Web Locks", () => delete Navigator.prototype.locks],
]) {
  test(`a second tab waits, and then goes on from the first${kind}`, async (t) => {
    const device = await setUp(t);
    const [first, second] = [await device.newPlayer(), await device.newPlayer()];
    for (const [player, link, label] of [
      [first, boardLink(FIFTEEN), "More"],
      [second, "", "Huarong is open elsewhere"],
    ]) {
      await player.page.bringToFront();
      await player.page.evaluateOnNewDocument(prepare);
      await player.tab.goto(device.site.url + link);
      await player.see(label);
    }
    await first.page.bringToFront();
    await first.swipe("UL");
    await first.seeBoard(after(FIFTEEN, "UL"));
    await first.page.close();
    await second.page.bringToFront();
    await resumesAfter(second, "UL");
  });
}

test("a full store is reported, refuses a photo, and takes the moves once it has room", async (t) => {
  const device = await setUp(t);
  const player = await device.newPlayer();
  const [session, origin] = [await player.page.createCDPSession(), new URL(device.site.url).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.tab.goto(device.site.url + boardLink(FIFTEEN));
  await player.see(/^Progress is not being saved: No space left/);
  await player.swipe("UL");
  await player.tap("Back", "Jigsaw", "My photos");
  await player.choose("Add a photo", join(SITE, "icon.png"));
  await player.see(/^Nothing was imported: its copy cannot be saved: No space left/);
  assert.equal(await player.stored(GAME), "");

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await until(
    "the warning to go",
    async () => !(await player.labels()).some((label) => label.startsWith("Progress is not")),
  );
  await player.tab.reload();
  await player.tap("Continue");
  await player.seeBoard(after(FIFTEEN, "UL"));
});

test("a connection that the browser has dropped is opened again", async (t) => {
  const { player } = await begin(t);
  await player.tab.run(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, values);
    };
  });
  await player.swipe("U");
  await player.seeBoard(after(FIFTEEN, "U"));
  await player.tab.reload();
  await resumesAfter(player, "U");
});

test("saves that cannot be read are not taken for none", async (t) => {
  const device = await setUp(t);
  const player = await device.newPlayer();
  await player.page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await player.tab.goto(device.site.url);
  await player.page.waitForSelector("::-p-text(does not let Huarong save)", { visible: true });
});

test("after a panic the page says so, and reloads to the saved game", async (t) => {
  const { device, player } = await begin(t);
  await player.swipe("U");
  await player.seeBoard(after(FIFTEEN, "U"));
  // No place has this time zone, and the library for dates panics on it.
  await player.tab.run(() => void (Date.prototype.getTimezoneOffset = () => 1e6));
  await player.tab.key("p");
  await player.page.waitForSelector("::-p-text(Something went wrong in Huarong. Your games are safe.)", { visible: true });
  await player.see(/^Something went wrong last time/);
  await resumesAfter(player, "U");
  assert.match(await player.stored("fault-report.txt"), /^Huarong [\d.]+\n.*Chrome.*\n\nPanic at /);
  assert.ok(device.errors.splice(0).every((error) => /unreachable/.test(error.message)));
});

test("a file that is no photo, and a worker that dies, each get a message", async (t) => {
  const device = await setUp(t);
  const [player, broken] = [await device.newPlayer(), join(device.folder, "cut.png")];
  writeFileSync(broken, readFileSync(join(SITE, "icon.png")).subarray(0, 2000));
  await player.tab.goto(device.site.url);
  await player.tap("Jigsaw", "My photos");
  await player.choose("Add a photo", broken);
  await player.see(/^Nothing was imported: .*PNG/);

  // The next job arrives mangled, so the worker's instance panics as it might on a hostile file.
  await player.tab.run(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      if (order.request) Worker.prototype.postMessage = postMessage;
      postMessage.call(this, order.request ? { ...order, request: new Uint8Array() } : order);
    };
  });
  await player.choose("Add a photo", join(SITE, "icon.png"));
  await player.see(/^Something went wrong in Huarong, and a task was not finished/);
  await player.choose("Add a photo", join(SITE, "icon.png"));
  await player.see("Play");
});

test("a backup comes from the desktop, and goes back with what was played here", async (t) => {
  const { device, player } = await begin(t);
  const [desktop, other, backup] = ["desktop", "other", "desktop.zip"].map((name) => join(device.folder, name));
  cpSync(new URL("../../tests/fixtures/v3-progress", import.meta.url), desktop, { recursive: true });
  huarong("--data-dir", desktop, "import", join(SITE, "icon.png"));
  huarong("--data-dir", desktop, "export", backup);
  const results = (folder) => huarong("--data-dir", folder, "stats", "--format", "csv").trim().split("\n");

  await player.swipe(solution(FIFTEEN));
  await player.see("Solved!");
  await player.tap("Back", "Settings");
  await player.choose("Import a backup", backup);
  await player.see(/^Added results: [1-9]\d*, unfinished games: [1-9]\d*, photos: 1/);
  await player.tab.reload();

  const downloads = join(device.folder, "downloads");
  await (
    await player.page.createCDPSession()
  ).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  const download = (kind) =>
    until(kind, () => existsSync(downloads) && readdirSync(downloads).find((name) => name.endsWith(kind)));
  await player.goHome();
  await player.tap("Settings");
  await player.reach("Export a backup");
  huarong("--data-dir", other, "import-backup", join(downloads, await download(".zip")));
  const added = results(other).filter((row) => !results(desktop).includes(row));
  assert.deepEqual([results(other).length, added.length], [results(desktop).length + 1, 1]);
  assert.match(added[0], /sliding,4x4,given/);
  const photos = (folder) => readdirSync(join(folder, "pictures")).filter((name) => name.includes("."));
  assert.deepEqual(photos(other), photos(desktop));

  await player.reach("Export results as CSV");
  assert.ok(readFileSync(join(downloads, await download(".csv")), "utf8").includes(added[0]));
});

test("Safari's player is invited to install after a win, and the installed app offers the backup", async (t) => {
  const device = await setUp(t);
  const asSafari = async (isInstalled, link) => {
    const player = await device.newPlayer();
    await player.page.evaluateOnNewDocument((isInstalled) => {
      navigator.standalone = isInstalled;
      navigator.storage.persist = async () => (window.hasAskedToPersist = true);
    }, isInstalled);
    await player.tab.goto(device.site.url + link);
    return player;
  };
  const player = await asSafari(false, boardLink(FIFTEEN));
  await player.seeBoard(FIFTEEN);
  assert.ok(!(await player.labels()).includes("Dismiss warning"));
  await player.swipe(solution(FIFTEEN));
  await player.see(/Add to Home Screen/);
  await player.see("Export a backup");
  assert.ok(await player.tab.run(() => window.hasAskedToPersist));

  await device.browser.close();
  await device.start("another profile");
  await (await asSafari(true, "")).see("Import a backup");
});
