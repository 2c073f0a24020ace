"""What the training loop needs from each network's task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from torch import Tensor

from render.arrays import Rng


class Task(Protocol):
    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        """Standardised pictures and their targets."""

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]: ...


class TurningStock[T]:
    """Rendering a scene costs more than learning from it, so each is used several times."""

    def __init__(self, render: Callable[[Rng], T], size: int) -> None:
        self.render = render
        self.size = size
        self.scenes: list[T] = []

    def draw(self, rng: Rng, count: int, fresh: int) -> list[T]:
        wanted = fresh if self.scenes else self.size // 4
        self.scenes = [*self.scenes, *(self.render(rng) for _ in range(wanted))][-self.size :]
        return [self.scenes[i] for i in self.choose(rng, count)]

    def choose(self, rng: Rng, count: int) -> list[int]:
        return list(rng.integers(len(self.scenes), size=count))


@dataclass
class Drill[T]:
    scene: T
    # Its odds of being drawn. A scene counts as hard until it has been tried.
    difficulty: float = 1


class DrillingStock[T](TurningStock[Drill[T]]):
    """Draws hard scenes more often, since a trained network learns little from the rest."""

    def __init__(self, render: Callable[[Rng], T], size: int) -> None:
        super().__init__(lambda rng: Drill(render(rng)), size)

    def choose(self, rng: Rng, count: int) -> list[int]:
        odds = np.array([drill.difficulty for drill in self.scenes])
        return list(rng.choice(len(odds), count, replace=False, p=odds / odds.sum()))
