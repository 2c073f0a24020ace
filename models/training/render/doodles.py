"""Shapes with no name, each fixed by its seed, which teach the reader to describe any shape."""

from functools import cache

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.indices import trimmed
from render.symbols import SIDE, TURN, filled, polar, regular

DOODLES = 360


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


def whirl(rng: Rng) -> Points:
    """Vanes, teeth or petals round a hub."""
    phase = TURN * int(rng.integers(3, 11)) / (2 * np.pi) % 1
    crest, hub = pick(rng, [0.02, 0.5, 0.98]), rng.uniform(0.25, 0.8)
    rise = np.interp(phase, [0, crest, 1], [0, 1, 0]) ** pick(rng, [0.4, 1, 2])
    radii = hub + (1 - hub) * rise
    return polar(TURN + pick(rng, [0, rng.uniform(-1, 1)]) * radii, radii)


def emblem(rng: Rng) -> Pixels:
    """A body with parts stuck on it in pairs, as fruit, animals and vehicles are drawn."""

    def part(least: float, most: float) -> Points:
        sides = pick(rng, [3, 4, 40, 40])
        return regular(sides, pick(rng, [0, np.pi / sides])) * rng.uniform(least, most, 2)

    parts = [part(0.4, 0.75)]
    for _ in range(int(rng.integers(1, 4))):
        stuck = part(0.15, 0.45) + polar(rng.uniform(0, np.pi, 1), 0.52)
        parts += [stuck, stuck * [-1, 1]] if rng.random() < 0.75 else [stuck]
    return filled(*parts)


def waisted(rng: Rng) -> Pixels:
    """Two lobes that barely touch, which must still count as one symbol."""
    lobe = pick(rng, [regular(3, np.pi), regular(40), vase(rng)]) * [rng.uniform(0.5, 1), 0.55]
    lobe -= [0, lobe[:, 1].max() - 0.14]
    both = filled(lobe, lobe * [1, -1], regular(4) * 0.16)
    return both.T.copy() if rng.random() < 0.6 else both


@cache
def doodle(seed: int) -> Pixels:
    rng = np.random.default_rng(seed)
    kind = rng.random()
    if kind < 0.3:
        return (blocks if kind < 0.04 else waisted if kind < 0.09 else emblem)(rng)
    holes = (polar(TURN, 0.18),) if rng.random() < 0.12 else ()
    return filled(pick(rng, [vase, vase, vase, blob, blob, shard, whirl])(rng), holes=holes)
