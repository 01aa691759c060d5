"""Lengths of time, split into the units that people say them in.

>>> parts_of("PT1H30M", None) == parts_of(90, "minutes") == [(1, "hour"), (30, "minute")]
True
"""

import re
from datetime import timedelta

from realizer.errors import InputError, shown

UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
Parts = list[tuple[float, str]]

_NUMBER = r"(\d{1,15}(?:\.\d{1,9})?)"
_ISO = re.compile(
    rf"P(?=.)(?:{_NUMBER}Y)?(?:{_NUMBER}M)?(?:{_NUMBER}W)?(?:{_NUMBER}D)?"
    rf"(?:T(?=.)(?:{_NUMBER}H)?(?:{_NUMBER}M)?(?:{_NUMBER}S)?)?",
    re.ASCII,
)
_SIXTY_MAKE = {"second": "minute", "minute": "hour"}


def parts_of(amount: float | str, unit: str | None, *, carried: bool = True) -> Parts:
    """Return the parts of an ISO 8601 duration, or of a number of units (by default seconds), the largest first.

    With `carried`, sixty seconds or minutes become the next unit. Hours never become days: "48 hours" is meant so.
    """
    if isinstance(amount, str):
        if (match := _ISO.fullmatch(amount)) is None:
            raise InputError(f"expected an ISO duration such as 'PT1H30M', or a number, got {shown(amount)}")
        given = [(float(size), name) for size, name in zip(match.groups(), UNITS, strict=True) if size]
        return [part for part in given if part[0]] or given[-1:]
    name = (unit or "second").removesuffix("s")
    if name not in UNITS:
        raise InputError(f"expected a unit of {', '.join(UNITS)}, got {shown(unit)}")
    if amount < 0:
        raise InputError(f"expected a length of time from 0 up, got {shown(amount)}")
    if not carried or name not in _SIXTY_MAKE or amount < 60 or amount != int(amount):
        return [(amount, name)]
    larger, rest = divmod(amount, 60)
    return parts_of(larger, _SIXTY_MAKE[name]) + ([(rest, name)] if rest else [])


def in_one_unit(parts: Parts) -> tuple[float, str] | None:
    """Return a duration in its smallest unit, as it stands before a noun ("a 90-minute walk"), if it can be."""
    total, unit = parts[0]
    for size, smaller in parts[1:]:
        if _SIXTY_MAKE.get(smaller) != unit:
            return None
        total, unit = 60 * total + size, smaller
    return total, unit


def to_iso(length: timedelta) -> str:
    """Return a timedelta as an ISO 8601 duration."""
    if length < timedelta(0):
        raise InputError(f"expected a length of time from 0 up, got {shown(length)}")
    minutes, seconds = divmod(length.seconds, 60)
    return f"P{length.days}DT{minutes // 60}H{minutes % 60}M{seconds}.{length.microseconds:06}S"
