"""Films a game: frames into ffmpeg, or one moment into a picture."""

import cmath
import math
import subprocess
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import cv2

from games.art import Art
from games.camera import Camera, bumped, carried, elsewhere, set_up
from games.clutter import clutter
from games.mount import Mount
from games.painter import Painter
from games.scene import Scene
from games.sensor import Sensor, mishap, tint
from games.shutter import moments
from games.table import Table
from render.arrays import Pixels

QUICK = "-preset ultrafast -crf 26 -x264-params deblock=1"
SMALL = "-preset veryfast -crf 28 -g 150"


class Film:
    def __init__(self, table: Table, art: Art) -> None:
        self.table, self.plan, self.art = table, table.plan, art
        rng = self.plan.rng("room")
        self.camera = set_up(self.plan, table)
        lamp = cmath.rect(rng.uniform(0.25, 0.55), rng.uniform(0, math.tau))
        self.bump = mishap(table, "camera-bumped")
        self.push = cmath.rect(rng.uniform(0.15, 0.35), rng.uniform(0, math.tau))
        dim = "dim" in self.plan.habits or "noisy" in self.plan.styles
        shutter = 1 / rng.uniform(*((30, 50) if dim else (60, 120)))
        self.move = next((note for note in table.extras if note["type"] == "camera-moved"), None)
        self.moved_to = elsewhere(self.plan.rng("moved"), self.camera, table)
        self.mount = Mount(table, shutter)
        cluttered = "clutter" in self.plan.styles
        props = clutter(table, self.camera, art.cards["back"]) if cluttered else []
        round_arms = "laptop-slant" in self.plan.styles
        painter = Painter(art, self.camera_at(0), tint(self.plan), lamp, props, round_arms)
        self.scene = Scene(table, painter, shutter)
        self.sensor = Sensor(table)
        self.moments = list(moments(table))

    def camera_at(self, t: float) -> Camera:
        camera = self.camera
        if self.move:
            start, end = float(self.move["t"]), float(self.move["until"])
            camera = carried(camera, self.moved_to, (t - start) / (end - start))
        width, height = (side + 2 * self.mount.margin for side in camera.size)
        return replace(bumped(camera, t - self.bump, self.push), size=(width, height))

    def frame(self, t: float) -> Pixels:
        camera = self.camera_at(t)
        if camera != self.scene.painter.camera:
            self.scene.look_from(camera)
        # The dealt cards take their places within the first millisecond.
        view = self.mount.view(self.scene.draw(max(t, 0.001)), t)
        return self.sensor.expose(cv2.flip(view, 1) if "mirrored" in self.plan.styles else view, t)

    def frames(self) -> Iterator[Pixels]:
        # This first exposure is not kept. It moves the grain on, as in the films already made.
        self.frame(self.table.start)
        for t, repeats in groupby(self.moments):
            yield from [self.frame(t)] * len(list(repeats))

    def picture(self, t: float) -> Pixels:
        return cv2.cvtColor(self.frame(t), cv2.COLOR_YUV2BGR_I420)

    def save(self, path: Path, encoding: str) -> None:
        """The video takes its name only once it is whole."""
        unfinished = path.with_suffix(".part")
        width, height = self.plan.size
        source = f"-f rawvideo -pix_fmt yuv420p -s {width}x{height} -r {self.plan.fps} -i -"
        colours = "-colorspace smpte170m -color_primaries bt709 -color_trc bt709"
        output = f"-c:v libx264 -threads 1 {encoding} {colours} -movflags +faststart -f mp4"
        command = ["ffmpeg", "-v", "error", "-y", *source.split(), *output.split(), str(unfinished)]
        with subprocess.Popen(command, stdin=subprocess.PIPE) as ffmpeg:
            assert ffmpeg.stdin
            for frame in self.frames():
                ffmpeg.stdin.write(frame.data)
        if ffmpeg.returncode:
            raise SystemExit(f"ffmpeg could not write {path}.")
        unfinished.replace(path)
