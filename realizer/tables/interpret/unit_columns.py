"""Join a currency or a unit that stands in a column of its own to its amounts: `price` 18.5 and `currency` USD."""

import re
from collections.abc import Sequence
from itertools import pairwise

from realizer.facts.table import Fact
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import Column, column_key, column_words
from realizer.tables.frames.units import Unit, currency, unit_of
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.interpret.values import BARE_NUMBER


def unit_columns(facts: Sequence[Fact], columns: list[Column], frames: Frames) -> dict[int, tuple[Unit, Fact]]:
    """Return, by position, the numbers whose currency or unit stands in another column, with that column's fact."""
    sources = [n for n, column in enumerate(columns) if column.ends_in("currencies") or column.ends_in("units")]
    if not sources:
        return {}
    numbers = [n for n, fact in enumerate(facts) if BARE_NUMBER.fullmatch(fact.value) and not columns[n].unit]
    currencies = {facts[n].value for n in sources if columns[n].ends_in("currencies")}
    units: dict[int, tuple[Unit, Fact]] = {}
    for source in sources[:20]:
        fact, column = facts[source], columns[source]
        is_money = column.ends_in("currencies")
        is_word = re.fullmatch(r"[^\d\s]\S{0,14}( \w+)?", fact.value) and fact.value.lower() not in word_list("absent")
        unit = currency(fact.value) if is_money else unit_of(fact.value) if is_word else None
        if unit is None or fact.qualifiers or column_key(fact.slot) in frames.own.index:
            continue
        start = tuple(word for word in column.tokens if word not in column_words("unit_words"))
        named = [n for n in numbers if start and start[-1] in columns[n].head]
        if is_money and not named and len(currencies) > 1:
            continue  # which amount is in which of them is not known
        fitting = [n for n in numbers if columns[n].ends_in("money" if is_money else "measured")]
        if is_money:
            fitting += [n for n in numbers if columns[n].head[0] in column_words("price_starts")]
        for n in named or (fitting if is_money or len(fitting) == 1 else ()):
            units[n] = unit, fact
    return units


def inch_columns(facts: Sequence[Fact], columns: list[Column]) -> dict[int, Fact]:
    """Return, by position, the whole feet whose inches stand in the next column, with that column's fact."""
    found = {}
    for n, (feet, inches) in enumerate(pairwise(columns)):
        is_pair = feet.tokens[-1] in ("ft", "feet") and inches.tokens[-1] in ("in", "inch", "inches")
        is_pair = is_pair and feet.tokens[:-1] == inches.tokens[:-1] and facts[n].value.isdecimal()
        if is_pair and re.fullmatch(r"(\d|1[01])(\.\d+)?", facts[n + 1].value):
            found[n] = facts[n + 1]
    return found
