"""What else is on a table: the card box, a phone, and things to eat and drink."""

from dataclasses import dataclass

import cv2
import numpy as np

from games.camera import Camera
from games.table import Table
from render.arrays import Pixels, Rng, pick

# Pixels to a card length.
PROP_SCALE = 120


@dataclass(frozen=True)
class Prop:
    # From above, in RGBA.
    sprite: Pixels
    height: float
    at: complex
    angle: float


def bright(rng: Rng) -> tuple[int, ...]:
    return (*(int(part) for part in rng.integers(30, 250, 3)), 255)


def card_box(back: Pixels) -> Pixels:
    lid = cv2.copyMakeBorder(cv2.resize(back, (84, 118)), *(4,) * 4, cv2.BORDER_REPLICATE)
    cv2.rectangle(lid, (6, 12), (86, 34), (240, 238, 230), -1)
    cv2.putText(lid, "POKER", (12, 29), cv2.FONT_HERSHEY_DUPLEX, 0.6, (30, 30, 30), 1, cv2.LINE_AA)
    return cv2.cvtColor(lid, cv2.COLOR_RGB2RGBA)


def phone(rng: Rng) -> Pixels:
    sprite = np.zeros((200, 98, 4), np.uint8)
    body = np.array([[12, 12], [85, 12], [85, 187], [12, 187]])
    cv2.fillPoly(sprite, [body], (18, 18, 22, 255))
    cv2.polylines(sprite, [body], True, (18, 18, 22, 255), 22, cv2.LINE_AA)
    if rng.random() < 0.6:
        cv2.rectangle(sprite, (7, 12), (90, 187), (238, 240, 245, 255), -1)
        cv2.putText(sprite, "9:47", (14, 44), cv2.FONT_HERSHEY_DUPLEX, 0.9, (20, 20, 20, 255), 2)
        for y in range(62, 170, 26):
            cv2.rectangle(sprite, (13, y), (int(rng.integers(40, 84)), y + 16), bright(rng), -1)
    return sprite


def dish(radius: int, glaze: tuple[int, ...], inside: tuple[int, ...]) -> Pixels:
    sprite = np.zeros((2 * radius + 4, 2 * radius + 4, 4), np.uint8)
    for size, colour in ((radius, glaze), (radius - 7, inside)):
        cv2.circle(sprite, (radius + 2, radius + 2), size, colour, -1, cv2.LINE_AA)
    return sprite


def snacks(rng: Rng) -> Pixels:
    sprite = dish(80, (238, 236, 230, 255), (205, 202, 196, 255))
    for x, y in rng.normal(82, 24, (45, 2)).clip(40, 124).astype(int):
        crisp = (*(float(part) for part in np.array([232, 184, 88]) * rng.uniform(0.7, 1.05)), 255)
        cv2.ellipse(sprite, (int(x), int(y)), (19, 12), rng.uniform(0, 180), 0, 360, crisp, -1)
    return sprite


def clutter(table: Table, camera: Camera, back: Pixels) -> list[Prop]:
    """Each thing goes as near the play as it finds room, and in view if it can."""
    rng = table.plan.rng("clutter")
    mug = dish(52, bright(rng), (70, 42, 24, 255))
    stacks = [stack for stack, _ in table.shares().values()] + table.piles
    taken = [(stack.at, 0.62) for stack in stacks] + [(-side.at * 1.2, 0.7) for side in table.sides]
    props = []
    for sprite, height in ((card_box(back), 0.2), (phone(rng), 0.09), (snacks(rng), 0.4), (mug, 1)):
        radius = len(sprite) / PROP_SCALE / 2
        places = [complex(x, y) for x, y in rng.uniform(-6, 6, (400, 2))]
        free = [at for at in places if all(abs(at - to) > radius + room for to, room in taken)]
        at = pick(rng, sorted(free, key=lambda at: (not camera.sees(at), abs(at)))[:6])
        taken.append((at, radius))
        props.append(Prop(sprite, height, at, rng.normal(0, pick(rng, [0.1, 1]))))
    return sorted(props, key=lambda prop: camera.pixel(prop.at).imag)
