"""Films a game: frames into ffmpeg, or one moment into a picture."""

import cmath
import math
import subprocess
from collections.abc import Iterator
from pathlib import Path

import cv2

from games.art import Art
from games.camera import bumped, set_up
from games.painter import Painter
from games.scene import Scene
from games.sensor import Sensor, mishap, tint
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
        shutter = 1 / rng.uniform(*((30, 50) if "dim" in self.plan.habits else (60, 120)))
        self.scene = Scene(table, Painter(art, self.camera, tint(self.plan), lamp), shutter)
        self.sensor = Sensor(table)

    def frame(self, t: float) -> Pixels:
        camera = bumped(self.camera, t - self.bump, self.push)
        if camera != self.scene.painter.camera:
            self.scene.look_from(camera)
        # The dealt cards take their places within the first millisecond.
        return self.sensor.expose(self.scene.draw(max(t, 0.001)), t)

    def frames(self) -> Iterator[Pixels]:
        """A dropped frame is the one before it again, as in a recording at a fixed rate."""
        rng, fps = self.plan.rng("drops"), self.plan.fps
        frame, frozen_until = self.frame(0), 0.0
        for number in range(math.ceil(self.table.seconds * fps)):
            t = number / fps
            if t >= frozen_until:
                frame = self.frame(t)
                if "dropped-frames" in self.plan.habits and rng.random() < 0.7 / fps:
                    frozen_until = t + 1 / fps + rng.uniform(0.03, 0.25)
            yield frame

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
