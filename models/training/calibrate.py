"""Measures the reader on newly invented decks, and fits its confidence to how often it is right."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import checkpoints
from networks import Network, standardise
from render.piles import Props
from render.upright import ends, upright_card
from tasks.reader import KINDS, targets

CARDS = 6000
BATCH = 100
# Training seeds its generator with a step number, so it never met these decks.
SEED = 10**9


def answers(reader: Network, data: Path) -> tuple[Tensor, Tensor]:
    """The rank logits of well-framed cards, summed over both ends, and the true ranks."""
    rng = np.random.default_rng(SEED)
    props = Props(data, rng)
    props.decks.scanned_share = 0.0
    logits, ranks = [], []
    for _ in range(CARDS // BATCH):
        cards = [upright_card(props, rng) for _ in range(BATCH)]
        cards = [card for card in cards if card.framed == (1, 1)]
        output = reader(standardise([end for card in cards for end in ends(card.picture)]))
        logits.append(output.reshape(len(cards), 2, -1).sum(dim=1)[:, : len(KINDS)])
        ranks += [targets(card)[0][0] for card in cards]
    return torch.cat(logits), torch.tensor(ranks)


@torch.no_grad()
def calibrate(data: Path, work: Path) -> None:
    logits, ranks = answers(checkpoints.trained(work, "reader"), data)
    choices = [step / 50 for step in range(10, 51)]
    sharpness = min(choices, key=lambda scale: float(cross_entropy(logits * scale, ranks)))
    confidence, guesses = (logits * sharpness).softmax(dim=1).max(dim=1)
    right = (guesses == ranks).float()
    print(f"{right.mean():.2%} of {len(ranks)} ranks right; sharpness {sharpness}")
    for low, high in [(0, 0.8), (0.8, 0.97), (0.97, 0.997), (0.997, 1.01)]:
        band = (confidence >= low) & (confidence < high)
        said, was = confidence[band].mean(), right[band].mean()
        print(f"  {int(band.sum()):5} cards: {said:.2%} sure, {was:.2%} right")
    checkpoints.annotate(work, "reader", {"sharpness": sharpness})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    calibrate(options.data, options.work)
