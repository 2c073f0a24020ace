"""Tables and lamps that training never shows: other surfaces, and light worked out another way."""

from dataclasses import dataclass

import cv2
import numpy as np

from render.arrays import Pixels, Rng, pick, smooth_noise

SIDE = 288
_Y, _X = np.meshgrid(*[np.linspace(-1, 1, SIDE, dtype=np.float32)] * 2, indexing="ij")
WAVELENGTHS = np.array([0.61, 0.55, 0.465])
DAYLIGHT = 6500


def blend(dark: list[int], pale: list[int], share: Pixels) -> Pixels:
    mixed: Pixels = dark + np.subtract(pale, dark) * np.clip(share, 0, 1)[..., None]
    return mixed.astype(np.uint8)


def table(rng: Rng) -> Pixels:
    """Wood, marble, tartan, felt or terrazzo."""
    turn = rng.uniform(0, np.pi)
    along, across = _X * np.cos(turn) + _Y * np.sin(turn), _Y * np.cos(turn) - _X * np.sin(turn)
    broad, fine, grit = (smooth_noise(rng, SIDE, SIDE, cells) for cells in (4, 30, 200))
    kind = rng.integers(5)
    if kind == 0:
        timber = pick(rng, [([70, 40, 24], [128, 82, 48]), ([176, 134, 84], [226, 192, 140])])
        return blend(*timber, (along * rng.uniform(5, 12) + broad + fine * 0.06) % 1 + grit * 0.1)
    if kind == 1:
        veins = np.abs(np.sin(along * 4 + broad * 1.5 + fine * 0.2)) ** 0.3
        return blend([110, 112, 120], [236, 234, 230], veins)
    if kind == 2:
        threads = sum((way * 3 % 1 < width) / 4 for way in (along, across) for width in (0.1, 0.5))
        return blend([20, 40, 60], pick(rng, [[200, 40, 40], [60, 150, 90]]), threads + grit * 0.06)
    if kind == 3:
        felt = pick(rng, [[36, 120, 80], [140, 36, 50], [40, 70, 150]])
        return blend([0, 0, 0], felt, 0.9 + grit * 0.05)
    return blend([90, 70, 66], [214, 204, 190], 3.5 - 3 * fine)


def glow(kelvin: float) -> Pixels:
    """A hot body's red, green and blue, by Wien's law."""
    spectrum: Pixels = np.exp(14388 / WAVELENGTHS * (1 / DAYLIGHT - 1 / kelvin))
    return spectrum


@dataclass(frozen=True)
class Lamp:
    """A lamp off to one side, a window's worth of fill, and a camera's partial white balance."""

    gain: Pixels
    noise: float

    def photograph(self, rng: Rng, scene: Pixels) -> Pixels:
        linear = cv2.GaussianBlur((scene / np.float32(255)) ** 2.2, (0, 0), rng.uniform(0.5, 1.1))
        lit: Pixels = linear * self.gain
        lit += np.sqrt(lit) * rng.standard_normal(lit.shape, dtype=np.float32) * self.noise
        picture: Pixels = np.clip(lit, 0, 1) ** (1 / 2.2) * 255
        return picture.astype(np.uint8)


def lamp(rng: Rng) -> Lamp:
    tint = glow(pick(rng, [2400, 2700, 2700, 3000, 4000, 5500, 8000])) ** rng.uniform(0.3, 0.8)
    x, y = rng.normal(0, 2, 2)
    falloff = (1 + ((_X - x) ** 2 + (_Y - y) ** 2) / 16) ** -1.5
    turn = rng.uniform(0, 2 * np.pi)
    # Somebody's shadow has its edge in the picture about half of the time.
    lit = np.clip((_X * np.cos(turn) + _Y * np.sin(turn) + rng.uniform(0, 2)) * 12, 0, 1)
    field = falloff * (1 - (1 - lit) * rng.uniform(0.2, 0.6))
    exposure = pick(rng, [0.12, 0.3, 0.5, 0.7, 0.9])
    gain = (field / field.mean())[..., None] * tint / tint.max() * exposure
    return Lamp(gain.astype(np.float32), rng.uniform(0.005, 0.025))
