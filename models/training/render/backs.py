"""Invented card backs: recoloured donors, lattices, ornaments and pictures."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick, smooth_noise
from render.artwork import print_collage, print_words
from render.faces import HEIGHT, WIDTH
from render.surfaces import cloth, colour, scatter_clutter

BACK_INKS = [(190, 25, 40), (25, 60, 160), (20, 30, 70), (20, 110, 60), (25, 25, 25)]


def ornament(rng: Rng) -> Pixels:
    quarter = smooth_noise(rng, WIDTH // 2, HEIGHT // 2, int(rng.integers(6, 40)))
    half = np.hstack([quarter, quarter[:, ::-1]])
    lines = (np.abs(np.vstack([half, half[::-1]])) < rng.uniform(0.1, 0.5)).astype(np.uint8)
    for y in pick(rng, [[], [HEIGHT // 2], [HEIGHT // 3, 2 * HEIGHT // 3]]):
        cv2.circle(lines, (WIDTH // 2, y), 26, (1,), 3)
    return np.where(lines[..., None], 240, pick(rng, [*BACK_INKS, colour(rng)])).astype(np.uint8)


def dark_back(rng: Rng, donors: list[Pixels]) -> Pixels:
    """Printed to the edge, tone on tone, with perhaps an emblem."""
    print_ = pick(rng, [ornament(rng), cloth(rng, HEIGHT), pick(rng, donors)[20:-20, 16:-16]])
    print_ = cv2.resize(print_, (WIDTH, HEIGHT)).mean(axis=2, keepdims=True) / 255
    ground = np.array(pick(rng, [*BACK_INKS, colour(rng)])) * rng.uniform(0.2, 0.8)
    ink = np.array(colour(rng)) * pick(rng, [0.05, 0.15, 0.3, 0.6])
    back: Pixels = np.clip(ground + print_ * ink, 0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        middle, radius = (WIDTH // 2, HEIGHT // 2), int(rng.integers(12, 45))
        cv2.circle(back, middle, radius, colour(rng), pick(rng, [-1, 2, 5]), cv2.LINE_AA)
    return back


def pictorial(rng: Rng) -> Pixels:
    """A logo or a cartoon, which only its coloured ground and bare corners tell from a joker."""
    ground = np.array(pick(rng, [*BACK_INKS, colour(rng), colour(rng)])) * rng.uniform(0.6, 0.9)
    design = np.full((HEIGHT, WIDTH, 3), ground, np.uint8)
    print_collage(rng, design, (rng.uniform(30, 70), rng.uniform(40, 95)))
    if rng.random() < 0.5:
        print_words(rng, design, colour(rng), rng.uniform(40, 185), 1, rng.uniform(60, 130))
    return design


def invent_back(rng: Rng, donors: list[Pixels], picture: Pixels) -> Pixels:
    if rng.random() < 0.27:
        return dark_back(rng, donors)
    kind = rng.random()
    if kind < 0.3:
        return np.ascontiguousarray(pick(rng, donors)[..., rng.permutation(3)])
    if kind < 0.45:
        design = pictorial(rng)
    elif kind < 0.68:
        design = ornament(rng)
    elif kind < 0.75:
        design = cloth(rng, HEIGHT)
    else:
        design = picture.copy() if kind < 0.9 else np.full_like(picture, colour(rng))
        scatter_clutter(rng, design)
    # A picture with no border would be any scrap of the table.
    border = int(pick(rng, [0, 6, 8, 10, 13] if kind < 0.75 else [6, 8, 10, 13]))
    design = cv2.resize(design, (WIDTH - 2 * border, HEIGHT - 2 * border))
    edge = (245, 245, 242) if rng.random() < 0.85 else colour(rng)
    return cv2.copyMakeBorder(design, *(border,) * 4, cv2.BORDER_CONSTANT, value=edge)
