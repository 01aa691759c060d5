"""Units and currencies: how they are spelled in columns and cells, and how a number is shown with one."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Literal, NamedTuple

from realizer.english.lexicon import Lexicon
from realizer.english.numbers import check_currency, format_money
from realizer.errors import InputError
from realizer.tables.frames.vocabulary import FOLDER, read_data

_PLAIN_NUMBER = re.compile(r"([-+−]?)([1-9]\d{3,})(\.\d+)?")


class Unit(NamedTuple):
    """`text` is a symbol ("kg"), a sign ("%"), a singular noun ("inch") or a currency's ISO 4217 code."""

    text: str
    style: Literal["symbol", "sign", "noun", "currency"] = "symbol"


@dataclass(frozen=True)
class UnitTable:
    """The contents of units.toml, by lower-case spelling."""

    units: dict[str, Unit]
    scales: dict[str, str]
    only_after: dict[str, frozenset[str]]


@cache
def unit_table() -> UnitTable:
    data = read_data(FOLDER / "units.toml")
    units: dict[str, Unit] = {}
    for text, spellings in data["nouns"].items():
        plural = re.sub("foot$", "feet", text) if text.endswith("foot") else text + ("es" if text[-1] == "h" else "s")
        units |= dict.fromkeys(filter(None, (text, f"{text}s", plural, *spellings.split(" | "))), Unit(text, "noun"))
    for text, spellings in data["symbols"].items():
        units |= dict.fromkeys(spellings.split(" | "), Unit(text))
    for text, spellings in data["signs"].items():
        units |= dict.fromkeys(spellings.split(" | "), Unit(text, "sign"))
    for text, spellings in data["currencies"].items():
        units |= dict.fromkeys(spellings.split(" | "), Unit(text, "currency"))
    scales = {each: text for text, spellings in data["scales"].items() for each in (text, *spellings.split(" | "))}
    only_after: dict[str, frozenset[str]] = {}
    for spellings, heads in data["only_after"].items():
        for spelling in spellings.split(" | "):
            only_after.setdefault(spelling, frozenset(heads.split()))
    return UnitTable(units, scales, only_after)


def currency(text: str) -> Unit | None:
    """Return the currency that a sign, a word or an ISO 4217 code stands for."""
    if unit := unit_table().units.get(text.lower()):
        return unit if unit.style == "currency" else None
    if not re.fullmatch("[A-Za-z]{3}", text):
        return None
    try:
        check_currency(text.upper())
    except InputError:
        return None
    return Unit(text.upper(), "currency")


def unit_of(text: str) -> Unit:
    """Return the unit that a user or a cell names. A symbol keeps its capitals, on which its size may depend."""
    known = unit_table().units.get(text.lower())
    if known and (known.style != "symbol" or text.islower() or " " in text):
        return known if len(text) > 1 or known.style != "noun" else Unit(text)
    return (text.isupper() and currency(text)) or Unit(text)


def grouped(number: str) -> str:
    """Put commas between the thousands of a bare number, and keep its decimals, but for a lone ".0"."""
    parts = _PLAIN_NUMBER.fullmatch(number)
    if parts is None or len(number) > 40:
        return re.sub(r"^(-?)\.(?=\d+$)", r"\g<1>0.", number) if "." in number[:2] else number
    return f"{parts[1]}{int(parts[2]):,}{'' if parts[3] in (None, '.0') else parts[3]}"


def with_unit(number: str, unit: Unit | None, lexicon: Lexicon, scale: str = "") -> str:
    """Return "1,218 MW", "2 years", "12%", "-$40" or "$4.2 million"."""
    amount = f"{grouped(number)} {scale}".rstrip()
    if unit is None:
        return amount
    if unit.style == "currency":
        value = Decimal(number.replace(",", "").replace("−", "-"))
        if scale or len(value.as_tuple().digits) > 15 or value != round(value, 4):  # no digit may be rounded away
            return "-" * (value < 0) + format_money(0, unit.text).removesuffix("0") + amount.lstrip("+-−")
        return format_money(float(value), unit.text)
    if unit.style == "noun":
        return f"{amount} {unit.text if amount == '1' else lexicon.plural(unit.text)}"
    return f"{amount}{' ' * (unit.style == 'symbol')}{unit.text}"
