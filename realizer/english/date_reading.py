"""Recognize a date however it is typed, and put one that is in digits into words.

"1815-12-10" and "25/04/1950" become "December 10, 1815" and "April 25, 1950". "10 December 1815" is understood and
stays as it is. So does "03/04/1950", whose day and month cannot be told apart.
"""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from realizer.english.dates import MONTHS, format_date, format_time
from realizer.errors import InputError

MONTH_NUMBERS = {name: n for n, month in enumerate(MONTHS, 1) for name in (month.lower(), month[:3].lower())}
MONTH_NUMBERS["sept"] = 9

_ISO = re.compile(r"\+?(\d{4})([-/])(\d\d?)\2(\d\d?)(?:[T ](\d\d:\d\d\S*))?", re.ASCII)
_DIGITS = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)", re.ASCII)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?: ?,? (?P<year>\d{1,4})(?P<era> bce?)?)?"
_WORDED = [re.compile(shape + _YEAR, re.ASCII) for shape in (f"{_DAY} (?:of )?{_MONTH}", f"{_MONTH} {_DAY}", _MONTH)]
# With a month's first three letters, a padded day or hyphens, and perhaps a weekday and a time.
_SHORT_MONTH = f"(?:{'|'.join(month[:3] for month in MONTHS)})"
_PRINTED_DAYS = (
    rf"\d\d?[-/]{_SHORT_MONTH}[-/]",
    rf"(?!May [1-9]\d?,){_SHORT_MONTH}\.? \d\d?,? ",
    rf"(?![1-9]\d? May)\d\d? {_SHORT_MONTH} ",
)
_PRINTED = re.compile(
    rf"(?:[A-Z][a-z]{{2}},? )?(?:{'|'.join(_PRINTED_DAYS)})\d{{4}}"
    r"(?: \d\d:\d\d(?::\d\d)?(?: ?(?:GMT|UTC|Z|[-+]\d{4}))?)?",
    re.IGNORECASE,
)
_YEAR_ALONE = re.compile(r"(?:c\.? ?|ca\.? ?|circa |ad )?(?:\d{3,4}s?|\d{1,4} (?:bce?|ad|ce))", re.ASCII)
_ROUGH = re.compile(
    r"(?:(?:circa|around|before|after|between \d{3,4} and|the) (?P<year>\d{3,4})s?"
    r"|(?:the )?(?P<century>\d\d?)(?:st|nd|rd|th) century)(?: bce?)?",
    re.ASCII,
)
_AMOUNT = re.compile(r"[$€£].*|\d+\.\d+( [a-z]+)?")  # common, and quickly seen to be no date
_MIDNIGHT = re.compile(r"00:00(:00(\.0+)?)?(Z|\+00:00)?")


class Date(NamedTuple):
    """A date as it is to be said. Parts that are absent or in doubt are 0."""

    text: str
    year: int = 0
    month: int = 0
    day: int = 0
    is_day: bool = False


@lru_cache(maxsize=1024)
def read_date(value: str) -> Date | None:
    """Return the date that a value is, if any. One in words or with an ambiguous order stays as typed."""
    if len(value) > 40 or _AMOUNT.fullmatch(value):
        return None
    if iso := _ISO.fullmatch(value):
        clock = "" if not iso[5] or _MIDNIGHT.fullmatch(iso[5]) else f", at {_clock(iso[5])}"
        return _in_words(int(iso[1]), int(iso[3]), int(iso[4]), clock)
    if re.fullmatch(r"\d{4}-\d\d", value, re.ASCII):
        year, month = int(value[:4]), int(value[5:])
        is_season = month == (year + 1) % 100  # 2011-12
        return None if is_season else _in_words(year, month, 0)
    if digits := _DIGITS.fullmatch(value):
        return _from_digits(value, int(digits[1]), int(digits[3]), digits[4], digits[2])
    if rough := _ROUGH.fullmatch(value.lower()):
        text = f"the {value}" if value[0].isdigit() else re.sub("^[Cc]irca ", "around ", value)
        year = int(rough["year"] or 0) or 100 * int(rough["century"] or 0)
        return Date(text, -year if " bc" in value.lower() else year)
    if _YEAR_ALONE.fullmatch(value.lower()):
        return Date(value, int(value) if value.isdigit() else 0)
    return _from_words(value)


def tidy_date(value: str) -> str:
    """Return a date as a program prints it in the way that a text has it: "Mar 04 1997" and "4-Mar-1997"."""
    if not _PRINTED.fullmatch(value):
        return value
    from dateutil.parser import parse

    try:
        moment = parse(value, ignoretz=":" not in value or not re.search(r"(GMT|UTC|Z|[-+]\d{4})$", value))
    except (ValueError, OverflowError):
        return value
    return moment.isoformat()


def _clock(iso: str) -> str:
    with suppress(InputError):
        return format_time(re.sub(r"(:\d\d)\.\d+", r"\1", iso))
    return iso


def _in_words(year: int, month: int, day: int, clock: str = "") -> Date | None:
    with suppress(InputError):
        if month or not day:
            iso = "-".join([f"{year:04}", *(f"{part:02}" for part in (month, day) if part)])
            return Date(format_date(iso) + clock, year, month, day, bool(day))
    return None


def _from_digits(value: str, first: int, second: int, year: str, separator: str) -> Date | None:
    month, day = sorted((first, second))
    if not 1 <= month <= 12 or day > 31 or (len(year) == 2 and separator != "/"):
        return None
    if len(year) == 2 or month < day <= 12:
        return Date(value, int(year) if len(year) == 4 else 0, is_day=True)
    return _in_words(int(year), month, day)


def _from_words(value: str) -> Date | None:
    for shape in _WORDED:
        if (match := shape.fullmatch(value.lower())) and match["month"] in MONTH_NUMBERS:
            day, year = int(match.groupdict().get("day") or 0), int(match["year"] or 0)
            if day <= 31 and (day or year):
                return Date(value, -year if match["era"] else year, MONTH_NUMBERS[match["month"]], day, bool(day))
    return None
