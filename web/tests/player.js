// A player at one tab. They see what a screen reader is told, and touch the canvas.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "./browsers.js";
import { serve } from "./server.js";

export const SITE = process.env.SITE;
/** Nothing takes this long, even on a slow and busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
/** Two taps that are closer than this may be one double tap. */
const APART_MS = 350;
const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** Runs the desktop's program, and returns what it prints. */
export const huarong = (...words) => execFileSync(process.env.HUARONG, words, { encoding: "utf8" });

/** The single moves that solve a sliding board, such as `ULL`. */
export function solution(board) {
  const slides = huarong("solve", board).match(/[UDLR]\d*/g);
  return slides.map((slide) => slide[0].repeat(slide.slice(1) || 1)).join("");
}

export async function until(what, isSo) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = await isSo();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${typeof what === "function" ? await what() : what}`);
}

/** A server and a browser with an empty profile, for as long as the test `t` lasts. */
export async function setUp(t, options) {
  const folder = mkdtempSync(join(tmpdir(), "huarong-"));
  const device = { folder, site: await serve(SITE), errors: [] };
  device.start = async (profile = "profile") => (device.browser = await launch(join(folder, profile), options));
  device.newPlayer = async (viewport) => {
    const tab = await device.browser.newTab(viewport);
    tab.page?.on("pageerror", (error) => device.errors.push(error));
    return new Player(tab);
  };
  device.open = async (link = "", viewport = undefined) => {
    const player = await device.newPlayer(viewport);
    await player.tab.goto(device.site.url + link);
    return player;
  };
  t.after(async () => {
    await device.browser?.close();
    device.site.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    if (device.errors.length) throw device.errors[0];
  });
  await device.start();
  return device;
}

export class Player {
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  /** Every node's label and place, or none while the screen is changing. */
  nodes() {
    const read = () => {
      const holder = document.querySelector("#reader[data-fresh=true]");
      return [...(holder?.children ?? [])].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return {
          label: node.getAttribute("aria-label") ?? node.textContent,
          role: node.getAttribute("role"),
          x,
          y,
          width,
          height,
        };
      });
    };
    // The page may be in the middle of a reload.
    return this.tab.run(read).catch(() => []);
  }

  async labels() {
    const nodes = await until("a screen", async () => ((found) => found.length && found)(await this.nodes()));
    return nodes.map((node) => node.label);
  }

  /** Waits for the node whose label is `wanted`, begins with that and a comma, or matches it. */
  see(wanted, isFit = () => true) {
    const matches = ({ label }) =>
      wanted.test ? wanted.test(label) : label === wanted || label.startsWith(`${wanted}, `);
    const missing = async () => `${wanted} among ${(await this.labels()).join(" | ")}`;
    return until(missing, async () => (await this.nodes()).filter(isFit).find(matches));
  }

  async tap(...labels) {
    for (const label of labels) {
      await this.tapAt(middle(await this.see(label, (node) => node.role && node.role !== "img")));
    }
  }

  async tapAt(point) {
    await this.tab.stroke([point]);
    await sleep(APART_MS);
  }

  /** Taps the button `label`, and picks the file at `path`. */
  async choose(label, path) {
    const dialog = this.page?.waitForFileChooser({ timeout: PATIENCE_MS });
    // WebDriver cannot answer a dialog, and fills in the page's input instead.
    if (!dialog) await this.tab.run(() => (document.querySelector("input").onclick = () => false));
    await this.reach(label);
    await (dialog ? (await dialog).accept([path]) : this.tab.upload(path));
  }

  /** Scrolls down, as a screen reader would, until `label` is in view, and taps that. */
  async reach(label) {
    await until(label, async () => {
      const [found, height] = [
        (await this.nodes()).find((node) => node.label.startsWith(label)),
        await this.tab.run(() => innerHeight),
      ];
      if (found && found.height >= 40 && found.y + found.height <= height) return true;
      await this.tab.run(() => document.querySelector("[data-fresh=true] [aria-label='Scroll forward']")?.click());
      await sleep(200);
    });
    await this.tap(label);
  }

  async goHome() {
    while ((await this.labels()).includes("Back")) await this.tap("Back");
  }

  /** The sliding board, as `1 2/0 3`. */
  async board() {
    const { label } = await this.see("The board, row by row");
    const rows = label
      .split(", ")
      .slice(2)
      .join(" ")
      .split(/[;.] */)
      .filter(Boolean);
    return rows.map((row) => row.replaceAll("gap", "0").match(/\d+/g).join(" ")).join("/");
  }

  seeBoard(board) {
    return until(board, async () => (await this.board()) === board);
  }

  /** Swipes once for each of `moves`, from the tile that is to move. */
  async swipe(moves) {
    const [frame, rows] = [
      await this.see("The board, row by row"),
      (await this.board()).split("/").map((row) => row.split(" ")),
    ];
    const pitch = frame.width / rows[0].length;
    let row = rows.findIndex((cells) => cells.includes("0"));
    let column = rows[row].indexOf("0");
    for (const [across, down] of [...moves].map((way) => WAYS[way])) {
      [column, row] = [column - across, row - down];
      const [x, y] = [frame.x + (column + 0.5) * pitch, frame.y + (row + 0.5) * pitch];
      await this.tab.stroke([0, 0.3, 0.7].map((share) => [x + across * share * pitch, y + down * share * pitch]));
    }
  }

  /** What IndexedDB has of a file, as text. */
  stored(file) {
    const read = async (file) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open(`huarong ${location.pathname}`));
      const parts = await done(
        database
          .transaction("texts")
          .objectStore("texts")
          .getAll(IDBKeyRange.bound([file], [file, []])),
      );
      database.close();
      return new Blob(parts).text();
    };
    return this.tab.run(read, file);
  }
}

export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
