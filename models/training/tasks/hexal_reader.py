"""Teaches the Hexal reader our own cards, and to describe the cards of any other design."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import (
    binary_cross_entropy_with_logits,
    cross_entropy,
    normalize,
    smooth_l1_loss,
)

from networks import Network, Pool, standardise
from render.arrays import Pixels, Rng, pick
from render.camera import motion_kernel, recolour, under_lamp
from render.hexal_decks import SHAPE_NAMES
from render.hexal_faces import COLOURS, SHAPES
from render.piles import PileScene, Props
from render.upright import UprightCard, photographed_card, upright_card
from tasks.mark_maps import MAPS_SIZE, map_losses, maps_of
from tasks.task import TurningStock

# Mirrored in lib/vision/read/hexal/description.ts.
WIDTH, HEIGHT = 72, 96
WHITEST_SHARE, WEAKEST_CHANNEL = 0.05, 0.35
OURS, OTHER_DESIGN, BACK, STANDARD = range(4)
HEADS = {"kind": 4, "number": 6, "colour": 6, "shape": 6, "symbol": 58}
WEIGHTS = {"kind": 0.6, "number": 2, "colour": 0.4, "shape": 0.8, "symbol": 0.7}
# Turns the cosine between two symbols' descriptions into log-odds.
LIKENESS = 14
INK_UNIT = 40
UNKNOWN = -1
BATCH = 64
# Cards of so many designs are outlined less exactly than standard ones.
LOOSENESS = 1.45
# Some cameras mirror their picture.
MIRRORED = 0.12
SHAKEN = 0.15
OUT_OF_FOCUS = 0.06
# In quick play many a card is never seen without a hand on it.
HELD = 0.5
# A line or a frame on an unknown design can pass for a card's edge.
WRONG_SIZE = 0.06


def lab(ink: str) -> list[float]:
    rgb = np.frombuffer(bytes.fromhex(ink[1:]), np.uint8).astype(np.float32) / 255
    lightness, a, b = cv2.cvtColor(rgb.reshape(1, 1, 3), cv2.COLOR_RGB2Lab)[0, 0] / INK_UNIT
    return [lightness - 1.4, a, b]


def targets(card: UprightCard) -> list[float]:
    """A class for each of HEADS, then whether it is framed, then the ink."""
    framed = 0 if 0 in card.framed else min(card.framed)
    classes, ink = [UNKNOWN] * len(HEADS), [0.0] * 3
    if framed == 1 and "-" in card.label:
        colour, shape, number = card.label.split("-")
        classes[:2] = OTHER_DESIGN, int(number) - 1
        if colour in COLOURS:
            classes[0], classes[2:4] = OURS, (COLOURS.index(colour), SHAPES.index(shape))
        else:
            classes[4], ink = SHAPE_NAMES.index(shape), lab(colour)
    elif framed == 1:
        classes[0] = BACK if card.label == "back" else STANDARD
    return [*classes, framed, *ink]


def white_balanced(picture: Pixels) -> Pixels:
    """Takes each channel's brightest part for the paper, which undoes most of a lamp's colour."""
    counts: Pixels = np.stack(
        [cv2.calcHist([picture], [i], None, [256], [0, 256]) for i in range(3)]
    )
    brighter = counts.reshape(3, -1)[:, ::-1].cumsum(axis=1)
    white = np.maximum(1, (brighter >= WHITEST_SHARE * WIDTH * HEIGHT).sum(axis=1) - 1)
    return cv2.transform(picture, np.diag(1 / np.maximum(white / white.max(), WEAKEST_CHANNEL)))


def example(rng: Rng, card: UprightCard) -> tuple[Pixels, Pixels]:
    """The picture, and its maps of marks."""
    x, y = rng.integers(3, size=2)
    moved = card.picture[y : y + 126, x : x + 94]
    shrink = pick(rng, [cv2.INTER_AREA, cv2.INTER_LINEAR])
    picture = cv2.resize(moved, (WIDTH, HEIGHT), interpolation=shrink)
    if rng.random() < SHAKEN:
        picture = cv2.filter2D(picture, -1, motion_kernel(rng, 7))
    elif rng.random() < OUT_OF_FOCUS:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.8, 2))
    flips = np.array([-1 if rng.random() < MIRRORED else 1, 1]) * pick(rng, [1, -1])
    seen = np.ascontiguousarray(picture[:: flips[1], :: flips[0]])
    marks = card.marks
    if marks is not None:
        shares = ((marks[:, :2] - [x, y]) / [94, 126] - 0.5) * flips + 0.5
        marks = np.column_stack([shares * [WIDTH, HEIGHT], marks[:, 2]])
    return white_balanced(recolour(rng, under_lamp(rng, seen))), maps_of(marks)


def class_losses(heads: dict[str, Tensor], framing: Tensor, target: Tensor) -> dict[str, Tensor]:
    """`heads` are the logits of all or the first of HEADS."""
    classes, framed = target[:, : len(heads)].long(), target[:, len(HEADS)]
    losses = {
        name: WEIGHTS[name]
        * cross_entropy(logits, truth, ignore_index=UNKNOWN, reduction="sum")
        / (truth != UNKNOWN).sum().clamp(min=8)
        for (name, logits), truth in zip(heads.items(), classes.T, strict=True)
    }
    known = framed != UNKNOWN
    return {**losses, "framed": binary_cross_entropy_with_logits(framing[known, 0], framed[known])}


class HexalReaderTask:
    def __init__(
        self, props: Props, photographed: list[tuple[str, PileScene]], network: Network
    ) -> None:
        self.pooled = torch.zeros(0)
        pooled = network.blocks[network.layers.index(Pool()) - 1]
        pooled.register_forward_hook(lambda _, __, output: setattr(self, "pooled", output))
        self.stock = TurningStock(
            lambda rng: upright_card(props, rng, LOOSENESS, HELD, WRONG_SIZE), 8000
        )
        self.photographed = photographed
        # How each symbol has been described lately. A taught deck is read by such means too.
        self.symbols = torch.zeros(len(SHAPE_NAMES), HEADS["symbol"])

    def batch(self, rng: Rng) -> tuple[Tensor, Tensor]:
        cards = self.stock.draw(rng, BATCH - bool(self.photographed), fresh=12)
        if self.photographed:
            cards.append(photographed_card(rng, *pick(rng, self.photographed)))
        pictures, maps = zip(*(example(rng, card) for card in cards), strict=True)
        wanted = np.hstack([[targets(card) for card in cards], maps])
        return standardise(list(pictures)), torch.from_numpy(wanted).float()

    def losses(self, output: Tensor, target: Tensor) -> dict[str, Tensor]:
        *heads, framing, ink = torch.split(output.flatten(1), [*HEADS.values(), 1, 3], dim=1)
        target, maps = target.tensor_split([-MAPS_SIZE], dim=1)
        classes = target[:, : len(HEADS)].long()
        described = normalize(heads[-1])
        heads[-1] = LIKENESS * described @ normalize(self.symbols).T
        named = classes[:, -1] != UNKNOWN
        for symbol, description in zip(classes[named, -1], described[named].detach(), strict=True):
            self.symbols[symbol].lerp_(description, 0.08)
        inked = classes[:, 0] == OTHER_DESIGN
        return {
            **class_losses(dict(zip(HEADS, heads, strict=True)), framing, target),
            **map_losses(self.pooled[inked].float(), maps[inked]),
            "ink": 3 * smooth_l1_loss(ink[inked], target[inked, -3:], beta=0.15),
        }
