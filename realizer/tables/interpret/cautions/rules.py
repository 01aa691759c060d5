"""Read the rules of cautions.toml, and find those that concern a column."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from realizer.tables.frames.columns import Column, capitals
from realizer.tables.frames.frame import LAST, Frame
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import FOLDER, read_data


class Caution(NamedTuple):
    """One rule. The head of cautions.toml explains the fields."""

    row: Sequence[str] = ()
    unless: str = ""
    column: str = ".*"
    value: str = ""
    wording: str = ""
    of: str = ".*"
    general: bool = False
    say: str = ""

    def holds(self, row: str) -> bool:
        is_barred = self.unless and re.search(self.unless, row, re.MULTILINE)
        return not is_barred and all(re.search(each, row, re.MULTILINE) for each in self.row)


@cache
def _data() -> dict[str, Any]:
    return read_data(FOLDER / "cautions.toml")


@cache
def rules(section: str) -> tuple[Caution, ...]:
    return tuple(Caution(**each | {"row": tuple(each.get("row", ()))}) for each in _data()[section])


@lru_cache(maxsize=2048)
def concerning(section: str, column: Column, frame: Frame) -> tuple[Caution, ...]:
    """Return the rules that are about this column in this frame, whatever its row holds."""
    return tuple(
        rule
        for rule in rules(section)
        if not (frame.own or (rule.general and frame.topic == "record"))
        and re.fullmatch(rule.column, column.text)
        and re.fullmatch(rule.of, frame.kind)
        and any(re.match(rule.wording, each.text) for each in frame.wordings)
    )


@lru_cache(maxsize=1024)
def reworded(rule: Caution, column: Column, frame: Frame) -> Frame:
    """Return the frame that a rule puts in the place of a column's own."""
    name = " ".join(_data()["names"].get(token) or capitals().get(token, token) for token in column.tokens)
    parts = re.fullmatch(rule.column, column.text)
    say = rule.say.replace("$0", name).replace("$1", parts[1] if parts and "$1" in rule.say else "")
    role = frame.role if frame.role is Role.STATUS else None
    return Frame((name,), "any", "other", tuple(say.split(" | ")), frame.words, LAST, known=False, role=role)
