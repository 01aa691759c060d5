"""Dates of any era and precision, as text that the table stages read."""

import re

from realizer.english.dates import MONTHS
from realizer.english.numbers import spell_ordinal

_TIME = re.compile(r"([+-]\d{1,16})-(0\d|1[0-2])-(\d\d)T.*")
_DAY, _MONTH, _YEAR, _DECADE, _CENTURY, _MILLENNIUM = range(11, 5, -1)  # Wikidata's precisions


def date_text(year: int, month: int = 0, day: int = 0) -> str:
    """Return a day as ISO text where that is plain, and else words. The year -44 is 44 BCE; a part may be 0."""
    if day and month and 1000 <= year <= 9999:
        return f"{year}-{month:02}-{day:02}"
    number = f"{abs(year):,}" if abs(year) > 9999 else str(abs(year))
    parts = [str(day) if day and month else "", MONTHS[month - 1] if month else "", number, "BCE" if year < 0 else ""]
    return " ".join(filter(None, parts))


def wikidata_time(stamp: str, precision: int) -> str:
    """Say no more of a time such as "+1815-12-10T00:00:00Z" than its precision warrants."""
    parts = _TIME.fullmatch(stamp)
    if parts is None:
        raise ValueError(stamp)
    year, month, day = map(int, parts.groups())
    era = " BCE" if year < 0 else ""
    if precision >= _YEAR:
        return date_text(year, month if precision >= _MONTH else 0, day if precision >= _DAY else 0)
    if precision == _DECADE:
        return f"the {abs(year) // 10 * 10}s{era}"
    if precision in (_CENTURY, _MILLENNIUM):
        span, unit = (100, "century") if precision == _CENTURY else (1000, "millennium")
        return f"the {spell_ordinal(max(abs(year) - 1, 0) // span + 1)} {unit}{era}"
    return f"circa {date_text(year)}"


def time_order(stamp: str) -> tuple[int, ...]:
    """Return a key by which Wikidata's times sort."""
    return tuple(map(int, parts.groups())) if (parts := _TIME.fullmatch(stamp)) else ()
