"""Three boldly printed stand-ins for a bought deck. Training draws features that they have."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hexal_piles.drawing import FONTS, SIZE, TURN, curve, mirrored, numeral, placed, radial, spokes

NIGHT_SHAPES = [
    mirrored(0, -1, 0.75, 0, 0, 1),
    spokes(*[1.1, 0.4] * 4),
    mirrored(0.25, -1, 0.3, -0.3, 0.95, 0.9),  # flask
    radial(0.72 + 0.28 * np.cos(3 * TURN)),  # trefoil
    mirrored(0, -0.2, 0.45, -0.9, 1, -0.9, 0.3, 0.9),  # vee
    radial(0.85),
]
TILE_SHAPES = [
    mirrored(0, -1, 1, -0.1, 0.7, -0.1, 0.7, 0.9),  # house
    curve(np.cos(TURN), np.sin(TURN) * np.abs(np.sin(TURN)) * 0.6),  # eye
    mirrored(0, -0.8, 0.35, 0, 0.95, -0.6, 0.75, 0.7),  # crown
    spokes(*[1.05, 0.62] * 8),
    mirrored(0.9, -0.9, 0.9, -0.35, 0.25, -0.35, 0.25, 0.95),  # tee
    mirrored(0, 0.95, 1, -0.75),
]
MEDAL_SHAPES = [
    radial(0.3 + 0.75 * (TURN * 4 / (2 * np.pi) % 1), TURN),  # pinwheel
    spokes(*[1] * 5),
    curve(np.sin(TURN), np.sin(2 * TURN) * 0.55),  # figure of eight
    mirrored(0.5, -0.7, 1, -0.2, 0, 0.95),  # gem
    np.reshape(
        [0, -1, 0.7, 0.3, 0, 0.3, 1, 0.45, 0.6, 0.9, -0.7, 0.9, -1, 0.45, -0.1, 0.4], (-1, 2)
    ),
    radial(0.68 + 0.32 * np.abs(np.cos(2.5 * TURN))),  # blossom
]


def night(colour: int, shape: int, number: int) -> Image.Image:
    """Bright repeated symbols down a zigzag, and small numerals, on a dark card."""
    ink = ["#ff5d73", "#ffd23f", "#6bf178", "#35a7ff", "#c77dff", "#f5f5f5"][colour]
    card = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((18, 18, 482, 682), 26, "#1b1f3b")
    for i in range(number):
        x, y = 250 + 82 * (number > 1) * (-1) ** (i + 1), 350 + 88 * (i - (number - 1) / 2)
        draw.polygon(placed(NIGHT_SHAPES[shape], x, y, 66), ink)
    numeral(card, number, "Ubuntu-M.ttf", 96, "white")
    return card


def tiles(colour: int, shape: int, number: int) -> Image.Image:
    """A large numeral under a large symbol, both in the card's colour, between coloured bars."""
    ink = ["#e4572e", "#e8b100", "#4c9f38", "#17a2b8", "#2f3e9e", "#b5179e"][colour]
    card = Image.new("RGB", SIZE, "#f7f7f2")
    draw = ImageDraw.Draw(card)
    for left in (20, 456):
        draw.rectangle((left, 40, left + 24, 660), ink)
    draw.polygon(placed(TILE_SHAPES[shape], 250, 220, 135), ink)
    draw.text(
        (250, 510), str(number), ink, ImageFont.truetype(FONTS / "Inconsolata-Bold.ttf", 290), "mm"
    )
    return card


def medal(colour: int, shape: int, number: int) -> Image.Image:
    """One symbol in a white oval, and a dark numeral in a white disc at every corner."""
    ink = ["#d00000", "#ff8800", "#38b000", "#0077b6", "#7b2cbf", "#5c677d"][colour]
    card = Image.new("RGB", SIZE, ink)
    draw, lettering = ImageDraw.Draw(card), ImageFont.truetype(FONTS / "Ubuntu-R.ttf", 108)
    for _ in range(2):
        for x in (82, 418):
            ImageDraw.Draw(card).ellipse((x - 62, 22, x + 62, 146), "white")
            ImageDraw.Draw(card).text(
                (x, 84), str(number), "black", lettering, "mm", stroke_width=2
            )
        card.paste(card.rotate(180))
    draw.ellipse((55, 135, 445, 565), "white")
    draw.polygon(placed(MEDAL_SHAPES[shape], 250, 350, 145), ink)
    return card


BOLD_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "night": night,
    "tiles": tiles,
    "medal": medal,
}
