"""The networks, each a list of layers that both PyTorch and the exporter follow."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from render.arrays import Pixels


@dataclass(frozen=True)
class Conv:
    channels: int
    size: int | tuple[int, int] = 3
    stride: int = 1
    padding: int = 1
    # A head has a bias of its own, and neither batch norm nor ReLU.
    head: bool = False


@dataclass(frozen=True)
class Rise:
    """Doubles the resolution and adds the output of an earlier layer."""

    skip: int


@dataclass(frozen=True)
class Pool:
    """Averages over the whole picture, so that what follows can't depend on a layout."""


type Layer = Conv | Rise | Pool


def point(channels: int, head: bool = False) -> Conv:
    return Conv(channels, size=1, padding=0, head=head)


def halve(channels: int, size: int = 3) -> Conv:
    return Conv(channels, size, stride=2)


# Stack, face down, log size, and the centre's place in its cell.
FINDER: list[Layer] = [
    *(halve(16, 4), halve(24), halve(32), Conv(32), halve(48), Conv(48), halve(48), Conv(48)),
    *(Rise(5), Conv(32), Rise(3), Conv(32), point(5, head=True)),
]
# The top card's mask, its index corners, its other corners, and hands.
LOCATOR: list[Layer] = [
    *(halve(16, 4), halve(32), Conv(32), halve(48), Conv(48), halve(64), Conv(64), Conv(64)),
    *(halve(80), Conv(80), point(64), Rise(7), Conv(48), Rise(4), Conv(32), Rise(2), Conv(16)),
    point(4, head=True),
]
# As the locator, and then a mask and corners for a second new card beneath the top one.
PLAY_LOCATOR: list[Layer] = [*LOCATOR[:-2], Conv(24), point(7, head=True)]
# Thirteen ranks, back, joker, four suits, and whether the outline was the top card's.
READER: list[Layer] = [
    *(halve(24, 4), halve(40), Conv(40), halve(64), Conv(64), halve(96), Conv(96), point(32)),
    *(Conv(96, size=(5, 6), padding=0), point(20, head=True)),
]
# Whether one end of a card is a Hexal card's.
SORTER: list[Layer] = [
    *(Conv(12, size=4, stride=4, padding=0), halve(24), halve(32), point(48), Pool(), point(32)),
    point(1, head=True),
]
# The heads of tasks/hexal_reader.py, from a whole card.
HEXAL_READER: list[Layer] = [
    *(*READER[:5], Conv(64), halve(128), Conv(128), Conv(128)),
    *(point(288), Pool(), point(288), point(84, head=True)),
]
# Only the heads that name the printed deck's cards, and whether the outline was right.
PRINTED_OUTPUTS = [*range(22), 80]
PRINTED_READER: list[Layer] = [*HEXAL_READER[:-1], point(len(PRINTED_OUTPUTS), head=True)]
# A network's name is its folder in models/.
LAYERS = {
    "finder": FINDER,
    "locator": LOCATOR,
    "reader": READER,
    "sorter": SORTER,
    "hexal": HEXAL_READER,
    "hexal-locator": LOCATOR,
    "own-deck": PRINTED_READER,
    "own-deck-locator": PLAY_LOCATOR,
}


def block(inputs: int, layer: Conv) -> nn.Sequential:
    conv = nn.Conv2d(
        inputs, layer.channels, layer.size, layer.stride, layer.padding, bias=layer.head
    )
    if layer.head:
        return nn.Sequential(conv)
    return nn.Sequential(conv, nn.BatchNorm2d(layer.channels), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self, layers: list[Layer], inputs: int) -> None:
        super().__init__()
        self.layers = layers
        self.metadata: dict[str, float] = {}
        self.blocks = nn.ModuleList()
        self.inputs = channels = inputs
        for layer in layers:
            self.blocks.append(block(channels, layer) if isinstance(layer, Conv) else nn.Identity())
            channels = layer.channels if isinstance(layer, Conv) else channels

    def forward(self, x: Tensor) -> Tensor:
        outputs: list[Tensor] = []
        for layer, step in zip(self.layers, self.blocks, strict=True):
            if isinstance(layer, Rise):
                x = functional.interpolate(x, scale_factor=2.0) + outputs[layer.skip]
            elif isinstance(layer, Pool):
                x = x.mean(dim=(2, 3), keepdim=True)
            else:
                x = step(x)
            outputs.append(x)
        return x


def untrained(name: str) -> Network:
    return Network(LAYERS[name], inputs=4 if name.endswith("locator") else 3)


def standardise(pictures: list[Pixels]) -> Tensor:
    """Each picture by its own mean and spread, as lib/vision/image/sampling.ts does.

    A fourth channel holds change, which is scaled alike but stays zero where nothing changed.
    """
    batch = torch.from_numpy(np.stack(pictures)).float()
    for values, picture in zip(batch, pictures, strict=True):
        means, spreads = (moments[:3] for moments in cv2.meanStdDev(picture))
        spread = np.sqrt((spreads**2).mean() + means.var())
        offset = [float(means.mean())] * 3 + [0.0] * (picture.shape[2] - 3)
        rows = values.view(len(values), -1)
        rows.sub_(torch.tensor(offset).repeat(picture.shape[1])).div_(float(spread) + 4)
    return batch.permute(0, 3, 1, 2)
