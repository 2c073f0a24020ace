"""A card that is drawn large and then reduced, since Pillow's polygons have hard edges."""

from PIL import Image, ImageDraw, ImageFont

from hexal_piles.drawing import FONTS, SIZE

SCALE = 3


class Canvas:
    """Takes the coordinates of the finished card."""

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (SIZE[0] * SCALE, SIZE[1] * SCALE), ground)
        self.pen = ImageDraw.Draw(self.image)

    def numeral(self, number: int, x: float, y: float, font: str, height: int, ink: str) -> None:
        lettering = ImageFont.truetype(FONTS / font, height * SCALE)
        self.pen.text((x * SCALE, y * SCALE), str(number), ink, lettering, "mm")

    def half_turn(self) -> None:
        self.image.paste(self.image.rotate(180))
