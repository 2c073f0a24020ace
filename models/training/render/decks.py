"""The decks that training draws from: scanned ones, and a turning stock of invented ones."""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick, read_picture
from render.backs import invent_back
from render.faces import HEIGHT, WIDTH, invent_style, pip_shape, print_face
from render.indices import RANKS, SUITS, lifted_index
from render.jokers import invent_joker
from render.surfaces import Surfaces

MEASURING_DECKS = ("photo-b", "photo-d")
CARDS = [rank + suit for rank in RANKS for suit in SUITS]
# Courts and aces vary most between makers, so invented decks hold more of them.
INVENTED_CARDS = CARDS + [card for card in CARDS if card[0] in "AJQK"]
STOCK = 120
RIMMED_SHARE = 0.07
CARDS_PER_INVENTED_DECK = 8


@dataclass(frozen=True)
class Deck:
    faces: dict[str, Pixels]
    back: Pixels
    # What gives a face its number: x and y as shares of its size, and the numeral or 0 if counted.
    marks: dict[str, Points] = field(default_factory=dict, kw_only=True)

    def draw(self, rng: Rng) -> tuple[str, Pixels]:
        card = pick(rng, list(self.faces))
        return card, self.faces[card]


@dataclass(frozen=True)
class RimmedDeck(Deck):
    """Dim faces in a bright rim, as of cards in sleeves or with edges that catch the light."""

    gains: Points
    rim: int
    shine: int

    def draw(self, rng: Rng) -> tuple[str, Pixels]:
        card, face = super().draw(rng)
        inner = face[self.rim : -self.rim, self.rim : -self.rim]
        inner = pick(rng, [inner, cv2.resize(face, inner.shape[1::-1])])
        dim = cv2.transform(inner, np.diag(self.gains))
        rim = (self.rim,) * 4
        return card, cv2.copyMakeBorder(dim, *rim, cv2.BORDER_CONSTANT, value=(self.shine,) * 3)


def rimmed(rng: Rng, deck: Deck) -> Deck:
    gains = rng.uniform(0.25, 0.8) * np.exp(rng.normal(0, 0.12, 3))
    rim, shine = int(rng.integers(2, 11)), int(rng.integers(215, 256))
    return RimmedDeck(deck.faces, deck.back, gains, rim, shine)


def scanned_faces(folder: Path) -> dict[str, Pixels]:
    return {
        path.stem: cv2.resize(read_picture(path), (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
        for path in sorted(folder.glob("*.jpg"))
    }


def lettering_of(folder: Path) -> dict[str, Pixels]:
    lifted = {rank: lifted_index(read_picture(folder / f"{rank}S.jpg"), rank) for rank in RANKS}
    return {rank: index for rank, index in lifted.items() if index is not None}


class Decks:
    def __init__(self, data: Path, surfaces: Surfaces, rng: Rng) -> None:
        folders = [f for f in sorted((data / "decks").iterdir()) if f.name not in MEASURING_DECKS]
        scans = {folder.name: scanned_faces(folder) for folder in folders}
        self.backs = [faces.pop("back") for faces in scans.values() if "back" in faces]
        # Photographed decks are the nearest to real ones, so each counts three times.
        self.scans = [f for name, f in scans.items() for _ in range(3 if "photo" in name else 1)]
        self.jokers = [faces["joker"] for faces in scans.values() if "joker" in faces]
        self.pips = [{suit: pip_shape(f[f"3{suit}"]) for suit in SUITS} for f in scans.values()]
        self.letterings = [lettering_of(folder) for folder in folders]
        self.surfaces = surfaces
        self.scanned_share = 0.45
        self.new_joker_share = 0.3
        self.invented = [self.invent(rng) for _ in range(STOCK)]

    def invent(self, rng: Rng) -> Deck:
        style = invent_style(rng, pick(rng, self.pips), pick(rng, self.letterings))
        donor = pick(rng, self.scans)
        cards = [pick(rng, INVENTED_CARDS) for _ in range(CARDS_PER_INVENTED_DECK)]
        back = invent_back(rng, self.backs, self.surfaces.surface(rng, HEIGHT))
        return Deck({card: print_face(style, card, donor, rng) for card in cards}, back)

    def with_joker(self, rng: Rng, deck: Deck) -> Deck:
        """Two of its cards and a new joker, since a stock of jokers would be learned by heart."""
        court = pick(rng, self.scans)[pick(rng, "JQK") + pick(rng, SUITS)]
        faces = dict(deck.draw(rng) for _ in range(2))
        return Deck(faces | {"joker": invent_joker(rng, self.jokers, court)}, deck.back)

    def deck(self, rng: Rng) -> Deck:
        if rng.random() < 0.015:
            self.invented[int(rng.integers(STOCK))] = self.invent(rng)
        invented = pick(rng, self.invented)
        scanned = rng.random() < self.scanned_share
        deck = Deck(pick(rng, self.scans), invented.back) if scanned else invented
        if rng.random() < self.new_joker_share:
            deck = self.with_joker(rng, deck)
        return rimmed(rng, deck) if rng.random() < RIMMED_SHARE else deck
