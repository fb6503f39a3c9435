"""The drawings on the backs of cards, for each table theme. Screen and paper use the same files."""

from pathlib import Path
from typing import Literal

from decks.model import TableTheme

BackPart = Literal["emblem", "tile"]
"""The emblem stands in the middle. The tile is square, in faint white lines, and repeats without a seam."""


def back_svg(theme: TableTheme, part: BackPart) -> str:
    return (Path(__file__).parent / theme / f"{part}.svg").read_text("utf-8")
