"""Two-tone motifs, and the card that outlines them, for `neon` and `lagoon`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from hexal_piles.drawing import SIZE, arc, around, polygon, spokes, turned
from render.arrays import Points

SCALE = 2
FONT = "Quicksand-Bold.ttf"


class Motif(NamedTuple):
    """Polygons of about unit radius. The marks lie on the body, in a second colour."""

    body: Sequence[Points]
    marks: Sequence[Points] = ()


def mix(start: str, end: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def oval(x: float, y: float, across: float, down: float | None = None) -> Points:
    return arc(0, 0, 1, steps=48) * [across, down or across] + [x, y]


def bar(left: float, top: float, right: float, bottom: float) -> Points:
    return polygon(left, top, right, top, right, bottom, left, bottom)


@cache
def _lettering(height: int) -> ImageFont.FreeTypeFont:
    """Cached, since Pillow searches the system's font folders for a bare file name."""
    try:
        return ImageFont.truetype(FONT, height * SCALE)
    except OSError as error:
        raise SystemExit(f"{FONT} is missing. Install fonts-quicksand.") from error


class MotifCard:
    """Like Canvas, at a scale of its own and with outlines."""

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (SIZE[0] * SCALE, SIZE[1] * SCALE), ground)
        self.pen = ImageDraw.Draw(self.image)

    def fill(self, points: Points, ink: str) -> None:
        self.pen.polygon((points * SCALE).ravel().tolist(), ink)

    def line(self, points: Points, ink: str, width: float) -> None:
        self.pen.line((points * SCALE).ravel().tolist(), ink, round(width * SCALE))
        # Pillow leaves the ends square and the joints open.
        for x, y in points:
            self.dot(x, y, width / 2 - 0.25, ink)

    def dot(self, x: float, y: float, radius: float, ink: str) -> None:
        bounds = [side * SCALE for side in (x - radius, y - radius, x + radius, y + radius)]
        self.pen.ellipse(bounds, ink)

    def rectangle(self, bounds: tuple[float, float, float, float], ink: str) -> None:
        self.pen.rectangle([side * SCALE for side in bounds], ink)

    def numeral(
        self, number: int, x: float, y: float, height: int, ink: str, edge: str, width: int
    ) -> None:
        centre, lettering = (x * SCALE, y * SCALE), _lettering(height)
        self.pen.text(
            centre, str(number), ink, lettering, "mm", stroke_width=width * SCALE, stroke_fill=edge
        )

    def stamp(
        self,
        motif: Motif,
        x: float,
        y: float,
        radius: float,
        ink: str | None,
        edge: str,
        width: float,
        *,
        marks: str | None = None,
        turn: float = 0,
    ) -> None:
        body, details = (
            [turned(part, turn) * radius + [x, y] for part in parts] for parts in motif
        )
        for part in body:
            if ink:
                self.fill(part, ink)
            self.line(np.vstack([part, part[:1]]), edge, width)
        if marks:
            for part in details:
                self.fill(part, marks)

    def finished(self) -> Image.Image:
        return self.image.resize(SIZE, Image.Resampling.LANCZOS)


HUB = [oval(0, 0, 0.11)]

FLAT_PINWHEEL = Motif(around(polygon(0, 0, 0, -1, 0.55, -0.5), 4), HUB)
_MOON_HOLLOW = arc(0.575, 0, 0.823, 180, 360) * [0.8, 1] + [0.115, 0]
MOON = Motif([turned(np.vstack([arc(0.1, 0, 0.95, 30, -210), _MOON_HOLLOW]), -20)])
STAR = Motif([spokes(*[1.05, 0.47] * 5)])
