"""Invented jokers. Their pictures are anything at all, and no corner holds a rank with a suit."""

from collections.abc import Callable

import cv2
import numpy as np

from render.arrays import Pixels, Rng, log_uniform, pick
from render.artwork import print_collage, print_figure, print_words, symbol, word
from render.faces import HEIGHT, WIDTH, Ink, stamp
from render.indices import fonts
from render.surfaces import colour, scatter_clutter
from render.symbols import SYMBOLS

NAMES = ["JOKER"] * 9 + ["Joker"] * 3 + ["joker", "JOLLY", "JOKER!", "WILD", "COMODIN"]
type Corner = Callable[[Pixels], None]


def spelled(rng: Rng, ink: Ink, x: float, y: float) -> Corner:
    """The name down the edge, a letter to a line. Its J is not a jack's."""
    font, weight, name = pick(rng, fonts()), pick(rng, [0, 0, 1]), pick(rng, NAMES)
    height = min(log_uniform(rng, 8, 27), 135 / len(name))
    first, width = pick(rng, [1, 1, 1.4]), rng.uniform(0.7, 1.25)
    letters = [word(font, letter, weight) for letter in name]

    def draw(end: Pixels) -> None:
        top = y
        for i, letter in enumerate(letters):
            tall = height * (1 if i else first)
            wide = tall * width * min(1, letter.shape[1] / letter.shape[0])
            stamp(end, letter, ink, x + height * width / 2, top + tall / 2, wide, tall)
            top += tall + height * 0.18

    return draw


def titled(rng: Rng, ink: Ink, x: float, y: float) -> Corner:
    """The name in one line, along the end or along the side."""
    name = word(pick(rng, fonts()), pick(rng, NAMES), pick(rng, [0, 1]))
    length, height = rng.uniform(40, 105), rng.uniform(10, 24)
    if rng.random() < 0.3:
        name = np.rot90(name, pick(rng, [1, 3])).copy()
        return lambda end: stamp(end, name, ink, x + height / 2, y + length / 2, height, length)
    middle = pick(rng, [x + length / 2, WIDTH / 2])
    return lambda end: stamp(end, name, ink, middle, y + height / 2, length, height)


def badge(rng: Rng) -> Pixels:
    sign = pick(rng, ["star"] * 6 + ["sparkle", "hexagram", "burst", "flower", "crown", "smile"])
    mask = cv2.resize(SYMBOLS[sign](rng) if rng.random() < 0.8 else symbol(rng), (48, 48))
    if rng.random() < 0.55:
        return mask
    ring = cv2.circle(np.zeros((64, 64), np.uint8), (32, 32), 29, (255,), pick(rng, [-1, 3, 5]))
    return cv2.absdiff(ring, np.pad(mask, 8))


def signed(rng: Rng, ink: Ink, x: float, y: float) -> Corner:
    """A badge, or an initial with no suit under it, where a rank would be."""
    height = rng.uniform(14, 30)
    initial = word(pick(rng, fonts()), pick(rng, ["J", "J", "J", "$", "$", "JK", "Jo", "?"]))
    lettered = initial, height * min(1.1, initial.shape[1] / initial.shape[0] * 1.2)
    emblem = badge(rng), height * 0.9
    signs = pick(rng, [[emblem]] * 4 + [[lettered]] * 3 + [[lettered, (SYMBOLS["star"](rng), 16)]])
    middle = x + max(7, signs[0][1] / 2)

    def draw(end: Pixels) -> None:
        for line, (mask, width) in enumerate(signs):
            tall = width if line else height
            stamp(end, mask, ink, middle, y + line * (height + 3) + tall / 2, width, tall)

    return draw


def print_corners(rng: Rng, face: Pixels, ink: Ink) -> None:
    x, y = rng.uniform(3, 12), rng.uniform(5, 15)
    style = pick(rng, [spelled] * 4 + [signed] * 4 + [titled] * 2)
    corners = [style(rng, ink, x, y)]
    if style is signed and rng.random() < 0.2:
        corners.append(pick(rng, [spelled(rng, ink, x, y + 34), titled(rng, ink, 40, y)]))
    if style is not titled and rng.random() < 0.2:
        corners.append(style(rng, ink, WIDTH - x - 20, y))
    for draw in corners:
        draw(face)
        draw(face[::-1, ::-1])


def invent_joker(rng: Rng, jokers: list[Pixels], court: Pixels) -> Pixels:
    white = rng.uniform(232, 255)
    paper = white, white - rng.uniform(0, 6), white - pick(rng, [0, 0, 6, 25])
    face = np.full((HEIGHT, WIDTH, 3), paper, np.uint8)
    ink: Ink = pick(rng, [(20, 20, 25)] * 3 + [(205, 25, 40)] * 2 + [colour(rng)])
    ink = ink if min(ink) < 140 else (30, 60, 150)
    reach = rng.uniform(38, 68), rng.uniform(55, 98)
    kind = rng.random()
    # With bare corners, a court's picture would be a court, and a coloured ground a back.
    indexed = kind < 0.28 or rng.random() < 0.8
    if kind < 0.08:
        face[:] = np.array(colour(rng)) * rng.uniform(0.2, 0.8)
        scatter_clutter(rng, face)
        print_collage(rng, face, reach)
        ink = pick(rng, [paper, (245, 215, 70)])
    elif kind < 0.28:
        print_figure(rng, face, court, reach)
    elif kind < 0.55:
        print_figure(rng, face, pick(rng, jokers), reach)
    elif kind < 0.94:
        print_collage(rng, face, reach)
    else:
        print_words(rng, face, ink, HEIGHT / 2 - reach[1], int(rng.integers(6, 16)), 2 * reach[0])
    if rng.random() < 0.25:
        top = HEIGHT / 2 + pick(rng, [1, 1, -1]) * rng.uniform(45, 85)
        print_words(rng, face, ink, top, pick(rng, [1, 2]), rng.uniform(50, 110))
    if rng.random() < 0.2:
        left, top = int(rng.integers(6, 34)), int(rng.integers(6, 24))
        cv2.rectangle(face, (left, top), (WIDTH - left, HEIGHT - top), colour(rng), 1)
    if indexed:
        print_corners(rng, face, ink)
    return face
