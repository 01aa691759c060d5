"""Whether a date has come yet."""

from realizer.english.date_reading import read_date

_LAST_PAST_YEAR = 2026  # no clock is read, so a later date is never said in the past tense


def may_be_ahead(value: str) -> bool:
    """Say whether a value is a date that may not have come yet."""
    date = read_date(value)
    return date is not None and date.year > _LAST_PAST_YEAR
