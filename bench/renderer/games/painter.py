"""Turns cards, arms and people into patches, as one camera sees them."""

import cmath
import math

import cv2
import numpy as np

from games.art import Art
from games.camera import Camera
from games.clutter import PROP_SCALE, Prop
from games.motion import Arm, Pose
from games.patches import Patch, lay, premultiplied, shade, shadow_of, shift, solid
from render.arms import CURLS, SCALE, TIP, WIDTH, Look
from render.arrays import Pixels, Points

CARD_WIDTH = 5 / 7
CARD_BORDER, ARM_BORDER = 14, 40
# How much an arm rises for each card length back from the fingertips.
ARM_SLOPE, ROUND_ARM_SLOPE = 0.2, 0.36
# The row of an arm's sprite at which a bent arm has its elbow.
ELBOW_ROW = 540


def tinted(sprite: Pixels, tint: Points) -> Pixels:
    return cv2.transform(sprite, np.diag([*tint, 1]))


def card_sprite(face: Pixels, rows: int, tint: Points) -> Pixels:
    columns = round(rows * CARD_WIDTH)
    sprite = cv2.resize(face, (columns, rows), interpolation=cv2.INTER_AREA) * tint
    mask = np.zeros((rows * 4, columns * 4), np.uint8)
    radius = rows // 6
    mask[radius:-radius, radius:-radius] = 255
    rounded = cv2.distanceTransform(255 - mask, cv2.DIST_L2, 3) <= radius
    alpha = cv2.resize(rounded.astype(np.uint8) * 255, (columns, rows), None, 0, 0, cv2.INTER_AREA)
    return premultiplied(np.dstack([sprite, alpha]).astype(np.uint8))


def head_sprite(look: Look) -> Pixels:
    """Hair and shoulders from above, in a sprite five card lengths wide."""
    sprite = np.zeros((300, 300, 4), np.uint8)
    cv2.ellipse(sprite, (150, 235), (140, 130), 0, 0, 360, (*look.sleeve, 255), -1, cv2.LINE_AA)
    cv2.ellipse(sprite, (150, 62), (46, 54), 0, 0, 360, (*look.skin, 255), -1, cv2.LINE_AA)
    for strand in range(56, 0, -2):
        hair = (44 + strand * 7 % 22, 32 + strand * 7 % 16, 26, 255)
        cv2.ellipse(sprite, (150, 82), (strand, 62), 0, 0, 360, hair, -1, cv2.LINE_AA)
    return cv2.GaussianBlur(sprite, (0, 0), 1.2)


def upper_arm(arm: Pixels) -> Pixels:
    """The sleeve's end of an arm, rounded off into an elbow."""
    sprite = arm[-600:].copy()
    across = np.flatnonzero(sprite[60, :, 3] > 128)
    rows, columns = np.ogrid[: len(sprite), :WIDTH]
    beyond = np.hypot(columns - across.mean(), np.minimum(rows - WIDTH / 2, 0)) - len(across) / 2
    rounded: Pixels = (sprite * np.clip(1 - beyond / 2, 0, 1)[..., None]).astype(np.uint8)
    return rounded


class Painter:
    def __init__(
        self,
        art: Art,
        camera: Camera,
        tint: Points,
        lamp: complex,
        props: list[Prop],
        round_arms: bool,
    ) -> None:
        """`lamp` is how far a shadow falls from a thing one card length up."""
        self.art, self.camera, self.tint = art, camera, tint
        self.props, self.round_arms = props, round_arms
        self.texture = tinted(cv2.cvtColor(art.surface, cv2.COLOR_RGB2RGBA), tint)
        self.flatten = np.eye(4)
        self.flatten[:3, 2] = lamp.real, lamp.imag, 0
        rows = min(336, round(camera.card_pixels * 1.35))
        self.cards = {name: card_sprite(face, rows, tint) for name, face in art.cards.items()}
        self.card_shadows = [
            shadow_of(self.cards["back"], rows * k, CARD_BORDER) for k in (0.009, 0.025)
        ]
        self.arms = [[premultiplied(tinted(arm, tint)) for arm in arms] for arms in art.arms]
        self.arm_shadows = [[shadow_of(arm, 9, ARM_BORDER) for arm in arms] for arms in self.arms]
        self.upper_arms = [upper_arm(arms[0]) for arms in self.arms]
        self.heads = [tinted(head_sprite(look), tint) for look in art.looks]
        self.head_shadow = shadow_of(self.heads[0], 16, ARM_BORDER)

    def surface(self) -> Pixels:
        scale = self.art.surface_span / len(self.art.surface)
        plane = self.camera.matrix[:, [0, 1, 3]] @ shift(-4.5, -4.5) @ np.diag([scale, scale, 1])
        size = self.camera.size
        surface = cv2.warpPerspective(self.texture, plane, size, borderMode=cv2.BORDER_REFLECT)
        for patch in (patch for prop in self.props for patch in self.prop(prop)):
            lay(surface, patch, (0, 0, *size))
        return surface

    def prop(self, prop: Prop) -> list[Patch]:
        """Its sides are its outline, laid again and again from the table up."""
        top, size = premultiplied(tinted(prop.sprite, self.tint)), self.camera.size
        rim = prop.sprite[len(top) // 2, 5, :3] * self.tint * 0.7 / 255
        side = (top[..., 3:] * np.array([*rim, 1])).astype(np.uint8)
        x, y = (cmath.rect(1 / PROP_SCALE, prop.angle) * axis for axis in (1, 1j))
        flat = np.array([[x.real, y.real, prop.at.real], [x.imag, y.imag, prop.at.imag]])
        centred = shift(-top.shape[1] / 2, -top.shape[0] / 2)
        planes = [
            np.vstack([flat, (0, 0, lift), (0, 0, 1)]) @ centred
            for lift in np.linspace(0, prop.height, 2 + int(prop.height * 30))
        ]
        shadow = shadow_of(top, 6, ARM_BORDER)
        patches = shade(shadow, self.cast(planes[len(planes) // 2], ARM_BORDER), size, 0.35)
        for plane in planes:
            patches += solid(top if plane is planes[-1] else side, self.camera.matrix @ plane, size)
        return patches

    def cast(self, plane: Points, border: int) -> Points:
        warp: Points = self.camera.matrix @ self.flatten @ plane @ shift(-border, -border)
        return warp

    def card(self, name: str, pose: Pose, smear: complex) -> list[Patch]:
        rows, columns = self.cards[name].shape[:2]
        cos, sin = math.cos(pose.angle), math.sin(pose.angle)
        along = np.array(
            [-sin * math.cos(pose.pitch), cos * math.cos(pose.pitch), -math.sin(pose.pitch), 0]
        )
        normal = np.array(
            [-sin * math.sin(pose.pitch), cos * math.sin(pose.pitch), math.cos(pose.pitch), 0]
        )
        across = np.array([cos, sin, 0, 0]) * math.cos(pose.roll) + normal * math.sin(pose.roll)
        middle = np.array([pose.at.real, pose.at.imag, pose.lift, 1])
        centred = shift((1 - columns) / 2, (1 - rows) / 2)
        axes = np.column_stack([across / rows, along / rows, middle])
        if np.linalg.det(self.camera.matrix @ axes) < 0:
            name, axes = "back", axes * (-1, 1, 1)
        plane, size = axes @ centred, self.camera.size
        if pose.lift < 0.03:
            # A lying card has a thin shadow, by which its edge shows on the card beneath.
            plane_of_shadow = plane + np.outer((0, 0, 0.018, 0), (0, 0, 1))
            shadow = shade(
                self.card_shadows[0], self.cast(plane_of_shadow, CARD_BORDER), size, 0.3, 1
            )
        else:
            # The shadows of a fan's cards fall on one another, so each is faint.
            depth = 0.26 - 0.21 * pose.pitch
            shadow = shade(self.card_shadows[1], self.cast(plane, CARD_BORDER), size, depth, 2)
        return shadow + solid(self.cards[name], self.camera.matrix @ plane, size, smear)

    def limb(self, at: complex, lift: float, heading: complex, scale: float, left: bool) -> Points:
        """The plane of a sprite that points along `heading`, with its origin at `at`."""
        across = heading * (-1j if left else 1j) / scale
        back = -heading / scale
        return np.array(
            [
                [across.real, back.real, at.real],
                [across.imag, back.imag, at.imag],
                [0, ARM_SLOPE / scale, lift],
                [0, 0, 1],
            ]
        )

    def rounded(self, plane: Points) -> Points:
        """Raises a limb and rolls it towards the camera: a round arm is as wide from any side."""
        across, back, origin = plane[:3].T.copy()
        back[2] *= ROUND_ARM_SLOPE / ARM_SLOPE
        origin[2] += 0.08
        broadside = np.cross(back, self.camera.eye - origin)
        width = np.linalg.norm(across)
        rolled = across + broadside * math.copysign(
            2 * width / np.linalg.norm(broadside), broadside @ across
        )
        rolled *= width / np.linalg.norm(rolled)
        return np.vstack([np.column_stack([rolled, back, origin]), (0, 0, 1)])

    def in_front(self, sprite: Pixels, warp: Points) -> int:
        """How many rows to draw. A warp would turn those behind the camera inside out."""
        depth, nearing = warp[2] @ (WIDTH / 2, 0, 1), -warp[2, 1]
        return int((depth - 0.3) / nearing) if nearing > 1e-6 else len(sprite)

    def above_elbow(self, arm: Arm, forearm: Points, smear: complex) -> list[Patch]:
        x, y, lift, _ = forearm @ (WIDTH / 2 + 8, ELBOW_ROW, 1)
        elbow, sprite = complex(x, y), self.upper_arms[arm.seat]
        heading = (elbow - arm.shoulder) / abs(elbow - arm.shoulder)
        plane = self.limb(elbow, lift, heading, SCALE, arm.left) @ shift(-WIDTH / 2, -WIDTH / 2)
        warp = self.camera.matrix @ plane
        rows = self.in_front(sprite, warp)
        return solid(sprite[:rows], warp, self.camera.size, smear / 2) if rows > 1 else []

    def arm(self, arm: Arm, pose: Pose, smear: complex) -> list[Patch]:
        curl = min(range(len(CURLS)), key=lambda i: abs(CURLS[i] - pose.curl))
        heading = arm.heading(pose.at) * cmath.rect(1, pose.angle)
        plane = self.limb(pose.at, pose.lift + 0.02, heading, SCALE, arm.left)
        plane = (self.rounded(plane) if self.round_arms else plane) @ shift(-TIP[0], -TIP[1])
        warp, size = self.camera.matrix @ plane, self.camera.size
        rows = self.in_front(self.arms[arm.seat][curl], warp)
        if arm.bend:
            rows = min(rows, ELBOW_ROW)
        if rows < 2:
            return []
        shadow = self.arm_shadows[arm.seat][curl][:rows]
        body = solid(self.arms[arm.seat][curl][:rows], warp, size, smear)
        if arm.bend:
            body += self.above_elbow(arm, plane, smear)
        return shade(shadow, self.cast(plane, ARM_BORDER), size, 0.3) + body

    def head(self, arm: Arm, part: float) -> list[Patch]:
        """A player `part` of the way through leaning in over the table and back."""
        seat, facing = arm.seat, arm.facing
        lean = min(1, 1.5 * math.sin(math.pi * part))
        at = complex(0.3, 6.5 - 5.6 * lean) * facing
        plane = self.limb(at, 1.2, -1j * facing, 60, False) @ shift(-150, 0)
        shadow = shade(self.head_shadow, self.cast(plane, ARM_BORDER), self.camera.size, 0.3, 8)
        return shadow + solid(self.heads[seat], self.camera.matrix @ plane, self.camera.size)

    def passer_by(self, arm: Arm, part: float) -> list[Patch]:
        """The shadow of someone out of view, `part` of the way across the table."""
        at = complex(16 * part - 8, -2.5) * arm.facing
        heading = cmath.rect(1, -1.3) * arm.facing
        plane = self.limb(at, 0, heading, 65, False) @ shift(-150, 0)
        return shade(self.head_shadow, self.cast(plane, ARM_BORDER), self.camera.size, 0.45, 8)
