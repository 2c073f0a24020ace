"""Three stand-ins for a bought deck, drawn by a model that saw neither reader nor other decks."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageColor

from hexal_piles.canvas import SCALE, Canvas
from hexal_piles.drawing import (
    TURN,
    arc,
    around,
    curve,
    mirrored,
    polygon,
    radial,
    spokes,
    turned,
)
from render.arrays import Points

# Overlapping parts of about unit radius, which print as one silhouette.
type Shape = Sequence[Points]


def _mix(ink: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(ink), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


DISC = [radial(1.0)]

POSTAGE_INKS = ("#b92b3a", "#24589f", "#2d7d4e", "#dc9a16", "#74408f", "#57402f")
POSTAGE_SHAPES: tuple[Shape, ...] = (
    # Crown, pinwheel, bell, aeroplane, key, fir.
    [mirrored(0, -0.85, 0.32, -0.05, 0.92, -0.6, 0.68, 0.7)],
    around(polygon(0, 0, 0, -1, 0.5, -0.5), 4),
    [
        np.vstack([arc(0, -0.3, 0.5, -90, 90), polygon(0.58, 0.3, 0.85, 0.62, -0.85, 0.62)]),
        mirrored(0.5, -0.3, 0.58, 0.3, 0.85, 0.62),
        arc(0, 0.7, 0.2),
        arc(0, -0.84, 0.13),
    ],
    [
        radial(1.0) * [0.17, 0.98],
        mirrored(0, -0.48, 1, 0.1, 1, 0.32, 0, 0.05),
        mirrored(0, 0.55, 0.45, 0.84, 0.45, 0.98, 0, 0.86),
    ],
    [
        np.vstack([arc(0, -0.52, 0.48), arc(0, -0.52, 0.2, 360, 0)]),
        polygon(-0.13, -0.15, 0.13, -0.15, 0.13, 1, -0.13, 1),
        polygon(0, 0.36, 0.5, 0.36, 0.5, 0.56, 0, 0.56, 0, 0.72, 0.5, 0.72, 0.5, 0.92, 0, 0.92),
    ],
    [mirrored(0, -1, 0.52, -0.2, 0.25, -0.2, 0.82, 0.62, 0.15, 0.62, 0.15, 0.95)],
)


def postage(colour: int, shape: int, number: int) -> Image.Image:
    """A one-ink engraved stamp, with its value in opposite corners."""
    ink, paper = POSTAGE_INKS[colour], "#f8f2e3"
    card = Canvas(_mix(ink, paper, 0.6))
    card.box(20, 20, paper)
    holes: list[tuple[float, float]] = [(x, y) for x in np.linspace(20, 480, 15) for y in (20, 680)]
    holes += [(x, y) for x in (20, 480) for y in np.linspace(20, 680, 21)]
    for x, y in holes:
        card.stamp(DISC, x, y, 9, _mix(ink, paper, 0.6))
    card.box(46, 46, ink)
    for y in range(58, 644, 8):
        line = [edge * SCALE for edge in (56, y, 444, y)]
        card.pen.line(line, _mix(ink, paper, 0.25), 2 * SCALE)
    for radius, ring in ((180, paper), (173, ink), (168, paper)):
        card.stamp(DISC, 250, 350, radius, ring)
    for _ in range(2):
        card.numeral(number, 118, 122, "Ubuntu-B.ttf", 160, paper)
        if number == 6:  # Half the table sees it upside down.
            card.stamp([mirrored(1, -0.13, 1, 0.13)], 114, 194, 28, paper)
        card.stamp(POSTAGE_SHAPES[shape], 388, 106, 40, paper)
        card.half_turn()
    card.stamp(POSTAGE_SHAPES[shape], 250, 350, 134, ink)
    return card.finished()


PICNIC_INKS = ("#e23b30", "#f58a1c", "#f3d02c", "#58ad43", "#3494dc", "#e877bb")
PICNIC_SHAPES: tuple[Shape, ...] = (
    # Apple, fish, toadstool, butterfly, pinwheel, ice cream.
    [
        *(arc(x, 0.2, 0.68) * [0.85, 1] for x in (-0.3, 0.3)),
        turned(radial(1.0) * [0.14, 0.36], 35) + np.array([0.17, -0.68]),
    ],
    [radial(1.0) * [0.75, 0.52] - [0.25, 0], polygon(0.3, 0, 0.98, -0.52, 0.85, 0, 0.98, 0.52)],
    [arc(0, 0.08, 0.92, -90, 90), mirrored(0.22, 0, 0.33, 0.78, 0.2, 0.88)],
    [
        *(arc(x, -0.35, 0.43) for x in (-0.53, 0.53)),
        *(arc(x, 0.4, 0.33) for x in (-0.4, 0.4)),
        radial(1.0) * [0.2, 0.55],
    ],
    around(arc(0, -0.5, 0.5, 0, 180), 4),
    [
        arc(0, -0.48, 0.5),
        arc(-0.38, -0.16, 0.22),
        arc(0.38, -0.16, 0.22),
        mirrored(0.46, -0.1, 0, 1),
    ],
)
PICNIC_PLACES = (
    [(0, 0)],
    [(0, -125), (0, 125)],
    [(-75, -170), (0, 0), (75, 170)],
    [(x, y) for x in (-90, 90) for y in (-135, 135)],
    [(0, 0), *((x, y) for x in (-95, 95) for y in (-175, 175))],
    [(x, y) for x in (-90, 90) for y in (-180, 0, 180)],
)
PICNIC_RADII = (145, 100, 78, 72, 68, 68)


def picnic(colour: int, shape: int, number: int) -> Image.Image:
    """A children's deck: outlined things to count, on a napkin on a gingham cloth."""
    ink, line = PICNIC_INKS[colour], "#43302a"
    card = Canvas("#ffffff")
    for column, row in np.ndindex(15, 21):
        threads = (column + 1) % 2 + (row + 1) % 2
        check = _mix("#ffffff", ink, 0.36 * threads)
        card.stamp([polygon(0, 0, 1, 0, 1, 1, 0, 1)], column * 100 / 3, row * 100 / 3, 34, check)
    card.box(44, 44, line, 40)
    card.box(47, 47, "#fffdf5", 37)
    radius = PICNIC_RADII[number - 1]
    for x, y in PICNIC_PLACES[number - 1]:
        # The lower ones face the other side of the table, as on a playing card.
        parts = [turned(part, 180 if y > 0 else 0) for part in PICNIC_SHAPES[shape]]
        # Smearing the silhouette outlines it without showing the seams between its parts.
        for dx, dy in arc(250 + x, 350 + y, 2.5 + radius / 35, steps=25):
            card.stamp(parts, dx, dy, radius, line)
        card.stamp(parts, 250 + x, 350 + y, radius, ink)
    return card.finished()


GAUGE_INKS = ("#7b45c4", "#0e9c8c", "#ee6a1a", "#d42569", "#86b817", "#1c66d8")
GAUGE_SHAPES: tuple[Shape, ...] = (
    # Bolt, cog, drop, rocket, sparkle, pinwheel.
    [polygon(0.35, -1, -0.62, 0.16, -0.08, 0.16, -0.35, 1, 0.62, -0.2, 0.08, -0.2)],
    [
        np.vstack([arc(0, 0, 0.7), arc(0, 0, 0.3, 360, 0)]),
        *around(mirrored(0.13, -0.94, 0.2, -0.6), 8),
    ],
    [curve(0.88 * np.sin(TURN) * np.sin(TURN / 2), -np.cos(TURN) * 0.95 - 0.05)],
    [mirrored(0, -1, 0.26, -0.66, 0.35, -0.3, 0.33, 0.15, 0.64, 0.5, 0.6, 0.85, 0.2, 0.58, 0, 0.9)],
    [spokes(*(1, 0.36) * 4)],
    around(polygon(0, 0.04, -0.14, -0.55, 0.2, -1, 0.42, -0.6, 0.12, -0.42, 0.1, 0), 6),
)


def gauge(colour: int, shape: int, number: int) -> Image.Image:
    """An instrument whose lit segments give the number, so that it reads from any seat."""
    ink, steel, dark, light = GAUGE_INKS[colour], "#c9ced4", "#262b33", "#ffffff"
    card = Canvas(steel)
    for _ in range(2):
        flash = polygon(0, 0, 500, 0, 500, 62, 235, 62, 125, 172, 0, 172)
        card.stamp([flash], 0, 0, 1, ink)
        for x in (330, 365, 400):
            card.stamp([polygon(22, 78, 40, 78, 18, 100, 0, 100)], x, 0, 1, dark)
        # A small index, for cards fanned in the hand.
        card.numeral(number, 62, 62, "SourceCodePro-BlackIt.ttf", 84, light)
        card.stamp(GAUGE_SHAPES[shape], 60, 128, 27, light)
        card.half_turn()
    card.stamp(DISC, 250, 350, 208, dark)
    for step in range(6):
        start, end = 60 * step + 5, 60 * step + 55
        segment = np.vstack([arc(0, 0, 1, start, end), arc(0, 0, 0.79, end, start)])
        card.stamp([segment], 250, 350, 194, light if step < number else "#3e4550")
    card.stamp(DISC, 250, 350, 139, ink)
    card.stamp(GAUGE_SHAPES[shape], 250, 350, 110, light)
    return card.finished()


NOVELTY_DESIGNS: dict[str, Callable[[int, int, int], Image.Image]] = {
    "postage": postage,
    "picnic": picnic,
    "gauge": gauge,
}
