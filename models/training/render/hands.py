"""Hands over cards: cut-out ones in every skin tone, and drawn and modelled ones."""

from pathlib import Path

import cv2
import numpy as np

from render.arms import Look, modelled_hand
from render.arrays import Pixels, Points, Rng, pick, read_picture, smooth_noise
from render.camera import motion_kernel
from render.compose import Shadow, lay, rotation
from render.surfaces import colour

HAND_PIXELS = 200
PALEST, DARKEST = np.array([250, 215, 195]), np.array([60, 36, 26])


def skin(rng: Rng) -> Points:
    tone = rng.random()
    shade: Points = (PALEST * tone + DARKEST * (1 - tone)) * rng.uniform(0.93, 1.07, 3)
    return shade


def drawn_hand(rng: Rng) -> Pixels:
    shape = np.zeros((HAND_PIXELS, 160), np.uint8)
    cv2.ellipse(shape, (80, 135), (42, 52), 0, 0, 360, (255,), -1)
    cv2.rectangle(shape, (52, 150), (108, HAND_PIXELS), (255,), -1)
    thickness, spread = int(rng.integers(15, 24)), rng.uniform(0.6, 1.7)
    tips = []
    for x in (50, 70, 90, 110):
        tips.append((int(80 + (x - 80) * spread), int(pick(rng, [12, 20, 35, 60, 85]))))
        cv2.line(shape, (x, 110), tips[-1], (255,), thickness)
    tips.append((int(rng.integers(14, 50)), int(rng.integers(30, 110))))
    cv2.line(shape, (50, 150), tips[-1], (255,), thickness + 3)
    depth = np.minimum(cv2.distanceTransform(shape, cv2.DIST_L2, 3) / 9, 1)
    shading = 0.62 + 0.38 * np.sqrt(depth) + 0.04 * smooth_noise(rng, 160, HAND_PIXELS, 14)
    hand = np.clip(shading[..., None] * skin(rng), 0, 255).astype(np.uint8)
    nail = pick(rng, [(225, 185, 175), (200, 160, 150), colour(rng)])
    for x, y in tips:
        cv2.ellipse(hand, (x, y + 1), (5, 7), 0, 0, 360, nail, -1)
    return np.dstack([hand, cv2.GaussianBlur(shape, (3, 3), 0)])


def posed_hand(rng: Rng) -> Pixels:
    red, green, blue = (int(part) for part in np.minimum(skin(rng), 255))
    hand = modelled_hand(rng, Look((red, green, blue), (0, 0, 0), 0), rng.uniform(0, 1.4))
    return retoned(rng, hand[:300])


def with_forearm(rng: Rng, hand: Pixels) -> Pixels:
    hand = hand[:-6]
    forearm = np.repeat(hand[-1:], HAND_PIXELS, axis=0)
    forearm[int(rng.integers(HAND_PIXELS)) :, :, :3] = colour(rng)
    return np.vstack([hand, forearm])


def retoned(rng: Rng, hand: Pixels) -> Pixels:
    scale = HAND_PIXELS / hand.shape[0]
    hand = cv2.resize(hand, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.6:
        mean = hand[hand[..., 3] > 200, :3].mean(axis=0)
        hand[..., :3] = np.clip(hand[..., :3] * skin(rng) / mean, 0, 255)
    return hand


class Hands:
    def __init__(self, data: Path, rng: Rng) -> None:
        paths = sorted((data / "hands").glob("*.png"))
        # The few photographed hands are the only real ones, so each is used many times.
        paths += [path for path in paths if "photo" in path.name] * 12
        hands = [retoned(rng, read_picture(path, alpha=True)) for path in paths * 2]
        hands += [drawn_hand(rng) for _ in range(100)] + [posed_hand(rng) for _ in range(60)]
        self.hands = [with_forearm(rng, hand) for hand in hands]

    def reach(
        self, rng: Rng, canvas: Pixels, tip: Points, angle: float, card_pixels: float
    ) -> Pixels:
        """Draws a hand with its longest finger at `tip`. Returns what it covers."""
        hand = pick(rng, self.hands)
        row = int((hand[..., 3].max(axis=1) > 128).argmax())
        fingertip = np.array([hand[row, :, 3].argmax(), row])
        warp = np.eye(3)
        scale = card_pixels * rng.uniform(1.5, 2.7) / HAND_PIXELS
        warp[:2, :2] = rotation(angle) @ np.diag([pick(rng, [1, -1]), 1]) * scale
        warp[:2, 2] = tip - warp[:2, :2] @ fingertip
        drop = rng.normal(0, card_pixels * 0.06, 2)
        shadow = Shadow(rng.uniform(0.05, 0.5), card_pixels * 0.035, (drop[0], drop[1]))
        smear = motion_kernel(rng, card_pixels * 0.16) if rng.random() < 0.35 else None
        return lay(canvas, hand, warp, shadow, smear)
