"""Flat hands, forearms and sleeves that lie across a pile, or fill the view of it."""

from pathlib import Path

import cv2
import numpy as np

from render.arms import SCALE, Look, cut_out_hand, modelled_hand
from render.arrays import Pixels, Points, Rng, log_uniform, pick, read_picture, smooth_noise
from render.camera import motion_kernel
from render.cloths import fabric
from render.compose import Shadow, lay, rotation
from render.hands import skin
from render.surfaces import colour

# A forearm's sprite, which is stretched to any girth.
WIDTH, LENGTH = 128, 384
FOREARMS, FLAT_HANDS = 500, 70


def mottling(rng: Rng, width: int, height: int) -> Pixels:
    """Veins, tendons, hair and freckles, as a gain on each colour."""
    gain = np.ones((height, width, 3), np.float32)
    for cells, most in [(5, 0.07), (18, 0.04), (70, 0.05)]:
        depth = rng.uniform(0.6, 1.3, 3).astype(np.float32) * rng.uniform(0, most)
        gain += smooth_noise(rng, width, height, cells)[..., None] * depth
    return gain


def rod(rng: Rng, paint: Pixels, girth: Pixels, folds: float) -> Pixels:
    """Wraps paint round a limb that fills the share `girth` of each row. Returns RGBA."""
    bend = smooth_noise(rng, 1, LENGTH, 3) * 0.03
    across = (np.linspace(-1, 1, WIDTH, dtype=np.float32) - bend) / girth
    facing = np.sqrt(np.clip(1 - across**2, 0, 1))
    shade = 1 + rng.uniform(0.1, 0.55) * (facing - 0.9) + rng.normal(0, 0.12) * across
    ripples = smooth_noise(rng, LENGTH, LENGTH, int(rng.integers(5, 22)))[:, : WIDTH // 3]
    ripples = cv2.resize(ripples, (WIDTH, LENGTH))
    shade *= 1 + folds * pick(rng, [ripples, 2 * np.abs(ripples).clip(0, 0.6) - 1])
    sheen = np.exp(-(((across - rng.normal(0, 0.3)) * 3) ** 2)) * rng.uniform(0, 6) ** 2
    alpha = np.clip((1 - np.abs(across)) * 30, 0, 1) * 255
    lit = paint * shade[..., None] + sheen[..., None]
    return np.dstack([lit, alpha]).clip(0, 255).astype(np.uint8)


def sleeve_cloth(rng: Rng) -> Pixels:
    dye = pick(rng, [colour(rng), colour(rng), skin(rng), (235, 235, 232), (25, 25, 30)])
    if rng.random() < 0.3:
        return fabric(rng, LENGTH, [colour(rng) for _ in range(3)], 60)[:, :WIDTH]
    knit: Pixels = np.array(dye) * mottling(rng, WIDTH, LENGTH).mean(axis=2, keepdims=True)
    return knit


def forearm(rng: Rng) -> Pixels:
    """Bare, in a sleeve, or with a cuff or a strap somewhere along it."""
    rows = np.linspace(0, 1, LENGTH, dtype=np.float32)[:, None]
    paint = skin(rng) * mottling(rng, WIDTH, LENGTH)
    if rng.random() < 0.15:
        strap = int(rng.integers(LENGTH))
        paint[strap : strap + int(rng.integers(4, 24))] = colour(rng)
    wrist = rng.uniform(0.55, 0.85)
    arm = rod(rng, paint, wrist + (0.88 - wrist) * rows, 0.015)
    cuff = pick(rng, [0, 0, LENGTH, LENGTH, int(rng.integers(LENGTH))])
    if cuff < LENGTH:
        girth = 0.88 + 0.03 * smooth_noise(rng, 1, LENGTH, 14)
        arm[cuff:] = rod(rng, sleeve_cloth(rng), girth, rng.uniform(0.03, 0.2))[cuff:]
    return arm


def flat_hand(rng: Rng, photographs: list[Pixels]) -> Pixels:
    tone = skin(rng)
    if photographs and rng.random() < 0.5:
        hand = cut_out_hand(pick(rng, photographs))
        own = hand[hand[..., 3] > 200, :3].mean(axis=0)
        gain = pick(rng, [np.ones(3), tone / own])
    else:
        red, green, blue = (int(part) for part in np.minimum(tone, 255))
        hand = modelled_hand(rng, Look((red, green, blue), (0, 0, 0), 0), rng.uniform(0, 0.6))
        gain = mottling(rng, hand.shape[1], hand.shape[0])
    hand[..., :3] = np.clip(hand[..., :3] * gain, 0, 255)
    return np.vstack([hand, np.repeat(hand[-1:], 2 * SCALE, axis=0)])


class Limbs:
    def __init__(self, data: Path, rng: Rng) -> None:
        photographs = [read_picture(path, alpha=True) for path in sorted(data.glob("hands/photo*"))]
        self.forearms = [forearm(rng) for _ in range(FOREARMS)]
        self.hands = [flat_hand(rng, photographs) for _ in range(FLAT_HANDS)]

    def cover(self, rng: Rng, canvas: Pixels, spot: Points, card_pixels: float) -> Pixels:
        """Draws a palm or a forearm over `spot`. Returns what it covers."""
        # An arm held high is nearer the camera, and so larger.
        nearness = pick(rng, [1, 1, log_uniform(rng, 1, 2.2)]) * card_pixels
        if rng.random() < 0.45:
            sprite = pick(rng, self.hands)
            anchor = np.array([0.5 * sprite.shape[1], rng.uniform(0.5, 2) * SCALE])
            scale = rng.uniform(0.75, 1.25, 2) * nearness / SCALE
        else:
            sprite = pick(rng, self.forearms)
            anchor = np.array([0.5 * WIDTH, rng.uniform(0.42, 0.58) * LENGTH])
            length = max(4.5 * nearness, 1.9 * max(canvas.shape))
            scale = np.array([rng.uniform(0.75, 1.5) * nearness / WIDTH, length / LENGTH])
        warp = np.eye(3)
        warp[:2, :2] = rotation(rng.uniform(0, 2 * np.pi)) @ np.diag(
            scale * [pick(rng, [1, -1]), 1]
        )
        warp[:2, 2] = spot - warp[:2, :2] @ anchor
        drop = rng.normal(0, card_pixels * 0.09, 2)
        blur = card_pixels * rng.uniform(0.02, 0.06)
        shadow = Shadow(rng.uniform(0.05, 0.55), blur, (drop[0], drop[1]))
        smear = motion_kernel(rng, card_pixels * 0.14) if rng.random() < 0.3 else None
        tinted = cv2.transform(sprite, np.diag([*np.exp(rng.normal(0, 0.05, 3)), 1]))
        return lay(canvas, tinted, warp, shadow, smear)
