"""Split comma-, semicolon- or tab-separated text into rows.

The `csv` module does the splitting. This module chooses the separator, which `csv.Sniffer` cannot do under a title, and
keeps a stray quote from swallowing the rows after it.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from realizer.documents.text import MAX_PARTS, PIECE, check_parts, place, too_large, too_many_parts
from realizer.errors import InputError, warn
from realizer.io.cells import check_width
from realizer.limits import MAX_RECORD_BYTES

_DELIMITERS = "\t;,|"  # in order of preference: a comma is the likeliest to stand inside a value
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE | re.DOTALL)
_SAMPLE_LINES = 50
_QUOTING = 'write a quote inside a quoted cell as ""'


def delimited_rows(lines: Iterator[str], name: str, delimiter: str | None = None) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not blank, with the line that it starts on. The first lines settle the delimiter."""
    sample = _sample(lines, name)
    if sample and (declared := _DECLARED.fullmatch(sample[0])) and declared[1] not in '"\n ':  # Excel's convention
        delimiter, sample[0] = declared[1], "\n"
    delimiter = delimiter or _delimiter(sample, name)
    width = 0
    taken: list[str] = []
    lines = chain(iter(sample), lines)
    del sample  # its lines are let go once they are read
    reader = csv.reader(_noting(lines, taken, delimiter), delimiter=delimiter, skipinitialspace=True)
    while True:
        line = reader.line_num + 1
        taken.clear()
        try:
            row = next(reader, None)
        except InputError as error:
            raise error if error.path else error.within(place(name, line)) from None
        except csv.Error as error:
            raise InputError(f"a cell is too long ({error}); is a closing quote missing?", place(name, line)) from None
        if row is None:
            return
        if len(taken) > 1 and _are_rows(taken, delimiter, width, place(name, line)):
            yield from ((line + i, text.rstrip("\n").split(delimiter)) for i, text in enumerate(taken) if text.strip())
            continue
        if len(taken) > 1 or (taken and '"' in taken[0]):
            row = _checked(row, taken, delimiter, place(name, line))
        if any(map(str.strip, row)):
            width = max(width, len(row))
            yield line, row


def _sample(lines: Iterator[str], name: str) -> list[str]:
    sample: list[str] = []
    for line in islice(lines, _SAMPLE_LINES):
        sample.append(line)
        check_parts(line, _DELIMITERS, place(name, len(sample)))
        if len(line) > PIECE:
            if '"' not in line:  # refused before the costly choice of a separator
                check_width(1 + max(map(line.count, _DELIMITERS)), place(name, len(sample)))
            break
    return sample


def _noting(lines: Iterator[str], taken: list[str], delimiter: str) -> Iterator[str]:
    """Pass the lines on, keep those of the current row in `taken`, and hold that row to the limits."""
    size = cells = 0
    for line in lines:
        size = len(line) + (size if taken else 0)
        cells = 1 + line.count(delimiter) + (cells if taken else 0)
        if size > MAX_RECORD_BYTES or cells > MAX_PARTS:
            raise too_large("") if size > MAX_RECORD_BYTES else too_many_parts("")
        taken.append(line)
        yield line


def _are_rows(lines: list[str], delimiter: str, width: int, path: str) -> bool:
    """Whether the lines that quotes join into one row are really rows: each has all the columns by itself."""
    filled = [line for line in lines if line.strip()]
    whole = sum(line.count(delimiter) + 1 == width for line in filled) if width > 1 else 0
    if whole < 2:
        return False
    is_prose = delimiter != "\t" and any(f"{delimiter} " in line for line in filled[1:])  # as in an address
    if whole == len(filled) and (delimiter == "\t" or (whole * width > 4 and not is_prose)):
        warn(f"a stray quote would join {len(filled)} rows into one, so it is read as text", path)
        return True
    if not is_prose:
        warn(f"a quoted cell runs over {len(lines)} lines, some of which look like rows; if they are, {_QUOTING}", path)
    return False


def _checked(row: list[str], lines: list[str], delimiter: str, path: str) -> list[str]:
    """Look again at a row with quotes, since the lenient reader drops stray ones and lets an open one swallow rows."""
    padded = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    tidied = [padded.sub('"', line) for line in lines]
    try:
        list(csv.reader(tidied, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        unquoted = lines[0].removesuffix("\n").split(delimiter)
        if len(lines) == 1 and len(unquoted) == len(row) and not lines[0].count('"') % 2:
            return unquoted  # "Weird Al" Yankovic, typed by hand
        raise InputError(f"a quote is not closed; {_QUOTING}", path) from None
    return row


class _Fit(NamedTuple):
    """How well a delimiter splits the first lines. A greater one is better."""

    splits: bool = False  # the header, or most lines
    regularity: int = 0  # the lines that it splits, and again those that it splits into the usual number of cells
    in_header: bool = False  # where only later lines are split, it is just a character in their values
    is_tight: bool = False  # in "x; y", the mark is punctuation
    width: int = 0


def _delimiter(sample: list[str], name: str) -> str:
    fits = {mark: _fit(sample, mark) for mark in _DELIMITERS}
    best = max(fits, key=fits.__getitem__)
    rivals = [mark for mark, fit in fits.items() if mark != best and fit.splits and fit[:4] == fits[best][:4]]
    if "\t" in (best, *rivals):
        return "\t"
    if rivals:
        fix = f"if the separator is {rivals[0]!r}, add a first line sep={rivals[0]}"
        warn(f"both {best!r} and {rivals[0]!r} split every row, and {best!r} is taken; {fix}", name)
    return best


def _fit(sample: list[str], delimiter: str) -> _Fit:
    try:
        rows = [row for row in csv.reader(sample, delimiter=delimiter, skipinitialspace=True) if "".join(row).strip()]
    except csv.Error:
        return _Fit()
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return _Fit()
    [(width, usual)] = widths.most_common(1)
    in_header = len(rows[0]) > 1
    text = "".join(sample)
    is_tight = delimiter == "\t" or text.count(delimiter) > text.count(f"{delimiter} ") - text.count(f" {delimiter} ")
    return _Fit(widths.total() * 2 > len(rows) or in_header, widths.total() + usual, in_header, is_tight, width)
