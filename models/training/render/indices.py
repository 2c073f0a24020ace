"""The letters and figures in a card's corner, in every upright font at hand."""

import re
import sys
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from render.arrays import Pixels

RANKS = "A23456789TJQK"
SUITS = "CDHS"
# Ace, jack, queen and king in English, French and German.
LETTERS = ["AJQK"] * 9 + ["1VDR", "AVDR", "ABDK"]
FONT_FOLDERS = [Path(sys.prefix) / "fonts", Path("/usr/share/fonts"), Path("/Library/Fonts")]
FAMILIES = re.compile(
    "DejaVu(Sans|Serif)|Liberation|Free|Nimbus|C059|P052|URW|Carlito|Caladea|Ubuntu-"
    "|Inconsolata|SourceCodePro-(Bold|Medium)"
)
SLANTED_OR_HAIRLINE = re.compile(r"It|Obl|I\.ttf|Light|-Th|-L\.")


@cache
def fonts() -> list[Path]:
    found = [
        path
        for folder in FONT_FOLDERS
        for path in sorted(folder.rglob("*.[ot]tf"))
        if FAMILIES.match(path.name) and not SLANTED_OR_HAIRLINE.search(path.name)
    ]
    if not found:
        raise SystemExit("No fonts were found. Install fonts-conda-forge.")
    return found


def index_text(rank: str, letters: str) -> str:
    return letters["AJQK".index(rank)] if rank in "AJQK" else rank.replace("T", "10")


def trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


@cache
def glyph(font: Path, text: str, weight: int) -> Pixels:
    sheet = Image.new("L", (128, 96))
    ImageDraw.Draw(sheet).text((8, 4), text, 255, ImageFont.truetype(font, 60), stroke_width=weight)
    return trimmed(np.asarray(sheet))


def lifted_index(face: Pixels, rank: str) -> Pixels | None:
    """The rank in a scanned card's corner. Card makers' lettering is like no text font."""
    height, width = face.shape[:2]
    ink = 255 - face[: height // 3, : width // 3].min(axis=2)
    _, parts, boxes, _ = cv2.connectedComponentsWithStats((ink > 110).astype(np.uint8))
    marks = [
        part
        for part, (x, y, w, h, _) in enumerate(boxes)
        if part and x + w / 2 < 0.17 * width and y < 0.09 * height and 0.06 < h / height < 0.2
    ]
    if len(marks) != len(index_text(rank, "AJQK")):
        return None
    lifted = trimmed(np.isin(parts, marks).astype(np.uint8) * 255)
    return lifted if 0.25 < lifted.shape[1] / lifted.shape[0] < 1.2 else None
