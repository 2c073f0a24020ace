"""Three decks drawn for human players, without sight of the reader or of the other decks."""

import numpy as np
from PIL import Image

from hexal_piles.canvas import Canvas
from hexal_piles.drawing import SIZE, TURN, arc, around, mirrored, polygon, radial, spokes
from render.arrays import Points

Symbol = list[Points]


REGATTA_INKS = ("#1765b8", "#d42e35", "#e9ae0c", "#1d8f58", "#7b3fa0", "#2d3138")
REGATTA_SHAPES: tuple[Symbol, ...] = (
    around(polygon(0, 0, 0, -1, 0.52, -0.48), 4),  # pinwheel
    [  # boat
        polygon(0.05, -1, 0.8, 0.35, 0.05, 0.35),
        polygon(-0.08, -0.65, -0.08, 0.35, -0.7, 0.35),
        mirrored(0.9, 0.47, 0.55, 0.85),
    ],
    around(np.vstack([arc(0, 0, 0.9, 4, 86), arc(0, 0, 0.5, 83, 7)]), 4),  # lifebuoy
    [radial(0.55) * [1.3, 0.95] - [0.25, 0], polygon(0.25, 0, 0.95, -0.5, 0.8, 0, 0.95, 0.5)],
    [spokes(*[1, 0.42] * 5)],
    [np.vstack([polygon(0, -1), arc(0, 0.3, 0.62, 62, 298)])],  # drop
)


def regatta(colour: int, shape: int, number: int) -> Image.Image:
    """A numeral at each end, so that both sides of the table have one upright."""
    ink, symbol = REGATTA_INKS[colour], REGATTA_SHAPES[shape]
    card = Canvas("#ffffff")
    x = np.linspace(0, SIZE[0], 120)
    for depth, fill in ((196, "#d3dee4"), (174, ink)):
        wave = np.stack([x, depth - 0.13 * (x - 125) + 11 * np.cos(x / 20)], axis=1)
        for _ in range(2):
            card.stamp([np.vstack([wave, polygon(SIZE[0], 0, 0, 0)])], 0, 0, 1, fill)
            card.half_turn()
    for _ in range(2):
        card.numeral(number, 92, 86, "Ubuntu-B.ttf", 150, "#ffffff")
        card.stamp(symbol, 422, 66, 38, "#ffffff")
        card.half_turn()
    card.stamp(symbol, 250, 350, 142, ink)
    return card.finished()


BAZAAR_INKS = ("#2b56a3", "#b5272f", "#e5861c", "#4f8a35", "#d9639c", "#5b3a29")
BAZAAR_SHAPES: tuple[Symbol, ...] = (
    around(arc(0, -0.5, 0.5, 0, 180), 5),  # pinwheel
    [np.vstack([arc(0, 0, 0.95, 140, 400), arc(0.48, 0, 0.74, 370, 170)])],  # crescent
    [mirrored(0.4, -0.95, 0.22, -0.55, 0.66, -0.15, 0.7, 0.25, 0.28, 0.75, 0.42, 0.95)],  # jar
    [mirrored(0, -1, 0.7, 0, 0, 1)],
    [radial(0.76 + 0.22 * np.cos(8 * TURN))],  # rosette
    [mirrored(0, -0.85, 0.35, -0.05, 0.9, -0.6, 0.7, 0.7)],  # crown
)


def bazaar(colour: int, shape: int, number: int) -> Image.Image:
    """The symbols stand in a ring on a rug, which favours no seat."""
    ink = BAZAAR_INKS[colour]
    card = Canvas("#f7eed9")
    card.box(18, 18, "#c7a25c", 14)
    card.box(46, 46, "#f7eed9", 4)
    stitches = [(x, 32) for x in range(32, 469, 31)] + [(32, y) for y in range(63, 650, 32)]
    for _ in range(2):
        for x, y in stitches:
            card.stamp([spokes(1, 1, 1, 1)], x, y, 10, ink)
        card.half_turn()
    radius = (150, 108, 84, 76, 68, 64)[number - 1]
    start = 45 if number == 4 else 0
    ring = arc(0, 0, float(number > 1), start, start + 360, number + 1)[:-1]
    ring -= (ring.min(axis=0) + ring.max(axis=0)) / 2
    for x, y in ring * (130, 140 if number == 2 else 195) + (250, 350):
        card.stamp(BAZAAR_SHAPES[shape], x, y, radius, ink)
    return card.finished()


ARCADE_INKS = ("#3d9bff", "#ff4f5e", "#ffdf3d", "#52dc6b", "#c77dff", "#f2f2f2")
ARCADE_SHAPES: tuple[Symbol, ...] = (
    around(polygon(0, 0, -0.12, -0.55, 0.25, -1, 0.62, -0.62, 0.25, -0.45), 4),  # pinwheel
    [polygon(0.35, -1, -0.65, 0.15, -0.1, 0.15, -0.35, 1, 0.65, -0.2, 0.1, -0.2)],  # bolt
    [np.vstack([arc(-0.43, -0.33, 0.48, 225, 423), arc(0.43, -0.33, 0.48, -63, 135), [0, 0.85]])],
    around(polygon(-0.3, 0, -0.3, -0.9, 0.3, -0.9, 0.3, 0), 4),  # cross
    [mirrored(0, -1, 0.36, -0.45, 0.36, 0.25, 0.72, 0.85, 0.2, 0.62, 0, 0.95)],  # rocket
    [mirrored(0, -0.9, 0.75, -0.65, 0.72, 0.15, 0.45, 0.62, 0, 0.95)],  # shield
)


def arcade(colour: int, shape: int, number: int) -> Image.Image:
    """The number is a power meter down each side, with a numeral for those who would not count."""
    ink = ARCADE_INKS[colour]
    card = Canvas("#14121f")
    card.box(18, 18, ink, 34)
    card.box(26, 26, "#252040", 27)
    cell = polygon(-1, -0.55, 0, -1, 1, -0.55, 1, 1, 0, 0.55, -1, 1)
    for _ in range(2):
        card.numeral(number, 86, 96, "SourceCodePro-Black.ttf", 116, "#ffffff")
        for step in range(6):
            card.stamp([cell], 86, 615 - 78 * step, 31, ink if step < number else "#3b3560")
        card.half_turn()
    card.stamp(ARCADE_SHAPES[shape], 250, 350, 120, ink)
    return card.finished()
