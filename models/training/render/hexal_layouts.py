"""Where an invented Hexal design puts its symbols and whatever else is counted."""

import numpy as np

from render.arrays import Points, Rng
from render.hexal_designs import HALVED, Design
from render.symbols import polar

# The usual layouts, which are listed more than once so that they are drawn more often.
_FOUR: list[float] = [-1, -0.8, 1, -0.8, -1, 0.8, 1, 0.8]
_FIVE: list[float] = [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1]
_SIX: list[float] = [-1, -1, 1, -1, -1, 0, 1, 0, -1, 1, 1, 1]

# For each number, the ways to lay out that many symbols, as x, y, x, y and so on.
ARRANGEMENTS: dict[int, list[list[float]]] = {
    1: [[0, 0]],
    2: [[0, -0.5, 0, 0.5], [0, -0.8, 0, 0.8], [-0.9, -0.9, 0.9, 0.9], [-1, 0, 1, 0]],
    3: [[0, -1, 0, 0, 0, 1], [-1, -1, 0, 0, 1, 1], [0, -0.6, -1, 0.5, 1, 0.5]],
    4: [_FOUR, _FOUR, [0, -1, -1, 0, 1, 0, 0, 1]],
    5: [_FIVE, _FIVE, _FIVE, [-1, -1, 1, -1, -1, 0, 1, 0, 0, 1]],
    6: [
        _SIX,
        _SIX,
        [-1, -1.1, 1, -0.8, -1, -0.15, 1, 0.15, -1, 0.8, 1, 1.1],
        [0, -1.1, -1, -0.45, 1, -0.45, -1, 0.45, 1, 0.45, 0, 1.1],
    ],
}


def arranged(design: Design, number: int) -> Points:
    options = ARRANGEMENTS[number]
    return np.reshape(options[(design.arrangement + number) % len(options)], (-1, 2))


def in_lines(design: Design, number: int, across: int) -> Points:
    """Filled line by line, one step apart. A short line is centred, or starts at the side."""
    lengths = [min(across, number - start) for start in range(0, number, across)]
    if design.arrangement % 4 == 3:
        lengths.reverse()
    centred = design.arrangement % 3 > 0
    places = np.array(
        [(x - centred * length / 2, y) for y, length in enumerate(lengths) for x in range(length)]
    )
    middle: Points = (places.min(axis=0) + places.max(axis=0)) / 2
    return places - middle


def grid(design: Design, number: int, across: int, room: Points) -> tuple[Points, float]:
    """Lines that fit the room. Some designs print few symbols larger than many."""
    fullest = number if design.quirk > 0.7 else 6
    steps = np.minimum(room / (np.ptp(in_lines(design, fullest, across), axis=0) + 1), 85)
    if design.weight % 2:
        steps[:] = steps.min()
    return in_lines(design, number, across) * steps, steps.min() * design.tightness


def scattered(rng: Rng, number: int, field: tuple[float, float], size: float) -> Points:
    """Places at random, of which no two touch."""
    tries = rng.uniform(-1.15, 1.15, (60, number, 2)) * field
    gaps = np.linalg.norm(tries[:, :, None] - tries[:, None], axis=3) + np.eye(number) * size
    places: Points = tries[np.minimum(gaps.min(axis=(1, 2)), size).argmax()]
    return places


def symbol_places(design: Design, number: int, rng: Rng) -> tuple[Points, float]:
    """Where the symbols go, from the card's middle, and how large they are."""
    if design.layout == "repeated":
        growth = {1: 1.9, 2: 1.2}.get(number, 1) if design.quirk > 0.55 else 1
        return arranged(design, number) * design.field, 58 * design.size * growth
    if design.layout == "grid":
        return grid(design, number, design.across, np.multiply(design.field, [3.9, 3.0]))
    if design.layout == "arc":
        angles = (np.arange(number) - (number - 1) / 2) * (0.62 + 0.3 * design.quirk)
        bend = polar(angles + design.arrangement % 4 * np.pi / 2, 1) * [52, design.field[1] * 1.1]
        return bend, 38 * design.tightness
    if design.layout == "scattered":
        return scattered(rng, number, design.field, 52 * design.size), 46 * design.size
    if design.layout == "zigzag":
        steps = np.arange(number)
        sway = (-1) ** steps * design.field[0] * 0.8 * (number > 1)
        down = (steps - steps.mean()) * design.field[1] * 0.48
        return np.stack([sway, down], axis=1), 52 * design.size
    if design.layout == "ring":
        angles = np.arange(number) * 2 * np.pi / number + design.arrangement
        return polar(angles, float(number > 1)) * [46, design.field[1]], 46 * design.size**0.5
    if design.layout == "numeral":
        places = [[0, -72], [0, 72]] if design.mirrored else [[42, -72], [-42, 72]]
        return np.array(places), 38 + 14 * design.quirk
    if design.layout in HALVED:
        return np.array([[0, -36 - 20 * design.quirk]]), 94 * design.size * design.tightness
    return np.zeros((1, 2)), (100 if design.layout == "dots" else 136) * design.size


def token_places(design: Design, number: int) -> tuple[Points, float]:
    """As `symbol_places`, for the spots or strokes that some designs count instead."""
    along = np.arange(number) - (number - 1) / 2
    if design.layout == "dots" or not design.token:
        rows = [-72, 72] if design.layout == "dots" and design.mirrored else [66]
        marks = [(x * (17 + 5 * design.quirk), y) for x in along for y in rows]
        return np.array(marks), 15 if design.token else 36
    if design.arrangement % 5 < 2:
        places, size = grid(design, number, max(3, design.across * 2), np.array([115, 64]))
        return places + np.array([0, 58]), min(size, 30)
    spread = np.array([24 + 12 * design.quirk, 27])
    return arranged(design, number) * spread + [0, 54], 17 + 7 * design.size
