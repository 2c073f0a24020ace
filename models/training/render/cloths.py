"""Woven and printed fabrics, for tablecloths and sleeves."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, log_uniform, pick, smooth_noise

type Colour = tuple[int, int, int]


def tartan(rng: Rng, side: int, repeat: int, dyes: list[Colour]) -> Pixels:
    """The same run of threads both ways. Two equal stripes make gingham."""
    widths = pick(rng, [np.ones(2), rng.uniform(0.1, 1, int(rng.integers(2, 7)))])
    stripes = np.searchsorted(np.cumsum(widths) / widths.sum(), np.arange(side) % repeat / repeat)
    threads = np.array(dyes, np.uint8)[stripes % len(dyes)] // 2
    woven: Pixels = threads[:, None] + threads[None, :]
    return woven


def chequers(rng: Rng, side: int, repeat: int, dyes: list[Colour]) -> Pixels:
    rows = np.arange(side) * 2 // repeat
    columns = np.arange(side) * 2 // round(repeat * pick(rng, [1, 1, rng.uniform(0.7, 1.5)]))
    squares: Pixels = np.array(dyes, np.uint8)[(rows[:, None] + columns) % 2]
    return squares


def stripes(rng: Rng, side: int, repeat: int, dyes: list[Colour]) -> Pixels:
    inked = np.arange(side) % repeat < repeat * rng.uniform(0.1, 0.6)
    return np.repeat(np.array(dyes, np.uint8)[inked.astype(int)][None], side, axis=0)


def motifs(rng: Rng, side: int, repeat: int, dyes: list[Colour]) -> Pixels:
    """A block print: flowers, paisley or camouflage."""
    blots = smooth_noise(rng, repeat, repeat, int(rng.integers(3, 9)))
    if rng.random() < 0.6:
        blots = (blots + blots[::-1] + blots[:, ::-1] + blots[::-1, ::-1]) / 2
    block = np.array(dyes, np.uint8)[np.digitize(blots, [0.3, 1.0])]
    return np.tile(block, (side // repeat + 1,) * 2 + (1,))[:side, :side]


def fabric(rng: Rng, side: int, dyes: list[Colour], coarsest: float) -> Pixels:
    """A pattern in three dyes that repeats within `coarsest` pixels."""
    repeat = round(log_uniform(rng, 6, coarsest))
    weave = pick(rng, [tartan, tartan, tartan, chequers, chequers, stripes, motifs, motifs])
    return cv2.blur(weave(rng, side, repeat, dyes), (2, 2))
