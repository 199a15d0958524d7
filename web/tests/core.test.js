// What every browser must do.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { FIFTEEN, after, boardLink, colours, finishJigsaw, finishSeek, shuffled } from "./games.js";
import { SITE, middle, setUp, solution, until } from "./player.js";

test("a shuffled 4×4 is solved by swipes, through reloads", async (t) => {
  const board = shuffled("4", 1);
  const [player, moves] = [await (await setUp(t)).open(boardLink(board)), solution(board)];
  await player.seeBoard(board);
  // The app also saves as its page closes, and a browser may cut that transaction short.
  for (const done of [0, 5, 10, 15]) {
    await player.swipe(moves.slice(done, done + 5));
    await player.seeBoard(after(board, moves.slice(0, done + 5)));
    await player.tab.reload();
    await player.seeBoard(after(board, moves.slice(0, done + 5)));
  }
  await player.swipe(moves.slice(20));
  await player.see("Solved!");
  const { play } = JSON.parse(await until("the result", () => player.stored("history.jsonl")));
  assert.equal(play.delays_ms.length, moves.length);
});

test("a Klotski layout from a link is won by a drag, with a hint from a worker", async (t) => {
  const player = await (await setUp(t)).open("#layout=B..C/B..C/.AA./.AA./D..E");
  await player.tap("Hint");
  await player.see(/1 step/);
  const [x, y] = middle(await player.see(/^Cao Cao/, ({ height }) => height > 100));
  await player.tab.stroke([0, 20, 60, 110].map((length) => [x, y + length]));
  await player.see(/with help/i);
});

test("a jigsaw is painted and finished", async (t) => {
  const player = await (await setUp(t)).open();
  await player.tap("Jigsaw", "Koi pond", "16 pieces", "Play");
  await finishJigsaw(player, 4);
  await player.see("Next picture");
  await until("the picture", async () => (await colours(player, { x: 100, y: 200, width: 150, height: 150 })) > 300);
});

test("a round of Seek is won", async (t) => {
  const player = await (await setUp(t)).open();
  await player.tap("Seek", "Untimed", "Kitchen", "Level 1", "Start");
  await finishSeek(player);
  assert.match(await until("the result", () => player.stored("history.jsonl")), /"game":"seek".*"outcome":"solved"/);
});

test("a photo becomes a puzzle, and is still there after a reload", async (t) => {
  const player = await (await setUp(t)).open();
  await player.tap("Jigsaw", "My photos");
  await player.choose("Add a photo", join(SITE, "icon.png"));
  await player.tap("Play");
  await player.see(/^Piece for row/);
  await player.tab.reload();
  await player.see(/^Piece for row/);
  await player.tap("Back", "Jigsaw", "My photos");
  const thumbnail = await player.see("icon");
  await until("the thumbnail", async () => (await colours(player, thumbnail)) > 50);
});

test("a day's link opens the board that every other host deals on that day", async (t) => {
  await (await (await setUp(t)).open("#daily=2026-12-25")).seeBoard("0 1 2/7 6 3/5 4 8");
});

test("keys play, and the browser's Back goes up one screen", async (t) => {
  const player = await (await setUp(t)).open(boardLink(FIFTEEN));
  await player.seeBoard(FIFTEEN);
  await player.tab.key("ArrowUp");
  await player.seeBoard(after(FIFTEEN, "U"));
  await player.tap("More", "Other sizes");
  await player.see("Levels");
  for (const label of ["The board, row by row", "Progress"]) {
    await player.tab.run(() => history.back());
    await player.see(label);
  }
  // The app's own Back takes its entry out of the history, so the browser's never goes idle.
  await player.tap("Settings", "Back");
  await until("the first entry", () => player.tab.run(() => history.state.depth === 0));
});
