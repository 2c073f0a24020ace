"""Our own Hexal deck, drawn by the command line so that the artwork has one source."""

import subprocess
from functools import cache
from pathlib import Path

import cv2

from render.arrays import Pixels, read_picture

PROJECT = Path(__file__).parents[3]
DRAWN = PROJECT / ".cache/hexal-deck"
# In the order of lib/decks/hexal/cards.ts.
COLOURS = ["red", "yellow", "green", "blue", "purple", "black"]
SHAPES = ["circle", "triangle", "square", "star", "moon", "pinwheel"]
HEXAL_CARDS = [f"{c}-{s}-{n}" for c in COLOURS for s in SHAPES for n in range(1, 7)]


@cache
def our_faces(size: tuple[int, int]) -> dict[str, Pixels]:
    """The 216 faces and "back", `size` pixels wide and tall."""
    last, artwork = DRAWN / "deck.pdf", (PROJECT / "lib/artwork").iterdir()
    if not last.exists() or last.stat().st_mtime < max(f.stat().st_mtime for f in artwork):
        command = ["node", "scripts/cli.js", "deck", "--game", "hexal", "--out", str(DRAWN)]
        subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.DEVNULL)
    return {
        name: cv2.resize(read_picture(DRAWN / f"{name}.png"), size, interpolation=cv2.INTER_AREA)
        for name in [*HEXAL_CARDS, "back"]
    }
