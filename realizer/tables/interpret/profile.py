"""What the first rows of a file show about each column, which one cell could not.

A 1 is a yes where the column holds only 0 and 1, and 03/04/2025 is in April where another row has 25/04/2025.
"""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from realizer.facts.sample import Sample

_ENOUGH = 4  # filled cells, below which a column shows nothing
_ANSWER_SETS = ({"0", "1"}, {"0.0", "1.0"}, {"y", "n"}, {"t", "f"})
_DIGIT_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2\d{4}")
_DECIMAL_COMMA = re.compile(r"-?\d[\d.]*,\d\d?")
_SITE = re.compile(r"https?://([^/]+)/.")
DAY_CLOCK = re.compile(r"(0\d|1[3-9]|2[0-3]):[0-5]\d(:\d\d)?")  # only a 24-hour clock shows these


class ColumnProfile(NamedTuple):
    """The defaults are those of a table that comes from no file."""

    answers: int = 0  # how many of the two values of a yes-or-no column were seen, if it holds nothing else
    distinct: float = 1.0  # different values for each filled cell
    commonest: float = 0.0  # the share of the cells that hold the most frequent value
    one_site: bool = False  # all are addresses of pages on the same site
    names: bool | None = None  # its cells are words with capitals, and no short codes
    shouted: bool = False  # all is in capitals, and many cells have several words, so none is an acronym
    wordy: bool = False  # most cells start with a letter
    years: bool = False
    decimals: bool = False
    counts_rows: bool = False  # 1, 2, 3...
    fractions: bool = False  # all numbers lie between 0 and 1
    day_first: bool | None = None
    day_clock: bool = False
    decimal_comma: bool = False  # a cell such as 12,5 shows that 1.250 may be over a thousand

    @property
    def repeats(self) -> bool:
        """Whether many rows have the same value."""
        return self.distinct < 0.6


NO_PROFILE = ColumnProfile()


@lru_cache(maxsize=16)
def profile(sample: Sample | None) -> Mapping[str, ColumnProfile]:
    """Return the profile of each column, by its slot as typed."""
    return {slot: _column([cell for cell in cells if cell]) for slot, cells in (sample.columns if sample else ())}


def looks_like_name(cell: str) -> bool:
    return cell != cell.lower() and not (cell.isupper() and len(cell) < 6)


def _column(cells: list[str]) -> ColumnProfile:
    dates = [(int(match[1]), int(match[3])) for cell in cells if (match := _DIGIT_DATE.fullmatch(cell))]
    orders = {first > 12 for first, second in dates if (first > 12) != (second > 12)}
    day_first = orders.pop() if len(orders) == 1 else None
    day_clock = any(map(DAY_CLOCK.fullmatch, cells))
    decimal_comma = any(map(_DECIMAL_COMMA.fullmatch, cells))
    if len(cells) < _ENOUGH:
        return ColumnProfile(day_first=day_first, day_clock=day_clock, decimal_comma=decimal_comma)
    counts = Counter(cell.lower() for cell in cells)
    distinct, sites = counts.keys(), {site[1] if (site := _SITE.match(cell)) else "" for cell in cells}
    whole = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    return ColumnProfile(
        answers=len(distinct) if any(distinct <= each for each in _ANSWER_SETS) else 0,
        distinct=len(distinct) / len(cells),
        commonest=max(counts.values()) / len(cells),
        one_site=len(sites) == 1 and "" not in sites and len(distinct) > 1,
        names=sum(map(looks_like_name, cells)) > 0.7 * len(cells),
        shouted=all(map(str.isupper, cells)) and sum(" " in cell for cell in cells) > len(cells) / 3,
        wordy=sum(cell[0].isalpha() for cell in cells) > len(cells) / 2,
        years=all(re.fullmatch(r"(1[5-9]|20)\d\d(\.0)?([,;] .*)?", cell) for cell in cells),
        decimals=any(re.fullmatch(r"-?\d*\.\d+", cell) for cell in cells),
        counts_rows=len(whole) == len(cells) and whole[0] <= 1 and all(0 < b - a <= 3 for a, b in pairwise(whole)),
        fractions=all(re.fullmatch(r"0?\.\d+|[01](\.0+)?", cell) for cell in cells),
        day_first=day_first,
        day_clock=day_clock,
        decimal_comma=decimal_comma,
    )
