"""Read the sheets of an xlsx workbook, each cell as the spreadsheet shows it."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice
from typing import IO, Any

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, warn
from realizer.facts.slots import NAME_KEYS, slot_key
from realizer.io.cells import Row
from realizer.io.xlsx.formats import sections
from realizer.io.xlsx.geometry import Geometry, Merge, scan
from realizer.io.xlsx.moments import shown_moment
from realizer.io.xlsx.numbers import shown_number
from realizer.limits import MAX_RECORD_BYTES

_MAX_LOADED_BYTES = 16 * MAX_RECORD_BYTES  # sheets are streamed, but the workbook's other parts are loaded whole
_NOTES_SHEET = re.compile(word_lists("sheets")["patterns"]["notes_sheet"])
_SAMPLE_ROWS = 30
_SENTENCE_WORDS = 6
_UNSAVED = "holds a formula without its result; open the file in a spreadsheet program and save it"


Rows = Iterator[tuple[int, list[object]]]  # each row's number and values


def workbook_sheets(stream: IO[bytes], name: str) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yield the title and the rows of each sheet of data. What is left out is reported."""
    with ExitStack() as stack:
        workbook = _Workbook(stream, name, stack)
        sheets = workbook.formulas.worksheets
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        if hidden := [sheet.title for sheet in sheets if sheet not in visible]:
            warn(f"hidden sheets are left out: {', '.join(map(repr, hidden))}", name)
        visible = [sheet for sheet in visible if len(visible) == 1 or not workbook.is_blank(sheet)]
        notes = [sheet for sheet in visible if len(visible) > 1 and workbook.is_notes(sheet)]
        if notes and len(notes) < len(visible):
            warn(f"sheets of notes are left out: {', '.join(repr(sheet.title) for sheet in notes)}", name)
            visible = [sheet for sheet in visible if sheet not in notes]
        for sheet in visible:
            yield sheet.title, workbook.rows(sheet)


class _Workbook:
    """The workbook as typed, which shows where formulas are, and as last calculated, opened only if it has any."""

    def __init__(self, stream: IO[bytes], name: str, stack: ExitStack) -> None:
        self.stream, self.name, self.stack = stream, name, stack
        self.formulas = self._open(data_only=False)

    @cached_property
    def results(self) -> Any:
        return self._open(data_only=True)

    def _open(self, data_only: bool) -> Any:
        from openpyxl import load_workbook

        try:
            parts = zipfile.ZipFile(self.stream).infolist()
            if (
                sum(part.file_size for part in parts if not re.search("worksheets/|media/", part.filename))
                > _MAX_LOADED_BYTES
            ):
                raise ValueError("its text is too large")
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", UserWarning)  # about styles and extensions, which hold no values
                return self.stack.enter_context(
                    closing(load_workbook(self.stream, read_only=True, data_only=data_only))
                )
        except Exception as error:  # openpyxl has no error class of its own for damaged files
            raise self._unreadable(error) from None

    def _unreadable(self, error: Exception) -> InputError:
        return InputError(f"cannot be read as an xlsx workbook ({error}); save it as xlsx or CSV", self.name)

    def _cells(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        try:
            sheet.reset_dimensions()  # some programs record the sheet's size wrongly
            rows = enumerate(sheet.iter_rows(), 1)
            while True:
                with warnings.catch_warnings(action="ignore", category=UserWarning):  # as in `_open`
                    some = list(islice(rows, _SAMPLE_ROWS))
                if not some:
                    return
                yield from some
        except Exception as error:
            raise self._unreadable(error) from None

    def is_blank(self, sheet: Any) -> bool:
        """Whether a sheet has no value at all."""
        return not any(_is_filled(cell.value) for _, cells in self._cells(sheet) for cell in cells)

    def is_notes(self, sheet: Any) -> bool:
        """Whether a sheet is named as notes are, or starts with one column that has sentences in it."""
        if _NOTES_SHEET.fullmatch(sheet.title.strip()):
            return True
        rows = [
            [str(cell.value) for cell in cells if cell.value] for _, cells in islice(self._cells(sheet), _SAMPLE_ROWS)
        ]
        texts = list(chain.from_iterable(rows))
        sentences = sum(len(text.split()) >= _SENTENCE_WORDS for text in texts)
        return all(len(row) < 2 for row in rows) and 3 * sentences >= len(texts) > 0

    def rows(self, sheet: Any) -> Iterator[Row]:
        """Yield a sheet's visible rows. A merged cell holds for all its rows."""
        where = f"{self.name}, sheet {sheet.title!r}"
        geometry = self._geometry(sheet)
        hidden_rows, hidden_columns = 0, set[int]()
        for number, values in _with_headers_joined(_filled_down(self._values(sheet), geometry), geometry):
            if number in geometry.hidden_rows:
                hidden_rows += 1
                continue
            hidden = {
                i: str(value) for i, value in enumerate(values) if i in geometry.hidden_columns and _is_filled(value)
            }
            hidden_columns.update(hidden)
            cells = [None if column in hidden else value for column, value in enumerate(values)]
            if any(map(_is_filled, cells)):
                yield Row(f"{where}, row {number}", cells, hidden)
        counts = {"row": hidden_rows, "column": len(hidden_columns)}
        if left_out := [f"{count:,} hidden {kind}{'s' * (count > 1)}" for kind, count in counts.items() if count]:
            warn(f"left out {' and '.join(left_out)}", where)

    def _geometry(self, sheet: Any) -> Geometry:
        from openpyxl.utils import range_boundaries

        try:
            with sheet._get_source() as xml:
                return scan(xml, range_boundaries)
        except Exception as error:
            raise self._unreadable(error) from None

    def _values(self, sheet: Any) -> Rows:
        calculated = None
        for number, cells in self._cells(sheet):
            values = [_as_shown(cell) for cell in cells]
            if formulas := [column for column, cell in enumerate(cells) if cell.data_type == "f"]:
                calculated = calculated or self._cells(self.results[sheet.title])
                results = next(row for other, row in calculated if other == number)
                for column in formulas:
                    unsaved = results[column].value is None and results[column].data_type == "n"
                    values[column] = InputError(_UNSAVED) if unsaved else _as_shown(results[column])
            yield number, values


def _is_filled(value: object) -> bool:
    return value is not None and bool(str(value).strip())


def _filled_down(rows: Rows, geometry: Geometry) -> Rows:
    """Yield the rows that have a value of their own, with that of each merged cell that reaches down into them."""
    reaching: dict[int, tuple[Merge, object]] = {}
    for number, values in rows:
        reaching = {column: above for column, above in reaching.items() if above[0].last_row >= number}
        if any(_is_filled(value) for column, value in enumerate(values) if column not in reaching):
            values += [None] * (max(reaching, default=-1) + 1 - len(values))
            for column, (_, value) in reaching.items():
                values[column] = value
            for merge in geometry.merges.get(number, ()):
                if merge.last_row > number and merge.column < len(values):
                    reaching[merge.column] = merge, values[merge.column]
            yield number, values


def _with_headers_joined(rows: Rows, geometry: Geometry) -> Rows:
    """Join a header of two rows: "Size" merged over "Width" and "Height" gives "Size Width" and "Size Height"."""
    for number, upper in rows:
        if sum(map(_is_filled, upper)) < 2:  # a title
            yield number, upper
            continue
        spans = [
            merge for merge in geometry.merges.get(number, ()) if merge.column < min(merge.last_column, len(upper))
        ]
        following = list(islice(rows, 1))
        lower = following[0][1] if following and following[0][0] == number + 1 else []
        over = {i: upper[span.column] for span in spans for i in range(span.column, span.last_column + 1)}
        beneath = dict(enumerate(lower))
        plain = [(value, beneath.get(i)) for i, value in enumerate(upper) if i not in over and _is_filled(value)]
        labels = [slot_key(str(beneath.get(i))) for i in over]
        stands_alone = len(set(labels)) == len(labels) and not set(labels).isdisjoint(
            NAME_KEYS
        )  # "Details" over "Name"
        if over and all(_is_filled(beneath.get(i)) for i in over) and all(b in (None, a) for a, b in plain):
            joined = dict(enumerate(upper)) | {i: value for i, value in beneath.items() if _is_filled(value)}
            joined |= {i: f"{'' if stands_alone else value or ''} {beneath[i]}".strip() for i, value in over.items()}
            yield number, [joined.get(i) for i in range(max(joined) + 1)]
        else:
            yield from [(number, upper), *following]
        yield from rows


def _as_shown(cell: Any) -> object:
    """Return a cell as its format shows it: 02139, 4.50, 25% or 3.20 €."""
    value = cell.value
    if value is None or isinstance(value, bool) or cell.data_type in ("f", "e"):
        return value
    try:
        pattern = cell.number_format or "General"
    except IndexError:  # some programs name a style that they do not save
        pattern = "General"
    if isinstance(value, str):
        text = re.sub("(_x000D_|\r)\n?", "\n", value)
        own = next((section for section in sections(pattern) if section.is_for_text()), None)
        return "".join(text if token.code == "@" else token.text or token.code for token in own.tokens) if own else text
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return shown_moment(value, pattern)
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)  # the digits that a spreadsheet keeps
    return shown_number(number, pattern) if pattern != "General" and number.is_finite() else number
