// Ways to play the games, for the tests and the benchmark.

import assert from "node:assert/strict";

import { huarong, middle, until } from "./player.js";

/** A 4×4 that takes a few moves. */
export const FIFTEEN = "1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12";
export const boardLink = (board) => `#board=${board.replaceAll(" ", ",")}`;

/** A sliding `board` after these single `moves`. */
export function after(board, moves) {
  const rows = board.split("/").map((row) => row.split(" "));
  for (const move of moves) {
    const row = rows.findIndex((cells) => cells.includes("0"));
    const column = rows[row].indexOf("0");
    const [down, across] = { U: [1, 0], D: [-1, 0], L: [0, 1], R: [0, -1] }[move];
    [rows[row][column], rows[row + down][column + across]] = [rows[row + down][column + across], "0"];
  }
  return rows.map((cells) => cells.join(" ")).join("/");
}

export const shuffled = (size, seed) => huarong("shuffle", `${size}x${size}`, "--seed", String(seed)).trim();

/** Carries every piece of a square jigsaw from the tray to its place. */
export async function finishJigsaw(player, side) {
  for (let left = side * side; left > 0; left--) {
    await player.see(new RegExp(`^Box, ${left} piece`));
    const piece = await player.see(/^Piece for row/, ({ x }) => x >= 0);
    const [frame, [x, y]] = [await player.see("Frame"), middle(piece)];
    const [row, column] = piece.label.match(/\d+/g);
    const home = [frame.x + ((column - 0.5) * frame.width) / side, frame.y + ((row - 0.5) * frame.height) / side];
    await player.tab.stroke([[x, y], [x, y - 20], [x, y - 50], home]);
  }
}

/** Taps the wanted things that are in view, and swipes along the scene for the rest, until the round is over. */
export async function finishSeek(player) {
  const width = await player.tab.run(() => innerWidth);
  let [way, tries] = [-1, 0];
  const search = async () => {
    const nodes = await player.nodes();
    const wanted = nodes.map(({ label }) => label.match(/^Find \S+ (.*?)(,|$)/)?.[1]);
    const thing = nodes.find(
      (node) => wanted.includes(node.label) && middle(node)[0] > 20 && middle(node)[0] < width - 20,
    );
    if (thing) {
      // Some things have a hole in their middle.
      const [x, y] = middle(thing);
      await player.tapAt([x + [0, 9, -9][tries % 3], y + [0, 0, 9, -9][tries++ % 4]]);
    } else if (wanted.some(Boolean)) {
      if (!nodes.some(({ label }) => label === (way < 0 ? "Scroll forward" : "Scroll back"))) way = -way;
      await player.tab.stroke([0, 40, 170, 171, 171].map((length) => [width / 2 + way * (length - 85), 300]));
      await player.labels();
    }
    return nodes.some(({ label }) => label === "Next level") ? "won" : thing && "tapped";
  };
  for (let taps = 0; (await until("a wanted thing", search)) !== "won"; taps++)
    assert.ok(taps < 100, "the taps find nothing");
}

/** How many colours the canvas has at some points of `area`. A picture has many. */
export function colours(player, area) {
  const count = ({ x, y, width, height }) => {
    const canvas = document.querySelector("canvas");
    const part = [x, y, width, height].map((length) => Math.round((length * canvas.width) / innerWidth));
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...part).data.buffer);
    return new Set(pixels.filter((_, index) => index % 7 === 0)).size;
  };
  return player.tab.run(count, area);
}
