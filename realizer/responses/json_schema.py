"""JSON Schemas for logical forms and response files, made from the tables that the parsers use.

`python -m realizer.responses.json_schema FOLDER` writes both.
"""

import json
import sys
from pathlib import Path
from typing import Any

from realizer.forms.schema import CHOICES, COORDINATORS, FLAGS, HEADS, KEYS, LINKS, REQUIRED, SPANNED, WRAPPERS
from realizer.limits import MAX_VALUE_LENGTH
from realizer.responses.extras import EXTRA_TYPES, NEWER_EXTRA_TYPES
from realizer.responses.slots import SLOT_KEYS
from realizer.responses.template import SLOT_PATTERN

Schema = dict[str, Any]
_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_HEAD_VALUES: dict[str, Schema] = {
    "gap": {"const": True},
    "count": {"type": "number"},
    "duration": {
        "type": ["number", "string"],
        "minimum": 0,
        "pattern": "^P",
        "description": "An ISO duration, or a number of units.",
    },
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
    if key in LINKS or key in WRAPPERS:
        return _ref("node")
    if key in COORDINATORS or key == "modifiers":
        return _list(_ref("node"), least=int(key in COORDINATORS))
    if key in CHOICES:
        return {"enum": list(CHOICES[key])}
    if key in FLAGS:
        return {"type": "boolean"}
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
        if key in SPANNED:
            one = {"anyOf": list(options)} if len(options) > 1 else options[0]
            options += [_list(one, least=2) | {"maxItems": 2}, _object({"or": _list(one, least=2)}, "or")]
        if key not in HEADS and key not in REQUIRED.values():
            options.append({"type": "null"})
        definitions[f"{key}-key"] = {"anyOf": options} if len(options) > 1 else options[0]
    return definitions


def form_schema() -> Schema:
    return {"$schema": _DIALECT, "title": "Logical form", **_ref("form"), "$defs": _definitions(slots=False)}


def _variant(say: Schema, kinds: dict[str, type]) -> Schema:
    """The keys of a variant."""
    plain = {"type": ["string", "number", "boolean", "null"]}
    extras: dict[type, Schema] = {list: _list({"type": "object"}, 0), dict: {"type": "object"}, str: {"type": "string"}}
    return {
        "say": say,
        "when": {"type": "object", "additionalProperties": {"anyOf": [plain, _list(plain, least=0)]}},
        "id": {"type": ["string", "null"]},
        "example": {"type": "object"},
        "extras": _object({key: extras[kind] for key, kind in kinds.items()}),
    }


def _file(version: int, response: list[Schema], **keys: Schema) -> Schema:
    responses = {"type": "object", "additionalProperties": {"anyOf": response}}
    file = {"version": {"const": version}, "responses": responses, "$schema": {"type": "string"}, **keys}
    return _object(file, "version", "responses")


def responses_schema() -> Schema:
    newer = _variant(_ref("sentences"), NEWER_EXTRA_TYPES)
    newer |= {"text": _ref("line"), **newer["extras"]["properties"]}
    definitions = {
        "version-1": _file(
            1,
            [_ref("forms"), _ref("variant"), _object({"variants": _list(_ref("variant"))}, "variants")],
            define={"description": "Not read: a place for YAML anchors."},
        ),
        "variant": _object(_variant(_ref("forms"), EXTRA_TYPES), "say"),
        "forms": {"anyOf": [_ref("form"), _list(_ref("form"))]},
        "version-2": _file(
            2,
            [
                _ref("form"),
                _ref("wording"),
                _list(_ref("wording")),
                _object({"variants": _list(_ref("wording"))}, "variants"),
            ],
            define={"description": "Lines and forms that {@name} puts into a line, and a place for YAML anchors."},
            example={"type": "object", "description": "Values of slots, for the check and the playground."},
        ),
        "wording": {
            "anyOf": [
                _ref("line"),
                _object(newer)
                | {"anyOf": [{"required": [key]} for key in ("say", "text", "extras", *NEWER_EXTRA_TYPES)]},
            ]
        },
        "sentences": {"anyOf": [_ref("sentence"), _list(_ref("sentence"))]},
        "sentence": {"anyOf": [_ref("line"), _ref("form")]},
        "line": _ref("word") | {"description": "Text with {slots}, <words that agree> and [optional parts]."},
        "slot": {"type": "string", "pattern": f"^{SLOT_PATTERN}$"},
    }
    by_version = {"if": {"properties": {"version": {"const": 1}}}, "then": _ref("version-1"), "else": _ref("version-2")}
    return {
        "$schema": _DIALECT,
        "title": "Response file",
        **by_version,
        "$defs": definitions | _definitions(slots=True),
    }


SCHEMAS = {"form.schema.json": form_schema, "responses.schema.json": responses_schema}

if __name__ == "__main__":
    for filename, build in SCHEMAS.items():
        Path(sys.argv[1], filename).write_text(json.dumps(build(), indent=1) + "\n", encoding="utf-8")
