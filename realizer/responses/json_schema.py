"""JSON Schemas for logical forms and response files, made from the tables that the parsers use.

`python -m realizer.responses.json_schema FOLDER` writes both.
"""

import json
import sys
from pathlib import Path
from typing import Any

from realizer.forms.schema import CHOICES, COORDINATORS, FLAGS, HEADS, KEYS, LINKS, REQUIRED
from realizer.limits import MAX_VALUE_LENGTH
from realizer.responses.catalog import EXTRA_TYPES, FORMAT_VERSION
from realizer.responses.slots import SLOT_KEYS
from realizer.responses.template import SLOT_PATTERN

Schema = dict[str, Any]
_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_HEAD_VALUES: dict[str, Schema] = {
    "gap": {"const": True},
    "money": {"type": "number"},
    "value": {"type": "number"},
    "ordinal": {"type": "integer", "minimum": 0},
    "text": {"type": "string", "maxLength": MAX_VALUE_LENGTH},
    "date": {"type": ["string", "integer"], "pattern": r"\d", "description": "An ISO date, month or year."},
}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _list(item: Schema, least: int = 1) -> Schema:
    return {"type": "array", "items": item, "minItems": least}


def _object(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _value(key: str) -> Schema:
    """The values that a key takes."""
    if key in LINKS or key == "aside":
        return _ref("node")
    if key in COORDINATORS or key == "modifiers":
        return _list(_ref("node"), least=int(key in COORDINATORS))
    if key in CHOICES:
        return {"enum": list(CHOICES[key])}
    if key in FLAGS:
        return {"type": "boolean"}
    if key == "count":
        return {"type": "number"}
    if key == "id":
        return {"anyOf": [_ref("word"), {"type": "integer"}]}
    return _HEAD_VALUES.get(key, _ref("word"))


def _definitions(slots: bool) -> Schema:
    """One definition for each kind of node and for each key. The head key picks the kind, so errors are precise."""
    keys = frozenset(HEADS).union(*KEYS.values())
    definitions: Schema = {
        "word": {"type": "string", "pattern": r"\S", "maxLength": MAX_VALUE_LENGTH},
        "node": {"if": {"type": "string"}, "then": _ref("word"), "else": _ref("form")},
        "form": {
            "type": "object",
            "anyOf": [{"required": [head]} for head in HEADS],
            "dependentSchemas": {head: _ref(f"{head}-node") for head in HEADS},
        },
    }
    for head in HEADS:
        properties = {key: _ref(f"{key}-key") for key in (head, *sorted(KEYS[head]))}
        optional = {"optional": {"type": "boolean"}} if slots else {}
        definitions[f"{head}-node"] = _object(properties | optional, head, *filter(None, [REQUIRED.get(head)]))
    for key in sorted(keys):
        options = [_value(key)]
        if slots and (key in SLOT_KEYS or key in COORDINATORS or key == "modifiers"):
            options.append(_ref("slot"))
        if key not in HEADS and key not in REQUIRED.values():
            options.append({"type": "null"})
        definitions[f"{key}-key"] = {"anyOf": options} if len(options) > 1 else options[0]
    return definitions


def form_schema() -> Schema:
    return {"$schema": _DIALECT, "title": "Logical form", **_ref("form"), "$defs": _definitions(slots=False)}


def responses_schema() -> Schema:
    plain = {"type": ["string", "number", "boolean", "null"]}
    extras = {list: _list({"type": "object"}, least=0), dict: {"type": "object"}, str: {"type": "string"}}
    variant = {
        "say": _ref("forms"),
        "when": {"type": "object", "additionalProperties": {"anyOf": [plain, _list(plain, least=0)]}},
        "id": {"type": ["string", "null"]},
        "example": {"type": "object"},
        "extras": _object({key: extras[kind] for key, kind in EXTRA_TYPES.items()}),
    }
    file = {
        "version": {"const": FORMAT_VERSION},
        "responses": {"type": "object", "additionalProperties": _ref("response")},
        "define": {"description": "Not read: a place for YAML anchors."},
        "$schema": {"type": "string"},
    }
    definitions = {
        "response": {
            "anyOf": [_ref("forms"), _ref("variant"), _object({"variants": _list(_ref("variant"))}, "variants")]
        },
        "variant": _object(variant, "say"),
        "forms": {"anyOf": [_ref("form"), _list(_ref("form"))]},
        "slot": {"type": "string", "pattern": f"^{SLOT_PATTERN}$"},
    }
    schema = {"$schema": _DIALECT, "title": "Response file", **_object(file, "version", "responses")}
    return schema | {"$defs": definitions | _definitions(slots=True)}


SCHEMAS = {"form.schema.json": form_schema, "responses.schema.json": responses_schema}

if __name__ == "__main__":
    for filename, build in SCHEMAS.items():
        Path(sys.argv[1], filename).write_text(json.dumps(build(), indent=1) + "\n", encoding="utf-8")
