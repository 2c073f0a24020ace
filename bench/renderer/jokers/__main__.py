"""Writes the measuring jokers' faces, and labelled piles of jokers for `npm run bench:pictures`."""

import argparse
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from hexal_piles.laying import pile
from hexal_piles.rooms import lamp, table
from jokers.designs import DEVELOPMENT, MEASURING, printed
from render.arrays import Pixels, pick, read_picture
from render.decks import MEASURING_DECKS, scanned_faces
from render.faces import HEIGHT, WIDTH


def write_faces(folder: Path, jokers: dict[str, Pixels]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, face in jokers.items():
        Image.fromarray(face).save(folder / f"{name}.jpg", quality=92)


def write_piles(folder: Path, jokers: dict[str, Pixels], under: list[Pixels], piles: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["file\tlabel\tkind"]
    for name, face in jokers.items():
        rng = np.random.default_rng([*name.encode()])
        top = cv2.resize(face, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
        for i in range(piles):
            stack = [top, *(pick(rng, under) for _ in range(rng.integers(0, 10)))]
            picture = lamp(rng).photograph(rng, pile(rng, table(rng), stack))
            Image.fromarray(picture).save(folder / f"{name}-{i:02}.jpg", quality=80)
            rows.append(f"{name}-{i:02}.jpg\tjoker\t{name}")
    (folder / "labels.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds decks/")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--piles", type=int, default=20, help="of each design")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    decks = options.data / "decks"
    scans = [scanned_faces(decks / name) for name in MEASURING_DECKS]
    cards = [face for faces in scans for card, face in faces.items() if card != "back"]
    sets = {
        "left-out": printed(MEASURING),
        "development": printed(DEVELOPMENT),
        "trained-on": {f.parent.name: read_picture(f) for f in sorted(decks.glob("*/joker.jpg"))},
    }
    write_faces(options.out / "faces", sets["left-out"])
    for kind, designs in sets.items():
        write_piles(options.out / kind, designs, cards, options.piles)
