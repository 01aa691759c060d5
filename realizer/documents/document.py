"""Read a hand-written YAML or JSON file into plain data, with no surprises and nothing silently lost."""

import io
import json
import os
from typing import Any

from realizer.documents.jsonstream import unique_keys
from realizer.documents.text import open_bytes, read_pieces, too_large
from realizer.errors import InputError
from realizer.limits import MAX_RECORD_BYTES


def read_document(path: str | os.PathLike[str]) -> Any:
    """Return the data in a file: JSON if its name ends in .json, else YAML. Errors name the file and the line."""
    name = os.fspath(path)
    text = io.StringIO()
    with open_bytes(path) as stream:
        for piece in read_pieces(stream, name):
            text.write(piece)
            if text.tell() > MAX_RECORD_BYTES:
                raise too_large(name)
    try:
        if name.lower().endswith(".json"):
            return parse_json(text.getvalue())
        from realizer.documents.strict_yaml import parse_yaml

        return parse_yaml(text.getvalue())
    except InputError as error:
        raise error.within(name) from None


def parse_json(text: str | bytes) -> Any:
    """Parse JSON, and refuse a key that is given twice."""
    try:
        return json.loads(text, object_pairs_hook=unique_keys)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"invalid JSON ({error.msg})", f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError as error:  # bytes that are not Unicode, or an integer of thousands of digits
        raise InputError(f"invalid JSON ({error})") from None
