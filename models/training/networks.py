"""The three networks, each a list of layers that both PyTorch and the exporter follow."""

from dataclasses import dataclass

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


type Layer = Conv | Rise


def point(channels: int, head: bool = False) -> Conv:
    return Conv(channels, size=1, padding=0, head=head)


def halve(channels: int, size: int = 3) -> Conv:
    return Conv(channels, size, stride=2)


# Stack, face down, log size, and the centre's place in its cell.
FINDER: list[Layer] = [
    *[halve(16, 4), halve(24), halve(32), Conv(32), halve(48), Conv(48), halve(48), Conv(48)],
    *[Rise(5), Conv(32), Rise(3), Conv(32), point(5, head=True)],
]
# The top card's mask, its index corners, its other corners, and hands.
LOCATOR: list[Layer] = [
    *[halve(16, 4), halve(32), Conv(32), halve(48), Conv(48), halve(64), Conv(64), Conv(64)],
    *[halve(80), Conv(80), point(64), Rise(7), Conv(48), Rise(4), Conv(32), Rise(2), Conv(16)],
    point(4, head=True),
]
# Thirteen ranks, back, joker, four suits, and whether the outline was the top card's.
READER: list[Layer] = [
    *[halve(24, 4), halve(40), Conv(40), halve(64), Conv(64), halve(96), Conv(96), point(32)],
    *[Conv(96, size=(5, 6), padding=0), point(20, head=True)],
]


def block(inputs: int, layer: Conv) -> nn.Sequential:
    conv = nn.Conv2d(
        inputs, layer.channels, layer.size, layer.stride, layer.padding, bias=layer.head
    )
    if layer.head:
        return nn.Sequential(conv)
    return nn.Sequential(conv, nn.BatchNorm2d(layer.channels), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        self.layers = layers
        self.blocks = nn.ModuleList()
        channels = 3
        for layer in layers:
            self.blocks.append(block(channels, layer) if isinstance(layer, Conv) else nn.Identity())
            channels = layer.channels if isinstance(layer, Conv) else channels

    def forward(self, x: Tensor) -> Tensor:
        outputs: list[Tensor] = []
        for layer, step in zip(self.layers, self.blocks, strict=True):
            if isinstance(layer, Rise):
                x = functional.interpolate(x, scale_factor=2.0) + outputs[layer.skip]
            else:
                x = step(x)
            outputs.append(x)
        return x


def standardise(pictures: list[Pixels]) -> Tensor:
    """Each picture by its own mean and spread, as lib/vision/sampling.ts does."""
    batch = torch.from_numpy(np.stack(pictures)).float()
    flat = batch.flatten(1)
    mean = flat.mean(dim=1, keepdim=True)
    flat -= mean
    flat /= flat.norm(dim=1, keepdim=True) / flat.shape[1] ** 0.5 + 4
    return batch.permute(0, 3, 1, 2)
