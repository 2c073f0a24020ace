"""Trains one network, resuming from its checkpoint."""

import argparse
import copy
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import torch

import checkpoints
from harvest import load_harvest
from networks import LAYERS, PLAY_LOCATOR, PRINTED_OUTPUTS, PRINTED_READER, Network, untrained
from optimiser import Optimiser
from render.arrays import Rng
from render.piles import Props
from tasks.finder import FinderTask
from tasks.hexal_locator import HexalLocatorTask
from tasks.hexal_reader import HexalReaderTask
from tasks.locator import LocatorTask
from tasks.own_deck import OwnDeckTask
from tasks.play_locator import PlayLocatorTask
from tasks.reader import ReaderTask
from tasks.sorter import SorterTask
from tasks.task import Task

SAVE_EVERY = 250
DONORS = {
    "hexal": "reader",
    "hexal-locator": "locator",
    "own-deck": "hexal",
    "own-deck-locator": "hexal-locator",
}
# The shares of our deck, invented designs, mounted ones and standard decks that each is shown.
HEXAL_SHARES = {
    "hexal-locator": [0.26, 0.4, 0.3, 0.04],
    "sorter": [0.15, 0.25, 0, 0.6],
    "hexal": [0.3, 0.67, 0, 0.03],
    "own-deck": [0.91, 0.05, 0, 0.04],
    "own-deck-locator": [0.92, 0.03, 0, 0.05],
}


def pace(step: int, steps: int) -> float:
    """Warm up, hold, and fall over the last half."""
    return min(step / 100, 1, 0.02 + 2 * (1 - step / steps))


def make_task(name: str, network: Network, data: Path, work: Path, rng: Rng) -> Task:
    props = Props(data, rng, HEXAL_SHARES.get(name))
    if name == "finder":
        return FinderTask(props)
    photographed = load_harvest(work)
    if name == "reader":
        return ReaderTask(props, photographed)
    if name == "hexal":
        return HexalReaderTask(props, photographed, network)
    if name == "sorter":
        return SorterTask(props, photographed)
    if name == "own-deck":
        return OwnDeckTask(props, photographed)
    scenes = [scene for _, scene in photographed]
    if name == "own-deck-locator":
        return PlayLocatorTask(props, scenes)
    return LocatorTask(props, scenes) if name == "locator" else HexalLocatorTask(props, scenes)


@torch.no_grad()
def widen(network: Network, donor: Network) -> None:
    """Makes a network with more channels in its last layers answer as the donor does."""
    next(network.blocks[-1].parameters()).zero_()
    for own, given in zip(network.state_dict().values(), donor.state_dict().values(), strict=True):
        own[tuple(slice(size) for size in given.shape)] = given


def first_weights(name: str, work: Path) -> Network:
    """Hexal's networks start from the layers that they share with an earlier one."""
    network = untrained(name)
    if name in DONORS:
        donor = checkpoints.trained(work, DONORS[name])
        for i in range(len(network.layers)):
            if network.layers[: i + 1] == donor.layers[: i + 1]:
                network.blocks[i].load_state_dict(donor.blocks[i].state_dict())
        if network.layers is PLAY_LOCATOR:
            widen(network, donor)
        if network.layers is PRINTED_READER:
            head = donor.blocks[-1].state_dict()
            network.blocks[-1].load_state_dict({k: v[PRINTED_OUTPUTS] for k, v in head.items()})
    return network


def train(name: str, data: Path, work: Path, steps: int, until: int, peak: float) -> None:
    torch.manual_seed(0)
    network = first_weights(name, work)
    for weights in network.parameters():
        if weights.ndim == 4:
            weights.data = weights.data.contiguous(memory_format=torch.channels_last)
    average, optimiser = copy.deepcopy(network), Optimiser(network)
    done = 0
    if state := checkpoints.load(work, name):
        network.load_state_dict(state["network"])
        average.load_state_dict(state["average"])
        optimiser.adam.load_state_dict(state["adam"])
        done = state["step"]
    if done >= until:
        return
    rng = np.random.default_rng(done)
    task = make_task(name, network, data, work, rng)
    # Emulated bfloat16 is far slower than float32.
    halved = torch.cpu._is_avx512_bf16_supported()
    totals: Counter[str] = Counter()
    started = time.monotonic()
    for step in range(done + 1, until + 1):
        pictures, target = task.batch(rng)
        with torch.autocast("cpu", torch.bfloat16, enabled=halved):
            output = network(pictures)
        losses = task.losses(output.float(), target)
        network.zero_grad()
        torch.autograd.backward(list(losses.values()))
        optimiser.step(peak * pace(step, steps))
        for kept, now in zip(
            average.state_dict().values(), network.state_dict().values(), strict=True
        ):
            if kept.is_floating_point():
                kept.lerp_(now, max(0.01, 1 / step))
        totals.update({part: loss.item() for part, loss in losses.items()})
        if step % SAVE_EVERY == 0 or step == until:
            weights_now = {"network": network.state_dict(), "average": average.state_dict()}
            checkpoints.save(
                work, name, {**weights_now, "adam": optimiser.adam.state_dict(), "step": step}
            )
            means = ", ".join(
                f"{part} {total / (step - done):.3f}" for part, total in totals.items()
            )
            print(f"{name} {step}/{steps}, {time.monotonic() - started:.0f} s: {means}", flush=True)
            totals, done = Counter(), step


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=LAYERS)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True, help="length of the whole schedule")
    parser.add_argument("--until", type=int, help="stop at this step")
    parser.add_argument("--peak", type=float, default=1, help="scales the learning rate")
    options = parser.parse_args()
    # Two runs side by side get more from two cores than one run with two threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    options.work.mkdir(parents=True, exist_ok=True)
    until = options.until or options.steps
    train(options.network, options.data, options.work, options.steps, until, options.peak)
