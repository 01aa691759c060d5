"""Find the records in a JSON document that is one object.

    {"count": 2, "results": [{...}, {...}]}             records under a wrapper
    {"name": ["Ann", "Bob"], "age": [3, 4]}             columns as arrays
    {"name": {"0": "Ann"}, "age": {"0": 3}}             columns as objects, as pandas writes them
    {"Ann": {"age": 3}, "Bob": {"age": 4}}              records by name
    {"columns": ["name", "age"], "data": [["Ann", 3]]}  a header and its rows

Any other object is one record.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from realizer.documents.shipped import word_lists
from realizer.errors import shown, warn
from realizer.facts.cells import LeftOut
from realizer.facts.table import NAME_KEYS, slot_key
from realizer.io.headers import column_of, slot_likeness
from realizer.io.options import ReadOptions

_WORDS = word_lists("json")
_MAX_WRAPPERS = 4
_SAMPLE_KEYS = 50


class Found(NamedTuple):
    """Records, the path of the key that held them, and the kind of thing that this key names, if any."""

    records: list[Any]
    path: str = ""
    kind: str = ""


def records_in(document: dict[str, Any], place: str, options: ReadOptions, depth: int = 0) -> Found | None:
    """Return the records of a document, or None if it is itself one."""
    if rows := _split(document) or _columns(document) or _grid(document, place, options):
        return Found(rows)
    key = _wrapper(document)
    if key is None:
        return None
    held = document[key]
    is_generic = slot_key(key) in (*_WORDS["wrappers"], *_WORDS["weak_wrappers"])
    if isinstance(held, list):
        found = Found(held)
    elif not (inner := records_in(held, place, options, depth + 1) if depth < _MAX_WRAPPERS else None):
        if not is_generic and len(document) > 1:
            return None
        found = Found([held])
    else:
        found = inner
    if others := [other for other in document if other != key and not _is_format(document, other)]:
        warn(
            f"the records under {shown(key)} are read, and what stands beside them is left out: {shown(others)}", place
        )
    return Found(found.records, f"{key}.{found.path}".rstrip("."), found.kind or ("" if is_generic else key))


def unenveloped(record: dict[str, Any]) -> dict[str, Any]:
    """Lift a record's fields out of a member such as "fields", if its name is in there and not beside it."""
    for key, value in record.items():
        if isinstance(value, dict) and key in _WORDS["envelopes"] and "geometry" not in record:
            if (len(record) == 1 or _is_named(value)) and not _is_named(record):
                return value | {other: cell for other, cell in record.items() if other != key and other not in value}
    return record


def _is_named(keys: Iterable[str]) -> bool:
    return column_of(NAME_KEYS, list(keys)) is not None


def _is_scalar(value: object) -> bool:
    return not isinstance(value, dict | list)


def _is_format(document: dict[str, Any], key: str) -> bool:
    """Whether a key is only GeoJSON's or pandas' own declaration."""
    return document[key] == "FeatureCollection" or (key == "schema" and "data" in document) or document[key] is None


def _wrapper(document: dict[str, Any]) -> str | None:
    """Return the key that holds the records. An object with a name or an id of its own is itself a record."""
    if document.get("type") == "FeatureCollection" and isinstance(document.get("features"), list):
        return "features"
    keys = {key: slot_key(key) for key in document}
    if _is_named(document) or {"id", "@type", "@id"} & set(keys.values()) or "geometry" in document:
        return None
    holders = [key for key, value in document.items() if _holds_records(key, value)]
    listing = [key for key in holders if isinstance(document[key], list) and keys[key] in _WORDS["wrappers"]]
    if len(listing) == 1 and not any(key.endswith(" id") and not key.startswith("request") for key in keys.values()):
        return listing[0]
    own = [key for key in document if set(keys[key].split()).isdisjoint(_WORDS["paging"])]
    return own[0] if len(own) == 1 and own[0] in holders else None


def _holds_records(key: str, value: object) -> bool:
    if isinstance(value, list):
        return not any(map(_is_scalar, value)) and (bool(value) or slot_key(key) in _WORDS["wrappers"])
    if not isinstance(value, dict) or not value or "value" in value:
        return False
    nests = any(isinstance(inner, list) and inner and not _is_scalar(inner[0]) for inner in value.values())
    return nests or _is_named(value) or slot_key(key) in _WORDS["wrappers"] or not any(map(_is_scalar, value.values()))


def _split(document: dict[str, Any]) -> list[Any] | None:
    """Read a list of columns, or a schema, beside a list of rows."""
    header, rows = document.get("columns"), document.get("data", document.get("rows"))
    if isinstance(schema := document.get("schema"), dict) and schema.get("primaryKey") == ["index"]:  # from pandas
        if isinstance(rows, list) and all(isinstance(row, dict) and "index" in row for row in rows):
            return _keyed([row.pop("index") for row in rows], rows)
    if not (isinstance(header, list) and isinstance(rows, list) and all(isinstance(name, str) for name in header)):
        return None
    if len(set(header)) < len(header) or not all(isinstance(row, list) and len(row) == len(header) for row in rows):
        return None
    index = document.get("index")
    records = [dict(zip(header, row, strict=True)) for row in rows]
    return _keyed(index, records) if isinstance(index, list) and len(index) == len(rows) else records


def _columns(document: dict[str, Any]) -> list[Any] | None:
    """Read arrays of one length as columns. One array alone is a column only if it holds names."""
    columns = list(document.values())
    if not columns or not all(isinstance(column, list) and len(column) == len(columns[0]) > 1 for column in columns):
        return None
    if not any(all(map(_is_scalar, column)) for column in columns) or (len(columns) == 1 and not _is_named(document)):
        return None
    return [dict(zip(document, row, strict=True)) for row in zip(*columns, strict=True)]


def _grid(document: dict[str, Any], place: str, options: ReadOptions) -> list[Any] | None:
    """Read objects that share their keys: as columns if the outer keys are the slots, else as records."""
    if not document or not all(isinstance(value, dict) and value for value in document.values()):
        return None
    outer, members = list(document), list(document.values())
    inner = list(dict.fromkeys(key for member in members for key in member))
    alike = all(not member.keys().isdisjoint(members[0]) for member in members[:_SAMPLE_KEYS])
    numbered = [all(key.isdigit() for key in keys) for keys in (outer, inner)]
    if not alike or (not any(numbered) and (len(outer) < 2 or all("value" in member for member in members))):
        return None
    lead = slot_likeness(outer[:_SAMPLE_KEYS], options) - slot_likeness(inner[:_SAMPLE_KEYS], options)
    is_full = all(len(member) == len(inner) for member in members)
    if is_full and not numbered[0] and (numbered[1] or (lead > 0.5 and not _is_named(inner))):
        return _keyed(inner, [{slot: column[row] for slot, column in document.items()} for row in inner])
    if not numbered[0] and slot_likeness(outer[:_SAMPLE_KEYS], options) >= 1:  # the outer keys may be slots too
        if len(outer) < 3 or _is_named(outer):  # {"home": {...}, "away": {...}}
            return None
        warn(f"each of the keys {shown(outer)} is read as one record; if the file is one, put it in an array", place)
    return _keyed(outer, members)


def _keyed(keys: list[Any], records: list[dict[str, Any]]) -> list[Any]:
    """Give each record the key that it stood under: as its name, or as its id if it has one. Positions are left out."""
    numbered = all(str(key).isdigit() for key in keys)
    are_positions = numbered and all(len(str(key)) <= max(3, len(str(len(keys)))) for key in keys)
    keyed = []
    for key, record in zip(keys, records, strict=True):
        slot = "id" if numbered or _is_named(record) else "name"
        if are_positions:
            slot, key = "row", LeftOut(str(key), "a row number")
        keyed.append(record if key in record.values() else {"key" if slot in record else slot: key} | record)
    return keyed
