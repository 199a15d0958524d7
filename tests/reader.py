"""A screen reader's side of AT-SPI, for reader.sh and dialogs.sh.

reader.py PID solve PATH-TO-HUARONG   Goes from Home to a shuffled 3×3, solves it and prints the count of moves.
reader.py PID press NAME              Activates the control of that name.
reader.py PID listen                  Prints "Listening", and then each announcement.
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import pyatspi  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

T = TypeVar("T")
Cell = tuple[int, int]
Board = dict[Cell, int]

SIDE = 3
LINES = range(1, SIDE + 1)
GAP = 0
# For each letter of a solution: the word for it, and where the tile is, seen from the gap.
WAYS = {"U": ("up", 1, 0), "D": ("down", -1, 0), "L": ("left", 0, 1), "R": ("right", 0, -1)}


def eventually(what: str, probe: Callable[[], T | None]) -> T:
    """Takes events for up to 30 seconds, until `probe` gives something true."""
    deadline = time.monotonic() + 30
    trouble = ""
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except GLib.Error as error:
            # A node can go while it is being read.
            trouble = f" ({error})"
        time.sleep(0.05)
    sys.exit(f"Never came true: {what}{trouble}")


def below(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in node:
        if child is not None:
            yield child
            yield from below(child)


def warn(_domain: str, _level: int, message: str) -> None:
    # AccessKit's cache signals are malformed, and the library would say so for every node.
    if "nknown signature" not in message:
        print(message, file=sys.stderr)


class Reader:
    """What a screen reader can learn of one program, and do to it."""

    def __init__(self, pid: int) -> None:
        self.heard: list[str] = []
        pyatspi.Registry.registerEventListener(self.note, "object:announcement")
        desktop = pyatspi.Registry.getDesktop(0)
        self.app: pyatspi.Accessible = eventually(
            "the game is on the accessibility bus",
            lambda: next((it for it in desktop if it and it.get_process_id() == pid), None),
        )

    def note(self, event: pyatspi.Atspi.Event) -> None:
        self.heard.append(event.any_data)

    def buttons(self) -> Iterator[pyatspi.Accessible]:
        roles = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_RADIO_BUTTON)
        return (it for it in below(self.app) if it.getRole() in roles)

    def press(self, name: str) -> None:
        button: pyatspi.Accessible = eventually(
            f"there is a button {name!r}",
            lambda: next((it for it in self.buttons() if it.name == name), None),
        )
        if not button.queryAction().doAction(0):
            sys.exit(f"The button {name!r} refused its action.")

    def hear(self, words: str) -> None:
        """Waits for an announcement that is later than the last one waited for."""

        def is_next() -> bool:
            while self.heard:
                if self.heard.pop(0) == words:
                    return True
            return False

        eventually(f"{words!r} is announced", is_next)

    def board(self) -> Board | None:
        """The board as its tiles tell it, if they are all there."""
        board: Board = {}
        for button in self.buttons():
            said = f"{button.name}: {button.description}"
            if tile := re.fullmatch(r"Tile (\d+): row (\d+), column (\d+)(, home)?", said):
                board[int(tile[2]), int(tile[3])] = int(tile[1])
        if len(board) != SIDE * SIDE - 1:
            return None
        return {(row, column): board.get((row, column), GAP) for row in LINES for column in LINES}


def solution_of(huarong: str, board: Board) -> str:
    """A letter for each tile to move."""
    text = "/".join(" ".join(str(board[row, column]) for column in LINES) for row in LINES)
    slides = subprocess.check_output([huarong, "solve", text], text=True).split("\t")[2]
    return "".join(way * int(count or 1) for way, count in re.findall(r"([UDLR])(\d*)", slides))


def play(reader: Reader, huarong: str) -> None:
    eventually("Home is read", lambda: list(reader.buttons()))
    if not all(it.name for it in reader.buttons()):
        sys.exit("Home has a button with no name.")
    reader.press("Sliding puzzle")
    reader.hear("Sliding puzzle")
    reader.press(f"{SIDE}×{SIDE}")
    board = eventually("the tiles say where they are", reader.board)
    solution = solution_of(huarong, board)

    gap = next(cell for cell, tile in board.items() if tile == GAP)
    for letter in solution:
        way, down, across = WAYS[letter]
        cell = (gap[0] + down, gap[1] + across)
        tile = board[cell]
        reader.press(f"Tile {tile}")
        board[gap], board[cell], gap = tile, GAP, cell
        reader.hear(f"{tile} went {way}; gap in row {gap[0]}, column {gap[1]}")
    reader.hear(f"Level {SIDE}×{SIDE} passed!")
    eventually("the tiles say that they are in order", lambda: reader.board() == board)
    print(len(solution))


def listen(reader: Reader) -> None:
    print("Listening", flush=True)
    while True:
        GLib.MainContext.default().iteration(True)
        while reader.heard:
            if words := reader.heard.pop(0):
                print(words, flush=True)


def main() -> None:
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, warn)
    match sys.argv[1:]:
        case [pid, "solve", huarong]:
            play(Reader(int(pid)), huarong)
        case [pid, "press", name]:
            Reader(int(pid)).press(name)
        case [pid, "listen"]:
            listen(Reader(int(pid)))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
