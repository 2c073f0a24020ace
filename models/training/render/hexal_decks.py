"""The decks on a Hexal table: ours from many printers, invented ones, and stray standard cards."""

from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick
from render.decks import Deck, Decks
from render.doodles import DOODLES, doodle
from render.faces import HEIGHT, WIDTH
from render.hexal_designs import against_paper, invent_design, legible_ink
from render.hexal_faces import HEXAL_CARDS, our_faces
from render.hexal_mounts import mounted_deck
from render.hexal_printing import print_design
from render.surfaces import Surfaces
from render.symbols import DINGBATS, SYMBOLS

OURS, INVENTED, MOUNTED, STANDARD = range(4)
CARDS_PER_DECK = 4
# Whatever the other shapes of a bought deck are, they are more likely plain than pictorial.
SHAPE_NAMES = [*SYMBOLS, *map(str, range(DOODLES))]
SHAPE_STOCK = [*SHAPE_NAMES, *list(SYMBOLS)[:30] * 5, *DINGBATS]


def home_printed(rng: Rng, faces: list[Pixels]) -> list[Pixels]:
    """Through one printer, with its weak and impure inks, and one pair of scissors."""
    inks = np.diag(rng.uniform(0.72, 1.08, 3)) + rng.uniform(-0.04, 0.13, (3, 3)) * (1 - np.eye(3))
    banding = 1 - (np.sin(np.arange(HEIGHT) * rng.uniform(0.1, 1)) > 0.7) * 0.3 * rng.random() ** 3
    bands = np.repeat(banding.astype(np.float32), WIDTH * 3).reshape(HEIGHT, WIDTH, 3)
    printed = []
    for face in faces:
        cut: Pixels = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), rng.normal(0, 0.6), 1)
        cut[:, 2] += rng.normal(0, 1.5, 2)
        laid = cv2.warpAffine(cv2.transform(255 - face, inks), cut, (WIDTH, HEIGHT))
        printed.append(255 - cv2.multiply(laid, bands, dtype=cv2.CV_8U))
    return printed


def our_deck(rng: Rng) -> Deck:
    faces = our_faces((WIDTH, HEIGHT))
    cards = [pick(rng, HEXAL_CARDS) for _ in range(CARDS_PER_DECK)]
    *printed, back = home_printed(rng, [faces[card] for card in [*cards, "back"]])
    # Backs are optional, so many a printed deck has blank ones.
    blank = np.full_like(back, 250)
    return Deck(dict(zip(cards, printed, strict=True)), pick(rng, [back, back, blank]))


def invented_deck(rng: Rng, back: Pixels) -> Deck:
    """Its cards are named like ours, with the ink for a colour: `#1672dc-anchor-3`."""
    design, faces, marks = invent_design(rng), {}, {}
    for _ in range(CARDS_PER_DECK):
        ink, shape = legible_ink(rng, design), pick(rng, SHAPE_STOCK)
        number = int(rng.integers(1, 7))
        name = f"#{bytes(int(part) for part in against_paper(ink, design)).hex()}-{shape}-{number}"
        symbol = SYMBOLS[shape](rng) if shape in SYMBOLS else doodle(int(shape))
        faces[name], marks[name] = print_design(design, ink, symbol, number, rng)
    return Deck(faces, back, marks=marks)


class HexalDecks(Decks):
    """Deals our deck, an invented one, a mounted one or a standard one, in these shares."""

    def __init__(self, data: Path, surfaces: Surfaces, rng: Rng, shares: list[float]) -> None:
        super().__init__(data, surfaces, rng)
        # An invented joker is too like an invented Hexal card: the sorter would pass both.
        self.new_joker_share = 0
        self.shares = shares
        self.stocks = [
            [self.fresh(rng, kind) for _ in range(60 if shares[kind] else 0)]
            for kind in (OURS, INVENTED, MOUNTED)
        ]

    def fresh(self, rng: Rng, kind: int) -> Deck:
        if kind == OURS:
            return our_deck(rng)
        deck = invented_deck(rng, super().deck(rng).back)
        return mounted_deck(rng, deck) if kind == MOUNTED else deck

    def deck(self, rng: Rng) -> Deck:
        kind = int(rng.choice(len(self.shares), p=self.shares))
        if kind == STANDARD:
            return super().deck(rng)
        stock = self.stocks[kind]
        if rng.random() < (0.1 if kind == OURS else 0.25):
            stock[int(rng.integers(len(stock)))] = self.fresh(rng, kind)
        return pick(rng, stock)
