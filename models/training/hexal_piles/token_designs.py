"""Three stand-ins for a bought deck that count with tokens: die pips, lit segments and beads."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from hexal_piles.drawing import TURN, arc, around, curve, mirrored, polygon, spokes, turned
from hexal_piles.motifs import (
    BOLT,
    BUTTERFLY,
    FLOWER,
    HEART,
    HUB,
    MOON,
    Motif,
    MotifCard,
    bar,
    mix,
    oval,
)

BALLOON = Motif(
    [polygon(0, 0.55, 0.18, 0.95, -0.18, 0.95), oval(0, -0.17, 0.68, 0.83)],
    [turned(oval(-0.42, -0.3, 0.08, 0.22), 18)],
)
CAT = Motif(
    [
        polygon(-0.8, 0, -0.75, -0.92, -0.1, -0.45),
        polygon(0.8, 0, 0.75, -0.92, 0.1, -0.45),
        oval(0, 0.15, 0.9, 0.72),
    ],
    [
        oval(-0.35, 0, 0.11, 0.15),
        oval(0.35, 0, 0.11, 0.15),
        polygon(-0.14, 0.3, 0.14, 0.3, 0, 0.47),
    ],
)
CLOUD = Motif(
    [
        oval(-0.58, 0.2, 0.4),
        oval(0.58, 0.18, 0.42),
        oval(-0.04, -0.14, 0.54),
        bar(-0.58, 0.1, 0.58, 0.6),
    ]
)
DROP = Motif([np.vstack([polygon(0, -1), arc(0, 0.32, 0.64, 62, 298)])])
# Each vane is followed by its fold, so that an alternate ink shades the folds.
_VANE_AND_FOLD = (polygon(0, 0, 0, -1.05, 0.5, -0.5), polygon(0, 0, 0.5, -0.5, 0.5, 0))
FOLDED_PINWHEEL = Motif(
    [turned(part, turn) for turn in range(0, 360, 90) for part in _VANE_AND_FOLD], HUB
)
_HOOK = np.vstack([arc(0, -0.52, 0.52, 180, 0), polygon(0.14, -0.72, 0.14, -0.4)])
HOOKED_PINWHEEL = Motif([*around(_HOOK, 5), oval(0, 0, 0.2)])
HOUSE = Motif(
    [mirrored(0, -0.95, 0.98, -0.05, 0.68, -0.05, 0.68, 0.85)], [bar(-0.18, 0.2, 0.18, 0.74)]
)
PLANET = Motif([turned(oval(0, 0, 1.08, 0.25), -25), oval(0, 0, 0.62)])
ROCKET = Motif(
    [
        mirrored(0.2, 0.1, 0.68, 0.6, 0.68, 0.95, 0.15, 0.65),
        mirrored(0, -1.05, 0.27, -0.72, 0.4, -0.3, 0.39, 0.2, 0.25, 0.72),
    ],
    [oval(0, -0.28, 0.17)],
)
SPARKLE = Motif([curve(np.sin(TURN) ** 3, np.cos(TURN) ** 3) * 1.05])
SUN = Motif([spokes(*[1, 0.66] * 12)], [oval(0, 0, 0.42)])

_CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
DIE_FACES = [
    [(0, 0)],
    [(1, -1), (-1, 1)],
    [(1, -1), (0, 0), (-1, 1)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    [*_CORNERS, (-1, 0), (1, 0)],
]
NUMBER_WORDS = ["one", "two", "three", "four", "five", "six"]


def halves(colour: int, shape: int, number: int) -> Image.Image:
    """A domino: a two-tone symbol in the upper half, die pips in the coloured lower half."""
    ink = ["#ee5d50", "#2a6fdb", "#14a88e", "#eeb020", "#9256d0", "#66707c"][colour]
    motif = [FOLDED_PINWHEEL, DROP, CLOUD, SUN, HEART, HOUSE][shape]
    ground, dark = "#25272c", mix(ink, "black", 0.3)
    card = MotifCard(ground)
    card.box(18, "#f6f4ef", 26)
    card.rectangle((18, 370, 482, 682), ink, 26)
    card.rectangle((18, 360, 482, 400), ink)
    card.rectangle((0, 354, 500, 368), ground)
    if motif is FOLDED_PINWHEEL:
        card.stamp(motif, 250, 186, 138, ink, marks="white", alternate=dark)
    else:
        card.stamp(motif, 250, 186, 138, ink)
        right_half = MotifCard("black")
        right_half.stamp(motif, 250, 186, 138, "white")
        right_half.rectangle((0, 0, 250, 700), "black")
        card.image.paste(dark, (0, 0), right_half.image.convert("L"))
    for row, column in DIE_FACES[number - 1]:
        card.dot(250 + column * 125, 525 + row * 72, 41, "white", dark, 4)
    return card.finished()


def cosmos(colour: int, shape: int, number: int) -> Image.Image:
    """An emblem in a ring of lit segments, with corner numerals, on a field of stars."""
    ink = ["#ff5555", "#4aa3ff", "#52d685", "#ffd23f", "#d982ff", "#e8edf5"][colour]
    motif = [ROCKET, PLANET, MOON, SPARKLE, HOOKED_PINWHEEL, BOLT][shape]
    ground, porthole = "#15224a", "#0a1129"
    card = MotifCard(ground)
    # A fixed seed, since every card of a printed deck has the same stars.
    for x, y, size in np.random.default_rng(8).random((90, 3)):
        card.dot(x * 500, y * 700, 1 + 2 * size * size, "#8c9bc8")
    card.dot(250, 350, 218, porthole)
    for index in range(6):
        start, end = 60 * index + 6, 60 * index + 54
        segment = np.vstack([arc(250, 350, 208, start, end), arc(250, 350, 162, end, start)])
        card.fill(segment, ink if index < number else "#202c52")
    card.stamp(motif, 250, 350, 122, ink, marks=porthole)
    for _ in card.both_ends():
        card.fill(polygon(0, 0, 175, 0, 120, 122, 0, 122), ink)
        card.text(str(number), 68, 60, "OpenSans-ExtraBold.ttf", 100, ground)
    return card.finished()


def gingham(colour: int, shape: int, number: int) -> Image.Image:
    """A sticker, the number as a word and a row of beads, on a label over checked cloth."""
    ink = ["#e8608f", "#4c93dc", "#6db33f", "#f28c28", "#9273cf", "#946038"][colour]
    motif = [CAT, BALLOON, FOLDED_PINWHEEL, FLOWER, HOUSE, BUTTERFLY][shape]
    card, dark = MotifCard("white"), mix(ink, "black", 0.45)
    checks = [mix("white", ink, share) for share in (0.04, 0.32, 0.62)]
    for column, row in np.ndindex(10, 14):
        x, y = column * 50, row * 50
        card.rectangle((x, y, x + 50, y + 50), checks[column % 2 + row % 2])
    card.box(52, "#fffdf6", 70, ink, 6)
    folded = motif is FOLDED_PINWHEEL
    folds = mix(ink, "white", 0.45) if folded else None
    card.stamp(
        motif, 250, 250, 135, ink, dark, 6, marks="white", turn=-8, alternate=folds, seams=folded
    )
    card.text(NUMBER_WORDS[number - 1], 250, 466, "Caladea-BoldItalic.ttf", 120, dark)
    for bead in range(number):
        card.dot(250 + (bead - (number - 1) / 2) * 57, 570, 23, ink, dark, 4)
    return card.finished()


TOKEN_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "halves": halves,
    "cosmos": cosmos,
    "gingham": gingham,
}
