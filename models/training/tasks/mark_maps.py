"""Shows the Hexal reader where a card gives its number, which is slow to learn unaided.

Of the channels that it pools, four map the counted marks, one for each quarter of a cell, so that
their average is the count. The next six map the numerals, one for each.
"""

import numpy as np
from torch import Tensor
from torch.nn.functional import log_softmax, pixel_shuffle

from render.arrays import Pixels, Points

ROWS, COLUMNS, STRIDE = 6, 5, 16
CELLS = ROWS * COLUMNS
COUNTING, NUMERALS = 4, 6
MAPS_SIZE = (COUNTING + NUMERALS) * CELLS
NO_MAPS = -1
MARK, MAP_WEIGHT, NUMERAL_WEIGHT = 4, 0.035, 0.5


def spread(places: Points, fineness: int) -> Pixels:
    """Each place is shared among the nearest cells, of which a side has `fineness` to a stride."""
    rows, columns = ROWS * fineness, COLUMNS * fineness
    x, y = ((places + 2) * fineness / STRIDE).clip(0, [columns - 1, rows - 1]).T
    across = np.maximum(0, 1 - np.abs(np.arange(columns) - x[:, None]))
    down = np.maximum(0, 1 - np.abs(np.arange(rows) - y[:, None]))
    shares: Pixels = (down.T @ across).ravel()
    return shares


def maps_of(marks: Points | None) -> Pixels:
    if marks is None:
        return np.full(MAPS_SIZE, NO_MAPS, np.float32)
    places, numerals = marks[:, :2], marks[:, 2].astype(int)
    written = np.zeros((NUMERALS, CELLS))
    written[numerals.max() - 1] = spread(places[numerals > 0], 1)
    return np.concatenate([spread(places[numerals == 0], 2), written.ravel()])


def map_losses(pooled: Tensor, maps: Tensor) -> dict[str, Tensor]:
    mapped = maps[:, 0] != NO_MAPS
    counted, written = maps[mapped].tensor_split([COUNTING * CELLS], dim=1)
    counts = pixel_shuffle(pooled[mapped, :COUNTING], 2).flatten(1)
    numerals = pooled[mapped, COUNTING : COUNTING + NUMERALS].flatten(2)
    written = written.view_as(numerals)
    elsewhere = written.sum(dim=1, keepdim=True) == 0
    astray = (counts - MARK * counted).square().sum() + (numerals * elsewhere).square().sum() / 2
    named = (log_softmax(2 * numerals, dim=1) * written).sum() / written.sum().clamp(min=8)
    return {"map": MAP_WEIGHT * astray / max(8, len(counts)), "numeral": -NUMERAL_WEIGHT * named}
