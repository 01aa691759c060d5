"""Split comma-, semicolon- or tab-separated text into rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from realizer.documents.text import MAX_PARTS, PIECE, check_parts, place, too_large, too_many_parts
from realizer.errors import InputError
from realizer.limits import MAX_RECORD_BYTES

_DELIMITERS = "\t;,|"  # in order of preference: a comma is the likeliest to stand inside a value
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE | re.DOTALL)
_SAMPLE_LINES = 50


def delimited_rows(lines: Iterator[str], name: str, delimiter: str | None = None) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not blank, with the line that it starts on. The first lines settle the delimiter."""
    sample = _sample(lines, name)
    if sample and (declared := _DECLARED.fullmatch(sample[0])) and declared[1] not in '"\n ':  # Excel's convention
        delimiter, sample[0] = declared[1], "\n"
    delimiter = delimiter or max(_DELIMITERS, key=lambda candidate: _regularity(sample, candidate))
    taken: list[str] = []
    reader = csv.reader(_noting(chain(sample, lines), taken, delimiter), delimiter=delimiter, skipinitialspace=True)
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
        if len(taken) > 1 or (taken and '"' in taken[0]):
            row = _checked(row, taken, delimiter, place(name, line))
        if any(cell.strip() for cell in row):
            yield line, row


def _sample(lines: Iterator[str], name: str) -> list[str]:
    sample: list[str] = []
    for line in islice(lines, _SAMPLE_LINES):
        sample.append(line)
        check_parts(line, _DELIMITERS, place(name, len(sample)))
        if len(line) > PIECE:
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


def _checked(row: list[str], lines: list[str], delimiter: str, path: str) -> list[str]:
    """Look again at a row with quotes, since the lenient reader drops stray ones and lets an open one swallow rows."""
    padded = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    try:
        list(
            csv.reader(
                [padded.sub('"', line) for line in lines], delimiter=delimiter, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        unquoted = lines[0].removesuffix("\n").split(delimiter)
        if len(lines) == 1 and len(unquoted) == len(row) and not lines[0].count('"') % 2:
            return unquoted  # "Weird Al" Yankovic, typed by hand
        raise InputError('a quote is not closed; write a quote inside a quoted cell as ""', path) from None
    return row


def _regularity(sample: list[str], delimiter: str) -> tuple[bool, int, bool]:
    """Rate a delimiter by how many lines it splits into the same number of cells."""
    try:
        rows = [row for row in csv.reader(sample, delimiter=delimiter, skipinitialspace=True) if "".join(row).strip()]
    except csv.Error:
        return False, 0, False
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # A header is split too. Where only later lines are, the delimiter is just a character in their values.
    in_header = any(len(row) > 1 for row in rows[:1])
    return widths.total() * 2 > len(rows) or in_header, widths.total() + max(widths.values(), default=0), in_header
