"""Apply the cautions to one row.

list price: 425000, sold price: 410000    "was listed at", since it is no longer
end: May 20, % complete: 60               "has an end date of", since it did not end
cost: 120, price: 249                     "has a cost of", since it is the price that it costs
"""

import re
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from realizer.tables.frames.frame import Rule, ValueType
from realizer.tables.interpret.cautions.rules import concerning, reworded, rules
from realizer.tables.interpret.cells import Cell, CellReader
from realizer.tables.interpret.display import displayed
from realizer.tables.interpret.tense import is_ahead, is_behind

_MOST_CELLS = 200  # that are looked at
_LONGEST_VALUE = 40  # characters


class Cautions:
    """What one row's cells, taken together, forbid saying. `is_guessed` tells that its subject is a guess."""

    def __init__(self, cells: Sequence[Cell], reader: CellReader, is_guessed: bool) -> None:
        self._cells, self._reader, self._is_guessed = cells, reader, is_guessed

    @cached_property
    def _row(self) -> str:
        kind, today = self._reader.recognition.kind, self._reader.frames.today or date.today()
        lines = [f"@class={self._reader.kind}", f"@kind={kind.name.rpartition('/')[2] if kind else ''}"]
        lines += ["@guessed"] * self._is_guessed
        lines += [f"{cell.column.text}={_gist(cell, today)}" for cell in self._cells[:_MOST_CELLS]]
        return "\n".join(lines)

    def cell(self, cell: Cell) -> Cell:
        """Return a cell with wordings that are true in this row."""
        for rule in concerning("cells", cell.column, cell.frame):
            if (not rule.value or re.fullmatch(rule.value, cell.value.text.lower())) and rule.holds(self._row):
                if not rule.say:
                    return self._reader.guessed(cell)
                if _can_be_said(safer := cell._replace(frame=reworded(rule, cell.column, cell.frame))):
                    return safer
        return cell

    def headlines(self, headlines: Sequence[Rule]) -> tuple[Rule, ...]:
        """Return the headlines that do not tell of something which has not happened."""
        return tuple(
            each
            for each in headlines
            if not any(re.match(rule.wording, each.text) and rule.holds(self._row) for rule in rules("headlines"))
        )

    def is_occasion(self, noun: str, sort: str) -> bool:
        """Say whether a row tells of a dealing with what it is named by, whose column is `noun`."""
        row = f"{self._row}\n@name={noun}\n@sort={sort}"
        return any(rule.holds(row) for rule in rules("occasions"))

    def doubts_kind(self) -> bool:
        """Say whether a row lacks the columns without which its kind's noun would be a claim."""
        is_named = self._reader.recognition.is_named
        return any(rule.holds(self._row) for rule in rules("doubts") if rule.general or not is_named)

    def lapsed(self) -> tuple[str, ...]:
        """Return patterns for the wordings that were true once, and are so no longer."""
        return tuple(rule.wording for rule in rules("lapses") if rule.holds(self._row))


def _gist(cell: Cell, today: date) -> str:
    text = cell.value.text
    if cell.value.type is ValueType.DATE and is_behind(text, today):
        return "past"
    if cell.value.type is ValueType.DATE and is_ahead(text, today):
        return "future"
    return text[:_LONGEST_VALUE].lower()


def _can_be_said(cell: Cell) -> bool:
    if cell.value.answer is not None:
        return any(not each.type for each in cell.frame.wordings)
    return any(displayed(cell.value, each, cell.frame, cell.fact.key) for each in cell.frame.wordings)
