"""Turn one cell of a table into text: strings, numbers, booleans and dates, from Python, numpy or pandas."""

import datetime
from decimal import Decimal
from numbers import Rational, Real
from typing import Any

from realizer.errors import InputError, shown
from realizer.limits import MAX_VALUE_LENGTH

_TOO_LONG = f"expected at most {MAX_VALUE_LENGTH:,} characters"
_WHOLE_FLOATS_FROM = 1000  # a rating of 4.0 means its decimal; a year or a count of 1989.0 does not


def plain(cell: Any) -> object:
    """Return a numpy or pandas value as the Python value it stands for, without importing either library."""
    library = type(cell).__module__.partition(".")[0]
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
