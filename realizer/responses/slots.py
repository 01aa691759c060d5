"""The keys that a slot may fill, and how a dialog framework's value is read for each."""

import datetime
import re
from collections.abc import Callable
from numbers import Number
from typing import NamedTuple

from realizer.errors import InputError, shown
from realizer.forms import scalars
from realizer.limits import MAX_NODES

_DECIMAL = re.compile(r"-?[0-9]{1,100}(\.[0-9]+)?")
_TIMESTAMP = re.compile(r"(?P<date>\d{4}-\d\d-\d\d)[T ](?P<time>\d\d:\d\d(:\d\d)?)(\.\d+)?(Z|[-+]\d\d:?\d\d)?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def values_of(value: object) -> list[object]:
    """Return the values that a slot holds: none if it is unset or blank, several if it is a list."""
    values = value if isinstance(value, list | tuple) else [value]
    if len(values) > MAX_NODES:
        raise InputError(f"expected at most {MAX_NODES:,} values, got {len(values):,}")
    return [item for item in values if item is not None and not (isinstance(item, str) and not item.strip())]


def as_word(value: object) -> str:
    """Return a value as it was typed. Frameworks keep 3 as 3.0, so a whole number loses its fraction."""
    if isinstance(value, str):
        return scalars.text(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Number):
        return str(as_number(value))
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    raise InputError(f"expected a string, a number or a list of them, got {shown(value)}")


def as_number(value: object) -> int | float:
    if isinstance(value, str) and (match := _DECIMAL.fullmatch(value.strip())):
        value = float(value) if match[1] else int(value)
    number = scalars.number(value)
    return int(number) if number == int(number) else number


def as_flag(value: object) -> bool:
    if (flag := _FLAGS.get(as_word(value).strip().lower())) is None:
        raise InputError(f"expected true or false, got {shown(value)}")
    return flag


def _as_date(value: object) -> str:
    word = as_word(value).strip()
    return match["date"] if (match := _TIMESTAMP.fullmatch(word)) else word


def _as_time(value: object) -> str:
    word = as_word(value).strip()
    word = match["time"] if (match := _TIMESTAMP.fullmatch(word)) else word
    return re.sub(r"^(?=\d:)", "0", re.sub(r"(:\d\d):00$", r"\1", word))


def matches(value: object, expected: object) -> bool:
    """Whether a slot meets a condition: a value, a list of values to choose from, or None for an unset slot."""
    if isinstance(expected, list):
        return any(matches(value, option) for option in expected)
    values = values_of(value)
    if expected is None or len(values) != 1:
        return expected is None and not values
    try:
        if isinstance(expected, str):
            return as_word(values[0]).strip().casefold() == expected.casefold()
        return (as_flag if isinstance(expected, bool) else as_number)(values[0]) == expected
    except InputError:
        return False


class SlotType(NamedTuple):
    read: Callable[[object], object]
    sample: object  # stands in for the value while a file is checked


# A slot supplies content. It never picks a node's kind, a `format` pattern or the shape of the sentence.
SLOT_KEYS = {
    **dict.fromkeys(("name", "text", "noun", "verb", "adj", "adv", "numeral", "unit", "id"), SlotType(as_word, "x")),
    **dict.fromkeys(("count", "money", "value", "ordinal"), SlotType(as_number, 2)),
    **dict.fromkeys(("plural", "negated"), SlotType(as_flag, True)),
    "date": SlotType(_as_date, "2027-03-05"),
    "time": SlotType(_as_time, "14:30"),
    "currency": SlotType(as_word, "USD"),
    "gender": SlotType(as_word, "female"),
    "tense": SlotType(as_word, "past"),
}
