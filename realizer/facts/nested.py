"""Flatten a nested record into slots and cells, as `Table` reads them.

    {"address": {"city": "Dalby"}}               address.city: Dalby
    {"weight": {"value": 3, "unit": "kg"}}       weight: 3 kg
    {"cast": [{"name": "Ann", "role": "Eve"}]}   cast: Ann, with the qualifier role: Eve

A cell that comes out is a scalar, a `LeftOut`, or a `Qualified` scalar. JSON-LD's and GeoJSON's own
markup is understood here too, since both come as plain mappings.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from realizer.documents.shipped import word_lists
from realizer.errors import InputError, shown
from realizer.facts.cells import OTHER_LANGUAGE, LeftOut, cell_text, is_english, members, plain
from realizer.facts.slots import slot_key

_MAX_DEPTH = 20
_MAX_PREFIX = 500  # characters that a slot may take from the objects around it
_MARKUP = "a part of the format's own markup"
_SCHEMA_TERM = re.compile(r"(?:https?://schema\.org/|schema:)(\w+)")
_NUMBER = re.compile(r"[-+]?[\d.,]*\d")
_LANGUAGE = re.compile(r"[a-z]{2}([-_][A-Za-z]{2,4})?")

Object = Mapping[Any, Any]


class Cell(NamedTuple):
    """One value under its slot. `path` says where it stood, for messages."""

    slot: str
    value: object
    path: str


def top_level(record: Object) -> Iterator[tuple[object, object]]:
    """Yield the members of a whole record. Those of a GeoJSON feature are its properties and its position."""
    kind = record.get("type")
    if isinstance(kind, str) and kind == "Feature" and isinstance(record.get("geometry", ""), Mapping | None):
        properties = given if isinstance(given := record.get("properties"), Mapping) else {}
        yield from properties.items()
        said = {slot_key(str(key)) for key in properties}
        yield from ((key, value) for key, value in _position(record["geometry"] or {}) if key not in said)
        for key, value in record.items():
            if key not in ("type", "geometry", "properties"):
                yield key, _left_out(value, _MARKUP) if key in ("id", "bbox", "crs") else value
    else:
        for key, value in record.items():
            yield key, _left_out(value, _MARKUP) if _is_markup(key) and key != "@type" else value


class Flattener:
    """Flattens the cells of one table. `count` is told of every cell, and raises when there are too many."""

    def __init__(self, count: Callable[[int], None]) -> None:
        self._count = count

    def cells(self, slot: str, cell: object, path: str, depth: int = 0) -> Iterator[Cell]:
        """Yield what a slot's cell holds: each value of a list, and each member of an object."""
        if isinstance(cell, str) and "schema" not in cell:  # the usual case, kept fast
            self._count(1)
            yield Cell(slot, str.__str__(cell), path)
            return
        cell = plain(cell)
        several = members(cell)
        self._count(1 + len(several or ()))
        if several is None:
            yield from self._one(slot, cell, path, depth, among_others=False)
            return
        translated = any(isinstance(item, Mapping) and _language(item) and not _is_foreign(item) for item in several)
        for index, item in enumerate(several):
            if translated and isinstance(item, Mapping) and _is_foreign(item):
                item = _left_out(item.get("@value"), OTHER_LANGUAGE)
            yield from self._one(slot, item, f"{path}[{index}]", depth, among_others=len(several) > 1, listed=True)

    def _one(
        self, slot: str, item: object, path: str, depth: int, *, among_others: bool, listed: bool = False
    ) -> Iterator[Cell]:
        if not isinstance(item, Mapping):
            term = _SCHEMA_TERM.fullmatch(item) if isinstance(item, str) else None
            yield Cell(slot, term[1] if term else item, path)
            return
        if depth >= _MAX_DEPTH or (depth and len(slot) > _MAX_PREFIX):
            raise InputError("the record is nested too deeply, or contains itself", path[:60])
        self._count(len(item))
        words = word_lists("records")
        if wrapper := next((key for key in words["wrappers"] if key in item), None):
            yield from self.cells(slot, item[wrapper], path, depth + 1)
            return
        yield from (Cell(f"{slot}.{key}", _left_out(item[key], _MARKUP), path) for key in item if _is_markup(key))
        given: Object = {_member(key, path): value for key, value in item.items() if not _is_markup(key)}
        given = _with_quantity(_in_english(given))
        if "value" in given:
            yield from self._valued(slot, given, path, depth, listed)
        elif _is_geometry(given):
            yield from (Cell(f"{slot}.{key}", value, path) for key, value in _position(given))
        elif (listed or len(given) == 1) and (name := _name(slot, given, alone=not listed)):
            yield from self._qualified(slot, name[0], _without(given, name[1]), path, depth)
        elif among_others and (first := next((key for key in given if _text(given[key])), None)):
            yield from self._qualified(f"{slot}.{first}", given[first], _without(given, [first]), path, depth)
        else:
            yield from self._members(f"{slot}.", given, path, depth) if given else [Cell(slot, None, path)]

    def _valued(self, slot: str, given: Object, path: str, depth: int, listed: bool) -> Iterator[Cell]:
        """Read an object with a "value". In a list, {"name": "color", "value": "red"} is an attribute of its own."""
        others = _without(given, ["value"])
        attribute = _find(others, word_lists("records")["attributes"])
        if listed and attribute and len(others) == 1 and _text(others[attribute]):
            slot, others = f"{slot}.{_text(others[attribute])}", {}
        return self._qualified(slot, given["value"], others, path, depth)

    def _qualified(self, slot: str, value: object, others: Object, path: str, depth: int) -> Iterator[Cell]:
        qualifiers: list[Cell] = []
        for cell in self._members("", others, path, depth):
            if isinstance(cell.value, LeftOut):
                yield cell._replace(slot=f"{slot}.{cell.slot}")
            else:
                qualifiers += _spread(cell)
        for cell in self.cells(slot, value, f"{path}.value", depth + 1):
            own, *inner = _spread(cell)
            yield own._replace(value=Qualified(own.value, (*inner, *qualifiers)) if inner or qualifiers else own.value)

    def _members(self, prefix: str, given: Object, path: str, depth: int) -> Iterator[Cell]:
        for key, value in given.items():
            yield from self.cells(prefix + key, value, f"{path}.{key[:60]}", depth + 1)


class Qualified(NamedTuple):
    """A scalar with its qualifiers, which are scalars too."""

    value: object
    qualifiers: tuple[Cell, ...]


def _spread(cell: Cell) -> list[Cell]:
    """Return a cell's own value and then its qualifiers, since a qualifier cannot have qualifiers."""
    if not isinstance(cell.value, Qualified):
        return [cell]
    inner = (each._replace(slot=f"{cell.slot}.{each.slot}") for each in cell.value.qualifiers)
    return [cell._replace(value=cell.value.value), *inner]


def _member(key: object, path: str) -> str:
    key = plain(key)
    if isinstance(key, bool) or not isinstance(key, str | int) or not _text(key):
        raise InputError(f"expected the name of a qualifier or member, got {shown(key)}", path)
    return _text(key)


def _text(cell: object) -> str:
    """Return a scalar's text, and "" for anything else. What is wrong with a cell is said when it is read."""
    try:
        return cell_text(plain(cell))
    except InputError:
        return ""


def _find(given: Object, keys: Iterable[str]) -> str | None:
    """Return the member, as typed, that is the first of `keys` to be there."""
    typed = {slot_key(key): key for key in given}
    return next((typed[key] for key in keys if key in typed), None)


def _without(given: Object, keys: Iterable[str | None]) -> Object:
    return {key: given[key] for key in given if key not in keys}


def _name(slot: str, given: Object, *, alone: bool) -> tuple[str, list[str]] | None:
    """Return an object's name and the members that spell it. An object `alone` is not named by "text" or "item"."""
    words = word_lists("records")
    filled = {key: text for key, value in given.items() if (text := _text(value))}
    own = slot_key(slot.rpartition(".")[2])
    if key := _find(filled, ["name"] if alone else [*words["names"], own, own.removesuffix("s")]):
        return filled[key], [key]
    for parts in words["name_parts"]:
        if len(keys := [key for part in parts if (key := _find(filled, [part]))]) == len(parts):
            return " ".join(filled[key] for key in keys), keys
    key = next((key for key in filled if slot_key(key).endswith((" name", " title"))), None)
    return (filled[key], [key]) if key and not alone else None


def _with_quantity(given: Object) -> Object:
    """Join an amount, or a range, with its unit, as the object's "value"."""
    words = word_lists("records")
    units = [key for key in given if slot_key(key) in words["units"] and _text(given[key])]
    if not units:
        return given
    unit = _text(given[_find(given, (key for key in words["units"] if key in map(slot_key, units)))])
    unit = words["unit_codes"].get(unit, unit) if _find(given, ["unit code"]) else unit
    for parts in [*([amount] for amount in words["amounts"]), *words["bounds"]]:
        keys = [key for part in parts if (key := _find(given, [part]))]
        if len(keys) == len(parts) and all(_NUMBER.fullmatch(_text(given[key])) for key in keys):
            quantity = " to ".join(_text(given[key]) for key in keys) + ("%" if unit == "%" else f" {unit}")
            rest = _without(given, [*keys, *units])
            if keys == ["value"] or not rest:
                return {"value": quantity, **rest}
            kept = _without(given, [*keys[1:], *units])  # {"name": "flour", "amount": 200, "unit": "g"}
            return {**kept, keys[0]: quantity} if len(keys) == 1 else given
    return given


def _in_english(given: Object) -> Object:
    """Read {"en": "Vienna", "de": "Wien"} as its English text."""
    english = next((key for key in given if is_english(key)), None)
    if english is None or not all(map(_LANGUAGE.fullmatch, given)):
        return given
    others = {key: _left_out(value, OTHER_LANGUAGE) for key, value in given.items() if key != english}
    return {"value": given[english], **others}


def _language(item: Object) -> str:
    return _text(item.get("@language"))


def _is_foreign(item: Object) -> bool:
    return bool(_language(item)) and not is_english(_language(item))


def _is_markup(key: object) -> bool:
    return isinstance(key, str) and key in word_lists("records")["markup"]


def _left_out(value: object, reason: str) -> LeftOut | None:
    return None if value is None else LeftOut(_text(value) or shown(value), reason)


def _is_geometry(given: Object) -> bool:
    return _text(given.get("type")) in word_lists("records")["geometries"] and "coordinates" in given


def _position(geometry: Object) -> list[tuple[str, object]]:
    """Return the latitude and longitude of a GeoJSON Point, which gives them in the other order."""
    kind = _text(geometry.get("type"))
    numbers = list(map(_text, members(geometry.get("coordinates")) or ())) if kind == "Point" else []
    try:
        in_degrees = abs(float(numbers[0])) <= 180 and abs(float(numbers[1])) <= 90
    except (IndexError, ValueError):
        in_degrees = False
    if not in_degrees:
        return [("geometry", LeftOut(kind, "a shape on a map"))] if kind else []
    heights = [("geometry", LeftOut(number, "a height or depth in no stated unit")) for number in numbers[2:3]]
    return [("latitude", numbers[1]), ("longitude", numbers[0]), *heights]
