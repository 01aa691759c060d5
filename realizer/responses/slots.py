"""How a slot is found in a dialog framework's data, and how its value is read as a word, a number or a date."""

import datetime
import re
from collections.abc import Callable, Mapping
from numbers import Number
from typing import NamedTuple

from realizer.errors import InputError, shown
from realizer.forms import scalars
from realizer.limits import MAX_NODES
from realizer.responses.words import CURRENCY_SIGNS

Slots = Mapping[str, object]

PATH = r"[^\W\d][\w-]*(?:\.[\w-]+)*"  # a slot's name, and after dots the fields and positions inside its value
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,100}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,30})(\.[0-9]+)?")
_AMOUNT = re.compile(r"(?P<sign>-?)(?P<before>[^-+\d\s.,]*)\s*(?P<number>-?[\d,.]+)\s*(?P<after>[^\d\s]*)")
_TIMESTAMP = re.compile(r"(?P<date>\d{4}-\d\d-\d\d)[T ](?P<time>\d\d:\d\d(:\d\d)?)(\.\d+)?(Z|[-+]\d\d:?\d\d)?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class UnsetSlotError(Exception):
    """A slot that a response needs has no value. The message is the slot's name."""


def look_up(slots: Slots, path: str) -> object:
    """Return the value at a path, or None.

    `user.name` is a field of a record, `flights.0` the first of a list, and `flights.price` each record's price.
    """
    if "." not in path or path in slots:
        return slots.get(path)
    value: object = slots
    for step in path.split("."):
        if isinstance(value, list | tuple) and step.isdecimal():
            value = value[int(step)] if int(step) < len(value) else None
        elif isinstance(value, list | tuple):
            fields = [item.get(step) for item in value if isinstance(item, Mapping)]
            value = [each for field in fields for each in values_of(field)]
        else:
            value = value.get(step) if isinstance(value, Mapping) else None
    return value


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
        value = (float if match[1] else int)(value.replace(",", ""))
    number = scalars.number(value)
    return int(number) if number == int(number) else number


def as_currency(value: object) -> str:
    """Return the ISO code for a sign such as "$", or for a code in any case."""
    word = as_word(value).strip()
    return CURRENCY_SIGNS.get(word, word.upper())


def as_amount(value: object) -> tuple[int | float, str | None]:
    """Return a sum of money, and its currency if the value shows one: 1250, "1,250.00", "$1,250" or "20 EUR"."""
    match = _AMOUNT.fullmatch(scalars.text(value).strip()) if isinstance(value, str) else None
    if match and bool(match["before"]) != bool(match["after"]):
        return as_number(match["sign"] + match["number"]), as_currency(match["before"] or match["after"])
    return as_number(value), None


def as_flag(value: object) -> bool:
    if (flag := _FLAGS.get(as_word(value).strip().lower())) is None:
        raise InputError(f"expected true or false, got {shown(value)}")
    return flag


def as_duration(value: object) -> object:
    """Return a timedelta or ISO text as it is, and anything else as a number of units."""
    is_iso = isinstance(value, str) and value.startswith("P")
    return value if is_iso or isinstance(value, datetime.timedelta) else as_number(value)


def as_date(value: object) -> str:
    word = as_word(value).strip()
    return match["date"] if (match := _TIMESTAMP.fullmatch(word)) else word


def as_time(value: object) -> str:
    word = as_word(value).strip()
    word = match["time"] if (match := _TIMESTAMP.fullmatch(word)) else word
    return re.sub(r"^(?=\d:)", "0", re.sub(r"(:\d\d):00$", r"\1", word))


class Use(NamedTuple):
    """One place where a response uses a slot."""

    path: str
    kind: str  # a form's key or a line's format; "" for a value that is said as it is
    needed: bool = True  # it stands in no optional part
    counts: bool = False  # other words agree with it
    fields: tuple["Use", ...] = ()  # what is used of each record of a list


class SlotType(NamedTuple):
    read: Callable[[object], object]
    sample: object  # stands in for the value while a file is checked


# A slot supplies content. It never picks a node's kind, a `format` pattern or the shape of the sentence.
SLOT_KEYS = {
    **dict.fromkeys(("name", "text", "noun", "verb", "adj", "adv", "numeral", "unit", "id"), SlotType(as_word, "x")),
    **dict.fromkeys(("count", "money", "value", "ordinal"), SlotType(as_number, 2)),
    **dict.fromkeys(("plural", "negated"), SlotType(as_flag, True)),
    "date": SlotType(as_date, "2027-03-05"),
    "time": SlotType(as_time, "14:30"),
    "duration": SlotType(as_duration, 90),
    "currency": SlotType(as_currency, "USD"),
    "gender": SlotType(as_word, "female"),
    "tense": SlotType(as_word, "past"),
}
