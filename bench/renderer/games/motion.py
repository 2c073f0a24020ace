"""Where cards and hands are at any moment.

A place on the table is a complex number in card lengths: x runs along the row of stacks, and y
towards seat 0. Times are in seconds.
"""

import cmath
import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise

FACE_DOWN = math.pi
# Cards that change hands together do so this far apart, which keeps their order.
INSTANT = 1e-5


@dataclass(frozen=True, slots=True)
class Pose:
    at: complex
    # Of a hand: how far it is turned from its arm's usual heading.
    angle: float = 0
    lift: float = 0
    roll: float = 0
    pitch: float = 0
    # Of a hand: 0 is flat, 1 a pinch, 2 a fist.
    curl: float = 0

    def towards(self, other: "Pose", part: float) -> "Pose":
        return Pose(
            self.at + (other.at - self.at) * part,
            self.angle + math.remainder(other.angle - self.angle, math.tau) * part,
            self.lift + (other.lift - self.lift) * part,
            self.roll + (other.roll - self.roll) * part,
            self.pitch + (other.pitch - self.pitch) * part,
            self.curl + (other.curl - self.curl) * part,
        )


class Track:
    """Poses in order of time, eased from each to the next."""

    def __init__(self, pose: Pose) -> None:
        self.times = [0.0]
        self.poses = [pose]

    @property
    def free(self) -> float:
        return self.times[-1]

    @property
    def last(self) -> Pose:
        return self.poses[-1]

    def move(self, start: float, end: float, pose: Pose) -> None:
        start = max(start, self.free)
        self.times += [start, max(start, end)]
        self.poses += [self.last, pose]

    def break_off(self, t: float) -> None:
        """Stops where it is at `t`, and forgets the moves that were to follow."""
        pose, kept = self.pose(t), bisect_right(self.times, t)
        self.times[kept:], self.poses[kept:] = [t], [pose]

    def spells_at(self, pose: Pose) -> list[tuple[float, float]]:
        """When it waits in a pose between two moves."""
        keys = pairwise(zip(self.times, self.poses, strict=True))
        return [(start, end) for (start, first), (end, last) in keys if first is last is pose]

    def detour(self, *keys: tuple[float, Pose]) -> None:
        """Puts poses into a spell of waiting."""
        for t, pose in keys:
            index = bisect_right(self.times, t)
            self.times.insert(index, t)
            self.poses.insert(index, pose)

    def pose(self, t: float) -> Pose:
        after = bisect_right(self.times, max(t, 0))
        before = self.poses[after - 1]
        if after == len(self.times) or before is self.poses[after]:
            return before
        part = (t - self.times[after - 1]) / (self.times[after] - self.times[after - 1])
        return before.towards(self.poses[after], part * part * (3 - 2 * part))


class Arm(Track):
    """Its poses are those of the fingertips."""

    def __init__(
        self, seat: int, facing: complex, left: bool, shoulder: complex, home: Pose
    ) -> None:
        """`facing` turns a place as seat 0 has it into the same place for this seat."""
        away = complex((home.at / facing).real * 2, (shoulder / facing).imag * 0.8)
        self.facing, self.away = facing, replace(home, at=away * facing)
        super().__init__(self.away)
        self.seat, self.left, self.shoulder, self.home = seat, left, shoulder, home
        # How far an elbow that sticks out turns the forearm from the line to the shoulder.
        self.bend = 0.0

    def heading(self, at: complex) -> complex:
        straight = (at - self.shoulder) / abs(at - self.shoulder)
        return straight * cmath.rect(1, self.bend if self.left else -self.bend)


class Card(Track):
    """Its poses are on the table, or relative to the fingertips while an arm holds it."""

    def __init__(self, name: str) -> None:
        super().__init__(Pose(0, roll=FACE_DOWN))
        self.name = name
        self.changes: list[float] = []
        self.holders: list[Arm | None] = []

    def appear(self, t: float, pose: Pose, holder: Arm | None = None) -> None:
        self.move(t, t, pose)
        self.changes.append(self.free)
        self.holders.append(holder)

    def hand_over(self, t: float, holder: Arm | None) -> None:
        t = max(t, self.free)
        pose = self.on_table(t)
        if holder:
            tip = holder.pose(t)
            pose = replace(pose, at=pose.at - tip.at, lift=pose.lift - tip.lift)
        self.appear(t, pose if holder else replace(pose, lift=0), holder)

    def since(self, t: float) -> float | None:
        """When it last changed hands, which orders a pile. None before it is dealt."""
        change = bisect_right(self.changes, t)
        return self.changes[change - 1] if change else None

    def holder(self, t: float) -> Arm | None:
        return self.holders[bisect_right(self.changes, t) - 1]

    def on_table(self, t: float) -> Pose:
        pose, holder = self.pose(t), self.holder(t)
        if not holder:
            return pose
        tip = holder.pose(t)
        return replace(pose, at=pose.at + tip.at, lift=max(0, pose.lift + tip.lift))
