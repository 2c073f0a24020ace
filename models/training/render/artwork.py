"""Pictures and words of no meaning, for jokers and for backs with a logo or a cartoon."""

from functools import cache
from pathlib import Path
from string import ascii_lowercase

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from render.arrays import Pixels, Rng, pick, smooth_noise
from render.doodles import DOODLES, doodle
from render.faces import HEIGHT, WIDTH, Ink, stamp
from render.indices import fonts, trimmed
from render.surfaces import colour
from render.symbols import SYMBOLS

PRIMARIES: list[Ink] = [(205, 30, 40), (240, 195, 40), (30, 70, 160), (25, 25, 25), (250, 250, 250)]


@cache
def lettering(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 30)


def word(font: Path, text: str, weight: int = 0) -> Pixels:
    sheet = Image.new("L", (34 * len(text) + 12, 52))
    ImageDraw.Draw(sheet).text((6, 4), text, 255, lettering(font), stroke_width=weight)
    return trimmed(np.asarray(sheet))


def symbol(rng: Rng) -> Pixels:
    if rng.random() < 0.6:
        return doodle(int(rng.integers(DOODLES)))
    return pick(rng, list(SYMBOLS.values()))(rng)


def print_collage(rng: Rng, face: Pixels, reach: tuple[float, float]) -> None:
    """Shapes heaped within `reach` of the middle, large ones first: a logo, or a cartoon."""
    greys: list[Ink] = [(shade,) * 3 for shade in (20, 130, 250, 250)]
    others: list[Ink] = [colour(rng) for _ in range(4)]
    inks = pick(rng, [PRIMARIES, greys, others])
    lined, paired = rng.random() < 0.6, rng.random() < 0.5
    for layer in range(pick(rng, [1, 2, 3, 6, 10, 14])):
        share = rng.uniform(0.55, 1) / (1 + layer) ** 0.5
        width, height = 2 * share * reach[0], 2 * share * rng.uniform(min(reach), max(reach))
        x, y = rng.uniform(-1, 1, 2) * (reach - np.array([width, height]) / 2)
        shape, ink = symbol(rng), pick(rng, inks)
        for side in (1, -1) if paired else (1,):
            place = WIDTH / 2 + side * x, HEIGHT / 2 + y
            if lined or not layer:
                stamp(face, shape[:, ::side], (25, 25, 25), *place, width + 3, height + 3)
            stamp(face, shape[:, ::side], ink, *place, width, height)


def print_figure(rng: Rng, face: Pixels, donor: Pixels, reach: tuple[float, float]) -> None:
    """The middle of a scanned card, warped and recoloured, and perhaps cut to a ragged shape."""
    width, height = int(2 * reach[0]), int(2 * reach[1])
    figure = donor[30:-30, 30:-30][:, :: pick(rng, [1, -1])]
    figure = cv2.resize(figure, (width, height))
    grid = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    across, down = (line + smooth_noise(rng, width, height, 4) * 4 for line in grid)
    figure = cv2.remap(figure, across, down, cv2.INTER_LINEAR, borderValue=(255, 255, 255))
    inked: Pixels = (255 - figure[..., rng.permutation(3)]) / np.float32(255)
    if rng.random() < 0.5:
        tints = np.dstack([smooth_noise(rng, width, height, 5) for _ in range(3)]) < 0.3
        washes: list[Pixels] = [tints, np.ones(3), 1 - rng.random(3) ** 2]
        inked = inked.mean(axis=2, keepdims=True) * pick(rng, washes)
    if rng.random() < 0.5:
        inked = inked * (cv2.resize(symbol(rng), (width, height))[..., None] / 255)
    top, left = (HEIGHT - height) // 2, (WIDTH - width) // 2
    region = face[top : top + height, left : left + width]
    region[:] = region * (1 - inked)


def print_words(rng: Rng, face: Pixels, ink: Ink, top: float, lines: int, width: float) -> None:
    font, height = pick(rng, fonts()), rng.uniform(5, 10 if lines > 2 else 22)
    for y in top + np.arange(lines) * height * 1.5:
        text = "".join(rng.choice([*ascii_lowercase, *"    "], int(width / height * 1.3) + 2))
        mask = word(font, pick(rng, [f"s{text}".title(), f"s{text}".upper()]))
        if y < HEIGHT - 20:
            stamp(face, mask, ink, WIDTH / 2, y, width * rng.uniform(0.75, 1), height)
