"""The pinhole camera over the table, and what moves it."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from games.plan import Plan
from games.table import Table
from render.arrays import Points, Rng, pick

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

    @cached_property
    def eye(self) -> Points:
        """Where it stands: x, y and height."""
        eye: Points = np.linalg.solve(self.matrix[:, :3], -self.matrix[:, 3])
        return eye

    def pixel(self, at: complex, lift: float = 0) -> complex:
        x, y, depth = self.matrix @ (at.real, at.imag, lift, 1)
        return complex(x, y) / max(float(depth), 0.1)

    def sees(self, at: complex) -> bool:
        pixel = self.pixel(at)
        return 0 < pixel.real < self.size[0] and 0 < pixel.imag < self.size[1]


def backed_away(camera: Camera, table: Table) -> Camera:
    """Backs away until all that matters is in view."""
    while not all(camera.sees(corner) for corner in table.in_view):
        camera = replace(camera, card_pixels=camera.card_pixels * 0.97)
    return camera


def set_up(plan: Plan, table: Table) -> Camera:
    return backed_away(Camera(plan.size, plan.card_pixels, plan.slant, plan.turn, 0), table)


def elsewhere(rng: Rng, camera: Camera, table: Table) -> Camera:
    """Far enough that neither pile is where it was, but not round to the other side."""
    aim = cmath.rect(rng.uniform(0.5, 1), rng.uniform(0, math.tau))
    turn = camera.turn + pick(rng, [-1, 1]) * rng.uniform(15, 60)
    slant = min(max(55, camera.slant), abs(camera.slant + rng.uniform(-20, 20)))
    card_pixels = max(85, camera.card_pixels * rng.uniform(0.75, 1.2))
    return backed_away(Camera(camera.size, card_pixels, slant, turn, aim), table)


def carried(start: Camera, end: Camera, part: float) -> Camera:
    if not 0 < part < 1:
        return start if part <= 0 else end
    eased = part * part * (3 - 2 * part)
    wobble = cmath.rect(0.12 * math.sin(math.pi * part), part * 17)
    return Camera(
        start.size,
        start.card_pixels + (end.card_pixels - start.card_pixels) * eased,
        start.slant + (end.slant - start.slant) * eased,
        start.turn + (end.turn - start.turn) * eased,
        start.aim + (end.aim - start.aim) * eased + wobble,
    )


def bumped(camera: Camera, since: float, push: complex) -> Camera:
    """The camera `since` seconds after a knock: it swings, and settles somewhere else."""
    if since <= 0:
        return camera
    part = min(1, since / BUMP_SECONDS)
    swing = 1 - (1 - part) * math.cos(part * 7)
    turn = camera.turn + push.real * 10 * swing
    return replace(camera, aim=camera.aim + push * swing, turn=turn)
