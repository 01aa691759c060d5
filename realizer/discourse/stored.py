"""Reading and writing the versioned JSON files of this package."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from realizer.documents.document import parse_json
from realizer.documents.text import PathLike, checked_path
from realizer.documents.writing import write_whole
from realizer.errors import InputError, shown
from realizer.limits import MAX_RECORD_BYTES

T = TypeVar("T")


def parse(text: str | bytes, fix: str) -> object:
    """Parse JSON, which as bytes may be UTF-8 or UTF-16, with or without a byte-order mark."""
    if not isinstance(text, str | bytes):
        raise InputError(f"expected JSON text, found {shown(text)}")
    try:
        return parse_json(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except InputError as error:
        raise InputError(f"{error.reason}; {fix}", error.path) from error


def load(path: PathLike, build: Callable[[object], T], fix: str) -> T:
    """Build an object from the content of a JSON file. Errors name the file."""
    file = checked_path(path)
    try:
        return build(_read(file, fix))
    except InputError as error:
        raise error.within(os.fspath(path)) from error


def _read(path: Path, fix: str) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error
    if len(data) > MAX_RECORD_BYTES:
        raise InputError(f"expected at most {MAX_RECORD_BYTES:,} bytes; {fix}")
    return parse(data, fix)


def write(path: PathLike, text: str) -> None:
    """Write a file whole or not at all."""
    write_whole(path, f"{text}\n".encode())


def checked(content: object, name: str, version: int, fix: str) -> Mapping[str, Any]:
    """Return stored content if it has this format, in this version or an earlier one."""
    if not isinstance(content, Mapping) or content.get("format") != name:
        raise InputError(f"expected the format {name!r}, found {shown(content)}; {fix}")
    found = content.get("version")
    if found not in range(1, version + 1):
        advice = "upgrade realizer" if isinstance(found, int) and found > version else fix
        raise InputError(f"expected a version from 1 to {version}, found {shown(found)}; {advice}", "version")
    return content
