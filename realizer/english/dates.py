"""ISO 8601 dates and times, as American or British English writes them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from realizer.errors import InputError, shown

__all__ = ["MONTHS", "format_date", "format_dates", "format_time", "near_day", "preposition_of"]

MONTHS = tuple("January February March April May June July August September October November December".split())

_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_NEAREST_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}

_PARTIAL_DATE = re.compile(r"(?P<year>\d{1,4})(?:-(?P<of_year>\d\d))?|--(?P<month>\d\d)(?:-(?P<day>\d\d))?", re.ASCII)
_LEAP_YEAR = 2000  # stands in for a missing year, so that --02-29 is a date
# The CLDR pattern letters that each part of a value makes possible.
_LETTERS = {
    "year": "GyYu",
    "month": "QqML",
    "day": "d",
    "full date": "wWDFgEec",
    "time": "abBhHKkmsSA",
    "time zone": "zZOvVxX",
}


def format_date(iso: str, pattern: str | None = None, *, british: bool = False) -> str:
    """Return "March 5, 2027" or "5 March 2027", or as much of it as is given; `pattern` is a CLDR pattern."""
    moment, parts = _read_date(iso)
    if pattern is not None:
        return _apply(pattern, moment, parts, "date", british)
    return _written(moment, parts, british)


def format_dates(isos: Sequence[str], *, british: bool = False, today: date | None = None) -> list[str]:
    """Return dates that stand together, with a shared month or year said once: "March 3", "5, 2027".

    With `today`, a day within a week is named ("tomorrow", "Friday"), and the current year is left out.
    """
    read = [_read_date(iso) for iso in isos]
    near = [near_day(iso, today) for iso in isos] if today else []
    if near and all(near):
        return [name for name in near if name]
    alike = all(parts == read[0][1] for _, parts in read)
    one_year = alike and "month" in read[0][1] and len({moment.year for moment, _ in read}) == 1
    one_month = one_year and "day" in read[0][1] and len({moment.month for moment, _ in read}) == 1
    this_year = today is not None and one_year and "day" in read[0][1] and read[0][0].year == today.year
    texts = []
    for index, (moment, parts) in enumerate(read):
        last = index == len(read) - 1
        unsaid = {"year"} if this_year or (one_year and not last) else set()
        if one_month and (not last if british else index > 0):
            unsaid.add("month")
        texts.append(_written(moment, parts - unsaid, british))
    return texts


def near_day(iso: str, today: date) -> str | None:
    """Return "yesterday", "today", "tomorrow", "Friday" or "last Friday" for a day less than a week from today."""
    moment, parts = _read_date(iso)
    days = (moment.date() - today).days
    if "full date" not in parts or abs(days) > 6:
        return None
    return _NEAREST_DAYS.get(days) or "last " * (days < 0) + _WEEKDAYS[moment.weekday()]


def preposition_of(iso: str) -> str:
    """Return "on" for a day, and "in" for a month or a year."""
    return "on" if "day" in _read_date(iso)[1] else "in"


def _written(moment: datetime, parts: set[str], british: bool) -> str:
    day = str(moment.day) if "day" in parts else ""
    month = MONTHS[moment.month - 1] if "month" in parts else ""
    year = str(moment.year) if "year" in parts else ""
    words = (day, month, year) if british else (month, f"{day}," if day and year else day, year)
    return " ".join(filter(None, words))


def format_time(iso: str, pattern: str | None = None, *, british: bool = False) -> str:
    """Return "2:30 PM", with the seconds unless they are zero and the offset from UTC if there is one."""
    moment, parts = _read_time(iso)
    if pattern is not None:
        return _apply(pattern, moment, parts, "time", british)
    seconds = f":{moment.second:02}.{moment.microsecond:06}".rstrip("0").rstrip(".").removesuffix(":00")
    half = "AM" if moment.hour < 12 else "PM"
    clock = f"{moment.hour % 12 or 12}:{moment.minute:02}{seconds} {half.lower() if british else half}"
    offset = moment.utcoffset()
    return clock if offset is None else f"{clock} {_zone(offset)}"


def _zone(offset: timedelta) -> str:
    if not offset:
        return "UTC"
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'-' if offset.days < 0 else '+'}{hours}{f':{minutes:02}' if minutes else ''}"


def _read_date(iso: str) -> tuple[datetime, set[str]]:
    """Return the moment, and which of its parts were given."""
    try:
        if partial := _PARTIAL_DATE.fullmatch(iso):
            given = {"year": partial["year"], "month": partial["of_year"] or partial["month"], "day": partial["day"]}
            moment = datetime(int(given["year"] or _LEAP_YEAR), int(given["month"] or 1), int(given["day"] or 1))
            return moment, {part for part, digits in given.items() if digits}
        return _read_timestamp(iso)
    except ValueError:
        raise InputError(f"expected an ISO date such as '2027-03-05', '2027-03' or '2027', got {shown(iso)}") from None


def _read_time(iso: str) -> tuple[datetime, set[str]]:
    try:
        if re.match(r"\d{4}-\d\d-\d\d[T ]", iso):
            return _read_timestamp(iso)
        clock = time.fromisoformat(re.sub(r"^24(?=:00(:00)?$)", "00", re.sub(r"^(?=\d:)", "0", iso)))
        if re.match(r"\d{4}-", iso):  # a date, which Python would read as a time and an offset
            raise ValueError(iso)
    except ValueError:
        raise InputError(f"expected an ISO time such as '14:30', got {shown(iso)}") from None
    return datetime.combine(date(_LEAP_YEAR, 1, 1), clock), {"time", "time zone"} if clock.tzinfo else {"time"}


def _read_timestamp(iso: str) -> tuple[datetime, set[str]]:
    moment = datetime.fromisoformat(iso)
    parts = {"year", "month", "day", "full date"}
    if len(iso) > len("2027-03-05"):
        parts |= {"time", "time zone"} if moment.tzinfo else {"time"}
    return moment, parts


def _apply(pattern: str, moment: datetime, parts: set[str], kind: str, british: bool) -> str:
    from babel import Locale, dates

    locale = Locale("en", "GB" if british else "US")
    named = locale.date_formats if kind == "date" else locale.time_formats
    if pattern in named:
        pattern = named[pattern].pattern
    _check_pattern(pattern, parts, kind)
    try:
        text = dates.parse_pattern(pattern).apply(moment, locale)
    except (ValueError, LookupError, NotImplementedError, OverflowError, TypeError):
        raise InputError(f"expected a CLDR pattern such as 'EEEE, MMMM d' or 'HH:mm', got {shown(pattern)}") from None
    return " ".join(text.split())


def _check_pattern(pattern: str, parts: set[str], kind: str) -> None:
    """Refuse a pattern that would print something that the value does not hold."""
    letters = re.findall("[A-Za-z]", re.sub("'[^']*'", "", pattern))
    if not letters or "%" in pattern or pattern.count("'") % 2:
        raise InputError(f"expected a CLDR pattern such as 'EEEE, MMMM d' or 'HH:mm', got {shown(pattern)}")
    for letter in letters:
        part = next((part for part, known in _LETTERS.items() if letter in known), None)
        if part is None:
            raise InputError(f"{letter!r} in {shown(pattern)} is no CLDR field; put plain words in single quotes")
        if part not in parts:
            raise InputError(f"{letter!r} in the pattern {shown(pattern)} needs a {part}, which this {kind} lacks")
