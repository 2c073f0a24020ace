"""The repeating patterns of invented Hexal designs, as masks the size of a card."""

from collections.abc import Callable

import numpy as np

from render.arrays import Pixels, Rng, pick, smooth_noise
from render.faces import HEIGHT, WIDTH

MIDDLE = np.array([WIDTH, HEIGHT]) / 2
DOWN, ACROSS = (np.mgrid[:HEIGHT, :WIDTH] + 0.5 - MIDDLE[::-1, None, None]).astype(np.float32)


def turned(angle: float) -> tuple[Pixels, Pixels]:
    """Each pixel's place across and down a card that is turned so far."""
    sin, cos = float(np.sin(angle)), float(np.cos(angle))
    return ACROSS * cos + DOWN * sin, DOWN * cos - ACROSS * sin


def ripples(rng: Rng) -> tuple[Pixels, Pixels]:
    across, down = turned(pick(rng, [0, np.pi / 4, rng.uniform(0, np.pi)]))
    pitch = rng.uniform(0.22, 0.9)
    return np.cos(across * pitch), np.cos(down * pitch)


def waves(rng: Rng) -> Pixels:
    sway = np.arcsin(np.sin(ACROSS * rng.uniform(0.1, 0.4))) * rng.uniform(1.5, 5)
    field: Pixels = np.sin((DOWN + sway) * rng.uniform(0.2, 0.7))
    return field


# Each gives a field that is high where the pattern is inked.
WEAVES: dict[str, Callable[[Rng], Pixels]] = {
    "blots": lambda rng: smooth_noise(rng, WIDTH, HEIGHT, int(rng.integers(3, 30))),
    "rays": lambda rng: np.sin(np.arctan2(DOWN, ACROSS) * int(rng.integers(4, 20))),
    "rings": lambda rng: np.sin(np.hypot(DOWN, ACROSS) * rng.uniform(0.15, 0.7)),
    "stripes": lambda rng: ripples(rng)[0],
    "checks": lambda rng: np.multiply(*ripples(rng)),
    "spots": lambda rng: np.add(*ripples(rng)) - rng.uniform(0, 0.9),
    "lattice": lambda rng: np.maximum(*ripples(rng)) - 0.55,
    "waves": waves,
}


def woven(weave: str, rng: Rng) -> Pixels:
    mask: Pixels = WEAVES[weave](rng) > rng.uniform(0, 0.35)
    return mask
