"""Read the sheets of an xlsx workbook, each cell as the spreadsheet shows it."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cached_property
from typing import IO, Any

from realizer.errors import InputError
from realizer.io.layouts import Row
from realizer.limits import MAX_RECORD_BYTES

_MAX_LOADED_BYTES = 16 * MAX_RECORD_BYTES  # sheets are streamed, but the workbook's other parts are loaded whole
_NUMBER_FORMAT = re.compile(r"([$€£¥]?)(#,##)?(0+)(?:\.(0+))?(%?)")
_DECORATION = re.compile(r'_.|\*.|["\\ ]|\[\$(?=[$€£¥])|(?<=[$€£¥])(?:-\w+)?\]')
_UNSAVED = "holds a formula without its result; open the file in a spreadsheet program and save it"


def workbook_sheets(stream: IO[bytes], name: str) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yield the title and the rows of each visible sheet."""
    with ExitStack() as stack:
        workbook = _Workbook(stream, name, stack)
        for sheet in workbook.formulas.worksheets:
            if sheet.sheet_state == "visible":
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
            yield from enumerate(sheet.iter_rows(), 1)
        except Exception as error:
            raise self._unreadable(error) from None

    def rows(self, sheet: Any) -> Iterator[Row]:
        calculated = None
        for number, cells in self._cells(sheet):
            values = [_as_shown(cell) for cell in cells]
            if formulas := [column for column, cell in enumerate(cells) if cell.data_type == "f"]:
                calculated = calculated or self._cells(self.results[sheet.title])
                results = next(row for other, row in calculated if other == number)
                for column in formulas:
                    unsaved = results[column].value is None and results[column].data_type == "n"
                    values[column] = InputError(_UNSAVED) if unsaved else _as_shown(results[column])
            if any(value is not None and str(value).strip() for value in values):
                yield Row(f"{self.name}, sheet {sheet.title!r}, row {number}", values)


def _as_shown(cell: Any) -> object:
    """Apply the number formats that change what is said: 02139, 4.50, 25% and $3.20."""
    value = cell.value
    if isinstance(value, str):
        return re.sub("(_x000D_|\r)\n?", "\n", value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value) if type(value).__name__ == "timedelta" else value
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)  # the digits that a spreadsheet keeps
    pattern = _NUMBER_FORMAT.fullmatch(_DECORATION.sub("", (cell.number_format or "").partition(";")[0]))
    if not pattern or not number.is_finite():
        return number
    currency, grouped, whole, decimals, percent = pattern.groups("")
    number = number.scaleb(2 if percent else 0).quantize(
        Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP, Context(prec=999)
    )
    digits = format(abs(number), ",f" if grouped else "f").zfill(len(whole) + len(decimals) + bool(decimals))
    return f"{'-' * (number < 0)}{currency}{digits}{percent}"
