"""Two invented decks, drawn blind to the reader that they measure."""

import numpy as np
from PIL import Image, ImageDraw

from hexal_piles.canvas import Canvas
from hexal_piles.drawing import (
    arc,
    around,
    mirrored,
    placed,
    polygon,
    radial,
    spokes,
    turned,
)
from render.arrays import Points

DISC = [radial(1)]


def bar(width: float, height: float) -> Points:
    return mirrored(width / 2, -height / 2, width / 2, height / 2)


CIRCUS_COLOURS = ("#d7262e", "#1763c6", "#12914c", "#f08a0c", "#6d35a5", "#ee62a8")
CIRCUS_SHAPES = (
    around(polygon(0, 0, 0, -1, 0.5, -0.5), 4),
    [spokes(*[1, 0.45] * 5)],
    [mirrored(0, -0.85, 0.35, -0.05, 0.95, -0.6, 0.7, 0.7)],
    [arc(0, -0.3, 0.68), mirrored(0.4, 0.24, 0.06, 0.6, 0.2, 0.8, 0.04, 0.8, 0.04, 1)],
    [mirrored(0.55, -0.75, 0.45, 0.4, 0.95, 0.4, 0.9, 0.7)],
    [mirrored(0, -0.1, 0.95, -0.6, 0.95, 0.6, 0, 0.1), radial(0.27)],
)


def circus(colour: int, shape: int, number: int) -> Image.Image:
    """A poster numeral under a striped awning, with the symbol on a ball below it."""
    ink, cream, dark, gold = CIRCUS_COLOURS[colour], "#fffaf0", "#251a2e", "#ffd54a"
    card = Canvas(ink)
    flap = np.vstack([arc(0, 0, 1, 90, 270), polygon(-1, -2, 1, -2)])
    for stripe in range(9):
        x = (stripe + 0.5) * 500 / 9
        card.stamp([flap], x, 50, 28, dark)
        card.stamp([flap], x, 43, 28, gold if stripe % 2 else cream)
    for y in range(130, 680, 48):
        for x in (26, 474):
            card.stamp(DISC, x, y, 7, gold)
    for depth in range(12, -1, -2):
        card.numeral(number, 246 + depth, 228 + depth, "Ubuntu-B.ttf", 330, dark)
    card.numeral(number, 246, 228, "Ubuntu-B.ttf", 330, cream)
    for radius, paint in ((146, dark), (140, gold), (129, cream)):
        card.stamp(DISC, 250, 528, radius, paint)
    card.stamp(CIRCUS_SHAPES[shape], 250, 528, 104, ink)
    return card.finished()


SAMPLER_COLOURS = ("#b3202f", "#24519e", "#3c7d35", "#d18d08", "#86388c", "#38302c")
SAMPLER_SHAPES = (
    around(polygon(0, 0, -0.05, -1, 0.3, -0.95, 0.6, -0.6), 4),
    [arc(-0.47, -0.4, 0.5), arc(0.47, -0.4, 0.5), mirrored(0, -0.4, 0.88, -0.1, 0, 0.98)],
    [mirrored(0, -1, 0.55, -0.3, 0.28, -0.3, 0.9, 0.6, 0.17, 0.6, 0.17, 1)],
    [mirrored(0, -1, 1, 0, 0.7, 0, 0.7, 0.95, 0.22, 0.95, 0.22, 0.3)],
    [mirrored(0.25, -0.55, 0.75, -1, 0.8, -0.2, 0.95, 0.25, 0.7, 0.7, 0.3, 0.9)],
    [arc(0, 0.05, 0.98, -90, 90), mirrored(0.22, 0, 0.36, 0.98)],
)
SAMPLER_PLACES = (
    ((250, 350),),
    ((250, 220), (250, 480)),
    ((250, 165), (250, 350), (250, 535)),
    ((250, 160), (152, 350), (348, 350), (250, 540)),
    ((155, 170), (345, 170), (250, 350), (155, 530), (345, 530)),
    tuple((x, y) for x in (155, 345) for y in (170, 350, 530)),
)


def sampler(colour: int, shape: int, number: int) -> Image.Image:
    """Motifs in cross-stitch on linen, inside a stitched zigzag."""
    ink, pitch, cells = SAMPLER_COLOURS[colour], 8, 19
    card = Canvas("#e4d8bf")
    for line in range(2, 700, pitch):
        card.stamp([bar(1, 700)], line, 350, 1, "#d6c8ab")
        card.stamp([bar(500, 1)], 250, line, 1, "#d6c8ab")
    stitch = [turned(bar(1.4, 0.52), slant) for slant in (45, -45)]
    for _ in range(2):
        for step in range(81):
            sway = pitch * abs(step % 4 - 2)
            card.stamp(stitch, 22 + sway, 30 + step * pitch, pitch, ink)
            if 3 < step < 54:
                card.stamp(stitch, 22 + step * pitch, 22 + sway, pitch, ink)
        card.half_turn()
    # Each cell averages many pixels, so that a symmetric motif gets a symmetric chart.
    chart = Image.new("L", (cells * 20, cells * 20))
    for part in SAMPLER_SHAPES[shape]:
        ImageDraw.Draw(chart).polygon(placed(part, cells * 10, cells * 10, cells * 10), 255)
    stitched = np.argwhere(np.asarray(chart.reduce(20)) > 110) - cells // 2
    size = (16, 11, pitch)[min(number, 3) - 1]
    for x, y in SAMPLER_PLACES[number - 1]:
        for row, column in stitched:
            card.stamp(stitch, x + column * size, y + row * size, size, ink)
    return card.finished()
