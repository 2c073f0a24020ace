"""Invented Hexal designs that stand in for a bought deck. Only the last two were tuned on."""

from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image

from hexal_piles.blind_designs import arcade, bazaar, regatta
from hexal_piles.lagoon import lagoon
from hexal_piles.market_designs import kestrel, quorum, thistle
from hexal_piles.neon import neon
from hexal_piles.toyshop_designs import circus, sampler
from render.arrays import Pixels
from render.faces import HEIGHT, WIDTH

DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    draw.__name__: draw
    for draw in (arcade, bazaar, circus, kestrel, quorum, regatta, sampler, thistle, lagoon, neon)
}


def design_faces(name: str, size: tuple[int, int] = (WIDTH, HEIGHT)) -> list[Pixels]:
    """In the order of HEXAL_CARDS."""
    cards = (DESIGNS[name](c, s, n + 1) for c, s, n in np.ndindex(6, 6, 6))
    return [cv2.resize(np.asarray(c), size, interpolation=cv2.INTER_AREA) for c in cards]
