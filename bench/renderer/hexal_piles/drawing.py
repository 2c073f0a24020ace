"""What the stand-ins for a bought deck are drawn with. Training shares none of it."""

import sys
from pathlib import Path

import numpy as np

from render.arrays import Points

SIZE = (500, 700)
FONTS = Path(sys.prefix) / "fonts"
TURN = np.linspace(0, 2 * np.pi, 180, endpoint=False)


def curve(x: Points, y: Points) -> Points:
    return np.stack([x, y], axis=1)


def radial(radii: Points | float, angles: Points = TURN) -> Points:
    return curve(np.sin(angles) * radii, -np.cos(angles) * radii)


def polygon(*corners: float) -> Points:
    return np.reshape(corners, (-1, 2))


def arc(
    x: float, y: float, radius: float, start: float = 0, end: float = 360, steps: int = 72
) -> Points:
    """Degrees run clockwise from the top."""
    angles = np.radians(np.linspace(start, end, steps))
    return curve(x + radius * np.sin(angles), y - radius * np.cos(angles))


def turned(part: Points, degrees: float) -> Points:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return curve(part[:, 0] * cos - part[:, 1] * sin, part[:, 0] * sin + part[:, 1] * cos)


def around(part: Points, count: int) -> list[Points]:
    return [turned(part, 360 * step / count) for step in range(count)]


def mirrored(*right_half: float) -> Points:
    half = polygon(*right_half)
    return np.vstack([half, half[::-1] * [-1, 1]])


def spokes(*radii: float) -> Points:
    return radial(np.array(radii), np.arange(len(radii)) * 2 * np.pi / len(radii))


def placed(shape: Points, x: float, y: float, radius: float) -> list[float]:
    return [float(part) for part in (shape * radius + [x, y]).ravel()]
