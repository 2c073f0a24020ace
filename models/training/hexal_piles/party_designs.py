"""Three stand-ins for a bought party game: sweets, the seaside and outer space."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from hexal_piles.canvas import SCALE, Canvas
from hexal_piles.drawing import (
    SIZE,
    TURN,
    arc,
    around,
    curve,
    mirrored,
    placed,
    polygon,
    radial,
    spokes,
    turned,
)
from render.arrays import Points

Shape = list[Points]
_arc = partial(arc, steps=48)


def _oval(x: float, y: float, across: float, down: float) -> Points:
    return curve(x + across * np.sin(TURN), y - down * np.cos(TURN))


class _Card(Canvas):
    def edged(self, shape: Shape, x: float, y: float, radius: float, fill: str, edge: str) -> None:
        for part in shape:
            points = placed(part, x * SCALE, y * SCALE, radius * SCALE)
            self.pen.polygon(points, fill)
            self.pen.line(points + points[:4], edge, 4 * SCALE, "curve")

    def finished(self) -> Image.Image:
        return self.image.reduce(SCALE)


DISC = [radial(1.0)]

SHERBET_INKS = ("#e23a48", "#f58a1c", "#f5cd24", "#38a856", "#1f7fd6", "#8c4cbd")
SHERBET_SHAPES: tuple[Shape, ...] = (
    around(polygon(0, 0, 0, -1.05, 0.5, -0.5), 4),
    [spokes(*[1.05, 0.5] * 5)],
    [np.vstack([_arc(-0.45, -0.35, 0.5, -138, 64), _arc(0.45, -0.35, 0.5, -64, 138), [[0, 0.9]]])],
    [polygon(-0.15, -1, 0.55, -1, 0.2, -0.25, 0.7, -0.25, -0.35, 1.05, -0.1, 0.2, -0.65, 0.2)],
    [radial(0.8 + 0.2 * np.cos(6 * TURN))],
    [mirrored(0, -0.8, 0.42, -0.05, 0.95, -0.55, 0.72, 0.7)],
)


def sherbet(colour: int, shape: int, number: int) -> Image.Image:
    """One large symbol, and a numeral in every corner for every seat at the table."""
    ink, dark = SHERBET_INKS[colour], "#26233a"
    card = _Card("#ffffff")
    card.box(18, 18, ink, 30)
    for _ in range(2):
        for x in (98, 402):
            card.stamp(DISC, x, 102, 66, "#ffffff")
            card.numeral(number, x, 98, "Ubuntu-B.ttf", 104, dark)
            if number == 6:
                card.stamp([polygon(-1, -0.15, 1, -0.15, 1, 0.15, -1, 0.15)], x, 148, 22, dark)
        card.half_turn()
    card.stamp(SHERBET_SHAPES[shape], 258, 360, 165, dark)
    card.edged(SHERBET_SHAPES[shape], 250, 350, 165, "#ffffff", dark)
    return card.finished()


HARBOUR_INKS = ("#d9402f", "#efb21e", "#3d9a55", "#2563b8", "#ec7fb0", "#3b3b44")
HARBOUR_SHAPES: tuple[Shape, ...] = (
    [polygon(0.35, 0, 1, -0.5, 0.85, 0, 1, 0.5), _oval(-0.25, 0, 0.75, 0.52)],
    [
        polygon(0.08, -1, 0.85, 0.3, 0.08, 0.3),
        polygon(-0.08, -0.7, -0.08, 0.3, -0.75, 0.3),
        mirrored(0.95, 0.43, 0.6, 0.9),
    ],
    [*around(_arc(0, -0.52, 0.48, 0, 180), 5), radial(0.16)],
    [*around(polygon(-0.18, -0.66, 0, -1.03, 0.18, -0.66), 9), radial(0.56)],
    [np.vstack([[[0, -1]], _arc(0, 0.3, 0.67, 59, 301)])],
    [mirrored(0.3, 0.95, 0.12, 0.1), _arc(0, 0.25, 1, -90, 90)],
)
HARBOUR_PLACES = (
    ((250, 350),),
    ((250, 215), (250, 485)),
    ((155, 170), (250, 350), (345, 530)),
    ((152, 225), (348, 225), (152, 475), (348, 475)),
    ((148, 175), (352, 175), (250, 350), (148, 525), (352, 525)),
    ((155, 165), (345, 165), (155, 350), (345, 350), (155, 535), (345, 535)),
)


def harbour(colour: int, shape: int, number: int) -> Image.Image:
    """The symbol repeated, on a ruled cream ground inside a scalloped border."""
    ink = HARBOUR_INKS[colour]
    card = _Card("#fbf5e6")
    for y in range(50, 680, 25):
        card.pen.line((0, y * SCALE, SIZE[0] * SCALE, y * SCALE), "#ebe8da", 4 * SCALE)
    for _ in range(2):
        for x in range(0, 501, 50):
            card.stamp(DISC, x, 8, 34, ink)
        card.half_turn()
    radius = (155, 112, 88, 84, 79, 76)[number - 1]
    for x, y in HARBOUR_PLACES[number - 1]:
        card.edged(HARBOUR_SHAPES[shape], x, y, radius, ink, "#22304a")
    return card.finished()


ORBIT_INKS = ("#ff5a55", "#ffd23c", "#62d666", "#43a5ff", "#c383ff", "#f4f1ea")
ORBIT_SHAPES: tuple[Shape, ...] = (
    [np.vstack([_arc(0.1, 0, 0.95, 40, -220), _arc(0.55, 0, 0.745, -192, 12)])],
    [spokes(*[1.05, 0.36] * 4)],
    [radial(0.62), turned(_oval(0, 0, 1.08, 0.2), -25)],
    [mirrored(0, -1, 0.28, -0.68, 0.38, -0.25, 0.36, 0.2, 0.68, 0.55, 0.68, 0.92, 0.24, 0.66)],
    around(polygon(0, 0, -0.1, -1, 0.42, -0.62), 6),
    [mirrored(0.52, -0.68, 0.95, -0.18, 0, 0.95)],
)


def orbit(colour: int, shape: int, number: int) -> Image.Image:
    """A ring of six segments lit up to the number, which two corners repeat."""
    ink, ground = ORBIT_INKS[colour], "#191d38"
    card = _Card(ground)
    card.box(16, 16, ink, 28)
    card.box(22, 22, ground, 23)
    for _ in range(2):
        card.numeral(number, 84, 92, "SourceCodePro-Black.ttf", 120, ink)
        if number == 6:
            card.stamp(DISC, 132, 128, 9, ink)
        card.stamp(ORBIT_SHAPES[shape], 414, 92, 36, ink)
        card.half_turn()
    for step in range(6):
        start, end = 60 * step + 5, 60 * step + 55
        segment = np.vstack([_arc(0, 0, 1, start, end), _arc(0, 0, 0.82, end, start)])
        card.stamp([segment], 250, 350, 196, ink if step < number else "#2c3257")
    card.stamp(ORBIT_SHAPES[shape], 250, 350, 122, ink)
    return card.finished()


PARTY_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "sherbet": sherbet,
    "harbour": harbour,
    "orbit": orbit,
}
