// Links, the clipboard, fingers, the window, sound and the screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./browsers.js";
import { FIFTEEN, after, boardLink, shuffled } from "./games.js";
import { middle, setUp, solution, until } from "./player.js";

const DESKTOP = { width: 1280, height: 800 };
const corner = (player) =>
  player.tab.run(() => [...document.querySelector("canvas").getContext("2d").getImageData(1, 1, 1, 1).data]);

test("a challenge is shared from a phone, and raced by a friend", async (t) => {
  const device = await setUp(t);
  const [player, moves] = [await device.newPlayer(), solution(FIFTEEN)];
  await player.page.evaluateOnNewDocument(() => {
    navigator.share = async ({ text }) => (window.shared = navigator.userActivation.isActive && text);
  });
  await player.tab.goto(device.site.url + boardLink(FIFTEEN));
  await player.swipe(moves);
  await player.tap("Challenge a friend");
  const link = (await until("the share sheet", () => player.tab.run(() => window.shared))).split("\n")[1];
  assert.ok(link.startsWith(`${device.site.url}${boardLink(FIFTEEN)}&solve=`), link);

  await device.browser.close();
  await device.start("the friend's");
  const friend = await device.open(new URL(link).hash);
  await friend.see("Your friend starts with your first move");
  await friend.swipe(moves[0]);
  await friend.see("Your friend has finished. Keep going!");
  await friend.swipe(moves.slice(1));
  await friend.see(/slower than your friend$/);
  assert.ok(!device.site.requests.some((file) => file.includes("solve")));
});

test("a link opens in a running app, and a bad or huge one changes nothing", async (t) => {
  const player = await (await setUp(t)).open("#nonsense");
  await player.see("That link cannot be played: it holds no puzzle");
  const follow = (link) => player.tab.run((link) => void (location.hash = link), link);
  await follow(`#board=${FIFTEEN}`);
  await player.swipe("U");
  for (const [link, message] of [
    ["#board=2,1/3,0", /unsolvable/],
    [`#board=${"1,".repeat(500_000)}`, /longer than any link/],
  ]) {
    await follow(link);
    await player.see(message);
    await player.seeBoard(after(FIFTEEN, "U"));
  }
  await player.tab.run(() => history.back());
  await player.see("Progress");
  assert.equal(await player.tab.run(() => location.hash), "");
});

test("a desktop has the mouse, the wheel, the clipboard and sound", async (t) => {
  const device = await setUp(t);
  await device.browser.browser
    .defaultBrowserContext()
    .overridePermissions(device.site.url, ["clipboard-read", "clipboard-sanitized-write"]);
  const player = await device.newPlayer(DESKTOP);
  const { mouse, keyboard } = player.page;
  await player.page.evaluateOnNewDocument(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudness = Math.max(...this.buffer.getChannelData(0));
      start.call(this);
    };
  });
  await player.tab.goto(device.site.url);
  const click = async (label) => mouse.click(...middle(await player.see(label, ({ role }) => role)), { delay: 400 });
  await click("Settings");
  await player.see("Scroll forward");
  await mouse.move(640, 400);
  await mouse.wheel({ deltaY: 5000 });
  await player.see("Export a backup");
  await mouse.wheel({ deltaY: -5000 });
  await player.see("Sounds");
  if (await player.page.$("[aria-label^=Sounds][aria-checked=false]")) await click("Sounds");

  await player.tab.run((board) => navigator.clipboard.writeText(board), FIFTEEN);
  await keyboard.down("Control");
  await keyboard.press("v", { commands: ["Paste"] });
  await keyboard.up("Control");
  await player.seeBoard(FIFTEEN);
  await click("Tile 6");
  await player.seeBoard(after(FIFTEEN, "U"));
  assert.ok((await player.tab.run(() => window.loudness)) > 0.05);
  await click("More");
  await click("Copy link");
  await player.see("Link copied");
  assert.equal(
    await player.tab.run(() => navigator.clipboard.readText()),
    `${device.site.url}${boardLink(after(FIFTEEN, "U"))}&v=1`,
  );
});

test("a jigsaw's draft gives way to the full-size picture", async (t) => {
  const device = await setUp(t);
  const player = await device.newPlayer({ ...PHONE, deviceScaleFactor: 3 });
  // The largest answer of all is a screen of patches. The draft's comes from one worker, and the sharp one's from another.
  await player.page.evaluateOnNewDocument(() => {
    window.painters = new Set();
    window.Worker = class extends Worker {
      constructor(...values) {
        super(...values);
        this.addEventListener("message", ({ data }) => data.done?.answer.length > 6e6 && window.painters.add(this));
      }
    };
  });
  await player.tab.goto(device.site.url);
  await player.tap("Jigsaw", "Koi pond", "16 pieces", "Play");
  await until("the second painting", () => player.tab.run(() => window.painters.size === 2));
});

test("two fingers pinch a jigsaw", async (t) => {
  const player = await (await setUp(t)).open();
  await player.tap("Jigsaw", "Koi pond", "16 pieces", "Play");
  await player.see(/^Piece for row/);
  const [before, session] = [await player.see("Frame"), await player.page.createCDPSession()];
  const [x, y] = middle(before);
  const fingers = (apart) => [-1, 1].map((side, id) => ({ x: x + side * apart, y, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  for (const apart of [55, 70, 80])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.see("Frame", ({ width }) => width > 1.4 * before.width);
});

test("the pages that read the history, and a large board's solver, work from a worker", async (t) => {
  const [board, device] = [shuffled(6, 2), await setUp(t)];
  const player = await device.open(boardLink(FIFTEEN));
  await player.swipe(solution(FIFTEEN));
  await player.tap("Review");
  await player.see(/^Row 2/);
  await player.goHome();
  await player.tap("Progress");
  await player.reach("Past games");
  await player.see(/4 moves/);
  await player.tab.run((link) => void (location.hash = link), boardLink(board));
  await player.seeBoard(board);
  await player.tap("More", "Solve");
  await until("the solver's moves", async () => (await player.board()) !== board);
  assert.ok(!(await player.labels()).includes("Dismiss warning"));
});

test("it follows a rotation, the safe area and dark mode, and draws again after being hidden", async (t) => {
  const device = await setUp(t);
  const player = await device.open(boardLink(FIFTEEN));
  await player.see("Back", ({ y }) => y < 20);
  assert.deepEqual(await corner(player), [0xf6, 0xef, 0xe2, 0xff]);
  const session = await player.page.createCDPSession();
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await player.see("Back", ({ y }) => y >= 47);
  await player.page.setViewport({ ...PHONE, width: PHONE.height, height: PHONE.width, deviceScaleFactor: 3 });
  await player.see("The board, row by row", ({ x }) => x > 280);
  assert.equal(await player.tab.run(() => document.querySelector("canvas").width), 3 * PHONE.height);
  await player.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await until("the dark theme", async () => (await corner(player))[0] === 0x0e);

  await player.swipe("U");
  await device.newPlayer();
  await until("the tab to be hidden", () => player.tab.run(() => document.hidden));
  await player.page.bringToFront();
  await player.tap("Resume");
  await player.seeBoard(after(FIFTEEN, "U"));
});

test("Chinese is fetched once it is needed, and has real glyphs", async (t) => {
  const device = await setUp(t);
  const player = await device.open();
  await player.tap("Settings");
  await player.tap("简体中文");
  await player.see("设置");
  await player.tap("返回");
  // Two titles of two characters each would look alike if the font lacked them.
  const titles = [];
  for (const title of ["帮助", "关于"]) {
    await player.tap(title);
    await player.see("返回");
    titles.push(await player.page.screenshot({ clip: { x: 50, y: 0, width: 100, height: 50 } }));
    await player.tap("返回");
  }
  assert.notDeepEqual(...titles);
  assert.equal(await player.tab.run(() => document.documentElement.lang), "zh-CN");
  const fetched = () => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/Han[st]/) ?? []);
  assert.deepEqual(new Set(await player.tab.run(fetched)), new Set(["Hans"]));
  await player.tap("设置");
  await player.tap("繁體中文");
  await player.see("設定");
  assert.deepEqual(new Set(await player.tab.run(fetched)), new Set(["Hans", "Hant"]));
});

test("a screen reader finds the controls, presses them, and hears each move", async (t) => {
  const player = await (await setUp(t)).open(boardLink(FIFTEEN));
  await player.seeBoard(FIFTEEN);
  const { children } = await player.page.accessibility.snapshot({
    root: await player.page.$("#reader"),
    interestingOnly: false,
  });
  const found = children.map(({ role, name }) => `${role} ${name}`);
  assert.ok(
    ["button Back", "button Hint"].every((node) => found.includes(node)),
    String(found),
  );
  assert.ok(
    found.some((node) => node.startsWith("image The board, row by row, 1, 2, 3, 4")),
    String(found),
  );
  await player.page.$eval("[aria-label^='Tile 6']", (tile) => tile.click());
  const spoken = () => player.tab.run(() => document.querySelector("[aria-live]").textContent);
  await until("the move to be spoken", async () => (await spoken()).startsWith("6 went up"));
  await player.tab.key("Tab");
  await until("the focus", () => player.tab.run(() => document.activeElement.ariaLabel === "Back"));
});
