"""Stream the records of JSON Lines, of a JSON array or of several JSON documents, in constant memory."""

import json
import re
from collections.abc import Collection, Generator, Iterator
from itertools import chain
from typing import Any, NamedTuple

from realizer.documents.text import PIECE, TooLargeError, check_parts, place, too_large, whole_lines
from realizer.errors import InputError, shown, warn
from realizer.limits import MAX_RECORD_BYTES

_MAX_WRAPPERS = 3  # objects around a streamed array
_SPACE = re.compile(r"\s*")
_LINES_SUFFIX = re.compile(r"\.(jsonl|ndjson)(\.gz)?$", re.IGNORECASE)


class JsonRecord(NamedTuple):
    """A value and its line. The value of a line that is not JSON is the InputError that says why."""

    line: int
    value: Any

    def checked(self) -> Any:
        """Return the value, or raise the error."""
        if isinstance(self.value, InputError):
            raise self.value
        return self.value


def json_records(
    pieces: Iterator[str], name: str, *, digits_as_typed: bool = False, wrappers: Collection[str] = ()
) -> Iterator[JsonRecord]:
    """Yield each line of JSON Lines, each member of a file's one array, or each of its documents.

    With `digits_as_typed` numbers are left as text, so that 4.50 keeps its zero. An object too large for one record is
    streamed too, if it holds an array under one of the keys `wrappers`: that array's members are the records.
    """
    number = str if digits_as_typed else None
    decoder = json.JSONDecoder(object_pairs_hook=unique_keys, parse_float=number, parse_int=number)
    seen: list[str] = []
    is_lines = _is_json_lines(pieces, seen, name)
    pieces = chain(iter(seen), pieces)
    del seen  # its pieces may be long, and are let go once they are read
    if is_lines:
        for line, text in enumerate(whole_lines(pieces, name), 1):
            if text.strip():
                yield JsonRecord(line, _decode_line(decoder, text.strip()))
    else:
        yield from _Documents(pieces, name, decoder).records(wrappers)


def is_json_lines_name(name: str) -> bool:
    """Whether a file's name says that it is JSON Lines."""
    return bool(_LINES_SUFFIX.search(name))


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object, refusing a repeated key, whose first value would be lost."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        keys: set[str] = set()
        for key, _ in pairs:
            if key in keys:
                raise InputError(f"the key {shown(key)} appears twice in one object; keep one, or give a list")
            keys.add(key)
    return mapping


def _is_json_lines(pieces: Iterator[str], seen: list[str], name: str) -> bool:
    """Judge by the first lines, which are added to `seen`. A broken first line must not spoil the others."""

    def next_line() -> str:
        for piece in pieces:
            seen.append(piece if piece.strip() or not piece.endswith("\n") else "\n")
            if piece.strip():
                return piece
        return ""

    first = next_line()
    if len(first) >= PIECE:
        return bool(_LINES_SUFFIX.search(name))
    if _is_complete(first):
        return first.lstrip().startswith("{") or bool(_LINES_SUFFIX.search(name) or next_line())
    if first.strip() in ("[", "{"):
        return False
    if _LINES_SUFFIX.search(name):
        return True
    second = next_line()
    return not first.rstrip().endswith((",", "[", ":")) and second.startswith(("{", "[")) and _is_complete(second)


def _is_complete(text: str) -> bool:
    return not isinstance(_decode_line(json.JSONDecoder(parse_int=str), text), InputError)


def _decode_line(decoder: json.JSONDecoder, text: str) -> Any:
    try:
        check_parts(text, "[{,")
        return decoder.decode(text)
    except (ValueError, RecursionError) as error:
        return _explained(error)


def _explained(error: Exception) -> InputError:
    if isinstance(error, InputError):
        return error
    if isinstance(error, RecursionError):
        return InputError("the JSON is nested too deeply")
    if isinstance(error, json.JSONDecodeError):
        found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        return InputError(f"not valid JSON: {cause[0].lower()}{cause[1:]} at {shown(found) if found else 'the end'}")
    return InputError("a number has too many digits")


class _Documents:
    """A window on the text that slides forward as values are decoded."""

    def __init__(self, pieces: Iterator[str], name: str, decoder: json.JSONDecoder) -> None:
        self.pieces, self.name, self.decoder = pieces, name, decoder
        self.text = ""
        self.position = 0
        self.line = 1

    def records(self, wrappers: Collection[str]) -> Iterator[JsonRecord]:
        if self._peek() == "[":
            yield from self._members()
        while self._peek():
            try:
                record = JsonRecord(self.line, self._value())
            except TooLargeError as error:
                if not wrappers or self._peek() != "{" or not (yield from self._unwrapped(wrappers)):
                    raise error from None
            else:
                yield record

    def _unwrapped(self, wrappers: Collection[str], depth: int = 0) -> Generator[JsonRecord, None, bool]:
        """Walk the object that comes next, yield the members of its wrapped arrays, and return whether it had any."""
        found = False
        self._advance(self.position + 1)
        while self._peek() != "}":
            key = self._value()
            if not isinstance(key, str) or self._peek() != ":":
                raise InputError(
                    f"not valid JSON: expected a key and ':', got {shown(key)}", place(self.name, self.line)
                )
            self._advance(self.position + 1)
            opening = self._peek()
            if key in wrappers and opening == "[":
                warn(f"is a large object, so only the records under {key!r} are read", self.name)
                found = True
                yield from self._members()
            elif key in wrappers and opening == "{" and depth < _MAX_WRAPPERS:
                found |= yield from self._unwrapped(wrappers, depth + 1)
            else:
                self._value()
            if self._peek() == ",":
                self._advance(self.position + 1)
        self._advance(self.position + 1)
        return found

    def _members(self) -> Iterator[JsonRecord]:
        self._advance(self.position + 1)
        while self._peek() != "]":
            yield JsonRecord(self.line, self._value())
            mark = self._peek()
            if mark == ",":
                self._advance(self.position + 1)
            elif mark != "]":
                found = shown(mark) if mark else "the end of the file"
                raise InputError(f"not valid JSON: expected ',' or ']', got {found}", place(self.name, self.line))
        self._advance(self.position + 1)

    def _peek(self) -> str:
        """Skip white space, and return the next character, or "" at the end."""
        while True:
            space = _SPACE.match(self.text, self.position)
            self._advance(space.end() if space else self.position)
            if self.position < len(self.text) or not self._extend():
                return self.text[self.position : self.position + 1]

    def _value(self) -> Any:
        while True:
            try:
                value, end = self.decoder.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                # No token spans lines, so only an error on the window's last line may be mended by more text.
                if "\n" in self.text[error.pos :] or not self._extend():
                    line = self.line + self.text.count("\n", self.position, error.pos)
                    raise _explained(error).within(place(self.name, line)) from None
            except (ValueError, RecursionError) as error:
                raise _explained(error).within(place(self.name, self.line)) from None
            else:
                cut_short = self.text[self.position] in "-0123456789" and len(self.text) - end < 3
                if not (cut_short and self._extend()):
                    self._advance(end)
                    return value

    def _advance(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def _extend(self) -> bool:
        """At least double the unread text, and return whether there was more."""
        rest = self.text[self.position :]
        if len(rest) > MAX_RECORD_BYTES:
            raise too_large(place(self.name, self.line))
        check_parts(rest, "[{,", place(self.name, self.line))
        parts, size = [rest], 0
        for piece in self.pieces:
            parts.append(piece)
            size += len(piece)
            if size > len(rest):
                break
        if size:
            self.text, self.position = "".join(parts), 0
        return size > 0
