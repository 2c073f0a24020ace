"""The pinhole camera over the table, and the knock that moves it."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from games.plan import Plan
from games.table import Table
from render.arrays import Points

BUMP_SECONDS = 0.3


@dataclass(frozen=True)
class Camera:
    size: tuple[int, int]
    card_pixels: float
    slant: float
    turn: float
    aim: complex

    @cached_property
    def distance(self) -> float:
        return self.size[0] * 1.05 / self.card_pixels

    @cached_property
    def matrix(self) -> Points:
        """From (x, y, height, 1) to pixels. The last coordinate is 1 where the camera aims."""
        slant, turn = math.radians(self.slant), math.radians(self.turn)
        across = np.array([math.cos(turn), -math.sin(turn), 0])
        near, up = np.array([math.sin(turn), math.cos(turn), 0]), np.array([0, 0, 1])
        down = near * math.cos(slant) - up * math.sin(slant)
        depth = -(near * math.sin(slant) + up * math.cos(slant)) / self.distance
        axes = np.array([across * self.card_pixels, down * self.card_pixels, depth])
        origin = np.array([0, 0, 1]) - axes @ (self.aim.real, self.aim.imag, 0)
        centred = np.array([[1, 0, self.size[0] / 2], [0, 1, self.size[1] / 2], [0, 0, 1]])
        matrix: Points = centred @ np.column_stack([axes, origin])
        return matrix

    def pixel(self, at: complex, lift: float = 0) -> complex:
        x, y, depth = self.matrix @ (at.real, at.imag, lift, 1)
        return complex(x, y) / max(float(depth), 0.1)

    def sees(self, at: complex) -> bool:
        pixel = self.pixel(at)
        return 0 < pixel.real < self.size[0] and 0 < pixel.imag < self.size[1]


def set_up(plan: Plan, table: Table) -> Camera:
    """Backs away from the planned closeness until all that matters is in view."""
    camera = Camera(plan.size, plan.card_pixels, plan.slant, plan.turn, 0)
    while not all(camera.sees(corner) for corner in table.in_view):
        camera = replace(camera, card_pixels=camera.card_pixels * 0.97)
    return camera


def bumped(camera: Camera, since: float, push: complex) -> Camera:
    """The camera `since` seconds after a knock: it swings, and settles somewhere else."""
    if since <= 0:
        return camera
    part = min(1, since / BUMP_SECONDS)
    swing = 1 - (1 - part) * math.cos(part * 7)
    return replace(camera, aim=push * swing, turn=camera.turn + push.real * 10 * swing)
