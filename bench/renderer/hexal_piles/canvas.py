"""A card that is drawn large and then reduced, since Pillow's polygons have hard edges."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from hexal_piles.drawing import FONTS, SIZE, placed, turned
from render.arrays import Points

SCALE = 3


class Canvas:
    """Takes the coordinates of the finished card."""

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (SIZE[0] * SCALE, SIZE[1] * SCALE), ground)
        self.pen = ImageDraw.Draw(self.image)

    def numeral(self, number: int, x: float, y: float, font: str, height: int, ink: str) -> None:
        lettering = ImageFont.truetype(FONTS / font, height * SCALE)
        self.pen.text((x * SCALE, y * SCALE), str(number), ink, lettering, "mm")

    def stamp(
        self, shape: Sequence[Points], x: float, y: float, radius: float, ink: str, turn: float = 0
    ) -> None:
        for part in shape:
            self.pen.polygon(placed(turned(part, turn), x * SCALE, y * SCALE, radius * SCALE), ink)

    def box(self, x: float, y: float, ink: str, rounding: float = 0) -> None:
        """Centred on the card, x from its sides and y from its ends."""
        edges = [edge * SCALE for edge in (x, y, SIZE[0] - x, SIZE[1] - y)]
        self.pen.rounded_rectangle(edges, rounding * SCALE, ink)

    def finished(self) -> Image.Image:
        return self.image.resize(SIZE, Image.Resampling.LANCZOS)

    def half_turn(self) -> None:
        self.image.paste(self.image.rotate(180))
