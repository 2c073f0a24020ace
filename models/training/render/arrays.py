"""The array types of the renderer, and the random draws that every part of it makes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Pictures are RGB or RGBA. OpenCV's own types leave the element type open, so these do too.
type Pixels = NDArray[Any]
type Points = NDArray[Any]
type Rng = np.random.Generator


def pick[T](rng: Rng, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def read_picture(path: Path, alpha: bool = False) -> Pixels:
    picture = cv2.imread(str(path), cv2.IMREAD_UNCHANGED if alpha else cv2.IMREAD_COLOR)
    if picture is None:
        raise SystemExit(f"{path} is missing or is not a picture.")
    return cv2.cvtColor(picture, cv2.COLOR_BGRA2RGBA if alpha else cv2.COLOR_BGR2RGB)


def smooth_noise(rng: Rng, width: int, height: int, cells: int) -> Pixels:
    """A field of about unit spread that changes `cells` times across."""
    coarse = rng.standard_normal((cells, cells), dtype=np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
