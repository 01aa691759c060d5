"""Read a hand-written YAML or JSON file into plain data, with no surprises and nothing silently lost."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from realizer.errors import InputError, shown
from realizer.inputs.limits import MAX_RECORD_BYTES


def read_document(path: str | os.PathLike[str]) -> Any:
    """Return the data in a file: JSON if its name ends in .json, else YAML. Errors name the file and the line."""
    try:
        with Path(path).open("rb") as stream:
            raw = stream.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", str(path)) from None
    try:
        if len(raw) > MAX_RECORD_BYTES:
            raise InputError(f"expected at most {MAX_RECORD_BYTES:,} bytes")
        if Path(path).suffix.lower() == ".json":
            return parse_json(_decode(raw))
        from realizer.inputs.strict_yaml import parse_yaml

        return parse_yaml(_decode(raw))
    except InputError as error:
        raise error.within(str(path)) from None


def _decode(raw: bytes) -> str:
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("expected text in UTF-8, UTF-16 or Windows-1252")


def parse_json(text: str | bytes) -> Any:
    """Parse JSON, and refuse a key that is given twice."""
    try:
        return json.loads(text, object_pairs_hook=_distinct_keys)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"invalid JSON ({error.msg})", f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError as error:  # bytes that are not Unicode, or an integer of thousands of digits
        raise InputError(f"invalid JSON ({error})") from None


def _distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"the key {shown(key)} is given twice in one object")
        mapping[key] = value
    return mapping
