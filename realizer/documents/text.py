"""Read text as people save it: gzipped or not, in any encoding, with any line ending."""

import gzip
import io
import os
import re
import select
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from pathlib import Path
from typing import IO, Any

from realizer.documents.encodings import Decoding
from realizer.errors import InputError, shown
from realizer.limits import MAX_NODES, MAX_RECORD_BYTES

PathLike = str | os.PathLike[str]

PIECE = 1 << 16
MAX_PARTS = 20 * MAX_NODES  # values, cells or brackets of one record
_PATIENCE = 0.5  # seconds after which a pipe's writer is taken to be waiting for an answer
_FENCE = re.compile(r"```\w*\s*")
_SAVE_AS_UTF8 = "save the file as UTF-8"


class TooLargeError(InputError):
    """A record is beyond a limit on its size."""


def place(name: str, line: int) -> str:
    """Return how messages refer to a line of a file."""
    return f"{name}, line {line}"


def display_name(path: PathLike) -> str:
    """Return how messages refer to a file."""
    return "standard input" if path == "-" else os.fspath(path)


def checked_path(path: object) -> Path:
    """Refuse anything but a path."""
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise InputError(f"expected a path, got {shown(path)}")
    return Path(path)


@contextmanager
def open_bytes(path: PathLike) -> Iterator[io.BufferedReader]:
    """Open a file, or standard input for "-"."""
    if path == "-":
        yield buffered(sys.stdin.buffer)
        return
    try:
        stream = checked_path(path).open("rb")  # an OSError in the caller's block is not about this file
    except OSError as error:
        raise InputError(f"cannot be read: {(error.strerror or 'unknown error').lower()}", os.fspath(path)) from None
    with stream:
        yield stream


@contextmanager
def open_source(source: object) -> Iterator[tuple[io.BufferedReader, str]]:
    """Open a path, or take an open file of text or bytes, which is left open. Yield it with its name for messages."""
    if isinstance(source, str | os.PathLike):
        with open_bytes(source) as stream:
            yield stream, display_name(source)
    elif callable(read := getattr(source, "read", None)):
        name = getattr(source, "name", None)
        name = name if isinstance(name, str) else "input"
        yield io.BufferedReader(_Borrowed(read, name)), name
    else:
        raise InputError(f"expected a path or an open file, got {shown(source)}")


class _Borrowed(io.RawIOBase):
    """The bytes of someone else's file object."""

    def __init__(self, read: Callable[[int], str | bytes], name: str) -> None:
        self._read = read
        self._name = name
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._rest or self._read(len(buffer))
        except ValueError as error:  # closed, open for writing, or open as text in another encoding than its own
            raise InputError(f"cannot be read ({error}); give its path, or open it with 'rb'", self._name) from None
        data = data.encode("utf-8", "replace") if isinstance(data, str) else data
        size = min(len(buffer), len(data))
        buffer[:size], self._rest = data[:size], data[size:]
        return size


def buffered(stream: IO[bytes] | io.BufferedIOBase) -> io.BufferedReader:
    """Return the stream in a form whose first bytes can be looked at without being consumed."""
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[arg-type]


def has_more(stream: io.BufferedReader) -> bool:
    """Whether reading on will not wait for a person, or for a program that wants an answer to each line."""
    try:
        return stream.seekable() or (not stream.isatty() and bool(select.select([stream], [], [], _PATIENCE)[0]))
    except io.UnsupportedOperation:  # a file object with no file behind it
        return True
    except (OSError, ValueError):  # a pipe that this system cannot watch
        return False


def read_pieces(stream: io.BufferedReader, name: str, encoding: str | None = None) -> Iterator[str]:
    """Yield a stream's lines, each ending in "\\n" but perhaps the last. A long line comes in several pieces."""
    line = 1
    text = None
    try:
        if stream.peek(2)[:2] == b"\x1f\x8b":
            stream = buffered(gzip.GzipFile(fileobj=stream))
        decoding = Decoding(stream.peek(64)[:64], encoding)
        text = io.TextIOWrapper(stream, decoding.codec, errors="surrogateescape")
        starts_line = True
        while piece := text.readline(PIECE):
            if starts_line:
                piece = piece.lstrip("\ufeff")  # files joined with `cat` keep their marks
            if "\0" in piece:
                raise InputError("expected text, got binary data", place(name, line))
            if not piece.isascii():
                piece = decoding.line(piece, place(name, line))
            yield piece
            starts_line = piece.endswith("\n")
            line += starts_line
    except UnicodeError as error:
        raise InputError(f"the text is damaged ({error}); {_SAVE_AS_UTF8}", place(name, line)) from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"the file is truncated or damaged ({error}); copy it again", name) from None
    finally:
        if text is not None and not text.closed:
            text.detach()  # the stream is the caller's to close


def first_content(pieces: Iterator[str]) -> tuple[str, Iterator[str]]:
    """Return the first piece with content, stripped, and all the pieces again.

    Opening `//` comments, and the Markdown fence around pasted text, become blank lines.
    """
    blank_lines = 0
    for piece in pieces:
        if _FENCE.fullmatch(piece):
            inside = ("\n" if _FENCE.fullmatch(other) else other for other in pieces)
            return first_content(chain(repeat("\n", blank_lines + 1), inside))
        if piece.strip() and not (piece.startswith("//") and piece.endswith("\n")):
            return piece.strip(), chain(repeat("\n", blank_lines), iter([piece]), pieces)  # iter() lets go of it
        blank_lines += piece.endswith("\n")
    return "", pieces


def whole_lines(pieces: Iterable[str], name: str) -> Iterator[str]:
    """Join the pieces of each line, up to the limit on a record."""
    parts: list[str] = []
    line = 1
    for piece in pieces:
        parts.append(piece)
        if piece.endswith("\n"):
            yield "".join(parts)
            parts.clear()
            line += 1
        elif len(parts) * PIECE > MAX_RECORD_BYTES:
            raise too_large(place(name, line))
    if parts:
        yield "".join(parts)


def read_lines(path: PathLike) -> Iterator[str]:
    """Yield a text file's lines without their endings."""
    name = display_name(path)
    with open_bytes(path) as stream:
        yield from (line.removesuffix("\n") for line in whole_lines(read_pieces(stream, name), name))


def check_parts(text: str, marks: str, path: str = "") -> None:
    """Refuse a record with so many separators that merely parsing it would take long."""
    if len(text) > MAX_PARTS and sum(map(text.count, marks)) > MAX_PARTS:
        raise too_many_parts(path)


def too_many_parts(path: str) -> InputError:
    """Return the error for a record with too many values, cells or brackets."""
    return TooLargeError(f"expected a record of at most {MAX_PARTS:,} parts, got a larger one", path)


def too_large(path: str) -> InputError:
    """Return the error for a record beyond the limit."""
    return TooLargeError(f"expected a record of at most {MAX_RECORD_BYTES:,} characters, got a longer one", path)
