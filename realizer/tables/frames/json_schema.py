"""The JSON Schema of a frames file. `python -m realizer.tables.frames.json_schema` prints it."""

import json
from typing import Any

from realizer.tables.frames.frame import KINDS, TOPICS, ValueType
from realizer.tables.frames.roles import Role


def _one_or_more(item: dict[str, Any], about: str) -> dict[str, Any]:
    return {"description": about, "anyOf": [item, {"type": "array", "items": item}, {"type": "null"}]}


def frames_schema() -> dict[str, Any]:
    """Return the schema of version 2."""
    text, scalar = {"type": "string", "minLength": 1}, {"type": ["string", "number", "boolean"]}
    rule = {
        "type": "object",
        "properties": {"when": text, "say": text},
        "required": ["when", "say"],
        "additionalProperties": False,
    }
    form = {"type": "object", "required": ["verb"], "description": "A logical form with placeholders."}
    wordings = _one_or_more({"anyOf": [text, rule, form]}, "The first wording that fits is used.")
    entry = {
        "type": "object",
        "properties": {
            "say": wordings,
            "spellings": _one_or_more(text, "Other names of the column."),
            "type": {"enum": list(map(str, ValueType))},
            "unit": {**text, "description": "The unit or the currency of its bare numbers."},
            "format": {**text, "description": "A CLDR pattern for its dates or numbers."},
            "values": {"type": "object", "additionalProperties": scalar, "description": "Words for its codes."},
            "role": {"enum": list(map(str, Role))},
            "topic": {"enum": list(TOPICS)},
            "kind": {"enum": [*KINDS, "qualifier"]},
        },
        "additionalProperties": False,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "realizer frames file",
        "type": "object",
        "properties": {
            "version": {"const": 2},
            "like": {"type": ["string", "null"], "description": 'A shipped kind of record to start from, or "none".'},
            "noun": {"type": ["string", "null"], "description": "What one row is."},
            "class": {"enum": [*KINDS, None]},
            "subject": _one_or_more(text, 'A column, or words with columns such as "order {@id}".'),
            "headline": _one_or_more({"anyOf": [text, rule]}, "A whole first sentence that names no subject."),
            "dated by": _one_or_more(text, "The column whose date puts the row in the past tense."),
            "skip": _one_or_more(scalar, "Columns that are not said."),
            "missing": _one_or_more(scalar, "Cells that stand for no value."),
            "words": _one_or_more(text, "Other words for a row."),
            "signs": _one_or_more(text, "Sets of columns by which a shipped kind is recognised."),
            "frames": {"type": ["object", "null"], "additionalProperties": {"anyOf": [wordings, entry]}},
        },
        "required": ["version"],
        "additionalProperties": False,
    }


if __name__ == "__main__":
    print(json.dumps(frames_schema(), indent=2))
