"""Two-tone motifs, and the card that outlines them, for the numeral, repeated and token designs."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from hexal_piles.drawing import (
    SIZE,
    TURN,
    arc,
    around,
    curve,
    polygon,
    radial,
    spokes,
    turned,
)
from render.arrays import Points

SCALE = 2
# Each font, and the Debian package that installs it.
FONT_PACKAGES = {
    "Caladea-BoldItalic.ttf": "fonts-crosextra-caladea",
    "Lato-BlackItalic.ttf": "fonts-lato",
    "LiberationSerif-Bold.ttf": "fonts-liberation",
    "OpenSans-ExtraBold.ttf": "fonts-open-sans",
    "Quicksand-Bold.ttf": "fonts-quicksand",
}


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
def _lettering(font: str, height: int) -> ImageFont.FreeTypeFont:
    """Cached, since Pillow searches the system's font folders for a bare file name."""
    try:
        return ImageFont.truetype(font, height * SCALE)
    except OSError as error:
        raise SystemExit(f"{font} is missing. Install {FONT_PACKAGES[font]}.") from error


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

    def dot(
        self, x: float, y: float, radius: float, ink: str, edge: str | None = None, width: int = 0
    ) -> None:
        bounds = [side * SCALE for side in (x - radius, y - radius, x + radius, y + radius)]
        self.pen.ellipse(bounds, ink, edge, width * SCALE)

    def rectangle(
        self,
        bounds: tuple[float, float, float, float],
        ink: str | None,
        rounding: float = 0,
        edge: str | None = None,
        width: int = 0,
    ) -> None:
        scaled = [side * SCALE for side in bounds]
        self.pen.rounded_rectangle(scaled, rounding * SCALE, ink, edge, width * SCALE)

    def box(
        self, inset: int, ink: str | None, rounding: float, edge: str | None = None, width: int = 0
    ) -> None:
        self.rectangle((inset, inset, SIZE[0] - inset, SIZE[1] - inset), ink, rounding, edge, width)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        font: str,
        height: int,
        ink: str,
        edge: str | None = None,
        width: int = 0,
    ) -> None:
        centre, lettering = (x * SCALE, y * SCALE), _lettering(font, height)
        self.pen.text(
            centre, words, ink, lettering, "mm", stroke_width=width * SCALE, stroke_fill=edge
        )

    def stamp(
        self,
        motif: Motif,
        x: float,
        y: float,
        radius: float,
        ink: str | None,
        edge: str | None = None,
        width: float = 0,
        *,
        marks: str | None = None,
        turn: float = 0,
        alternate: str | None = None,
        seams: bool = False,
    ) -> None:
        """`alternate` inks every second part. `seams` outlines each part, not the silhouette."""
        body, details = (
            [turned(part, turn) * radius + [x, y] for part in parts] for parts in motif
        )
        if edge and not seams:
            # The fill covers the inner half of this line.
            for part in body:
                self.line(np.vstack([part, part[:1]]), edge, 2 * width)
        for index, part in enumerate(body):
            if ink:
                self.fill(part, alternate if alternate and index % 2 else ink)
            if edge and seams:
                self.line(np.vstack([part, part[:1]]), edge, width)
        if marks:
            for part in details:
                self.fill(part, marks)

    def both_ends(self) -> Iterator[None]:
        """Runs a loop's body twice, with a half turn of the card after each pass."""
        for _ in range(2):
            yield
            self.image.paste(self.image.rotate(180))

    def finished(self) -> Image.Image:
        return self.image.resize(SIZE, Image.Resampling.LANCZOS)


LENS = curve(0.5 * np.sin(TURN) * abs(np.sin(TURN)) ** 0.6, -np.cos(TURN))
HUB = [oval(0, 0, 0.11)]

BOLT = Motif([polygon(0.4, -1, -0.65, 0.18, -0.08, 0.18, -0.35, 1, 0.68, -0.25, 0.1, -0.25)])
BUTTERFLY = Motif(
    [
        oval(-0.38, 0.42, 0.36, 0.4),
        oval(0.38, 0.42, 0.36, 0.4),
        oval(-0.5, -0.3, 0.46, 0.5),
        oval(0.5, -0.3, 0.46, 0.5),
        oval(0, 0, 0.12, 0.66),
    ],
    [oval(-0.55, -0.35, 0.18), oval(0.55, -0.35, 0.18)],
)
CIRCLE = Motif([radial(0.88)])
FLAT_PINWHEEL = Motif(around(polygon(0, 0, 0, -1, 0.55, -0.5), 4), HUB)
FLOWER = Motif([*around(oval(0, -0.58, 0.37, 0.4), 5), oval(0, 0, 0.4)], [oval(0, 0, 0.25)])
_HEART_RISE = 13 * np.cos(TURN) - 5 * np.cos(2 * TURN) - 2 * np.cos(3 * TURN) - np.cos(4 * TURN)
HEART = Motif([curve(np.sin(TURN) ** 3 * 0.95, -_HEART_RISE / 16 - 0.12)])
_MOON_HOLLOW = arc(0.575, 0, 0.823, 180, 360) * [0.8, 1] + [0.115, 0]
MOON = Motif([turned(np.vstack([arc(0.1, 0, 0.95, 30, -210), _MOON_HOLLOW]), -20)])
STAR = Motif([spokes(*[1.05, 0.47] * 5)])
