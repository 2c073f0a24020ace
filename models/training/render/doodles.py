"""Shapes with no name, each fixed by its seed, which teach the reader to describe any shape."""

from functools import cache

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.indices import trimmed
from render.symbols import SIDE, TURN, filled, polar

DOODLES = 160


def vase(rng: Rng) -> Points:
    """A mirrored outline, as most emblems are."""
    count = int(rng.integers(3, 7))
    down = np.sort(rng.uniform(-1, 1, count))
    half = np.stack([rng.uniform(0.08, 1, count), np.interp(down, down[[0, -1]], [-1, 1])], axis=1)
    outline: Points = np.vstack([half, half[::-1] * [-1, 1]])
    for _ in range(pick(rng, [0, 0, 2])):
        ahead = np.roll(outline, -1, axis=0) - outline
        outline = np.stack([outline + ahead / 4, outline + ahead * 3 / 4], axis=1).reshape(-1, 2)
    return outline[:, ::-1] if rng.random() < 0.2 else outline


def blob(rng: Rng) -> Points:
    folds, lopsided = pick(rng, [1, 1, 2, 3, 4, 5]), rng.random() < 0.5
    waves = sum(
        rng.normal(0, 0.22) * np.cos(k * folds * TURN + lopsided * rng.uniform(0, 7)) / k**0.5
        for k in range(1 + (folds == 1), 2 + 5 // folds)
    )
    radii = np.maximum(0.2, 1 + np.asarray(waves))
    return polar(TURN, radii / radii.max())


def shard(rng: Rng) -> Points:
    count = int(rng.integers(4, 10))
    angles = (np.arange(count) + rng.uniform(0, 0.9, count)) * 2 * np.pi / count
    return polar(angles, rng.choice([0.3, 0.6, 1, 1], count))


def blocks(rng: Rng) -> Pixels:
    grid = (rng.random((3, 3)) < 0.55).astype(np.uint8) * 255
    grid[1, 1] = grid[0, 1] = grid[1, 0] = 255
    return trimmed(cv2.resize(grid, (SIDE, SIDE), interpolation=cv2.INTER_NEAREST))


@cache
def doodle(seed: int) -> Pixels:
    rng = np.random.default_rng(seed)
    if rng.random() < 0.08:
        return blocks(rng)
    holes = (polar(TURN, 0.18),) if rng.random() < 0.12 else ()
    return filled(pick(rng, [vase, vase, blob, shard])(rng), holes=holes)
