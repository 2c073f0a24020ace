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


def annotate(work: Path, name: str, facts: dict[str, float]) -> None:
    """Keeps facts that ship with the weights. More training drops them."""
    save(work, name, {**(load(work, name) or {}), "metadata": facts})


def trained(work: Path, name: str) -> Network:
    """The running average of the weights, which is what ships."""
    state = load(work, name)
    if state is None:
        raise SystemExit(f"{work} holds no checkpoint of the {name}. Train it first.")
    network = untrained(name)
    network.load_state_dict(state["average"])
    network.metadata = state.get("metadata", {})
    return network.eval()
