"""Things on a table that are about a card's size and are no card: coasters, lids, packets."""

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, log_uniform, pick
from render.backs import ornament
from render.compose import Shadow, lay, rotation
from render.surfaces import Surfaces, colour, scatter_clutter

SIDE = 160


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


def lay_decoy(
    rng: Rng, surfaces: Surfaces, canvas: Pixels, centre: Points, card_pixels: float
) -> None:
    is_round = rng.random() < 0.45
    sprite = disc(rng) if is_round else packet(rng, surfaces)
    # A packet of a card's own shape and size could not be told from a card with a picture back.
    shapes = [(rng.uniform(0.2, 0.4), 1.3), (rng.uniform(1.3, 2), rng.uniform(1.5, 2.6))]
    width, length = (rng.uniform(0.65, 1), 1.0) if is_round else pick(rng, shapes)
    scale = card_pixels / SIDE * (log_uniform(rng, 0.45, 1.4) if is_round else 1)
    warp = np.eye(3)
    warp[:2, :2] = rotation(rng.uniform(0, np.pi)) @ np.diag([width, length]) * scale
    warp[:2, 2] = centre - warp[:2, :2] @ np.full(2, SIDE / 2)
    lay(canvas, sprite, warp, Shadow(rng.uniform(0.1, 0.5), 2.0, (2.0, 2.0)))
