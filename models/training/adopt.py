"""Makes checkpoints from exported models, to train on from them."""

import argparse
from pathlib import Path

import numpy as np
import torch

import checkpoints
from networks import LAYERS, untrained
from optimiser import Optimiser
from shipped import shipped
from train import make_task

BATCHES = 6


def adopt(models: Path, data: Path, work: Path) -> None:
    rng = np.random.default_rng(0)
    for name in LAYERS:
        if checkpoints.load(work, name) or not (models / name).exists():
            continue
        task = make_task(name, untrained(name), data, work, rng)
        network = shipped(models, name, torch.cat([task.batch(rng)[0] for _ in range(BATCHES)]))
        weights, adam = network.state_dict(), Optimiser(network).adam.state_dict()
        checkpoints.save(
            work, name, {"network": weights, "average": weights, "adam": adam, "step": 0}
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, required=True)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    adopt(options.models, options.data, options.work)
