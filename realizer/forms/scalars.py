"""Check the plain values of a form: words, flags, numbers and dates."""

import math
from collections.abc import Mapping
from datetime import timedelta
from numbers import Integral, Number
from typing import Any

from realizer.english import dates, durations
from realizer.english.numbers import check_currency
from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import Span
from realizer.forms.schema import CHOICES, FLAGS, PRONOUN_STRINGS, SPANNED
from realizer.limits import MAX_VALUE_LENGTH

_LARGEST_NUMBER = 10**100
_MOST_ALTERNATIVES = 100


def text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"expected a string, got {shown(value)}")
    if len(value) > MAX_VALUE_LENGTH:
        raise InputError(f"expected at most {MAX_VALUE_LENGTH:,} characters, got {len(value):,}")
    return str(value)


def word(value: object) -> str:
    if not (result := text(value)) or result.isspace():
        raise InputError(f"expected a word, got {shown(value)}")
    return result


def number(value: Any) -> int | float:
    if isinstance(value, bool | complex) or not isinstance(value, int | float | Number):
        raise InputError(f"expected a number, got {shown(value)}")
    try:
        result = int(value) if isinstance(value, int | Integral) else float(value)  # type: ignore[arg-type]
    except (OverflowError, TypeError, ValueError):
        result = math.inf
    if not abs(result) < _LARGEST_NUMBER:
        raise InputError(f"expected a finite number of at most 100 digits, got {shown(value)}")
    return result


def head(key: str, value: Any) -> dict[str, Any]:
    """Return the fields that the value of a head key, or of `count`, sets."""
    if key in SPANNED and isinstance(value, list | tuple | Mapping):
        return _span(key, value)
    if key == "count":
        return {"count": number(value)}
    if key == "duration":
        if isinstance(value, timedelta):
            return {"amount": durations.to_iso(value)}
        return {"amount": word(value) if isinstance(value, str) else number(value)}
    if key in ("name", "text"):
        return {"word": word(value) if key == "name" else text(value)}
    if key in ("money", "value"):
        return {"amount": number(value)}
    if key == "ordinal":
        if (amount := number(value)) < 0 or amount != int(amount):
            raise InputError(f"expected a whole number from 0 up, got {shown(value)}")
        return {"amount": int(amount)}
    if key == "gap":
        if value is not True:
            raise InputError(f"expected true, got {shown(value)}")
        return {}
    if key in ("date", "time"):
        if hasattr(value, "isoformat"):
            value = value.isoformat()
        elif key == "date" and type(value) is int:
            value = f"{number(value):04d}"
    lemma = " ".join(word(value).split())
    return {"word": PRONOUN_STRINGS.get(lemma, lemma) if key == "pronoun" else lemma}


def _span(key: str, given: Any) -> dict[str, Any]:
    """Read a range, [3, 5], or alternatives, {"or": [2, 3]}."""
    alternatives = isinstance(given, Mapping)
    values = given.get("or") if alternatives and len(given) == 1 else given
    most = _MOST_ALTERNATIVES if alternatives else 2
    listed = isinstance(values, list | tuple) and 2 <= len(values) <= most
    if not listed or any(isinstance(value, list | tuple | Mapping) for value in values):
        raise InputError(f"expected one value, a range [low, high] or alternatives {{'or': [...]}}, got {shown(given)}")
    fields = [head(key, value) for value in values]
    distinct = tuple(dict.fromkeys(value for each in fields for value in each.values()))
    if len(distinct) == 1:
        return fields[0]
    return dict.fromkeys(fields[0], distinct[-1]) | {"span": Span("or" if alternatives else "to", distinct)}


def checked(key: str, value: object) -> object:
    """Return the value of any key that holds no node."""
    if key in CHOICES:
        if not isinstance(value, str) or value not in CHOICES[key]:
            options = CHOICES[key]
            raise InputError(f"expected one of {', '.join(options)}, got {shown(value)}{suggestion(value, options)}")
        return value
    if key in FLAGS:
        if value is not True and value is not False:
            raise InputError(f"expected true or false, got {shown(value)}")
        return value
    if key == "id" and type(value) is int:
        return number(value)
    return word(value).strip()


def check_together(kind: str, values: Mapping[str, Any]) -> None:
    """Refuse values that are sound alone but cannot be said together."""
    if kind == "noun":
        if "bound" in values and "count" not in values:
            raise InputError("expected a 'count' for it to bound", "bound")
    elif kind in ("date", "time"):
        try:
            for iso in values["span"].values if "span" in values else (values["word"],):
                (dates.format_date if kind == "date" else dates.format_time)(iso, values.get("format"))
        except InputError as error:
            raise error.within(kind, ".") from None
    elif kind == "duration":
        try:
            for amount in values["span"].values if "span" in values else (values["amount"],):
                durations.parts_of(amount, values.get("unit"))
        except InputError as error:
            raise error.within(kind, ".") from None
    elif "currency" in values:
        try:
            check_currency(values["currency"])
        except InputError as error:
            raise error.within("currency", ".") from None
