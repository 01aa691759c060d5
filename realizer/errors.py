"""The one error that bad input raises, the one warning about a file, and helpers that word them."""

import reprlib
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType

_collected: ContextVar[list[str] | None] = ContextVar("collected", default=None)


class InputError(ValueError):
    """Bad input. `path` says where, and `reason` what was expected and what was found."""

    def __init__(self, reason: str, path: str = "") -> None:
        super().__init__(reason, path)
        self.reason = reason
        self.path = path

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}" if self.path else self.reason

    def within(self, place: str, separator: str = ": ") -> "InputError":
        """Return this error as seen from an enclosing place, such as a file's line."""
        return InputError(self.reason, f"{place}{separator}{self.path}" if self.path else place)


class MissingExtraError(ImportError):
    """An optional dependency is not installed."""


class InputWarning(UserWarning):
    """Something about a whole file was guessed or left out, such as its encoding or its hidden rows."""


def warn(reason: str, path: str = "") -> None:
    """Issue an `InputWarning` about a place."""
    message = f"{path}: {reason}" if path else reason
    if (collected := _collected.get()) is None:
        warnings.warn_explicit(message, InputWarning, "realizer", 0)  # keeps no registry
    else:
        collected.append(message)


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """List this thread's warnings in place of issuing them. `warnings.catch_warnings` would take every thread's."""
    messages: list[str] = []
    token = _collected.set(messages)
    try:
        yield messages
    finally:
        _collected.reset(token)


def shown(value: object, limit: int = 60) -> str:
    """Return a short picture of a value for an error message, however large or deep the value is."""
    picture = reprlib.Repr()
    picture.maxstring = picture.maxother = limit
    picture.maxlevel = 2
    try:
        return " ".join(picture.repr(value).splitlines())
    except ValueError:  # an integer with more digits than Python will print
        return "a huge number"


def suggestion(word: object, known: Iterable[str]) -> str:
    """Return "; did you mean 'x'?" for the closest known word, or nothing when none is close."""
    typed, known = word[:60].lower() if isinstance(word, str) else "", sorted(known)
    close = [each for each in known if sorted(each) == sorted(typed)] or get_close_matches(typed, known, n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"{module} is not installed; run: pip install 'realizer[{extra}]'") from error
