"""Cloths, backs and table tops that are hard to tell from what lies on them."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, log_uniform, pick, smooth_noise

CLOTH_SIDE, CLOTH_SPAN = 768, 6
DYES = [(178, 34, 40), (30, 56, 128), (28, 96, 60), (28, 28, 32), (214, 160, 44)]


def flowers(rng: Rng, repeat: float) -> Pixels:
    mask = np.zeros((CLOTH_SIDE, CLOTH_SIDE), np.uint8)
    for x, y in rng.integers(CLOTH_SIDE, size=(int((CLOTH_SIDE / repeat) ** 2), 2)):
        size, turn = repeat * rng.uniform(0.15, 0.4), rng.uniform(0, 60)
        axes, depth = (round(size), round(size / 4)), int(rng.integers(120, 256))
        for petals in (0, 60, 120):
            cv2.ellipse(mask, (int(x), int(y)), axes, turn + petals, 0, 360, (depth,), -1)
    return mask / 255


def patterned_cloth(rng: Rng) -> Pixels:
    """Gingham, tartan, stripes, dots or flowers, with a repeat of up to a card and a half."""
    repeats = round(CLOTH_SPAN / log_uniform(rng, 0.3, 1.5))
    wave = np.cos(np.linspace(0, repeats * 2 * np.pi, CLOTH_SIDE))
    check, tartan = (wave > 0) * 0.5, (wave > 0.3) * 0.35 + (np.abs(wave + 0.6) < 0.12) * 0.5
    dye = pick(
        rng,
        [
            check[:, None] + check,
            check[:, None] + check,
            (tartan[:, None] + tartan).clip(0, 1),
            check[:, None] * 2 + 0 * check,
            (wave[:, None] * wave > 0.7) * 1.0,
            flowers(rng, CLOTH_SIDE / repeats),
        ],
    )[..., None]
    colours = np.array([pick(rng, DYES), (236, 232, 222)])
    ink, ground = colours[::-1] if rng.random() < 0.3 else colours
    creases = 1 + 0.025 * smooth_noise(rng, CLOTH_SIDE, CLOTH_SIDE, 14)[..., None]
    woven = ((dye * ink + (1 - dye) * ground) * creases).clip(0, 255).astype(np.uint8)
    soft: Pixels = cv2.GaussianBlur(woven, (0, 0), 1.2)
    return soft


def dark_back(rng: Rng) -> Pixels:
    """A faint figure that runs to the very edge."""
    quarter = smooth_noise(rng, 125, 175, int(rng.integers(4, 30)))
    half = np.hstack([quarter, quarter[:, ::-1]])
    figure = (np.abs(np.vstack([half, half[::-1]])) < 0.25)[..., None] * rng.uniform(4, 40)
    ink = np.array(pick(rng, DYES[:4])) * rng.uniform(0.3, 0.6)
    back: Pixels = (ink + figure).astype(np.uint8)
    return back


def stained(surface: Pixels, colour: tuple[int, int, int]) -> Pixels:
    """The surface's grain, faintly, in another colour."""
    grey = cv2.cvtColor(surface, cv2.COLOR_RGB2GRAY).astype(np.float32)
    grain = 1 + 0.04 * (grey - grey.mean()) / max(float(grey.std()), 4)
    top: Pixels = (grain[..., None] * colour * 0.93).clip(0, 255).astype(np.uint8)
    return top
