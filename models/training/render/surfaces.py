"""What cards lie on: table textures, card-free parts of photographs, cloths and clutter."""

from pathlib import Path

import cv2
import numpy as np

from render.arrays import Pixels, Points, Rng, log_uniform, pick, read_picture, smooth_noise
from render.cloths import fabric
from render.photographs import Box, boxed_photographs


def card_free_patch(rng: Rng, photograph: Pixels, boxes: list[Box]) -> Pixels | None:
    height, width = photograph.shape[:2]
    for side in np.linspace(min(width, height) * 0.8, 80, 60).astype(int):
        x, y = rng.integers(width - side), rng.integers(height - side)
        if not any(
            x < b.x + b.width and b.x < x + side and y < b.y + b.height and b.y < y + side
            for b in boxes
        ):
            return photograph[y : y + side, x : x + side].copy()
    return None


def colour(rng: Rng) -> tuple[int, int, int]:
    grey = rng.uniform(10, 245)
    red, green, blue = np.clip(grey + rng.normal(0, pick(rng, [5, 40, 90]), 3), 0, 255)
    return int(red), int(green), int(blue)


def cloth(rng: Rng, side: int) -> Pixels:
    """Gingham, stripes or dots."""
    ramp = np.arange(side, dtype=np.float32) / log_uniform(rng, 1, 14)
    waves = np.sin(ramp)[:, None], np.sin(ramp)[None, :]
    mix = pick(
        rng,
        [
            ((waves[0] > 0) * 0.5 + (waves[1] > 0) * 0.5),
            (waves[0] + 0 * waves[1] > rng.uniform(-0.5, 0.8)),
            (waves[0] * waves[1] > rng.uniform(0.3, 0.8)),
        ],
    ).astype(np.float32)[..., None]
    woven: Pixels = mix * np.array(colour(rng)) + (1 - mix) * np.array(colour(rng))
    return woven.astype(np.uint8)


def scatter_clutter(rng: Rng, surface: Pixels) -> None:
    """Plates, packets and print: things with edges and letters that are no cards."""
    side = surface.shape[0]
    for _ in range(rng.integers(1, 8)):
        x, y = (int(v) for v in rng.integers(0, side, 2))
        size = int(side * log_uniform(rng, 0.03, 0.5))
        kind = rng.integers(4)
        if kind == 0:
            axes = size, int(size * rng.uniform(0.5, 1))
            cv2.ellipse(
                surface,
                (x, y),
                axes,
                rng.uniform(0, 180),
                0,
                360,
                colour(rng),
                pick(rng, [-1, -1, 2, 5]),
                cv2.LINE_AA,
            )
        elif kind == 1:
            corners = np.array([x, y]) + rng.normal(0, size, (pick(rng, [3, 4]), 2))
            cv2.fillPoly(surface, [corners.astype(np.int32)], colour(rng), cv2.LINE_AA)
        elif kind == 2:
            word = "".join(rng.choice(list("AKQJBRSeanotu0123456789$ "), rng.integers(2, 10)))
            cv2.putText(
                surface,
                word,
                (x - size, y),
                int(rng.integers(5)),
                size / 35 + 0.3,
                colour(rng),
                int(rng.integers(1, 4)),
                cv2.LINE_AA,
            )
        else:
            end = tuple(int(v) for v in rng.integers(0, side, 2))
            cv2.line(surface, (x, y), end, colour(rng), int(rng.integers(1, 9)), cv2.LINE_AA)


class Surfaces:
    def __init__(self, data: Path, rng: Rng) -> None:
        self.textures = [read_picture(path) for path in sorted((data / "tables").glob("*.jpg"))]
        self.patches: list[Pixels] = []
        for path, boxes in boxed_photographs(data).items():
            # The large set is one home on one day; the small one has far more kinds of clutter.
            tries = 4 if path.parent.name == "clutter" else int(rng.random() < 0.4)
            photograph = read_picture(path) if tries else None
            for _ in range(tries):
                patch = None if photograph is None else card_free_patch(rng, photograph, boxes)
                if patch is not None:
                    self.patches.append(patch)

    def surface(self, rng: Rng, side: int) -> Pixels:
        kind = rng.random()
        if kind < 0.15:
            tan = np.array([230, 185, 155]) * rng.uniform(0.35, 1.05) * rng.uniform(0.93, 1.07, 3)
            shade = pick(rng, [colour(rng), tan, (235, 235, 230), (200, 200, 195), (20, 22, 25)])
            plain = np.array(shade) + smooth_noise(rng, side, side, 4)[..., None] * 6
            source, zoom = np.clip(plain, 0, 255).astype(np.uint8), 1.0
        elif kind < 0.19:
            source, zoom = cloth(rng, side), 1.0
        elif kind < 0.35:
            dyes = [pick(rng, [colour(rng), (240, 238, 232)]), colour(rng), colour(rng)]
            source, zoom = fabric(rng, side * 3 // 2, dyes, 130), 1.0
        elif kind < 0.66:
            source, zoom = pick(rng, self.textures), log_uniform(rng, 0.55, 2.2)
        else:
            source = pick(rng, self.patches)
            zoom = side / source.shape[0] * log_uniform(rng, 0.7, 1.5)
        middle = source.shape[1] / 2, source.shape[0] / 2
        turn: Points = cv2.getRotationMatrix2D(middle, rng.uniform(0, 360), zoom)
        turn[:, 2] += side / 2 - np.array(middle)
        surface = cv2.warpAffine(source, turn, (side, side), borderMode=cv2.BORDER_REFLECT)
        if rng.random() < 0.2:
            surface = np.ascontiguousarray(surface[..., rng.permutation(3)])
        if rng.random() < 0.22:
            scatter_clutter(rng, surface)
        return surface
