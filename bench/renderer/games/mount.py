"""What holds the camera: a stand that feels every slap, or a hand."""

import cmath
import math

import cv2
import numpy as np

from games.patches import smeared
from games.table import Table
from render.arrays import Pixels, Points, log_uniform

# The scene is drawn this many pixels wider on each side, for the picture to move about in.
MARGINS = {"hand-held": 56, "tremble": 16}


class Mount:
    def __init__(self, table: Table, shutter: float) -> None:
        self.plan, self.shutter = table.plan, shutter
        styles, rng = self.plan.styles, self.plan.rng("mount")
        self.margin = sum(pixels for style, pixels in MARGINS.items() if style in styles)
        force, way = log_uniform(rng, 4, 14), rng.uniform(0, math.tau)
        self.ringing, self.fading = rng.uniform(5, 13), log_uniform(rng, 0.1, 0.45)
        self.slaps = [
            (float(call["t"]), cmath.rect(force * rng.uniform(0.4, 1), rng.normal(way, 0.5)))
            for call in table.calls
            if "tremble" in styles and call["type"] not in ("take-back", "stall", "pause")
        ]
        # A drift, a sway and a tremor, each in x, y, degrees of turn and parts of zoom.
        sizes = np.outer([1, 0.35, 0.07], [28, 20, 1.4, 0.015]) * rng.uniform(0.5, 1)
        self.sways = sizes * ("hand-held" in styles)
        self.rates = np.array([[0.1], [0.55], [3.5]]) * rng.uniform(0.5, 1.6, (3, 4))
        self.phases = rng.uniform(0, math.tau, (3, 4))

    def stance(self, t: float) -> tuple[complex, float, float]:
        """The picture's shift, turn and zoom."""
        waves = self.sways * np.sin(math.tau * self.rates * t + self.phases)
        x, y, turn, zoom = waves.sum(axis=0).tolist()
        jolt = sum(
            push * math.exp((at - t) / self.fading) * math.sin(math.tau * self.ringing * (t - at))
            for at, push in self.slaps
            if 0 < t - at < 4 * self.fading
        )
        return complex(x, y) + jolt, turn + jolt.real * 0.03, 1 + zoom

    def view(self, scene: Pixels, t: float) -> Pixels:
        if not self.margin:
            return scene
        (width, height), (shift, turn, zoom) = self.plan.size, self.stance(t)
        if not shift:
            return scene[self.margin : -self.margin, self.margin : -self.margin]
        middle = scene.shape[1] / 2, scene.shape[0] / 2
        warp: Points = cv2.getRotationMatrix2D(middle, turn, zoom)
        warp[:, 2] += shift.real - self.margin, shift.imag - self.margin
        frame = cv2.warpAffine(scene, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)
        return smeared(frame, shift - self.stance(t - self.shutter)[0])
