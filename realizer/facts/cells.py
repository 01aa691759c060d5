"""Turn one cell of a table into text: strings, numbers, booleans and dates, from Python, numpy or pandas."""

import datetime
from collections.abc import Iterable, Set
from dataclasses import dataclass
from decimal import Decimal
from numbers import Rational, Real
from typing import Any

from realizer.errors import InputError, shown
from realizer.limits import MAX_CELLS, MAX_FACTS, MAX_VALUE_LENGTH

UNKNOWN = "unknown"  # a value that exists and is not known, such as the date of someone's death
# Reasons for leaving a cell out that several readers give.
MISSING = "a mark for a missing value"
OTHER_LANGUAGE = "a text in another language"

_TOO_LONG = f"expected at most {MAX_VALUE_LENGTH:,} characters"
_WHOLE_FLOATS_FROM = 1000  # a rating of 4.0 means its decimal; a year or a count of 1989.0 does not


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A cell that a reader leaves out. `Table` makes an `Omission` of it, and no fact."""

    text: str
    reason: str


def is_english(language: str) -> bool:
    """Whether a language tag, such as "en-GB", is one of English."""
    return language[:3].lower() in ("en", "en-", "en_")


def members(cell: object) -> list[object] | None:
    """Return the values of a list, tuple or set, and None for any other cell."""
    if not isinstance(cell, list | tuple | Set):
        return None
    if len(cell) > MAX_CELLS:
        raise too_many_cells()
    return list(map(plain, in_order(cell)))


def in_order(values: Iterable[object]) -> Iterable[object]:
    """Sort a set, whose order would change from run to run. One beyond the limits is about to be refused anyway."""
    return sorted(values, key=shown) if isinstance(values, set | frozenset) and len(values) <= MAX_CELLS else values


def too_many_cells() -> InputError:
    """Return the error for a table beyond the limit on cells."""
    return InputError(f"expected at most {MAX_FACTS:,} facts in {MAX_CELLS:,} cells, got more", "table")


def library_of(data: object) -> str:
    """Return the package that defines a value's class, so that it can be told without importing that package."""
    return type(data).__module__.partition(".")[0]


def needs_conversion(data: object) -> bool:
    """Whether data is a data frame, a row of one or an RDF graph, which the readers of files turn into facts."""
    return hasattr(data, "iloc") or hasattr(data, "namespace_manager") or library_of(data) in ("polars", "pyarrow")


def plain(cell: Any) -> object:
    """Return a numpy or pandas value as the Python value it stands for, without importing either library."""
    if type(cell) is str:
        return cell
    library = library_of(cell)
    if library == "pandas" and type(cell).__name__ in ("NAType", "NaTType"):
        return None
    if library != "numpy" or not hasattr(cell, "dtype"):
        return cell
    if cell.ndim:
        return cell.tolist()
    if cell.dtype.kind == "M":
        moment = cell.astype("datetime64[us]").item()
        return str(cell) if moment and cell.dtype.name.endswith(("[Y]", "[M]")) else moment  # no day is invented
    if cell.dtype.kind == "m":
        return cell.astype("timedelta64[us]").item()  # in nanoseconds, it would become a bare number
    return float(str(cell)) if cell.dtype.kind == "f" else cell.item()  # str() keeps a float32's short digits


def unwidened(cell: object) -> object:
    """Return a pandas cell as it was typed: pandas turns a column of whole numbers with a gap into floats."""
    cell = plain(cell)
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def cell_text(cell: object) -> str:
    """Return a scalar as it is to be said, or "" for an empty one (None, NaN or blank)."""
    text = _spelled(cell)
    if len(text) > MAX_VALUE_LENGTH:
        raise InputError(f"{_TOO_LONG}, got {len(text):,}")
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise InputError(f"expected valid Unicode, got half of a surrogate pair in {shown(text)}") from None
    return text.strip()


def _spelled(cell: object) -> str:
    if isinstance(cell, str):
        return str.__str__(cell)
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, Rational):
        try:
            return str(cell)
        except ValueError:
            raise InputError("expected a number of at most a few thousand digits, got a larger one") from None
    if isinstance(cell, Decimal):
        return _digits(cell)
    if isinstance(cell, Real):
        number = float(cell)
        digits = _digits(Decimal(repr(number)))
        return digits.removesuffix(".0") if abs(number) >= _WHOLE_FLOATS_FROM else digits
    if isinstance(cell, datetime.date | datetime.time):
        return _moment(cell)
    raise InputError(f"expected text, a number, a boolean or a date, got {shown(cell)}")


def _digits(number: Decimal) -> str:
    if number.is_nan():
        return ""
    if number.is_infinite():
        raise InputError(f"expected a finite number, got {number}")
    if abs(number.adjusted()) > MAX_VALUE_LENGTH:
        raise InputError(f"{_TOO_LONG}, got a number with {abs(number.adjusted()):,} digits")
    return format(number, "f")


def _moment(moment: datetime.date | datetime.time) -> str:
    """Return ISO text. Spreadsheets and pandas store a plain date as midnight, so midnight is left out."""
    if isinstance(moment, datetime.datetime):
        clock = "" if moment.time() == datetime.time() else f" {_moment(moment.timetz())}"
        return moment.date().isoformat() + clock
    if isinstance(moment, datetime.time):
        return moment.isoformat("auto" if moment.second or moment.microsecond else "minutes")
    return moment.isoformat()
