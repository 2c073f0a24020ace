"""Three stand-ins for a family game's deck. They were drawn without sight of the reader.

In each, colour 0 is blue and shape 0 is the pinwheel.
"""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageColor

from hexal_piles.canvas import SCALE, Canvas
from hexal_piles.drawing import (
    SIZE,
    TURN,
    arc,
    around,
    curve,
    mirrored,
    polygon,
    radial,
    spokes,
    turned,
)
from render.arrays import Points

WIDTH, HEIGHT = SIZE
MID_X, MID_Y = WIDTH / 2, HEIGHT / 2

type Shape = Sequence[Points]


def _mix(base: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(base), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


class _Card(Canvas):
    def disc(self, x: float, y: float, radius: float, ink: str) -> None:
        self.stamp([radial(1.0)], x, y, radius, ink)

    def frame(self, inset: int, corner: int, width: int, ink: str) -> None:
        box = [edge * SCALE for edge in (inset, inset, WIDTH - inset, HEIGHT - inset)]
        self.pen.rounded_rectangle(box, corner * SCALE, outline=ink, width=width * SCALE)

    def index(self, number: int, x: float, y: float, font: str, height: int, ink: str) -> None:
        self.numeral(number, x, y, font, height, ink)
        # From across the table a bare six reads as a nine.
        if number == 6:
            bar = mirrored(0.23, 0.44, 0.23, 0.5)
            self.stamp([bar], x, y, height, ink)


FUNFAIR_INKS = ("#1670c8", "#dc2a32", "#f2b007", "#2c9e48", "#7b3fa6", "#f477ae")
FUNFAIR_SHAPES: tuple[Shape, ...] = (
    around(polygon(0, 0, 0, -1.08, 0.52, -0.52), 4),
    [spokes(*(1.08, 0.5) * 5)],
    [
        curve(
            np.sin(TURN) ** 3 * 0.96,
            -(13 * np.cos(TURN) - 5 * np.cos(2 * TURN) - 2 * np.cos(3 * TURN) - np.cos(4 * TURN))
            / 16
            - 0.1,
        )
    ],
    [mirrored(0, -0.8, 0.38, -0.1, 0.92, -0.56, 0.72, 0.68)],
    [polygon(-0.12, -1, 0.56, -1, 0.2, -0.26, 0.68, -0.26, -0.36, 1.08, -0.1, 0.16, -0.62, 0.16)],
    [
        np.vstack([arc(0, -0.26, 0.74, -125, 125), polygon(0.3, 0.58, 0, 0.78, -0.3, 0.58)]),
        mirrored(0.04, 0.72, 0.18, 0.98),
    ],
)


def funfair(colour: int, shape: int, number: int) -> Image.Image:
    """A mass-market deck: one cream emblem on a coloured sunburst, with large numerals."""
    ink, cream = FUNFAIR_INKS[colour], "#fffaf0"
    deep = _mix(ink, "#1c1030", 0.45)
    card = _Card(ink)
    ray = np.vstack([polygon(0, 0), arc(0, 0, 1, -5, 5)])
    card.stamp(around(ray, 18), MID_X, MID_Y, 460, _mix(ink, cream, 0.13))
    card.frame(-20, 66, 40, cream)
    for _ in range(2):
        card.index(number, 108, 121, "Ubuntu-B.ttf", 164, deep)
        card.index(number, 102, 114, "Ubuntu-B.ttf", 164, cream)
        card.stamp(FUNFAIR_SHAPES[shape], 414, 88, 36, deep)
        card.half_turn()
    card.stamp(FUNFAIR_SHAPES[shape], MID_X + 8, MID_Y + 10, 150, deep)
    card.stamp(FUNFAIR_SHAPES[shape], MID_X, MID_Y, 150, cream)
    if shape == 0:
        card.disc(MID_X, MID_Y, 22, cream)
        card.disc(MID_X, MID_Y, 12, deep)
    return card.finished()


MEADOW_INKS = ("#3572b0", "#c43c45", "#e9902a", "#55933f", "#8d559f", "#654532")
_LEAF = np.vstack([arc(-0.6, 0, 1.17, 31, 149), arc(0.6, 0, 1.17, 211, 329)])
_WING = [arc(0.52, -0.34, 0.46), arc(0.42, 0.42, 0.36), polygon(0, 0, 0.4, -0.6, 0.6, 0.2)]
# Each symbol is a solid body, then the details printed over it in a tint.
MEADOW_SHAPES: tuple[tuple[Shape, Shape], ...] = (
    (
        [*around(arc(0, -0.52, 0.52, 0, 180) * [0.8, 1], 4), arc(0, 0, 0.2)],
        [arc(0, 0, 0.1)],
    ),
    ([*around(arc(0, -0.6, 0.38), 5), arc(0, 0, 0.5)], [arc(0, 0, 0.26)]),
    (
        [turned(_LEAF, 35), turned(mirrored(0.06, 0.8, 0.06, 1.18), 35)],
        [turned(mirrored(0, -0.7, 0.06, 0.74), 35)],
    ),
    (
        [arc(0, 0.1, 0.96, -90, 90), mirrored(0.22, 0, 0.32, 0.8, 0.22, 0.92)],
        [arc(-0.48, -0.2, 0.14), arc(0.02, -0.52, 0.16), arc(0.5, -0.18, 0.12)],
    ),
    (
        [*_WING, *(part * [-1, 1] for part in _WING), _LEAF * [0.24, 0.7]],
        [arc(0.56, -0.38, 0.16), arc(-0.56, -0.38, 0.16)],
    ),
    (
        [
            mirrored(0, -1.02, 0.5, -0.34, 0.26, -0.34, 0.68, 0.16, 0.4, 0.16, 0.86, 0.7),
            mirrored(0.14, 0.6, 0.14, 1),
        ],
        [],
    ),
)
# Symbol radius, then centres measured from the middle of the card.
MEADOW_LAYOUTS: tuple[tuple[int, tuple[tuple[int, int], ...]], ...] = (
    (150, ((0, 0),)),
    (108, ((0, -128), (0, 128))),
    (90, ((0, -112), (-106, 100), (106, 100))),
    (80, ((0, -172), (-124, 0), (124, 0), (0, 172))),
    (72, ((0, -172), (-138, -40), (138, -40), (-88, 152), (88, 152))),
    (68, ((0, -188), (-136, -90), (136, -90), (-136, 90), (136, 90), (0, 188))),
)


def meadow(colour: int, shape: int, number: int) -> Image.Image:
    """A picture-book deck for children too young for numerals: count the symbols."""
    ink, paper = MEADOW_INKS[colour], "#f8f4e6"
    card = _Card(paper)
    for _ in range(2):
        for x in range(0, WIDTH + 1, 50):
            card.disc(x, 30, 30, _mix(ink, paper, 0.68))
        for x in range(25, WIDTH, 50):
            card.disc(x, 10, 32, ink)
        card.half_turn()
    body, details = MEADOW_SHAPES[shape]
    radius, centres = MEADOW_LAYOUTS[number - 1]
    for place, (x, y) in enumerate(centres):
        lean = 0 if number == 1 else (-9, 8, -4, 11, 5, -10)[place]
        card.stamp(body, MID_X + x, MID_Y + y, radius, ink, lean)
        card.stamp(details, MID_X + x, MID_Y + y, radius, _mix(ink, paper, 0.8), lean)
    return card.finished()


TURBO_INKS = ("#3d9bff", "#ff5145", "#ffd62e", "#47d16c", "#e96fe6", "#f2f4f5")
TURBO_SHAPES: tuple[Shape, ...] = (
    [*around(polygon(0, 0, 0, -1.04, 0.3, -0.84, 0.42, -0.5), 5), arc(0, 0, 0.18)],
    [np.vstack([arc(0, 0, 0.88), arc(0, 0, 0.46, 360, 0)])],
    [spokes(1.02, 1.02, 1.02)],
    around(mirrored(0.28, -0.88, 0.28, 0.88), 4),
    [mirrored(0, -1.04, 0.72, 0, 0, 1.04)],
    [mirrored(0, -0.98, 0.8, -0.04, 0.32, -0.04, 0.32, 0.84)],
)


def turbo(colour: int, shape: int, number: int) -> Image.Image:
    """A racing deck: the number lights a six-part gauge, and each corner repeats it."""
    ink, asphalt, steel = TURBO_INKS[colour], "#2a2e35", "#414751"
    card = _Card(asphalt)
    square = [mirrored(1, -1, 1, 1)]
    for _ in range(2):
        for row in range(3):
            for column in range(row % 2, 7, 2):
                card.stamp(square, 178 + 24 * column, 52 + 24 * row, 12, "#737b87")
        for x in (80, WIDTH - 80):
            card.index(number, x, 84, "Ubuntu-BI.ttf", 104, ink)
        card.half_turn()
    card.frame(16, 26, 5, ink)
    card.disc(MID_X, MID_Y, 204, "#16181d")
    segment = np.vstack([arc(0, 0, 1, 4, 56), arc(0, 0, 0.83, 55.2, 4.8)])
    for step in range(6):
        card.stamp([segment], MID_X, MID_Y, 190, ink if step < number else steel, 60 * step)
    card.stamp(TURBO_SHAPES[shape], MID_X, MID_Y, 122, ink)
    return card.finished()


FAMILY_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "funfair": funfair,
    "meadow": meadow,
    "turbo": turbo,
}
