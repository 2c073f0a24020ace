"""Composes the table at a given moment, redrawing only what has moved."""

import cmath
from collections.abc import Callable, Hashable
from functools import partial

from games.camera import Camera
from games.motion import Arm, Card
from games.painter import Painter
from games.patches import Box, Patch, lay
from games.table import Table
from render.arrays import Pixels


class Scene:
    def __init__(self, table: Table, painter: Painter, shutter: float) -> None:
        self.table, self.painter, self.shutter = table, painter, shutter
        self.whole: Box = (0, 0, *painter.camera.size)
        self.look_from(painter.camera)

    def look_from(self, camera: Camera) -> None:
        self.painter.camera = camera
        self.surface = self.painter.surface()
        self.settled = self.surface.copy()
        self.lying: list[Patch] = []
        self.painted: dict[Hashable, tuple[Hashable, list[Patch]]] = {}

    def paint(self, what: Hashable, how: Hashable, draw: Callable[[], list[Patch]]) -> list[Patch]:
        if what not in self.painted or self.painted[what][0] != how:
            self.painted[what] = how, draw()
        return self.painted[what][1]

    def smear(self, arm: Arm, t: float) -> complex:
        now, before = arm.pose(t), arm.pose(max(0, t - self.shutter))
        if now.at == before.at:
            return 0
        pixel = self.painter.camera.pixel
        moved = pixel(now.at, now.lift) - pixel(before.at, before.lift)
        return moved * min(1, 60 / abs(moved)) if moved else 0

    def card(self, card: Card, t: float, smear: complex) -> list[Patch]:
        how = card.on_table(t), smear
        return self.paint(card, how, partial(self.painter.card, card.name, *how))

    def settle(self, lying: list[Patch]) -> None:
        changed = [patch.box for patch in set(lying) ^ set(self.lying)]
        self.lying = lying
        if not changed:
            return
        lefts, tops, rights, bottoms = zip(*changed, strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        right, bottom = min(self.whole[2], max(rights)), min(self.whole[3], max(bottoms))
        self.settled[top:bottom, left:right] = self.surface[top:bottom, left:right]
        for patch in lying:
            lay(self.settled, patch, (left, top, right, bottom))

    def draw_arm(self, frame: Pixels, arm: Arm, held: list[Card], t: float) -> None:
        pose, smear = arm.pose(t), self.smear(arm, t)
        under: list[Patch] = []
        over: list[Patch] = []
        for card in held:
            # Fingers lie on a card that is being played, and behind a fan.
            (over if card.pose(t).pitch > 0.6 else under).extend(self.card(card, t, smear))
        body = self.paint(arm, (pose, smear), partial(self.painter.arm, arm, pose, smear))
        # A hand in the air is never quite still. Shifting its patches costs no new warp.
        phase = self.table.arms.index(arm) * 1.7
        sway = cmath.rect(2, t * 1.3 + phase) + cmath.rect(1.2, phase - t * 2.9)
        for patch in under + body + over:
            lay(frame, patch, self.whole, sway * min(1, pose.lift * 5))

    def farthest_first(self, t: float) -> list[Arm]:
        eye = complex(*self.painter.camera.eye[:2])
        return sorted(self.table.arms, key=lambda arm: -abs(arm.pose(t).at - eye))

    def draw(self, t: float) -> Pixels:
        """The table in RGBA, evenly lit."""
        dealt = {card: s for card in self.table.cards.values() if (s := card.since(t)) is not None}
        held: dict[Arm | None, list[Card]] = {}
        for card in sorted(dealt, key=dealt.__getitem__):
            held.setdefault(card.holder(t), []).append(card)
        self.settle([patch for card in held.get(None, []) for patch in self.card(card, t, 0)])
        frame = self.settled.copy()
        for arm in self.farthest_first(t) if self.painter.round_arms else self.table.arms:
            self.draw_arm(frame, arm, held.get(arm, []), t)
        figures = {"leans-in": self.painter.head, "passing-shadow": self.painter.passer_by}
        for note in self.table.extras:
            if note["type"] in figures and float(note["t"]) < t < float(note["until"]):
                part = (t - float(note["t"])) / (float(note["until"]) - float(note["t"]))
                arm = self.table.players[int(note["player"])].playing
                for patch in figures[str(note["type"])](arm, part):
                    lay(frame, patch, self.whole)
        return frame
