"""Reads exported weights back, so that training can go on from them without their checkpoints."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from networks import Network, untrained

# About where weight decay holds a filter, so that a step moves it as far as it did before.
FILTER_NORM = 2.0


def read_weights(folder: Path) -> dict[str, Tensor]:
    manifest = json.loads((folder / "model.json").read_text())["weightsManifest"][0]["weights"]
    stored, offset, weights = (folder / "weights.bin").read_bytes(), 0, {}
    for entry in manifest:
        kind = np.int32 if entry["dtype"] == "int32" else np.float16
        values = np.frombuffer(stored, kind, int(np.prod(entry["shape"])), offset)
        weights[entry["name"]] = torch.tensor(values.reshape(entry["shape"])).float()
        offset += values.nbytes
    return weights


def unfold(conv: nn.Conv2d, norm: nn.BatchNorm2d, bias: Tensor, inputs: Tensor) -> None:
    """Splits a folded convolution into one with batch norm that gives the same answers."""
    assert norm.running_mean is not None and norm.running_var is not None
    scale = FILTER_NORM / conv.weight.flatten(1).norm(dim=1).clamp(min=1e-6)
    conv.weight.mul_(scale[:, None, None, None])
    variance, mean = torch.var_mean(conv(inputs), dim=(0, 2, 3))
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)
    norm.weight.copy_((variance + norm.eps).sqrt() / scale)
    norm.bias.copy_(bias + mean / scale)


@torch.no_grad()
def shipped(models: Path, name: str, pictures: Tensor) -> Network:
    """The network exported to `models`, with batch statistics taken from `pictures`."""
    network, weights = untrained(name).eval(), read_weights(models / name)
    hooks = []
    for index, block in enumerate(network.blocks):

        def restore(block: nn.Module, inputs: tuple[Tensor], name: str = f"layer{index}") -> None:
            conv, *rest = block.children()
            assert isinstance(conv, nn.Conv2d)
            conv.weight.copy_(weights[f"{name}/filter"].permute(3, 2, 0, 1))
            if conv.bias is not None:
                conv.bias.copy_(weights[f"{name}/bias"])
            elif isinstance(rest[0], nn.BatchNorm2d):
                unfold(conv, rest[0], weights[f"{name}/bias"], inputs[0])

        hooks.append(block.register_forward_pre_hook(restore))
    network(pictures)
    for hook in hooks:
        hook.remove()
    return network
