"""What the training loop needs from each network's task."""

from collections.abc import Callable
from typing import Protocol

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
        return [self.scenes[i] for i in rng.integers(len(self.scenes), size=count)]
