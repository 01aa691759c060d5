"""Settle the wordings that depend on the rest of their row.

For a row with a start, an end and no venue, the rule

    runs from {date} to {@end date:date}[ at {@venue}]

becomes "runs from {date} to {@enddate:date}", and takes the end along as its partner. In a row with no end the rule
does not hold, and the frame's next wording is tried.
"""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any

from realizer.english.date_reading import read_date
from realizer.tables.frames.columns import column_key
from realizer.tables.frames.frame import OPTIONAL, Condition, Frame, Rule, with_source
from realizer.tables.frames.placeholders import show
from realizer.tables.frames.roles import Role
from realizer.tables.frames.wording import PARTNER
from realizer.tables.interpret.cells import Cell

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_MOST_IN_A_PARTNER = 4  # values


class Row:
    """The cells of one subject, by the key of each column and of each spelling of its frame.

    Where all columns are `numbered` alike, as `office2` and `term_start2` are, the keys lack that number.
    """

    def __init__(self, cells: Iterable[Cell], numbered: bool = False) -> None:
        self._given, self._numbered = list(cells), numbered

    @cached_property
    def _cells(self) -> dict[str, list[Cell]]:
        found: dict[str, list[Cell]] = {}
        keys = [column_key(cell.column.slot[:-1] if self._numbered else cell.column.slot) for cell in self._given]
        for cell, own in zip(self._given, keys, strict=True):
            found.setdefault(own, []).append(cell)
        for cell, own in zip(self._given, keys, strict=True):
            typed = () if cell.fact.slot == cell.column.slot else (column_key(cell.fact.slot),)
            for key in dict.fromkeys((*typed, *(_spelling_keys(cell.frame) if cell.frame.known else ()))):
                if key not in found:
                    found[key] = [cell]
                elif key != own and found[key][0].fact.key == cell.fact.key:
                    found[key].append(cell)
        return found

    @property
    def types(self) -> list[Cell]:
        """The cells that tell what a thing is."""
        return [cell for cell in self._given if cell.frame.role is Role.TYPE and cell.fact.value != "human"]

    def find(self, key: str) -> Sequence[Cell]:
        """Return the cells of a column: none if it is empty, and several for a list."""
        return self._cells.get(key, ())

    def settled(self, rule: Rule, is_free: Callable[[Cell], bool]) -> str | None:
        """Return a rule's wording with the optional parts that this row fills, or None if the rule does not hold."""

        def fills(text: str) -> bool:
            return all(self._fits(key, name or "name", is_free) for key, name in PARTNER.findall(text))

        if not all(map(self._holds, rule.conditions)):
            return None
        text = OPTIONAL.sub(lambda part: part[1] if fills(part[1]) else "", rule.text)
        return text if fills(text) else None

    def settled_frame(self, frame: Frame, is_free: Callable[[Cell], bool]) -> Frame:
        """Return a frame with its rules replaced by the wordings that hold in this row."""
        texts = (self.settled(item, is_free) if isinstance(item, Rule) else item for item in frame.source)
        return with_source(frame, tuple(text for text in texts if text))

    def statement_of_fact(self, frame: Frame) -> str | None:
        """Return the wording that says a value outright where its condition holds: "is nonstop" for 0 stops."""
        rules = (item for item in frame.source if isinstance(item, Rule) and item.conditions and "{" not in item.text)
        return next((rule.text for rule in rules if all(map(self._holds, rule.conditions))), None)

    def _fits(self, key: str, placeholder: str, is_free: Callable[[Cell], bool]) -> bool:
        cells = self.find(key)
        return 0 < len(cells) <= _MOST_IN_A_PARTNER and all(
            is_free(cell)
            and cell.value.answer is None
            and not cell.fact.qualifiers
            and (cell.frame.known or placeholder == "name" or cell.value.text.lower() not in ("none", "unknown"))
            and show(cell.value.text, placeholder, cell.frame.words)
            for cell in cells
        )

    def _holds(self, condition: Condition) -> bool:
        cells, others = self.find(condition.column), self.find(column_key(condition.other))
        if not cells:
            return condition.operator == "!="
        is_column = others and condition.operator not in ("=", "!=")
        is_column = is_column or (others and _comparable(others[0].value.text)[0] != "text")
        right = _comparable(others[0].value.text if is_column else condition.other)
        typed, shown = _comparable(cells[0].fact.value), _comparable(cells[0].value.text)
        if condition.operator in ("=", "!="):
            return (right in (typed, shown)) == (condition.operator == "=")
        return shown[0] == right[0] != "text" and _OPERATORS[condition.operator](shown[1], right[1])


def _comparable(text: str) -> tuple[str, Any]:
    if (date := read_date(text)) and date.day:
        return "date", date[1:4]
    if number := re.fullmatch(r"(-?)[^\w\s]?(\d[\d,]*\.?\d*|\.\d+)( ?[^\d\s]+)?", text):
        return "number", Decimal(number[1] + number[2].replace(",", ""))
    low = text.lower().replace("_", " ")
    return "text", {"true": "yes", "false": "no"}.get(low, low)


@lru_cache(maxsize=1024)
def _spelling_keys(frame: Frame) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(column_key, frame.spellings if frame.topic == "record" else (frame.name,))))
