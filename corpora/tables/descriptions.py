"""The project's own descriptions of made-up records. They are model-written, and ship in `corpora/data`."""

from collections.abc import Iterator
from pathlib import Path

from corpora.tables import read_tables
from corpora.tables.example import Example
from realizer.errors import InputError, shown

FOLDER = Path(__file__).parents[1] / "data" / "descriptions"
_HELD_OUT = 16  # one description in this many is for development


def descriptions(split: str) -> Iterator[Example]:
    """Yield the "train" or "dev" descriptions. An example's `category` is its kind of record."""
    if split not in ("train", "dev"):
        raise InputError(f"expected a split among train, dev, got {shown(split)}", "descriptions")
    for path in sorted(FOLDER.glob("*.jsonl")):
        for number, example in enumerate(read_tables(path), 1):
            if (number % _HELD_OUT == 0) == (split == "dev"):
                yield example
