"""Three stand-ins for shop-bought decks, drawn without sight of the reader or other designs."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from hexal_piles.canvas import Canvas
from hexal_piles.drawing import TURN, arc, around, curve, mirrored, polygon, radial, spokes, turned
from render.arrays import Points

DISC = [radial(1.0)]


def _bar(x: float, y: float, rounding: float) -> Points:
    """A rounded rectangle that reaches x and y either side of its centre."""
    corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
    return np.vstack(
        [
            arc(across * (x - rounding), down * (y - rounding), rounding, 90 * i, 90 * i + 90)
            for i, (across, down) in enumerate(corners)
        ]
    )


def _keyline(
    card: Canvas, shape: Sequence[Points], x: float, y: float, radius: float, ink: str, width: float
) -> None:
    """The shape, spread by an even width, to be printed over."""
    for across, down in radial(width, TURN[::9]):
        card.stamp(shape, x + across, y + down, radius, ink)


KESTREL_INKS = ["#d7263d", "#f47b20", "#f2c200", "#1f9d55", "#1769c2", "#7b3aa8"]
KESTREL_SHAPES = [
    [radial(0.92)],
    [polygon(0, -0.95, 1.02, 0.8, -1.02, 0.8)],
    [_bar(0.8, 0.8, 0.1)],
    [spokes(*[1.08, 0.47] * 5) + np.array([0, 0.08])],
    [polygon(0.42, -1.05, -0.75, 0.2, -0.12, 0.2, -0.42, 1.05, 0.75, -0.25, 0.14, -0.25)],
    around(turned(_bar(1.05, 0.27, 0.06), 45), 4),
]


def kestrel(colour: int, shape: int, number: int) -> Image.Image:
    ink, figure, dark = KESTREL_INKS[colour], KESTREL_SHAPES[shape], "#1c2029"
    card = Canvas("#ffffff")
    card.box(20, 20, dark, 26)
    card.box(26, 26, ink, 21)
    bubble = [_bar(138, 148, 52), polygon(20, 140, 104, 196, 92, 130)]
    _keyline(card, bubble, 268, 216, 1, dark, 6)
    card.stamp([part + 7 for part in bubble], 271, 219, 1, dark)
    card.stamp(bubble, 268, 216, 1, "#ffffff")
    card.numeral(number, 266, 208, "Ubuntu-BI.ttf", 300, dark)
    if number == 6:
        card.stamp([_bar(58, 6, 6)], 256, 338, 1, dark)
    _keyline(card, figure, 240, 525, 114, dark, 6)
    card.stamp(figure, 240, 525, 114, "#ffffff")
    for _ in range(2):
        card.stamp([_bar(38, 66, 18)], 58, 86, 1, dark)
        card.numeral(number, 58, 58, "Ubuntu-BI.ttf", 60, "#ffffff")
        card.stamp(figure, 58, 118, 21, "#ffffff")
        card.half_turn()
    return card.finished()


THISTLE_INKS = ["#c8372d", "#eeb020", "#5b9436", "#2c86b5", "#e87fae", "#54397d"]
THISTLE_SHAPES = [
    # Leaf, mushroom, flower, fish, butterfly, pear.
    [
        turned(part, 35)
        for part in (
            curve(0.56 * np.sin(TURN) * np.abs(np.sin(TURN)) ** 0.7, -0.95 * np.cos(TURN) - 0.14),
            polygon(-0.07, 0.5, 0.07, 0.5, 0.07, 1.08, -0.07, 1.08),
        )
    ],
    [arc(0, 0.1, 0.98, -90, 90), _bar(0.28, 0.5, 0.2) + np.array([0, 0.42])],
    [*around(arc(0, -0.62, 0.35), 5), radial(0.48)],
    [curve(0.76 * np.sin(TURN) - 0.26, 0.54 * np.cos(TURN)), polygon(0.25, 0, 1, -0.6, 1, 0.6)],
    [
        *(arc(side * 0.54, -0.36, 0.46) for side in (-1, 1)),
        *(arc(side * 0.44, 0.44, 0.34) for side in (-1, 1)),
        mirrored(0, -0.3, 0.4, -0.3, 0.4, 0.4, 0, 0.4),
        _bar(0.09, 0.62, 0.09),
    ],
    [
        arc(0, 0.36, 0.64),
        arc(0, -0.42, 0.32),
        mirrored(0.3, -0.5, 0.52, 0.06),
        polygon(-0.07, -0.7, 0.05, -1.05, 0.2, -1, 0.07, -0.7),
    ],
]
THISTLE_PLACES = [
    [(250, 350)],
    [(215, 220), (285, 480)],
    [(250, 205), (152, 460), (348, 460)],
    [(250, 165), (138, 350), (362, 350), (250, 535)],
    [(152, 178), (348, 178), (250, 350), (152, 522), (348, 522)],
    [(x, y) for x in (155, 345) for y in (168, 350, 532)],
]
THISTLE_RADII = [150, 104, 84, 77, 74, 72]


def thistle(colour: int, shape: int, number: int) -> Image.Image:
    ink, figure, paper, sepia = THISTLE_INKS[colour], THISTLE_SHAPES[shape], "#fbf4e2", "#4a382a"
    card = Canvas("#b9c7ab")
    card.box(34, 34, paper)
    for _ in range(2):
        for step in range(12):
            card.stamp(DISC, 52 + 36 * step, 38, 18, paper)
        for step in range(17):
            card.stamp(DISC, 38, 56 + 36.75 * step, 18, paper)
        card.half_turn()
    card.box(42, 42, "#b49d72", 14)
    card.box(44, 44, paper, 12)
    radius = THISTLE_RADII[number - 1]
    for x, y in THISTLE_PLACES[number - 1]:
        _keyline(card, figure, x, y, radius, sepia, 3)
        card.stamp(figure, x, y, radius, ink)
    return card.finished()


QUORUM_INKS = ["#ff5148", "#ffd633", "#4fd465", "#3aaeff", "#c77dff", "#f4f1ea"]
QUORUM_SHAPES = [
    # Crown, shield, tower, key, goblet, pennant.
    [mirrored(0, -0.85, 0.42, -0.02, 1, -0.6, 0.76, 0.75)],
    [mirrored(0, -1, 0.35, -0.82, 0.8, -0.78, 0.8, 0.05, 0.7, 0.4, 0.42, 0.74, 0, 1)],
    [
        mirrored(0.68, -0.62, 0.68, -0.35, 0.46, -0.2, 0.52, 0.62, 0.76, 0.72, 0.76, 0.95),
        *(_bar(0.16, 0.25, 0.02) + np.array([x, -0.72]) for x in (-0.52, 0, 0.52)),
    ],
    [
        turned(part, -40)
        for part in (
            np.vstack([arc(0, -0.62, 0.52), arc(0, -0.62, 0.22)[::-1]]),
            _bar(0.13, 0.68, 0.04) + np.array([0, 0.45]),
            *(_bar(0.27, 0.1, 0.02) + np.array([0.27, y]) for y in (0.58, 0.94)),
        )
    ],
    [
        arc(0, -0.55, 0.68, 90, 270),
        mirrored(0.68, -0.95, 0.68, -0.55, 0.12, 0, 0.12, 0.62, 0.55, 0.82, 0.55, 0.96),
    ],
    [
        _bar(0.1, 1, 0.08) + np.array([-0.72, 0]),
        polygon(-0.7, -0.88, 0.92, -0.88, 0.48, -0.33, 0.92, 0.22, -0.7, 0.22),
    ],
]
QUORUM_SPOTS = [
    [(0, 0)],
    [(-1, 1), (1, -1)],
    [(-1, 1), (0, 0), (1, -1)],
    [(x, y) for x in (-1, 1) for y in (-1, 1)],
    [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
]


def quorum(colour: int, shape: int, number: int) -> Image.Image:
    ink, ground, brass = QUORUM_INKS[colour], "#22262e", "#b3975a"
    card = Canvas(ground)
    lozenge = [spokes(1, 0.7, 1, 0.7)]
    for row in range(15):
        for column in range(8):
            card.stamp(lozenge, 5 + 70 * column, 50 * row, 22, "#2a2f39")
    for _ in range(2):
        for inset, width in ((20, 2), (30, 0.8)):
            card.stamp([_bar(250 - inset, width, 0)], 250, inset, 1, brass)
            card.stamp([_bar(width, 350 - inset, 0)], inset, 350, 1, brass)
        for x in (25, 475):
            card.stamp([spokes(1, 1, 1, 1)], x, 25, 18, brass)
        card.half_turn()
    card.stamp(QUORUM_SHAPES[shape], 250, 228, 155, ink)
    for x in (90, 410):
        card.stamp([spokes(7, 36, 7, 36)], x, 530, 1, brass)
    card.stamp([_bar(102, 102, 28)], 250, 530, 1, ink)
    for across, down in QUORUM_SPOTS[number - 1]:
        card.stamp(DISC, 250 + 54 * across, 530 + 56 * down, 21, ground)
    return card.finished()
