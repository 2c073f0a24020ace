"""Where an invented Hexal design puts its symbols and whatever else is counted."""

import numpy as np

from render.arrays import Points, Rng
from render.hexal_designs import Design
from render.hexal_patterns import MIDDLE
from render.symbols import polar

# The usual layouts, which are listed more than once so that they are drawn more often.
_FOUR: list[float] = [-1, -0.8, 1, -0.8, -1, 0.8, 1, 0.8]
_FIVE: list[float] = [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1]
_PENTAGON: list[float] = [0, -0.9, -1.2, -0.2, 1.2, -0.2, -0.75, 0.7, 0.75, 0.7]
_SIX: list[float] = [-1, -1, 1, -1, -1, 0, 1, 0, -1, 1, 1, 1]

# For each number, the ways to lay out that many symbols, as x, y, x, y and so on.
ARRANGEMENTS: dict[int, list[list[float]]] = {
    1: [[0, 0]],
    2: [[0, -0.5, 0, 0.5], [0, -0.8, 0, 0.8], [-0.9, -0.9, 0.9, 0.9], [-1, 0, 1, 0]],
    3: [[0, -1, 0, 0, 0, 1], [-1, -1, 0, 0, 1, 1], [0, -0.6, -1, 0.5, 1, 0.5]],
    4: [_FOUR, _FOUR, [0, -1, -1, 0, 1, 0, 0, 1], [-1, -1.1, 1, -0.4, -1, 0.4, 1, 1.1]],
    5: [_FIVE, _FIVE, _FIVE, [-1, -1, 1, -1, -1, 0, 1, 0, 0, 1], _PENTAGON],
    6: [
        _SIX,
        _SIX,
        [-1, -1.1, 1, -0.8, -1, -0.15, 1, 0.15, -1, 0.8, 1, 1.1],
        [0, -1.1, -1, -0.45, 1, -0.45, -1, 0.45, 1, 0.45, 0, 1.1],
        [0, -0.8, -0.7, 0, 0.7, 0, -1.4, 0.8, 0, 0.8, 1.4, 0.8],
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


def swollen(design: Design, places: Points, size: float) -> tuple[Points, float]:
    """Grows a few symbols, as far as their neighbours and the card's edge allow."""
    gaps = np.linalg.norm(places[:, None] - places, axis=2) + np.eye(len(places)) * 999
    room = 2 * (MIDDLE - np.abs(places)).min() - (34 if design.window else 6)
    return places, min(size * (6 / len(places)) ** design.swell, gaps.min() * 1.02, max(size, room))


def symbol_places(design: Design, number: int, rng: Rng) -> tuple[Points, float]:
    """Where the symbols go, from the card's middle, and how large they are."""
    if design.layout == "repeated":
        return swollen(design, arranged(design, number) * design.field, 58 * design.size)
    if design.layout == "grid":
        return grid(design, number, design.across, np.multiply(design.field, [3.9, 3.0]))
    if design.layout == "arc":
        angles = (np.arange(number) - (number - 1) / 2) * (0.62 + 0.3 * design.quirk)
        bend = polar(angles + design.arrangement % 4 * np.pi / 2, 1) * [52, design.field[1] * 1.1]
        return bend, 38 * design.tightness
    if design.layout == "scattered":
        return swollen(
            design, scattered(rng, number, design.field, 52 * design.size), 46 * design.size
        )
    if design.layout == "zigzag":
        steps = np.arange(number)
        sway = (-1) ** steps * design.field[0] * 0.8 * (number > 1)
        down = (steps - steps.mean()) * design.field[1] * 0.48
        return np.stack([sway, down], axis=1), 52 * design.size
    if design.layout == "ring":
        angles = (np.arange(number) + design.arrangement % 3 // 2 / 2) * 2 * np.pi / number
        wide = design.field[0] * 1.35
        radii = [wide, design.field[1] if design.weight % 2 else wide]
        return swollen(design, polar(angles, float(number > 1)) * radii, 46 * design.size**0.5)
    if design.layout == "numeral":
        places = [[0, -72], [0, 72]] if design.seed % 2 else [[42, -72], [-42, 72]]
        if design.arrangement % 3 == 0 and not design.corners:
            places = [[x, y] for x in (-46, 46) for y in (-76, 76)]
        return np.array(places), 38 + 14 * design.quirk
    if design.layout == "twin":
        return np.array([[28, -54], [-28, 54]]), 58 + 14 * design.quirk
    if design.layout == "pair" and design.arrangement % 2:
        return np.array([[16 * (design.seed % 2), 42]]), 100 * design.size * design.tightness
    if design.layout in ("pair", "counted"):
        return np.array([[0, -36 - 20 * design.quirk]]), 94 * design.size * design.tightness
    return np.zeros((1, 2)), (100 if design.layout == "dots" else 136) * design.size


def symbol_turns(design: Design, places: Points, rng: Rng) -> Points:
    """How far each symbol is turned clockwise."""
    across, down = places.T
    turns = {
        "mirrored": np.pi * (down > 5),
        "outwards": np.arctan2(across, -down + 1e-6) * (np.hypot(across, down) > 5),
        "jaunty": rng.normal(0, 0.3, len(places)),
        "leaning": np.full(len(places), design.quirk - 0.5),
    }
    return np.asarray(turns.get(design.turning, np.zeros(len(places))))


def numeral_places(design: Design, number: int) -> list[tuple[Points, float, bool]]:
    """Each large numeral's place and height, and whether it is for the far side of the table."""
    scale = design.size**0.5
    if design.layout == "numeral":
        return [(np.zeros(2), 90 * scale, False)]
    if design.layout == "pair":
        place = [-24 * (design.seed % 2), -54] if design.arrangement % 2 else [0, 52]
        return [(np.array(place), 62 * scale, False)]
    if design.layout == "twin":
        return [(np.array([-40, -54]), 56 * scale, upturned) for upturned in (False, True)]
    if design.layout == "ring" and design.seed % 4 == 0 and number > 1:
        return [(np.zeros(2), 30, False)]
    return []


def token_places(design: Design, number: int) -> tuple[Points, float]:
    """As `symbol_places`, for the spots or strokes that some designs count instead."""
    along = np.arange(number) - (number - 1) / 2
    if design.layout == "dots" and design.token and design.arrangement % 3 == 0:
        return polar((along + number % 2 / 2) * 2 * np.pi / number, 62), 15 + 6 * design.quirk
    if design.layout == "dots" and design.token and design.arrangement % 3 == 1:
        return np.array([(x, y * 22) for y in along for x in (-64, 64)]), 14
    if design.layout == "dots" or not design.token:
        rows = [-72, 72] if design.layout == "dots" and design.seed % 3 else [66]
        marks = [(x * (17 + 5 * design.quirk), y) for x in along for y in rows]
        return np.array(marks), 15 if design.token else 36
    if design.arrangement % 5 < 2:
        places, size = grid(design, number, max(3, design.across * 2), np.array([115, 64]))
        return places + np.array([0, 58]), min(size, 30)
    spread = np.array([24 + 12 * design.quirk, 27])
    return arranged(design, number) * spread + [0, 54], 17 + 7 * design.size
