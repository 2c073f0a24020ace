"""A black design with no border, whose edge can hardly be seen in a pile."""

from PIL import Image

from hexal_piles.drawing import mirrored, polygon, spokes
from hexal_piles.motifs import FLAT_PINWHEEL, MOON, Motif, MotifCard, mix

ARROW = Motif([mirrored(0, -1, 0.85, 0, 0.35, 0, 0.35, 0.9)])
DIAMOND = Motif([spokes(1, 0.72, 1, 0.72)])
HEXAGON = Motif([spokes(*[0.95] * 6)])
TRIANGLE = Motif([polygon(0, -0.9, 0.95, 0.75, -0.95, 0.75)])


def neon(colour: int, shape: int, number: int) -> Image.Image:
    """A glowing outline above a numeral, on a dark grid."""
    ink = ["#ff4fb8", "#3d9bff", "#5df26a", "#fff04d", "#ff7a2e", "#b27bff"][colour]
    motif = [HEXAGON, TRIANGLE, FLAT_PINWHEEL, MOON, ARROW, DIAMOND][shape]
    ground, grid = "#0d0b1e", "#201c40"
    card = MotifCard(ground)
    for at in range(0, 701, 50):
        card.line(polygon(at, 0, at, 700), grid, 2)
        card.line(polygon(0, at, 500, at), grid, 2)
    glow = [mix(ground, ink, 0.14), mix(ground, ink, 0.34), ink, mix(ink, "white", 0.7)]
    for width, tone in zip((36, 25, 15, 4), glow, strict=True):
        card.stamp(motif, 250, 225, 160, None, tone, width)
        for x in (50, 360):
            card.line(polygon(x, 545, x + 90, 545), tone, width * 0.6)
    card.numeral(number, 250, 535, 260, mix(ink, "white", 0.75), ink, 5)
    return card.finished()
