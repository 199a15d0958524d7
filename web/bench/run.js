// Measures the built site in Chromium at 1170×2532, against the native frames of the same run.
// Usage: SITE=target/web node web/bench/run.js

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { PHONE } from "../tests/browsers.js";
import { FIFTEEN, boardLink } from "../tests/games.js";
import { SITE, setUp } from "../tests/player.js";
import { Probe, median } from "./probe.js";

const REFRESH_MS = 16;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const ms = (time) => `${time.toFixed(2)} ms`;

function reportSize() {
  const files = readdirSync(SITE, { recursive: true })
    .map((name) => join(SITE, name))
    .filter((path) => statSync(path).isFile());
  const gzipped = (paths) => megabytes(paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0));
  const font = (script) => gzipped(files.filter((path) => path.includes(`chinese-${script}`)));
  console.log(`gzipped: all ${gzipped(files)}, of which the Chinese fonts ${font("Hans")} and ${font("Hant")}`);
}

function nativeFrames() {
  const printed = execFileSync("cargo", ["bench", "--quiet", "--bench", "frames", "--", "web"], { encoding: "utf8" });
  return Object.fromEntries(
    [...printed.matchAll(/^(slide|scroll) +median +([\d.]+)/gm)].map(([, name, time]) => [name, Number(time)]),
  );
}

/** A finger sweeps to and fro round `y`, 10 pixels a frame. */
async function sweep({ page }, y, steps) {
  await page.touchscreen.touchStart(195, y + 200);
  for (let step = 9; step >= 0; step--) await page.touchscreen.touchMove(195, y + 20 * step);
  for (let step = 1; step <= steps; step++)
    await page.touchscreen.touchMove(195, y + Math.abs(((step + 45) % 60) - 30) * 10 - 150);
  await sleep(200);
  await page.touchscreen.touchEnd();
}

async function slideAbout(player) {
  for (const key of "sdwa".repeat(10)) {
    await player.tab.key(key);
    await sleep(6 * REFRESH_MS + 20);
  }
}

/** Each is played with the main thread traced. */
function tours(player, photo) {
  const largest = async () => {
    await player.tap(/^(9\d\d|1,?0\d\d) pieces/);
    await player.tap("Play");
    await player.see(/^Piece for row/);
    await sleep(4000);
    await sweep(player, 350, 30);
    await player.tap("Back");
  };
  return {
    "a 4×4 with a hint": async () => (await player.tap("Hint"), await player.swipe("UL"), await player.goHome()),
    "the shared screens": () =>
      player.tap("Progress", "Back", "Settings", "Back", "Help", "Back", "Sliding puzzle", "Back"),
    Klotski: async () => (await player.tap("Klotski", /^Play|^Continue/, "Hint"), await player.goHome()),
    Seek: async () => (
      await player.tap("Seek", "Kitchen", "Level 1", "Start"),
      await sweep(player, 350, 30),
      await player.goHome()
    ),
    "a painting in 1,000 pieces": async () => (
      await player.tap("Jigsaw", "Koi pond"),
      await largest(),
      await player.goHome()
    ),
    "a 12 MP photo in 1,000 pieces": async () => {
      await player.tap("Jigsaw", "My photos");
      await player.choose("Add a photo", photo);
      await player.see("Play");
      await largest();
    },
  };
}

reportSize();
const [native, endings] = [nativeFrames(), []];
try {
  const device = await setUp({ after: (end) => endings.push(end) });
  const player = await device.newPlayer({ ...PHONE, deviceScaleFactor: 3 });
  const probe = await Probe.attach(player.page);
  await player.tab.goto(device.site.url);
  await player.see("Settings");
  const [picture, app] = await probe.launch();
  console.log(`a first visit on loopback: the loading picture after ${ms(picture)}, the app after ${ms(app)}`);
  await sleep(5000);

  await player.tap("Settings");
  const scroll = median(await probe.frames(() => sweep(player, 400, 300)));
  await player.tab.run((link) => void (location.hash = link), boardLink(FIFTEEN));
  await sleep(4000);
  const slide = median(await probe.frames(() => slideAbout(player)));
  for (const [name, time] of Object.entries({ slide, scroll })) {
    console.log(
      `a ${name}'s frame: ${ms(time)}, against ${ms(native[name])} native: ${(time / native[name]).toFixed(1)}×`,
    );
  }

  for (const [name, tour] of Object.entries(tours(player, await probe.makePhoto(device.folder)))) {
    const { longest, memory } = await probe.trace(tour);
    console.log(
      `${name}: the longest task ${ms(longest)}, or ${(longest / scroll).toFixed(1)} scroll frames; memory up to ${megabytes(memory)}`,
    );
  }
} finally {
  for (const end of endings) await end();
}
