"""Writes trained networks as TF.js graph models, with PyTorch's answers to a known input."""

import argparse
import base64
import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

import checkpoints
from networks import LAYERS, Conv, Network, Pool, Rise

INPUT_SIZES = {
    "finder": (224, 384),
    "locator": (128, 128),
    "reader": (72, 96),
    "sorter": (72, 96),
    "hexal": (96, 72),
    "hexal-locator": (128, 128),
    "own-deck": (96, 72),
    "own-deck-locator": (128, 128),
}
KNOWN_ANSWERS = 20
type Json = dict[str, Any]
FLOAT: Json = {"type": "DT_FLOAT"}


def text(value: str) -> str:
    return base64.b64encode(value.encode()).decode()


def ints(*values: int) -> Json:
    return {"list": {"i": [str(value) for value in values]}}


def folded(block: nn.Module) -> nn.Conv2d:
    """The block's convolution with its batch norm folded in."""
    conv, *rest = block.children()
    assert isinstance(conv, nn.Conv2d)
    if rest and isinstance(rest[0], nn.BatchNorm2d):
        conv = fuse_conv_bn_eval(conv, rest[0])
    return conv


def conv_node(name: str, source: str, layer: Conv) -> Json:
    pad = layer.padding
    return {
        "name": name,
        "op": "_FusedConv2D",
        "input": [source, f"{name}/filter", f"{name}/bias"],
        "attr": {
            "T": FLOAT,
            "num_args": {"i": "1"},
            "strides": ints(1, layer.stride, layer.stride, 1),
            "dilations": ints(1, 1, 1, 1),
            "padding": {"s": text("EXPLICIT" if pad else "VALID")},
            "explicit_paddings": ints(0, 0, pad, pad, pad, pad, 0, 0) if pad else ints(),
            "data_format": {"s": text("NHWC")},
            "fused_ops": {"list": {"s": [text("BiasAdd")] + [text("Relu")] * (not layer.head)}},
        },
    }


def rise_nodes(name: str, source: str, layer: Rise) -> list[Json]:
    # Sized from the skipped layer's shape, so that the finder takes frames of any shape.
    skip = f"layer{layer.skip}"
    return [
        {"name": f"{name}/shape", "op": "Shape", "input": [skip]},
        {"name": f"{name}/size", "op": "Slice", "input": [f"{name}/shape", "one", "two"]},
        {"name": f"{name}/up", "op": "ResizeNearestNeighbor", "input": [source, f"{name}/size"]},
        {"name": name, "op": "AddV2", "input": [f"{name}/up", skip], "attr": {"T": FLOAT}},
    ]


def write_model(network: Network, folder: Path, size: tuple[int, int]) -> None:
    shape = {"shape": {"dim": [{"size": size} for size in ("-1", "-1", "-1", str(network.inputs))]}}
    nodes: list[Json] = [
        {"name": "picture", "op": "Placeholder", "attr": {"dtype": FLOAT, "shape": shape}}
    ]
    manifest: list[Json] = []
    stored = bytearray()

    def constant(name: str, values: torch.Tensor) -> None:
        entry: Json = {"name": name, "shape": list(values.shape), "dtype": "int32"}
        if values.is_floating_point():
            entry |= {"dtype": "float32", "quantization": {"dtype": "float16"}}
            values = values.half()
        nodes.append({"name": name, "op": "Const"})
        manifest.append(entry)
        stored.extend(values.contiguous().numpy().tobytes())

    if any(isinstance(layer, Rise) for layer in network.layers):
        constant("one", torch.tensor([1], dtype=torch.int32))
        constant("two", torch.tensor([2], dtype=torch.int32))
    source = "picture"
    for index, (layer, block) in enumerate(zip(network.layers, network.blocks, strict=True)):
        name = f"layer{index}"
        if isinstance(layer, Rise):
            nodes += rise_nodes(name, source, layer)
        elif isinstance(layer, Pool):
            constant(f"{name}/axes", torch.tensor([1, 2], dtype=torch.int32))
            inputs, keep = [source, f"{name}/axes"], {"keep_dims": {"b": True}}
            nodes.append({"name": name, "op": "Mean", "input": inputs, "attr": keep})
        else:
            conv = folded(block)
            assert conv.bias is not None
            constant(f"{name}/filter", conv.weight.permute(2, 3, 1, 0))
            constant(f"{name}/bias", conv.bias)
            nodes.append(conv_node(name, source, layer))
        source = name
    nodes.append({"name": "answer", "op": "Identity", "input": [source]})
    nodes.append({"name": "features", "op": "Identity", "input": [f"layer{index - 2}"]})
    model = {
        "format": "graph-model",
        "generatedBy": "speed-referee",
        "modelTopology": {"node": nodes, "versions": {"producer": 1}},
        "weightsManifest": [{"paths": ["weights.bin"], "weights": manifest}],
        "userDefinedMetadata": {**network.metadata, "knownAnswer": known_answer(network, *size)},
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "weights.bin").write_bytes(stored)
    (folder / "model.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")


def known_answer(network: Network, height: int, width: int) -> Json:
    """PyTorch's output, evenly sampled, for the pattern of lib/vision/runtime/known-answer.ts."""
    at = np.arange(height * width * network.inputs)
    pattern = np.sin(at * 0.013) + np.sin(at * 0.71) / 2
    picture = torch.from_numpy(pattern.reshape(1, height, width, -1)).float().permute(0, 3, 1, 2)
    answer = network(picture).permute(0, 2, 3, 1).flatten()
    places = np.linspace(0, len(answer) - 1, KNOWN_ANSWERS).astype(int).tolist()
    values = [round(float(answer[place]), 4) for place in places]
    return {
        "height": height,
        "width": width,
        "channels": network.inputs,
        "places": places,
        "values": values,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("networks", nargs="*", help="otherwise all that have a checkpoint")
    options = parser.parse_args()
    with torch.no_grad():
        for named in options.networks or [n for n in LAYERS if checkpoints.load(options.work, n)]:
            trained = checkpoints.trained(options.work, named)
            write_model(trained, options.out / named, INPUT_SIZES[named])
