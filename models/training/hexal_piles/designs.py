"""Three Hexal designs that stand in for a bought deck. Training shares none of their code."""

import sys
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from render.arrays import Pixels, Points
from render.faces import HEIGHT, WIDTH

SIZE = (500, 700)
FONTS = Path(sys.prefix) / "fonts"
_T = np.linspace(0, 2 * np.pi, 180, endpoint=False)


def curve(x: Points, y: Points) -> Points:
    return np.stack([x, y], axis=1)


def radial(radii: Points | float, angles: Points = _T) -> Points:
    return curve(np.sin(angles) * radii, -np.cos(angles) * radii)


def mirrored(*right_half: float) -> Points:
    half = np.reshape(right_half, (-1, 2))
    return np.vstack([half, half[::-1] * [-1, 1]])


def spokes(*radii: float) -> Points:
    return radial(np.array(radii), np.arange(len(radii)) * 2 * np.pi / len(radii))


# In each design, the last three shapes are on no card that training draws.
PIP_SHAPES = [
    radial(0.9),
    mirrored(0, -0.9, 1, 0.85),
    spokes(*[1.1, 0.5] * 5),
    curve(np.sin(_T) * np.sin(_T / 2) * 0.95, -np.cos(_T)),  # drop
    mirrored(0, -0.3, 1, -0.8, 1, 0.8, 0, 0.3),  # bow tie
    mirrored(0, -1, 0.6, -0.3, 0.3, -0.3, 0.9, 0.55, 0.2, 0.55, 0.2, 1),  # fir
]
PANEL_SHAPES = [
    radial(1.05 - 0.75 * (_T * 5 / (2 * np.pi) % 1), _T),  # pinwheel
    mirrored(0.8, -0.8, 0.8, 0.8),
    curve(np.sin(_T) ** 3, (5 * np.cos(2 * _T) - 13 * np.cos(_T) + 2 * np.cos(3 * _T)) / 16 - 0.1),
    mirrored(0, -1, 0.8, -0.7, 0.8, 0.1, 0.5, 0.65, 0, 1),  # shield
    curve(np.cos(_T) - np.sin(_T) ** 2 * 0.7 + 0.05, np.cos(_T) * np.sin(_T) * 1.2),  # fish
    mirrored(0.75, -1, 0.65, -0.3, 0.14, 0.1, 0.14, 0.75, 0.6, 1),  # goblet
]
OUTLINE_SHAPES = [
    spokes(1.1, 0.85, 1.1, 0.85),
    mirrored(0.35, -1, 0.35, -0.35, 1, -0.35, 1, 0.35, 0.35, 0.35, 0.35, 1),
    radial(0.75 + 0.25 * np.cos(6 * _T)),
    mirrored(0.3, -1, 0.8, -0.75, 1, 0, 0.3, 0, 0.4, 1),  # mushroom
    mirrored(0, -0.45, 0.35, -0.45, 0.85, -1, 0.9, 0.3, 0.4, 0.85),  # cat
    np.reshape([-1, 1, -1, 0.3, -0.3, 0.3, -0.3, -0.3, 0.3, -0.3, 0.3, -1, 1, -1, 1, 1], (-1, 2)),
]
# For each number, how many symbols stand in each row.
PIP_ROWS = [[1], [1, 1], [2, 1], [1, 2, 1], [2, 1, 2], [2, 2, 2]]


def placed(shape: Points, x: float, y: float, radius: float) -> list[float]:
    return [float(part) for part in (shape * radius + [x, y]).ravel()]


def numeral(card: Image.Image, number: int, font: str, height: int, ink: str) -> None:
    """In the top left corner, and again in the opposite one."""
    for _ in range(2):
        lettering = ImageFont.truetype(FONTS / font, height)
        ImageDraw.Draw(card).text((85, 100), str(number), ink, lettering, "mm")
        card.paste(card.rotate(180))


def pips(colour: int, shape: int, number: int) -> Image.Image:
    """Repeated symbols and no numeral, on ivory inside a double rule."""
    ink = ["#d6336c", "#f08c00", "#2b8a3e", "#1864ab", "#0fb5c4", "#6b4226"][colour]
    card = Image.new("RGB", SIZE, "#fbf6e9")
    draw, rows = ImageDraw.Draw(card), PIP_ROWS[number - 1]
    for inset in (22, 36):
        draw.rounded_rectangle((inset, inset, 500 - inset, 700 - inset), 24, None, "#8a8272", 4)
    for row, count in enumerate(rows):
        for column in range(count):
            x, y = 250 + 200 * (column - (count - 1) / 2), 350 + 195 * (row - (len(rows) - 1) / 2)
            draw.polygon(placed(PIP_SHAPES[shape], x, y, 80), ink)
    return card


def panel(colour: int, shape: int, number: int) -> Image.Image:
    """One white symbol and corner numerals, on a rayed panel of the card's colour."""
    ink = ["#e03131", "#f59f00", "#37b24d", "#1c7ed6", "#7048e8", "#f06595"][colour]
    red, green, blue = (int(part * 0.86) for part in ImageColor.getrgb(ink)[:3])
    rayed = Image.new("RGB", SIZE, ink)
    for start in range(0, 360, 30):
        ImageDraw.Draw(rayed).pieslice(
            (-250, -150, 750, 850), start, start + 15, (red, green, blue)
        )
    card = Image.new("RGB", SIZE, "white")
    card.paste(rayed.crop((24, 24, 476, 676)), (24, 24))
    ImageDraw.Draw(card).polygon(placed(PANEL_SHAPES[shape], 250, 350, 165), "white")
    numeral(card, number, "Ubuntu-B.ttf", 150, "white")
    return card


def outline(colour: int, shape: int, number: int) -> Image.Image:
    """A tinted symbol with a heavy outline, and dark numerals, inside a grey hexagon."""
    ink = ["#c92a2a", "#d9a400", "#099268", "#3b5bdb", "#ae3ec9", "#495057"][colour]
    red, green, blue = (int(150 + part * 0.41) for part in ImageColor.getrgb(ink)[:3])
    card = Image.new("RGB", SIZE, "white")
    draw = ImageDraw.Draw(card)
    draw.polygon(placed(spokes(*[1] * 6), 250, 350, 255), "#eceef1")
    edge = placed(OUTLINE_SHAPES[shape], 250, 350, 150)
    draw.polygon(edge, (red, green, blue))
    draw.line(edge + edge[:4], ink, 26, "curve")
    numeral(card, number, "SourceCodePro-Bold.ttf", 140, "#212529")
    return card


DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "pips": pips,
    "panel": panel,
    "outline": outline,
}


def design_faces(name: str) -> list[Pixels]:
    """In the order of HEXAL_CARDS."""
    cards = (DESIGNS[name](c, s, n + 1) for c, s, n in np.ndindex(6, 6, 6))
    return [cv2.resize(np.asarray(c), (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA) for c in cards]
