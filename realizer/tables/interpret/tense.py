"""Whether a date has come yet."""

from datetime import date

from realizer.english.date_reading import read_date


def is_ahead(value: str, today: date) -> bool:
    """Say whether a value is a date after today. A month or a year is that only if all of it is."""
    return _compared(value, today) > 0


def is_behind(value: str, today: date) -> bool:
    """Say whether a value is a date that is wholly over."""
    return _compared(value, today) < 0


def _compared(value: str, today: date) -> int:
    found = read_date(value)
    if found is None or not found.year:
        return 0
    given = tuple(part for part in (found.year, found.month, found.day) if part)
    now = (today.year, today.month, today.day)[: len(given)]
    return (given > now) - (given < now)
