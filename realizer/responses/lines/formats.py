"""What follows the colon of a slot: how a value is read, and how the realizer's own nodes say it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from realizer.english.dates import format_date, format_time
from realizer.english.durations import parts_of
from realizer.english.numbers import check_currency, in_words
from realizer.errors import InputError, shown
from realizer.responses.slots import (
    PATH,
    Slots,
    UnsetSlotError,
    as_amount,
    as_currency,
    as_date,
    as_duration,
    as_number,
    as_time,
    look_up,
    values_of,
)

JOINERS = ("and", "or", "to", "bullets")
CURRENCY_SLOT = "currency"  # read by `{x:money}` when the line names no currency
_CODE = re.compile(r"[A-Z]{3}|\W")
_NUMBER_WORDS = {in_words(number): number for number in range(101)}

Node = dict[str, Any]


class Format(NamedTuple):
    node: Callable[[object, str, Slots], Node]  # from a value, the format's argument and the other slots
    check: Callable[[str], object]  # refuses a bad argument when the file loads
    sample: object


def as_count(value: object) -> int | float:
    """Return a number, which an end user may have typed as a word."""
    return as_number(_NUMBER_WORDS.get(value.strip().lower(), value) if isinstance(value, str) else value)


def currency_slot(argument: str) -> str | None:
    """Return the slot that gives `{x:money argument}` its currency, unless the argument is a currency itself."""
    return None if _CODE.fullmatch(argument) else argument or CURRENCY_SLOT


def as_range(low: Node, high: Node) -> Node:
    """Return one node for two of a kind. A node's first key is its head."""
    head = next(iter(low))
    if any(low[key] != high[key] for key in low if key != head):
        raise InputError("expected both ends of a range in one currency")
    return low | {head: [low[head], high[head]]}


def unsigned(node: Node) -> Node:
    """Return a sum or a number without its minus sign."""
    return {key: abs(value) if key in ("money", "value") else value for key, value in node.items()}


def _title(text: str) -> str:
    """Give a capital to each word that is all in lower case, so that "easyJet" and "O'Neil" stay as they are."""
    return re.sub(r"[^\s-]+", lambda word: word[0].capitalize() if word[0].islower() else word[0], text)


def _money(value: object, argument: str, slots: Slots) -> Node:
    amount, currency = as_amount(value)
    if currency is None:
        path = currency_slot(argument)
        given = values_of(look_up(slots, path) if path else argument)
        if not given and argument:
            raise UnsetSlotError(argument)
        currency = as_currency(given[0]) if given else None
    return {"money": amount, "currency": currency}


def _check_currency(argument: str) -> None:
    if currency_slot(argument) is None:
        check_currency(as_currency(argument))
    elif argument and not re.fullmatch(PATH, argument):
        raise InputError(f"expected a currency such as EUR, or the slot that holds one, got {shown(argument)}")


def _number(value: object, argument: str, slots: Slots) -> Node:
    return {"value": as_number(round(as_count(value), int(argument))) if argument else as_count(value)}


def _check_decimals(argument: str) -> None:
    if not re.fullmatch("[0-9]?", argument):
        raise InputError(f"expected how many decimals to round to, got {shown(argument)}")


def _check_none(argument: str) -> None:
    if argument:
        raise InputError(f"this format takes nothing after it, got {shown(argument)}; 'or' goes before a format")


CASES: dict[str, Callable[[str], str]] = {"title": _title, "lower": str.lower}
FORMATS = {
    "count": Format(lambda value, _, slots: {"value": as_count(value)}, _check_none, 3),
    "words": Format(lambda value, _, slots: {"value": as_count(value), "spelled": True}, _check_none, 21),
    "number": Format(_number, _check_decimals, 1250),
    "ordinal": Format(lambda value, _, slots: {"ordinal": as_count(value)}, _check_none, 2),
    "money": Format(_money, _check_currency, 189.5),
    "date": Format(
        lambda value, pattern, slots: {"date": as_date(value), "format": pattern or None},
        lambda pattern: format_date("2027-03-05", pattern or None),
        "2027-03-05",
    ),
    "day": Format(lambda value, _, slots: {"date": as_date(value), "relative": True}, _check_none, "2027-03-05"),
    "duration": Format(
        lambda value, unit, slots: {"duration": as_duration(value), "unit": unit or None},
        lambda unit: parts_of(1, unit or None),
        90,
    ),
    "time": Format(
        lambda value, pattern, slots: {"time": as_time(value), "format": pattern or None},
        lambda pattern: format_time("14:30", pattern or None),
        "14:30",
    ),
}
