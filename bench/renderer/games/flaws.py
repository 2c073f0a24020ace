"""Styles of light and of sensor. Each changes a frame's luma and chroma in place."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from games.plan import Plan
from render.arrays import Pixels, Rng, log_uniform, pick, smooth_noise

GREY = 128

type Flaw = Callable[[Pixels, Pixels, float], None]


def brighten(luma: Pixels, chroma: Pixels, gain: float) -> None:
    cv2.convertScaleAbs(luma, dst=luma, alpha=gain, beta=16 * (1 - gain))
    cv2.convertScaleAbs(chroma, dst=chroma, alpha=gain, beta=GREY * (1 - gain))


def bands(rng: Rng, width: int, height: int) -> Flaw:
    """A lamp that pulses while the shutter rolls down the picture."""
    period, depth = round(log_uniform(rng, 28, 280)), rng.uniform(0.15, 0.45)
    speed = pick(rng, [-1, 1]) * log_uniform(rng, 0.3, 7) * period
    wave = np.sin(np.arange(height + period) * math.tau / period) * log_uniform(rng, 1, 3)
    light = 255 * (1 - depth * (wave.clip(-1, 1) + 1) / 2)
    stripes = np.repeat(light.astype(np.uint8)[:, None], width, axis=1)

    def flaw(luma: Pixels, chroma: Pixels, t: float) -> None:
        cv2.multiply(luma, stripes[round(speed * t) % period :][:height], dst=luma, scale=1 / 240)

    return flaw


def flicker(rng: Rng, width: int, height: int) -> Flaw:
    """The whole picture beats against the mains, and now and then the lamp falters."""
    rate, depth = log_uniform(rng, 1.3, 11), rng.uniform(0.07, 0.22)

    def flaw(luma: Pixels, chroma: Pixels, t: float) -> None:
        dip = rng.uniform(0.55, 0.85) if rng.random() < 0.03 else 1
        brighten(luma, chroma, dip * (0.95 + depth * math.sin(math.tau * rate * t)))

    return flaw


def dappled_sun(rng: Rng, width: int, height: int) -> Flaw:
    """Warm patches of sun through leaves, which stir in gusts, amid blue shade."""
    small, reach = (width // 8, height // 8), 12
    cells = int(rng.integers(7, 16))
    across, down = (side + 2 * reach for side in small)
    boughs = [smooth_noise(rng, across, down, cells * k) for k in (1, 2)]
    rates, shade, edge = rng.uniform(1, 4, (2, 2)), rng.uniform(0.45, 0.7), rng.uniform(1.5, 4)

    def flaw(luma: Pixels, chroma: Pixels, t: float) -> None:
        gust = reach * 0.6 * math.sin(t * 0.31) * math.sin(t * 0.53 + 1)
        middles = np.array(small) / 2 + reach + gust * np.sin(rates * t)
        near, far = (
            cv2.getRectSubPix(bough, small, middle.tolist())
            for bough, middle in zip(boughs, middles, strict=True)
        )
        sun = np.clip((near + 0.6 * far) * edge, 0, 1)
        light = cv2.resize(((shade + (1.2 - shade) * sun) * 200).astype(np.uint8), (width, height))
        cv2.multiply(luma, light, dst=luma, scale=1 / 200)
        warmth = cv2.resize((sun * 12).astype(np.uint8), (width // 2, height // 2))
        for plane, sign in zip(np.split(chroma, 2), (-1, 1), strict=True):
            cv2.addWeighted(plane, 1, warmth.reshape(plane.shape), sign, -6 * sign, dst=plane)

    return flaw


def hunting(rng: Rng, width: int, height: int) -> Flaw:
    """Exposure, white balance and focus never settle."""
    times = np.cumsum(np.exp(rng.uniform(math.log(0.3), math.log(2.5), 2000)))
    gains = np.exp(rng.uniform(-0.45, 0.25, len(times)))
    casts = rng.uniform(-10, 10, len(times))
    blurs = rng.uniform(1, 4, len(times)) * (rng.random(len(times)) < 0.2)

    def flaw(luma: Pixels, chroma: Pixels, t: float) -> None:
        gain, cast, blur = (float(np.interp(t, times, values)) for values in (gains, casts, blurs))
        if radius := round(blur):
            cv2.blur(luma, (2 * radius + 1,) * 2, dst=luma)
        brighten(luma, chroma, gain)
        for plane, offset in zip(np.split(chroma, 2), (cast, -cast), strict=True):
            cv2.convertScaleAbs(plane, dst=plane, beta=offset)

    return flaw


def noisy(rng: Rng, width: int, height: int) -> Flaw:
    """A webcam in a dim room. Its noise is coarser than a pixel, so the encoder keeps it."""
    level, spread = rng.uniform(0.45, 0.75), rng.uniform(5, 11)
    coarse = rng.standard_normal((height, width), dtype=np.float32) * spread
    noise = (cv2.resize(coarse, None, fx=1.6, fy=1.6) * 1.4 + GREY).clip(0, 255).astype(np.uint8)

    def flaw(luma: Pixels, chroma: Pixels, t: float) -> None:
        brighten(luma, chroma, level)
        for plane, part in ((luma, 1), (chroma, 0.4)):
            x, y = rng.integers(height // 2, size=2)
            patch = noise[y : y + len(plane), x : x + width]
            cv2.addWeighted(plane, 1, patch, part, -GREY * part, dst=plane)

    return flaw


# The lamp's come before the sensor's.
FLAWS = {
    "dappled-sun": dappled_sun,
    "bands": bands,
    "flicker": flicker,
    "hunting": hunting,
    "noisy": noisy,
}


def flaws_of(plan: Plan) -> list[Flaw]:
    return [make(plan.rng(name), *plan.size) for name, make in FLAWS.items() if name in plan.styles]
