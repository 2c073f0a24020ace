"""Three stand-ins for a bought deck that show the number by repeating the symbol."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from hexal_piles.drawing import arc, around, curve, mirrored, polygon, turned
from hexal_piles.motifs import (
    BUTTERFLY,
    CIRCLE,
    FLAT_PINWHEEL,
    FLOWER,
    HUB,
    LENS,
    STAR,
    Motif,
    MotifCard,
    bar,
    mix,
    oval,
)

BOAT = Motif(
    [
        polygon(-0.95, 0.45, 0.95, 0.45, 0.6, 0.9, -0.6, 0.9),
        polygon(0.04, -1, 0.8, 0.32, 0.04, 0.32),
        polygon(-0.1, -0.65, -0.1, 0.32, -0.75, 0.32),
    ]
)
CROSS = Motif([bar(-0.3, -0.9, 0.3, 0.9), bar(-0.9, -0.3, 0.9, 0.3)])
DOME = Motif([arc(0, 0.45, 0.98, -90, 90)])
FIR = Motif(
    [
        mirrored(
            0, -1, 0.48, -0.38, 0.24, -0.38, 0.68, 0.15, 0.38, 0.15, 0.88, 0.7, 0.15, 0.7, 0.15, 1
        )
    ]
)
FISH = Motif(
    [
        polygon(0.3, 0, 1, -0.5, 0.88, 0, 1, 0.5),
        polygon(-0.4, -0.4, 0.1, -0.78, 0.2, -0.3),
        oval(-0.22, 0, 0.76, 0.52),
    ],
    [oval(-0.6, -0.1, 0.1)],
)
HOURGLASS = Motif([mirrored(0.7, -0.9, 0.12, 0, 0.7, 0.9)])
LEAF = Motif(
    [turned(LENS * [1.1, 1], 35), turned(bar(-0.05, 0.6, 0.05, 1.15), 35)],
    [turned(polygon(0, -0.7, 0.05, 0.75, -0.05, 0.75), 35)],
)
MUSHROOM = Motif(
    [mirrored(0.22, 0, 0.36, 0.9), arc(0, 0.1, 0.95, -90, 90)],
    [oval(-0.48, -0.2, 0.15), oval(0.02, -0.52, 0.17), oval(0.48, -0.18, 0.13)],
)
PINWHEEL_ON_STICK = Motif(
    [
        bar(-0.05, 0, 0.05, 1.08),
        *(turned(vane, 35) * 0.88 + [0, -0.22] for vane in FLAT_PINWHEEL.body),
    ],
    [oval(0, -0.22, 0.1)],
)
QUILT_PINWHEEL = Motif(around(polygon(0, 0, 0, -0.8, 0.8, -0.8), 4))
_SHELL_RIB = np.vstack([polygon(0, 0), arc(0, -1.15, 0.23, -90, 90)])
SHELL = Motif(
    [
        bar(-0.35, 0.5, 0.35, 0.85),
        *(np.add(turned(_SHELL_RIB, turn), [0, 0.65]) for turn in (-42, 42, -21, 21, 0)),
    ]
)
SIX_VANE_PINWHEEL = Motif(around(arc(0, -0.5, 0.5, 180, 360) * [0.66, 1], 6), HUB)
SQUARE = Motif([bar(-0.76, -0.76, 0.76, 0.76)])
UMBRELLA = Motif(
    [
        bar(-0.07, 0, 0.07, 0.72),
        np.vstack([arc(-0.2, 0.7, 0.27, 90, 270), arc(-0.2, 0.7, 0.13, 270, 90)]),
        arc(0, 0.05, 0.95, -90, 90),
    ]
)

# For each number, how many symbols stand in each row.
BAUHAUS_ROWS = [[1], [1, 1], [1, 2], [2, 2], [2, 1, 2], [2, 2, 2]]
# For each number, the centres of its symbols.
LAGOON_SPOTS = [
    [(250, 340)],
    [(190, 200), (310, 480)],
    [(160, 150), (345, 335), (175, 525)],
    [(140, 165), (360, 235), (140, 445), (360, 515)],
    [(125, 130), (375, 160), (250, 335), (120, 515), (372, 545)],
    [(135, 115), (362, 150), (128, 320), (368, 355), (140, 525), (365, 555)],
]
LAGOON_TURNS = [-10, 14, 6, -17, 18, -5]


def bauhaus(colour: int, shape: int, number: int) -> Image.Image:
    """Flat geometric symbols in rows, on bare white."""
    ink = ["#dd3322", "#1146b8", "#f4bf00", "#16171a", "#00966b", "#f47f1f"][colour]
    motif = [CIRCLE, SQUARE, DOME, HOURGLASS, CROSS, QUILT_PINWHEEL][shape]
    card, rows = MotifCard("white"), BAUHAUS_ROWS[number - 1]
    for row, count in enumerate(rows):
        for column in range(count):
            x, y = 250 + (column - (count - 1) / 2) * 205, 350 + (row - (len(rows) - 1) / 2) * 205
            card.stamp(motif, x, y, 84, ink)
    return card.finished()


def lagoon(colour: int, shape: int, number: int) -> Image.Image:
    """Outlined seaside pictures, tossed about on pale waves."""
    ink = ["#f0524d", "#2f74d0", "#ffcf33", "#4bb65a", "#a468cf", "#ff932e"][colour]
    motif = [FISH, BOAT, SHELL, UMBRELLA, STAR, PINWHEEL_ON_STICK][shape]
    radius = [160, 122, 104, 94, 86, 84][number - 1]
    card, across = MotifCard("#dff2f4"), np.linspace(0, 500, 80)
    for level in range(20, 700, 44):
        card.line(curve(across, level + 7 * np.sin(across / 13 + level)), "#bfe2e9", 5)
    card.rectangle((0, 662, 500, 700), "#f3dfae")
    for (x, y), turn in zip(LAGOON_SPOTS[number - 1], LAGOON_TURNS, strict=False):
        card.stamp(motif, x, y, radius, ink, "#26364a", 5, marks="white", turn=turn, seams=True)
    return card.finished()


def folk(colour: int, shape: int, number: int) -> Image.Image:
    """A wreath of cream woodland motifs on an earthy colour, with a stitched edge."""
    ink = ["#b8432f", "#35628f", "#5c7d3a", "#c8922a", "#75406e", "#54392b"][colour]
    motif = [LEAF, MUSHROOM, FIR, FLOWER, BUTTERFLY, SIX_VANE_PINWHEEL][shape]
    radius = [135, 108, 88, 80, 72, 70][number - 1]
    card, cream = MotifCard(ink), "#fbf1da"
    for _ in card.both_ends():
        card.rectangle((0, 0, 500, 30), cream)
        for scallop in range(25, 500, 50):
            card.dot(scallop, 28, 25, cream)
            card.dot(scallop, 30, 8, ink)
        for stitch in range(80, 620, 28):
            card.line(polygon(18, stitch, 18, stitch + 13), mix(ink, cream, 0.6), 4)
    across, down = (0, 0) if number == 1 else (146, 140 if number < 4 else 200)
    drop = 25 if number == 3 else 0  # A wreath of three would otherwise sit high on the card.
    for index in range(number):
        angle = 2 * np.pi * index / number
        x, y = 250 + across * np.sin(angle), 350 - down * np.cos(angle) + drop
        card.stamp(motif, x, y, radius, cream, marks=ink)
    return card.finished()


REPEATED_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "bauhaus": bauhaus,
    "lagoon": lagoon,
    "folk": folk,
}
