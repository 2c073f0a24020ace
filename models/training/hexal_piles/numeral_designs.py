"""Three stand-ins for a bought deck that show one symbol and a numeral."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from hexal_piles.drawing import arc, around, mirrored, polygon, spokes, turned
from hexal_piles.motifs import (
    BOLT,
    CIRCLE,
    FLAT_PINWHEEL,
    HEART,
    HUB,
    LENS,
    MOON,
    STAR,
    Motif,
    MotifCard,
    bar,
    mix,
    oval,
)

ARROW = Motif([mirrored(0, -1, 0.85, 0, 0.35, 0, 0.35, 0.9)])
BELL = Motif(
    [
        np.vstack(
            [arc(0, -0.28, 0.52, -90, 90), polygon(0.6, 0.3, 0.88, 0.66, -0.88, 0.66, -0.6, 0.3)]
        ),
        oval(0, 0.76, 0.2),
        oval(0, -0.85, 0.14),
    ],
    [bar(-0.52, 0.36, 0.52, 0.46)],
)
CROWN = Motif([mirrored(0, -0.8, 0.38, -0.05, 0.95, -0.55, 0.72, 0.7)], [bar(-0.6, 0.38, 0.6, 0.5)])
DIAMOND = Motif([spokes(1, 0.72, 1, 0.72)])
FIVE_VANE_PINWHEEL = Motif(around(polygon(0, 0, -0.12, -1, 0.42, -0.62), 5), HUB)
HEXAGON = Motif([spokes(*[0.95] * 6)])
KEY = Motif(
    [
        oval(0, -0.52, 0.46),
        bar(-0.13, -0.2, 0.13, 1),
        bar(0, 0.38, 0.45, 0.58),
        bar(0, 0.74, 0.55, 0.96),
    ],
    [oval(0, -0.54, 0.2)],
)
ROUND_PINWHEEL = Motif(around(arc(0, -0.5, 0.5, 0, 180), 4), HUB)
SHIELD = Motif(
    [mirrored(0, -0.95, 0.35, -0.78, 0.78, -0.75, 0.76, 0.1, 0.62, 0.45, 0.35, 0.76, 0, 0.98)],
    [polygon(-0.5, 0.1, 0, -0.35, 0.5, 0.1, 0.44, 0.3, 0, -0.08, -0.44, 0.3)],
)
TOWER = Motif(
    [
        mirrored(
            0.15,
            -0.9,
            0.15,
            -0.65,
            0.36,
            -0.65,
            0.36,
            -0.9,
            0.66,
            -0.9,
            0.66,
            -0.35,
            0.46,
            -0.2,
            0.62,
            0.92,
        )
    ],
    [np.vstack([arc(0, 0.4, 0.18, -90, 90), polygon(0.18, 0.82, -0.18, 0.82)])],
)
TRIANGLE = Motif([polygon(0, -0.9, 0.95, 0.75, -0.95, 0.75)])


def sunburst(colour: int, shape: int, number: int) -> Image.Image:
    """A shadowed numeral above a symbol on a badge, on rays inside a white rim."""
    ink = ["#e3262d", "#1672d4", "#25a244", "#f6b80a", "#7d3cb5", "#f268ac"][colour]
    motif = [STAR, HEART, ROUND_PINWHEEL, BOLT, CIRCLE, TRIANGLE][shape]
    card, dark = MotifCard(ink), "#20203a"
    for ray in around(polygon(0, 0, -55, -520, 55, -520), 14):
        card.fill(np.add(ray, [250, 230]), mix(ink, "white", 0.16))
    card.box(-20, None, 62, "white", 42)
    for offset, fill in ((11, dark), (0, "white")):
        card.text(
            str(number), 245 + offset, 198 + offset, "Lato-BlackItalic.ttf", 330, fill, dark, 7
        )
    card.dot(250, 510, 138, "white", dark, 8)
    card.stamp(motif, 250, 508, 98, ink)
    return card.finished()


def herald(colour: int, shape: int, number: int) -> Image.Image:
    """One emblem and serif corner numerals, on parchment in a gilt frame."""
    ink = ["#9b1c2e", "#24478f", "#2c6b3f", "#d0921c", "#6f3585", "#33302e"][colour]
    motif = [CROWN, SHIELD, TOWER, KEY, BELL, FIVE_VANE_PINWHEEL][shape]
    parchment, gold = "#f2e6c8", "#b2924d"
    card = MotifCard(parchment)
    card.box(16, None, 14, ink, 7)
    card.box(30, None, 6, gold, 2)
    for leaf in around(LENS * [16, 13] + [0, -176], 30):
        card.fill(np.add(leaf, [250, 350]), gold)
    card.dot(250, 350, 158, "#faf3df", gold, 3)
    card.stamp(motif, 250, 350, 118, ink, gold, 3, marks=parchment)
    for _ in card.both_ends():
        card.text(str(number), 92, 108, "LiberationSerif-Bold.ttf", 155, ink)
        if number == 6:  # Underlined, or it would read as a nine from across the table.
            card.rectangle((64, 170, 120, 176), ink)
        for turn in (180, 225, 270):
            card.fill(np.add(turned(LENS * [17, 30] + [0, -34], turn), [448, 52]), gold)
    return card.finished()


def neon(colour: int, shape: int, number: int) -> Image.Image:
    """A glowing outline above a numeral, on a dark grid."""
    ink = ["#ff4fb8", "#3d9bff", "#5df26a", "#fff04d", "#ff7a2e", "#b27bff"][colour]
    motif = [HEXAGON, TRIANGLE, FLAT_PINWHEEL, MOON, ARROW, DIAMOND][shape]
    ground, grid = "#0d0b1e", "#201c40"
    card = MotifCard(ground)
    for at in range(0, 701, 50):
        card.line(polygon(at, 0, at, 700), grid, 2)
        card.line(polygon(0, at, 500, at), grid, 2)
    glow = [mix(ground, ink, 0.14), mix(ground, ink, 0.34), ink, mix(ink, "white", 0.7)]
    for width, tone in zip((36, 25, 15, 4), glow, strict=True):
        card.stamp(motif, 250, 225, 160, None, tone, width, seams=True)
        for x in (50, 360):
            card.line(polygon(x, 545, x + 90, 545), tone, width * 0.6)
    card.text(str(number), 250, 535, "Quicksand-Bold.ttf", 260, mix(ink, "white", 0.75), ink, 5)
    return card.finished()


NUMERAL_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "sunburst": sunburst,
    "herald": herald,
    "neon": neon,
}
