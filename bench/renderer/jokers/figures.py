"""The pictures on the measuring jokers. Training shares none of this."""

import numpy as np
from PIL import ImageFont

from hexal_piles.canvas import SCALE, Canvas
from hexal_piles.drawing import FONTS, arc, mirrored, polygon, spokes
from render.arrays import Points

BLACK, RED, WHITE = "#17171b", "#c8202c", "#fbfaf6"
BLUE, GOLD, GREEN, SKIN = "#24499c", "#e8b422", "#1f7a48", "#f4d2b0"
STAR = spokes(*[1, 0.4] * 5)
DISC = arc(0, 0, 1)
type Motley = tuple[str, str, str]


def write(card: Canvas, words: str, x: float, y: float, font: str, size: int, ink: str) -> None:
    lettering = ImageFont.truetype(FONTS / font, size * SCALE)
    card.pen.text((x * SCALE, y * SCALE), words, ink, lettering, "mm")


def outlined(card: Canvas, shape: Points, x: float, y: float, size: float, fill: str) -> None:
    corners = [(float(a), float(b)) for a, b in (shape * size + [x, y]) * SCALE]
    card.pen.polygon(corners, fill)
    card.pen.line([*corners, corners[0]], BLACK, 3 * SCALE, "curve")


def head(card: Canvas, x: float, y: float, size: float, motley: Motley, skin: str = SKIN) -> None:
    """A grinning face between a ruff and a cap of three bells."""
    outlined(card, spokes(*[1.25, 0.85] * 9) * [1, 0.5] + [0, 0.8], x, y, size, motley[2])
    outlined(card, DISC * [0.68, 0.85], x, y, size, skin)
    horn = polygon(0, -0.5, 0.3, -1.3, 0.9, -1.5, 1.5, -0.9, 1, -1.05, 0.7, -0.35)
    peak = mirrored(0, -2, 0.28, -1.4, 0.36, -0.5)
    for part, ink in zip((peak, horn, horn * [-1, 1]), motley[::-1], strict=True):
        outlined(card, part, x, y, size, ink)
    for across, down in [(-1.5, -0.8), (0, -2), (1.5, -0.8)]:
        outlined(card, arc(across, down, 0.16), x, y, size, motley[2])
    eyes = [arc(side * 0.26, -0.1, 0.08) for side in (-1, 1)]
    card.stamp([*eyes, arc(0, 0.18, 0.42, 105, 255)], x, y, size, BLACK)


def dancer(card: Canvas, x: float, y: float, size: float, motley: Motley, skin: str = SKIN) -> None:
    limbs = [
        polygon(-0.3, 0.2, 0, 0.3, -0.1, 0.8, -0.15, 1.2, -0.5, 1.25, -0.28, 1.1, -0.32, 0.75),
        polygon(0, 0.3, 0.25, 0.15, 0.68, 0.45, 0.5, 0.9, 0.72, 1, 0.35, 1, 0.45, 0.55),
        polygon(-0.25, -0.45, -0.55, -0.4, -0.62, -0.8, -0.75, -0.78, -0.68, -0.22, -0.25, -0.2),
        polygon(0.25, -0.45, 0.62, -0.15, 0.35, 0.15, 0.28, 0.05, 0.42, -0.14, 0.25, -0.22),
    ]
    for i, limb in enumerate(limbs):
        outlined(card, limb, x, y, size, motley[i % 2])
    tunic = polygon(0, -0.5, 0.28, -0.45, 0.2, 0, 0.36, 0.42, 0.16, 0.28, 0, 0.48)
    outlined(card, tunic, x, y, size, motley[0])
    outlined(card, tunic * [-1, 1], x, y, size, motley[1])
    outlined(card, STAR * 0.16 + [-0.68, -0.95], x, y, size, motley[2])
    head(card, x, y - size * 0.72, size * 0.24, motley, skin)


def owl(card: Canvas, x: float, y: float, size: float) -> None:
    body = mirrored(0, -0.8, 0.6, -1.1, 0.62, -0.4, 0.75, 0.3, 0.4, 1)
    outlined(card, body, x, y, size, "#8a5a34")
    outlined(card, arc(0, 0.42, 0.45), x, y, size, "#e6cfa4")
    for side in (-1, 1):
        outlined(card, arc(side * 0.3, -0.4, 0.27), x, y, size, WHITE)
        card.stamp([arc(side * 0.27, -0.4, 0.11)], x, y, size, BLACK)
    outlined(card, mirrored(0.12, -0.22, 0, 0.05), x, y, size, GOLD)


def rays(card: Canvas, inks: tuple[str, str]) -> None:
    for step in range(24):
        wedge = np.vstack([[0, 0], arc(0, 0, 1, step * 15, step * 15 + 15.5, 3)])
        card.stamp([wedge], 250, 350, 460, inks[step % 2])
