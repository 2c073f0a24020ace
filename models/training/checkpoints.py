"""Checkpoints in the work folder, one a network."""

from pathlib import Path
from typing import Any

import torch

from networks import Network, untrained


def save(work: Path, name: str, state: dict[str, Any]) -> None:
    # Written aside first, so that a kill never leaves half a checkpoint.
    torch.save(state, work / f"{name}.partial")
    (work / f"{name}.partial").replace(work / f"{name}.pt")


def load(work: Path, name: str) -> dict[str, Any] | None:
    path = work / f"{name}.pt"
    return torch.load(path) if path.exists() else None


def trained(work: Path, name: str) -> Network:
    """The running average of the weights, which is what ships."""
    state = load(work, name)
    if state is None:
        raise SystemExit(f"{work} holds no checkpoint of the {name}. Train it first.")
    network = untrained(name)
    network.load_state_dict(state["average"])
    return network.eval()
