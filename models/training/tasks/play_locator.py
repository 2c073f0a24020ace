"""Drills a locator on our own deck in quick play, and to find a second new card under the top."""

from dataclasses import replace

from torch import Tensor

from render.arrays import Rng
from render.piles import PileScene, Props, pile_scene
from render.plays import play_scene
from tasks.hexal_locator import HARDEST, HexalLocatorTask, difficulties
from tasks.locator import card_losses

STILL = 0.18
# A pile's first card has no earlier picture.
FIRST_LOOK = 0.1
BENEATH = 4


def scene_of_play(props: Props, rng: Rng) -> PileScene:
    if rng.random() < STILL:
        return replace(pile_scene(props, rng), change=None)
    scene = play_scene(props, rng)
    return replace(scene, change=None, beneath=None) if rng.random() < FIRST_LOOK else scene


class PlayLocatorTask(HexalLocatorTask):
    scene = staticmethod(scene_of_play)

    def difficulties(self, output: Tensor, target: Tensor) -> Tensor:
        """Bare table that passes for a hand is a hard case too."""
        hand = (output[:, 3].sigmoid() - target[:, 3]).abs().mean(dim=(1, 2))
        second = (output[:, BENEATH].sigmoid() - target[:, BENEATH]).abs().mean(dim=(1, 2))
        return (difficulties(output, target) + 3 * hand + 3 * second).clamp(max=HARDEST)

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        second = card_losses(output[:, BENEATH:], target[:, BENEATH:])
        return super().losses(output, target) | {f"second {k}": v for k, v in second.items()}
