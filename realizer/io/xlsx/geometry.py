"""A sheet's hidden rows and columns and its merged cells, which openpyxl does not give while it streams."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, NamedTuple
from xml.parsers import expat

_MAX_COLUMNS = 16_384  # Excel's own limit


class Merge(NamedTuple):
    """A merged range that starts in some row. Columns count from 0, and rows from 1."""

    column: int
    last_column: int
    last_row: int


@dataclass
class Geometry:
    """Read with `scan`. `merges` are listed by their first row."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: dict[int, list[Merge]] = field(default_factory=dict)


def scan(xml: IO[bytes], boundaries: Callable[[str], tuple[int, int, int, int]]) -> Geometry:
    """Pass once over a sheet's XML. `boundaries` turns "A2:B3" into its left, top, right and bottom."""
    geometry = Geometry()
    row = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row
        tag = tag.rpartition(":")[2]
        if tag == "row":
            row = int(attributes.get("r", row + 1))
            if attributes.get("hidden") in ("1", "true"):
                geometry.hidden_rows.add(row)
        elif tag == "col" and attributes.get("hidden") in ("1", "true"):
            first, last = max(int(attributes["min"]), 1), min(int(attributes["max"]), _MAX_COLUMNS)
            geometry.hidden_columns.update(range(first - 1, last))
        elif tag == "mergeCell":
            left, top, right, bottom = boundaries(attributes["ref"])
            if left and top:  # a range of whole rows or columns holds no one value
                geometry.merges.setdefault(top, []).append(Merge(left - 1, min(right, _MAX_COLUMNS) - 1, bottom))

    def refuse(*_: object) -> None:
        raise ValueError("a sheet declares a document type")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    parser.ParseFile(xml)
    return geometry
