"""The room's light, and what a cheap camera makes of it."""

import math

import cv2
import numpy as np

from games.flaws import flaws_of
from games.plan import Plan
from games.table import Table
from render.arrays import Pixels, Points, pick

BLACK, GREY = 16, 128
TINTS = [(1, 0.8, 0.55), (0.72, 0.86, 1), (0.85, 1, 0.75), (1, 0.75, 0.85)]


def tint(plan: Plan) -> Points:
    coloured = "coloured-light" in plan.habits
    return np.array(pick(plan.rng("tint"), TINTS) if coloured else (1.0, 1.0, 1.0))


def mishap(table: Table, kind: str) -> float:
    """Notes a moment of play at which this goes wrong, if the plan has it. Otherwise never."""
    if kind not in table.plan.habits:
        return math.inf
    t = table.plan.rng(kind).uniform(*table.play_in_view)
    table.note(kind, t)
    return t


class Sensor:
    def __init__(self, table: Table) -> None:
        self.plan = plan = table.plan
        self.rng = rng = plan.rng("sensor")
        width, height = plan.size
        rows, columns = np.linspace(-1, 1, height)[:, None], np.linspace(-1, 1, width)
        x, y = rng.uniform(-0.6, 0.6, 2) if plan.grain else (0, -0.1)
        falloff = 1 - 0.15 * (columns - x) ** 2 - 0.08 * (rows - y) ** 2
        self.pool = (falloff.clip(0.5, 1) * 255).astype(np.uint8)
        self.level = rng.uniform(0.4, 0.55) if "dim" in plan.habits else 1.0
        if plan.grain:
            self.level *= rng.uniform(0.8, 1.05)
        grain = rng.standard_normal((height + 64, width + 64), dtype=np.float32) * plan.grain
        self.grain = (grain + 8).round().clip(0, 16).astype(np.uint8)
        self.lamp_off = mishap(table, "lamp-switched-off")
        self.refocus = mishap(table, "focus-hunting")
        self.flaws = flaws_of(plan)

    def gain(self, t: float) -> float:
        gain = self.level
        if t > self.lamp_off:
            # The camera wins back some of the light within a second or two.
            gain *= 0.58 - 0.3 * math.exp((self.lamp_off - t) / 0.8)
        if "exposure-hunting" in self.plan.habits:
            gain *= 1 + 0.13 * math.sin(t * 2.1) * math.sin(t * 0.37) + 0.04 * math.sin(t * 5.3)
        return gain

    def defocus(self, t: float) -> int:
        """The width of the blur in pixels. Once the focus hunts, it does so every 9 s."""
        since = (t - self.refocus) % 9 if t > self.refocus else math.inf
        return 1 + 2 * round(3.4 * math.sin(since / 1.2 * math.pi)) if since < 1.2 else 1

    def expose(self, frame: Pixels, t: float) -> Pixels:
        """From RGBA to planar YUV 4:2:0, in which lighting touches a third of the bytes."""
        planes = cv2.cvtColor(frame, cv2.COLOR_RGBA2YUV_I420)
        height, width = frame.shape[:2]
        luma, chroma, gain = planes[:height], planes[height:], self.gain(t)
        if (blur := self.defocus(t)) > 1:
            cv2.blur(luma, (blur, blur), dst=luma)
        cv2.multiply(luma, self.pool, dst=luma, scale=gain / 255)
        cv2.convertScaleAbs(chroma, dst=chroma, alpha=gain * 0.92, beta=GREY * (1 - gain * 0.92))
        if self.plan.grain:
            x, y = self.rng.integers(64, size=2)
            grain = self.grain[y : y + height, x : x + width]
            cv2.addWeighted(luma, 1, grain, 1, BLACK * (1 - gain) - 8, dst=luma)
        for flaw in self.flaws:
            flaw(luma, chroma, t)
        return planes
