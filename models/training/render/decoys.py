"""Things on a table that are about a card's size and are no card: coasters, packets, leaflets."""

from string import ascii_letters, digits

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, log_uniform, pick
from render.backs import ornament
from render.compose import Shadow, lay, rotation
from render.surfaces import Surfaces, colour, scatter_clutter

SIDE = 160
PRINT = ascii_letters + digits + " " * 10


def disc(rng: Rng) -> Pixels:
    middle = SIDE // 2, SIDE // 2
    paint = cv2.resize(ornament(rng), (SIDE, SIDE))
    for radius in sorted(rng.integers(8, SIDE // 2, 4).tolist(), reverse=True):
        shade = pick(rng, [colour(rng), (240, 238, 230)])
        cv2.circle(paint, middle, radius, shade, pick(rng, [-1, -1, 4, 10]), cv2.LINE_AA)
    if rng.random() < 0.6:
        scatter_clutter(rng, paint)
    shape = cv2.circle(np.zeros((SIDE, SIDE), np.uint8), middle, SIDE // 2 - 2, (255,), -1)
    return np.dstack([paint, shape])


def packet(rng: Rng, surfaces: Surfaces) -> Pixels:
    white = np.full((SIDE, SIDE, 3), rng.integers(215, 250), np.uint8)
    paint = surfaces.surface(rng, SIDE) if rng.random() < 0.5 else white
    for _ in range(2):
        scatter_clutter(rng, paint)
    shape = np.zeros((SIDE, SIDE), np.uint8)
    shape[2:-2, 2:-2] = 255
    return np.dstack([paint, shape])


def leaflet(rng: Rng, surfaces: Surfaces) -> Pixels:
    """Paper with a picture and lines of print: a flyer, a label or the side of a box."""
    paper = pick(rng, [colour(rng), *[(int(rng.integers(205, 250)),) * 3] * 3])
    paint = np.full((SIDE, SIDE, 3), paper, np.uint8)
    if rng.random() < 0.7:
        (left, top), (right, bottom) = rng.integers(4, 70, 2), rng.integers(95, SIDE - 4, 2)
        paint[top:bottom, left:right] = surfaces.surface(rng, SIDE)[top:bottom, left:right]
    for _ in range(rng.integers(1, 4)):
        x, y = rng.integers(4, 50), rng.integers(4, 130)
        size, ink = log_uniform(rng, 0.25, 0.9), colour(rng)
        for line in range(1, rng.integers(2, 6)):
            words = "".join(rng.choice(list(PRINT), rng.integers(4, 18)))
            start = int(x), int(y + line * size * 28)
            cv2.putText(paint, words, start, int(rng.integers(5)), size, ink, 1 + int(size * 2))
    scatter_clutter(rng, paint)
    return np.dstack([np.rot90(paint, rng.integers(2)), np.full((SIDE, SIDE), 255, np.uint8)])


def lay_decoy(
    rng: Rng, surfaces: Surfaces, canvas: Pixels, centre: Points, card_pixels: float
) -> None:
    is_round = rng.random() < 0.3
    sprite = disc(rng) if is_round else pick(rng, [packet, leaflet, leaflet])(rng, surfaces)
    # One of a card's own shape and size could not be told from a card with a picture back.
    shapes = [
        (rng.uniform(0.2, 0.4), 1.3),
        (rng.uniform(1.3, 2), rng.uniform(1.5, 2.6)),
        (rng.uniform(0.5, 1.2), rng.uniform(1.6, 2.2)),
    ]
    width, length = (rng.uniform(0.65, 1), 1.0) if is_round else pick(rng, shapes)
    scale = card_pixels / SIDE * (log_uniform(rng, 0.45, 1.4) if is_round else 1)
    warp = np.eye(3)
    warp[:2, :2] = rotation(rng.uniform(0, np.pi)) @ np.diag([width, length]) * scale
    warp[:2, 2] = centre - warp[:2, :2] @ np.full(2, SIDE / 2)
    lay(canvas, sprite, warp, Shadow(rng.uniform(0.1, 0.5), 2.0, (2.0, 2.0)))
