"""The named shapes on invented Hexal decks."""

import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, pick
from render.compose import rotation
from render.indices import glyph, trimmed

SIDE = 96
SYMBOL_FONT = Path(sys.prefix) / "fonts/DejaVuSans.ttf"
TURN = np.linspace(0, 2 * np.pi, 120, endpoint=False)


def polar(angles: Points, radii: Points | float) -> Points:
    points: Points = np.stack([np.sin(angles) * radii, -np.cos(angles) * radii], axis=1)
    return points


def filled(*outlines: Points, holes: tuple[Points, ...] = ()) -> Pixels:
    """Outlines lie within about one unit of the origin."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    for shade, group in ((255, outlines), (0, holes)):
        for outline in group:
            points = ((outline * 0.45 + 0.5) * SIDE * 16).astype(np.int32)
            cv2.fillPoly(mask, [points], (shade,), cv2.LINE_AA, 4)
    return trimmed(mask)


def regular(sides: int, turn: float = 0) -> Points:
    return polar(np.arange(sides) * 2 * np.pi / sides + turn, 1.0)


def star(rng: Rng, points: int) -> Pixels:
    waist = rng.uniform(0.33, 0.48) + max(0, points - 5) * 0.04
    return filled(regular(2 * points) * np.tile([1, waist], points)[:, None])


def flower(rng: Rng, petals: int) -> Pixels:
    radius = rng.uniform(1.4, 1.75) / petals
    discs = [polar(TURN, radius) + centre * (1 - radius) for centre in regular(petals)]
    return filled(*discs, polar(TURN, 0.5), holes=pick(rng, [(), (polar(TURN, 0.2),)]))


def pinwheel(rng: Rng, vanes: int) -> Pixels:
    half_disc = polar(TURN[:61], 0.5) * [rng.uniform(2.6, 4) / vanes, 1] - [0, 0.52]
    blade = np.array([[0, 0], [0, -1], [rng.uniform(1.6, 2.2) / vanes, -rng.uniform(0.4, 0.8)]])
    vane, turn = pick(rng, [half_disc, blade]) * [pick(rng, [1, -1]), 1], rng.uniform(0, 7)
    return filled(*(vane @ rotation(turn + 2 * np.pi * i / vanes) for i in range(vanes)))


def cross(rng: Rng, turn: float) -> Pixels:
    bar = regular(4, np.pi / 4) * [1.35, rng.uniform(0.3, 0.55)]
    return filled(bar @ rotation(turn), bar @ rotation(turn + np.pi / 2))


def moon(rng: Rng) -> Pixels:
    bite = polar(TURN, rng.uniform(0.7, 0.9)) + polar(rng.uniform(0.8, 1.6, 1), 0.52)
    return filled(polar(TURN, 1.0), holes=(bite,))


def spiral(rng: Rng) -> Pixels:
    along = np.linspace(0, 1, 90)
    angles, width = along * rng.uniform(10, 14), rng.uniform(0.17, 0.25)
    return filled(np.vstack([polar(angles, along * 0.8 + width), polar(angles, along * 0.8)[::-1]]))


def wave(rng: Rng) -> Pixels:
    along = np.linspace(-1, 1, 40)
    line = np.stack([along, np.sin(along * rng.uniform(3, 6)) * 0.3], axis=1)
    half_width = np.array([0, rng.uniform(0.2, 0.35)])
    return filled(np.vstack([line + half_width, line[::-1] - half_width]))


def cornered(rng: Rng, corners: list[float]) -> Pixels:
    return filled(np.reshape(corners, (-1, 2)) * [rng.uniform(0.8, 1), 1])


@cache
def dingbat(sign: str, weight: int) -> Pixels:
    mask = glyph(SYMBOL_FONT, sign, weight)
    scale = SIDE / max(mask.shape)
    return cv2.resize(mask, None, fx=scale, fy=scale)


def lettered(rng: Rng, signs: str) -> Pixels:
    return dingbat(pick(rng, signs), pick(rng, [0, 1]))


DINGBATS = {
    **{"heart": "♥❤", "spade": "♠", "club": "♣☘", "cloud": "☁", "umbrella": "☂", "sun": "☀"},
    **{"house": "☗", "flag": "⚑", "anchor": "⚓", "note": "♪♫", "plane": "✈", "smile": "☻"},
    **{"crown": "♛", "tower": "♜", "horse": "♞", "tick": "✔", "snowflake": "❄❆", "phone": "☎"},
    **{"scissors": "✂", "target": "◉", "fan": "☢", "tiles": "❖", "maltese": "✠", "yin": "☯"},
    **{"asterisk": "✱✻", "dart": "➤", "hand": "☛", "hammers": "⚒"},
}
CORNERED = {
    "bolt": [0.4, -1, -0.6, 0.15, -0.05, 0.15, -0.4, 1, 0.6, -0.2, 0.05, -0.2],
    "arrow": [0, -1, 0.9, 0, 0.35, 0, 0.35, 1, -0.35, 1, -0.35, 0, -0.9, 0],
    "hourglass": [-0.8, -1, 0.8, -1, 0.1, 0, 0.8, 1, -0.8, 1, -0.1, 0],
    "chevron": [0, -0.8, 1, 0.1, 1, 0.8, 0, -0.1, -1, 0.8, -1, 0.1],
    "trapezium": [-0.5, -0.6, 0.5, -0.6, 1, 0.6, -1, 0.6],
    "diamond": [0, -1, 0.85, 0, 0, 1, -0.85, 0],
    "bar": [-1, -0.4, 1, -0.4, 1, 0.4, -1, 0.4],
}
SYMBOLS: dict[str, Callable[[Rng], Pixels]] = {
    "circle": lambda _: filled(polar(TURN, 1.0)),
    "triangle": lambda _: filled(regular(3)),
    "square": lambda _: filled(regular(4, np.pi / 4)),
    "star": partial(star, points=5),
    "moon": moon,
    "pinwheel": partial(pinwheel, vanes=4),
    "propeller": partial(pinwheel, vanes=3),
    "turbine": partial(pinwheel, vanes=6),
    "pentagon": lambda _: filled(regular(5)),
    "hexagon": lambda rng: filled(regular(6, pick(rng, [0, np.pi / 6]))),
    "oval": lambda rng: filled(polar(TURN, 1.0) * [1, rng.uniform(0.45, 0.65)]),
    "dome": lambda _: filled(polar(TURN[:61] - np.pi / 2, 1.0)),
    "ring": lambda rng: filled(polar(TURN, 1.0), holes=(polar(TURN, rng.uniform(0.35, 0.55)),)),
    "gear": lambda _: filled(
        polar(TURN, 0.85 + 0.15 * np.sign(np.cos(8 * TURN))), holes=(polar(TURN, 0.3),)
    ),
    "sparkle": partial(star, points=4),
    "hexagram": partial(star, points=6),
    "burst": partial(star, points=10),
    "clover": partial(flower, petals=4),
    "flower": lambda rng: flower(rng, pick(rng, [5, 6])),
    "plus": partial(cross, turn=0),
    "saltire": partial(cross, turn=np.pi / 4),
    "spiral": spiral,
    "wave": wave,
    **{name: partial(cornered, corners=corners) for name, corners in CORNERED.items()},
    **{name: partial(lettered, signs=signs) for name, signs in DINGBATS.items()},
}
