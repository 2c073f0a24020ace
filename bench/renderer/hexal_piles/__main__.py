"""Renders labelled piles of the printed Hexal deck and other designs, for `npm run bench:hexal`."""

import argparse
from pathlib import Path

import cv2
import numpy as np

from hexal_piles.designs import DESIGNS, design_faces
from hexal_piles.laying import pile
from hexal_piles.rooms import lamp, table
from render.arrays import Pixels, Rng, pick
from render.faces import HEIGHT, WIDTH
from render.hexal_decks import home_printed
from render.hexal_faces import HEXAL_CARDS, our_faces

TAUGHT = 24
PRINTED = "printed"
DECKS = [PRINTED, *DESIGNS]


def faces_of(deck: str) -> list[Pixels]:
    if deck == PRINTED:
        return [our_faces((WIDTH, HEIGHT))[card] for card in HEXAL_CARDS]
    return design_faces(deck)


def cards_to_teach(rng: Rng) -> list[int]:
    """Each value comes once in every six cards, as the teaching screen asks."""
    rounds = [rng.permuted(np.tile(np.arange(6), (3, 1)), axis=1) for _ in range(TAUGHT // 6)]
    return [int(card) for values in rounds for card in np.array([36, 6, 1]) @ values]


def write_set(rng: Rng, folder: Path, faces: list[Pixels], piles: int, bought: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["file\tlabel\tkind"]

    def write(kind: str, card: int, picture: Pixels) -> None:
        name = f"{kind}-{len(rows):03}.jpg"
        quality = [cv2.IMWRITE_JPEG_QUALITY, 80]
        cv2.imwrite(str(folder / name), cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), quality)
        rows.append(f"{name}\t{HEXAL_CARDS[card]}\t{kind}")

    # A deck is taught in one sitting, and then played with on any table under any lamp.
    taught, surface, light = cards_to_teach(rng) if bought else [], table(rng), lamp(rng)
    for card in taught:
        write("teach", card, light.photograph(rng, pile(rng, surface, [faces[card]])))
    for _ in range(piles):
        top = pick(rng, [card for card in range(len(faces)) if card not in taught])
        stack = [faces[top], *(pick(rng, faces) for _ in range(rng.integers(1, 12)))]
        scene = pile(rng, table(rng), stack if bought else home_printed(rng, stack))
        write("stack", top, lamp(rng).photograph(rng, scene))
    (folder / "labels.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--piles", type=int, default=200, help="of each deck")
    parser.add_argument("decks", nargs="*", choices=DECKS, help="all of them by default")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for name in options.decks or DECKS:
        # Each deck has its own generator, so its piles don't depend on which others are asked for.
        generator = np.random.default_rng([options.seed, *name.encode()])
        write_set(generator, options.out / name, faces_of(name), options.piles, name != PRINTED)
