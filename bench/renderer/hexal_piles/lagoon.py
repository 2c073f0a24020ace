"""A design of small, scattered pictures, which are hard to count."""

import numpy as np
from PIL import Image

from hexal_piles.drawing import arc, curve, polygon, turned
from hexal_piles.motifs import FLAT_PINWHEEL, STAR, Motif, MotifCard, bar, oval

BOAT = Motif(
    [
        polygon(-0.95, 0.45, 0.95, 0.45, 0.6, 0.9, -0.6, 0.9),
        polygon(0.04, -1, 0.8, 0.32, 0.04, 0.32),
        polygon(-0.1, -0.65, -0.1, 0.32, -0.75, 0.32),
    ]
)
FISH = Motif(
    [
        polygon(0.3, 0, 1, -0.5, 0.88, 0, 1, 0.5),
        polygon(-0.4, -0.4, 0.1, -0.78, 0.2, -0.3),
        oval(-0.22, 0, 0.76, 0.52),
    ],
    [oval(-0.6, -0.1, 0.1)],
)
PINWHEEL_ON_STICK = Motif(
    [
        bar(-0.05, 0, 0.05, 1.08),
        *(turned(vane, 35) * 0.88 + [0, -0.22] for vane in FLAT_PINWHEEL.body),
    ],
    [oval(0, -0.22, 0.1)],
)
_SHELL_RIB = np.vstack([polygon(0, 0), arc(0, -1.15, 0.23, -90, 90)])
SHELL = Motif(
    [
        bar(-0.35, 0.5, 0.35, 0.85),
        *(np.add(turned(_SHELL_RIB, turn), [0, 0.65]) for turn in (-42, 42, -21, 21, 0)),
    ]
)
UMBRELLA = Motif(
    [
        bar(-0.07, 0, 0.07, 0.72),
        np.vstack([arc(-0.2, 0.7, 0.27, 90, 270), arc(-0.2, 0.7, 0.13, 270, 90)]),
        arc(0, 0.05, 0.95, -90, 90),
    ]
)

# For each number, the centres of its symbols.
LAGOON_SPOTS = [
    [(250, 340)],
    [(190, 200), (310, 480)],
    [(160, 150), (345, 335), (175, 525)],
    [(140, 165), (360, 235), (140, 445), (360, 515)],
    [(125, 130), (375, 160), (250, 335), (120, 515), (372, 545)],
    [(135, 115), (362, 150), (128, 320), (368, 355), (140, 525), (365, 555)],
]
LAGOON_TURNS = [-10, 14, 6, -17, 18, -5]


def lagoon(colour: int, shape: int, number: int) -> Image.Image:
    """Outlined seaside pictures, tossed about on pale waves."""
    ink = ["#f0524d", "#2f74d0", "#ffcf33", "#4bb65a", "#a468cf", "#ff932e"][colour]
    motif = [FISH, BOAT, SHELL, UMBRELLA, STAR, PINWHEEL_ON_STICK][shape]
    radius = [160, 122, 104, 94, 86, 84][number - 1]
    card, across = MotifCard("#dff2f4"), np.linspace(0, 500, 80)
    for level in range(20, 700, 44):
        card.line(curve(across, level + 7 * np.sin(across / 13 + level)), "#bfe2e9", 5)
    card.rectangle((0, 662, 500, 700), "#f3dfae")
    for (x, y), turn in zip(LAGOON_SPOTS[number - 1], LAGOON_TURNS, strict=False):
        card.stamp(motif, x, y, radius, ink, "#26364a", 5, marks="white", turn=turn)
    return card.finished()
