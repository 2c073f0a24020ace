"""Muon for convolutions. PyTorch's own takes only two-dimensional weights."""

import torch
from torch import Tensor, nn

MOMENTUM = 0.92
WEIGHT_DECAY = 0.03


def orthogonalised(matrix: Tensor) -> Tensor:
    tall = matrix.shape[0] > matrix.shape[1]
    x: Tensor = matrix.T if tall else matrix
    x = x / (x.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return x.T if tall else x


class Optimiser:
    """Muon on the hidden filters, which learn in fewer steps that way; AdamW on the rest."""

    def __init__(self, network: nn.Module) -> None:
        self.filters = [p for p in network.parameters() if p.ndim == 4][1:-1]
        self.velocities = [torch.zeros_like(p) for p in self.filters]
        rest = [p for p in network.parameters() if all(p is not f for f in self.filters)]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.0)

    def step(self, pace: float) -> None:
        self.adam.param_groups[0]["lr"] = 4e-3 * pace
        self.adam.step()
        rate = 0.012 * pace
        with torch.no_grad():
            for weights, velocity in zip(self.filters, self.velocities, strict=True):
                assert weights.grad is not None
                velocity.lerp_(weights.grad, 1 - MOMENTUM)
                ahead = weights.grad.lerp(velocity, MOMENTUM)
                update = orthogonalised(ahead.reshape(len(ahead), -1)).reshape(ahead.shape)
                weights.mul_(1 - rate * WEIGHT_DECAY).sub_(update, alpha=rate)
