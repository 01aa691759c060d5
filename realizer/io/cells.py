"""A row of a sheet, and what a spreadsheet means by a cell's text: a boolean, an error, or no value."""

import datetime
import re
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from realizer.documents.shipped import word_lists
from realizer.errors import InputError
from realizer.facts.cells import MISSING, LeftOut
from realizer.facts.slots import slot_key
from realizer.limits import MAX_CELLS

_CELLS = word_lists("sheets")["cells"]
_MISSING = frozenset(_CELLS["missing"])
_MISSING_WORDS = frozenset(_CELLS["missing_words"])
_MISSING_SIGNS = frozenset(_CELLS["missing_signs"])
_BOOLEANS = dict.fromkeys(_CELLS["true"], True) | dict.fromkeys(_CELLS["false"], False)
_FORMULA_ERRORS = frozenset(_CELLS["formula_errors"])
_GUARDED = re.compile(r'="(.*)"')  # how exporters stop a spreadsheet from dropping leading zeros
_CODE = re.compile(r"[A-Z]{2,5}")
_DAY_NUMBER = re.compile(r"[1-5]\d{4}")  # from 1927 to 2064
_DATE_HEADER = re.compile(word_lists("sheets")["patterns"]["date_header"])
_DAY_ZERO = datetime.date(1899, 12, 30)
_SIGNS = re.compile(r"[!-/:-@\[-`{-~±]{1,3}")


class Row(NamedTuple):
    """The cells of a row that is not blank. A cell that could not be read is an InputError.

    `hidden` has the texts that the sheet does not show, by column. Their cells are None.
    """

    place: str
    cells: Sequence[object]
    hidden: Mapping[int, str] = MappingProxyType({})

    def texts(self) -> list[str]:
        """Return the cells as they would read in a header."""
        return ["" if cell is None else " ".join(str(cell).split()) for cell in self.cells]


def check_width(columns: int, place: str) -> None:
    """Refuse a row that is wider than any table may be."""
    if columns > MAX_CELLS:
        raise InputError(f"expected at most {MAX_CELLS:,} columns, got {columns:,}", place)


def read_cell(cell: object, slot: str, marks: frozenset[str] = _MISSING, *, verbatim: bool = False) -> object:
    """Return a cell's value, None if it is blank, or a `LeftOut` if it is one of the `marks` for a missing value.

    A name is `verbatim`: a film may be called "True" or "?".
    """
    if isinstance(cell, InputError):
        raise cell.within(slot)
    if not isinstance(cell, str):
        return cell
    text = cell.strip().replace("\xa0", " ")
    if text in _FORMULA_ERRORS:
        raise InputError(f"expected a value, got the spreadsheet's error {text}", slot)
    if text[:1] == "=" and (guarded := _GUARDED.fullmatch(text)):
        return guarded[1] or None
    if text in marks and not (verbatim and text in _MISSING_SIGNS):
        return LeftOut(text, MISSING)
    return (text if verbatim else _BOOLEANS.get(text, text)) if text else None


def is_filled(value: object) -> bool:
    """Whether what `read_cell` returned is a value."""
    return value is not None and not isinstance(value, LeftOut)


def holds_day_numbers(slot: str, cells: Iterable[object]) -> bool:
    """Whether a column of dates has lost its format, and shows the numbers that a spreadsheet keeps for days."""
    if not _DATE_HEADER.search(slot_key(slot)):
        return False
    texts = [text for cell in cells if cell is not None and (text := str(cell).strip())]
    numbers = [text for text in texts if text not in _MISSING | _MISSING_WORDS | _MISSING_SIGNS]
    return bool(numbers) and all(map(_DAY_NUMBER.fullmatch, numbers))


def as_day(value: object) -> object:
    """Return the date of a spreadsheet's day number, and any other value as it is."""
    text = str(value)
    return _DAY_ZERO + datetime.timedelta(int(text)) if text.isdecimal() and 3 <= len(text) <= 5 else value


def missing_marks(header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[frozenset[str]]:
    """Return each column's marks for a missing value, judged by its header and its first rows.

    "NA" is missing among heights, and is Namibia among country codes. "-" is missing too, but not beside "+".
    """
    columns: list[set[str]] = [set() for _ in header]
    for row in rows:
        for column, cell in zip(columns, row, strict=False):
            if cell is not None and (text := str(cell).strip()) and text not in _MISSING:
                column.add(text)
    values = [column - _MISSING_WORDS - _MISSING_SIGNS for column in columns]
    headed = [not set(slot_key(slot).split()).isdisjoint(_CELLS["code_headers"]) for slot in header]
    coded = [all(map(_CODE.fullmatch, own)) and bool(own or told) for own, told in zip(values, headed, strict=True)]
    file_uses_na = any("NA" in column and not codes for column, codes in zip(columns, coded, strict=True))
    choices = {
        (words, signs): _MISSING.union(_MISSING_WORDS if words else (), _MISSING_SIGNS if signs else ())
        for words in (False, True)
        for signs in (False, True)
    }
    return [
        choices[not codes or (file_uses_na and not told), not any(map(_SIGNS.fullmatch, own))]
        for own, codes, told in zip(values, coded, headed, strict=True)
    ]
