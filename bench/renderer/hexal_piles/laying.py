"""Lays given faces in an untidy pile."""

from dataclasses import dataclass

import numpy as np

from hexal_piles.rooms import SIDE
from render.arrays import Pixels, Rng
from render.compose import random_finish, random_view
from render.decks import Deck
from render.piles import Table


def pile(rng: Rng, surface: Pixels, faces: list[Pixels]) -> Pixels:
    """The first face lies on top of the others."""
    view = random_view(rng, rng.uniform(100, 150), np.full(2, SIDE / 2), 3)
    deck = Pack({}, faces[0], faces[::-1])
    laid = Table(surface.copy(), view, deck, random_finish(rng), 63 / 88)
    laid.stack(rng, rng.normal(0, 0.06, 2), rng.uniform(0, np.pi), len(faces), False)
    return laid.canvas


@dataclass(frozen=True)
class Pack(Deck):
    """Deals its cards in order."""

    order: list[Pixels]

    def draw(self, rng: Rng) -> tuple[str, Pixels]:
        return "", self.order.pop(0)
