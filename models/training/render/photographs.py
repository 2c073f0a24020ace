"""The real training photographs and their card boxes."""

import csv
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Box:
    label: str
    x: int
    y: int
    width: int
    height: int


def boxed_photographs(data: Path) -> dict[Path, list[Box]]:
    photographs: dict[Path, list[Box]] = {}
    for table in sorted((data / "photos/train").glob("*/boxes.tsv")):
        with table.open() as rows:
            for row in csv.DictReader(rows, delimiter="\t"):
                box = Box(row["label"], *(round(float(row[key])) for key in "xywh"))
                photographs.setdefault(table.parent / row["file"], []).append(box)
    return photographs
