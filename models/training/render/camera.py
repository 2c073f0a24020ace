"""What a room and a cheap camera do to a picture."""

import cv2
import numpy as np

from render.arrays import Pixels, Rng, log_uniform, pick, smooth_noise

_GRAIN = np.random.default_rng(0).standard_normal((768, 768, 3), dtype=np.float32)
LIGHT_CELLS = 24
# In degrees from overhead: about what a laptop on the table sees.
STEEPEST = 66


def motion_kernel(rng: Rng, longest: float) -> Pixels:
    reach = max(1, int(rng.uniform(0.2, 1) * longest / 2))
    kernel = np.zeros((2 * reach + 1,) * 2, np.float32)
    angle = rng.uniform(0, np.pi)
    dx, dy = round(reach * np.cos(angle)), round(reach * np.sin(angle))
    cv2.line(kernel, (reach - dx, reach - dy), (reach + dx, reach + dy), (1,))
    normalised: Pixels = kernel / kernel.sum()
    return normalised


def defocused(rng: Rng, picture: Pixels, widest: float) -> Pixels:
    """A hunting focus. Video keeps its colours coarse anyway, so the blur may not show in them."""
    width = max(2, round(rng.uniform(0.3, 1) * widest))
    soft = cv2.GaussianBlur(picture, (0, 0), width / 3.5)
    soft = pick(rng, [soft, cv2.blur(picture, (width | 1,) * 2)])
    if rng.random() < 0.5:
        return soft
    planes = cv2.cvtColor(picture, cv2.COLOR_RGB2YUV)
    planes[..., 0] = cv2.cvtColor(soft, cv2.COLOR_RGB2GRAY)
    return cv2.cvtColor(planes, cv2.COLOR_YUV2RGB)


def foreshortened(rng: Rng, picture: Pixels) -> Pixels:
    """A slanted view that has been stretched level again, and so has few rows to show."""
    squash = np.cos(np.radians(rng.uniform(0, STEEPEST)))
    small = cv2.resize(picture, None, fx=1, fy=squash, interpolation=cv2.INTER_AREA)
    return cv2.resize(small, picture.shape[1::-1])


def light(rng: Rng, picture: Pixels) -> Pixels:
    """Uneven and coloured light, cast shadows, glare and exposure."""
    size = picture.shape[1], picture.shape[0]
    field = 1 + smooth_noise(rng, LIGHT_CELLS, LIGHT_CELLS, 3) * rng.uniform(0, 0.14)
    if rng.random() < 0.2:
        edge = smooth_noise(rng, LIGHT_CELLS, LIGHT_CELLS, 3) * rng.uniform(2, 12)
        field *= 1 - np.clip(edge, 0, 1) * rng.uniform(0.15, 0.6)
    exposure = log_uniform(rng, 0.22, 0.7) if rng.random() < 0.2 else rng.uniform(0.65, 1.15)
    warmth = rng.normal(0.02, 0.09)
    cast = np.exp(np.array([warmth, 0, -1.3 * warmth]) + rng.normal(0, 0.04, 3)) * exposure
    gain = (field[..., None] * cast).astype(np.float32)
    lit: Pixels = picture.astype(np.float32) * cv2.resize(gain, size)
    if rng.random() < 0.22:
        spots = smooth_noise(rng, LIGHT_CELLS, LIGHT_CELLS, int(rng.integers(2, 6)))
        veil = cv2.resize(np.clip(spots, 0, 1.3) * rng.uniform(0.1, 0.6), size)[..., None]
        lit += veil * (min(255, 290 * exposure) - lit)
    lit = cv2.max(lit, np.zeros_like(lit))
    return cv2.convertScaleAbs(lit, alpha=0.92, beta=rng.uniform(0, 28) * exposure)


def under_lamp(rng: Rng, picture: Pixels) -> Pixels:
    """Now and then, a warm bulb that the camera has not corrected for."""
    warmth = rng.uniform(0.1, 0.8) if rng.random() < 0.35 else 0
    return cv2.transform(picture, np.diag(np.exp(warmth * np.array([0, -0.4, -1]))))


def recolour(rng: Rng, picture: Pixels) -> Pixels:
    saturation = rng.uniform(0.55, 1.25)
    matrix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.02, (3, 3))
    curve = 255 * (np.arange(256) / 255) ** log_uniform(rng, 0.7, 1.4)
    return cv2.LUT(cv2.transform(picture, matrix), curve.astype(np.uint8))


def grain(rng: Rng, picture: Pixels) -> Pixels:
    height, width = picture.shape[:2]
    y, x = rng.integers(768 - height), rng.integers(768 - width)
    return _GRAIN[y : y + height, x : x + width]


def capture(rng: Rng, picture: Pixels, softest: float) -> Pixels:
    """Focus, shake, noise, sharpening and compression."""
    picture = cv2.GaussianBlur(picture, (0, 0), 0.3 + softest * rng.random() ** 2)
    if rng.random() < 0.1:
        picture = cv2.filter2D(picture, -1, motion_kernel(rng, softest * 5))
    picture = cv2.addWeighted(
        picture, 1, grain(rng, picture), 8 * rng.random() ** 3, 0, dtype=cv2.CV_8U
    )
    if rng.random() < 0.3:
        amount = rng.uniform(0.3, 1.4)
        soft = cv2.GaussianBlur(picture, (0, 0), 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    if rng.random() < 0.7:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))]
        decoded = cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], cv2.IMREAD_COLOR)
        picture = picture if decoded is None else decoded
    return picture
