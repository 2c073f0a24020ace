"""Puts ink on the face of an invented Hexal card."""

import cv2
import numpy as np

from render.arrays import Pixels, Points
from render.faces import HEIGHT, WIDTH, Ink, stamp

PEN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (96, 96)) * 255
TILE = np.full((8, 8), 255, np.uint8)


def mixed(ink: Ink, other: Ink, share: float) -> Ink:
    red, green, blue = np.array(ink, float) * (1 - share) + np.array(other) * share
    return red, green, blue


def lightness(ink: Ink) -> float:
    return float(np.dot(ink, [0.3, 0.55, 0.15]))


def flooded(ink: Ink) -> Pixels:
    return cv2.rectangle(np.empty((HEIGHT, WIDTH, 3), np.uint8), (0, 0), (WIDTH, HEIGHT), ink, -1)


def wash(face: Pixels, ink: Ink, cover: Pixels) -> None:
    """`cover` gives each pixel's share of the ink, from 0 to 1."""
    share = np.ascontiguousarray(cover, np.float32)
    face[:] = cv2.blendLinear(flooded(ink), face, share, 1 - share)


def print_fitted(face: Pixels, mask: Pixels, ink: Ink, place: Points, size: float) -> None:
    scale = min(size / max(mask.shape), WIDTH / mask.shape[1], HEIGHT / mask.shape[0])
    stamp(face, mask, ink, place[0], place[1], mask.shape[1] * scale, mask.shape[0] * scale)


def rim(mask: Pixels, depth: int) -> Pixels:
    return cv2.subtract(mask, cv2.erode(mask, PEN, iterations=depth, borderValue=0))
