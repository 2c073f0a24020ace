"""Light and cameras that spoil colours. Speed's suits have shapes, so only it trains on these."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, log_uniform, pick, smooth_noise
from render.camera import grain, motion_kernel


def grey(rng: Rng, picture: Pixels) -> Pixels:
    """A night mode, a monochrome camera, or a lamp of one colour, in which red is pale or black."""
    mix = pick(rng, [np.array([0.3, 0.59, 0.11]), rng.dirichlet([2, 3, 1.5])])
    kept = pick(rng, [0, 0, 0, rng.uniform(0, 0.35)])
    tint = np.exp(rng.normal(0, pick(rng, [0, 0, 0.05, 0.25]), (3, 1)))
    return cv2.transform(picture, (kept * np.eye(3) + (1 - kept) * mix) * tint / tint.max())


def tinted(rng: Rng, picture: Pixels) -> Pixels:
    gains = np.exp(rng.normal(0, 0.35, 3))
    return cv2.transform(picture, np.diag(gains / gains.max()))


def shaded(picture: Pixels, gain: Pixels) -> Pixels:
    gains = cv2.cvtColor(gain.astype(np.float32), cv2.COLOR_GRAY2RGB)
    return cv2.multiply(picture, gains, dtype=cv2.CV_8U)


def shadowed(rng: Rng, picture: Pixels) -> Pixels:
    edge = smooth_noise(rng, picture.shape[1], picture.shape[0], int(rng.integers(2, 5)))
    return shaded(
        picture, 1 - np.clip(edge * log_uniform(rng, 3, 40), 0, 1) * rng.uniform(0.3, 0.75)
    )


def banded(rng: Rng, picture: Pixels) -> Pixels:
    """A rolling shutter under a flickering lamp."""
    rows, columns = np.ogrid[: picture.shape[0], : picture.shape[1]]
    angle, period = rng.uniform(0, np.pi), log_uniform(rng, 12, 160)
    phase = (rows * np.cos(angle) + columns * np.sin(angle)) / period + rng.random()
    wave = np.clip(np.sin(2 * np.pi * phase.astype(np.float32)) * pick(rng, [1, 1, 4]), -1, 1)
    return shaded(picture, 1 - (wave + 1) * rng.uniform(0.05, 0.28))


def overexposed(rng: Rng, picture: Pixels) -> Pixels:
    return cv2.convertScaleAbs(picture, alpha=rng.uniform(1.2, 2), beta=rng.uniform(0, 45))


def starved(rng: Rng, picture: Pixels) -> Pixels:
    """A small sensor in a dim room, whose noise is partly smoothed away."""
    strength = float(picture[::4, ::4].std()) * rng.uniform(0.1, 0.4)
    noisy = cv2.addWeighted(picture, 1, grain(rng, picture), strength, 0, dtype=cv2.CV_8U)
    return cv2.GaussianBlur(noisy, (3, 3), rng.uniform(0.3, 0.9))


def smeared(rng: Rng, picture: Pixels) -> Pixels:
    return cv2.filter2D(picture, -1, motion_kernel(rng, 9))


TROUBLES = [
    (shadowed, 0.1),
    (banded, 0.07),
    (tinted, 0.1),
    (overexposed, 0.07),
    (smeared, 0.06),
    (starved, 0.08),
]


def in_odd_light(rng: Rng, picture: Pixels, grey_share: float = 0.1) -> Pixels:
    for trouble, share in [*TROUBLES, (grey, grey_share)]:
        if rng.random() < share:
            picture = trouble(rng, picture)
    return picture
