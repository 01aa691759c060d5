"""A Schema-Guided Dialogue schema: what each service's slots and intents are, in its author's words."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from realizer.documents.document import read_document
from realizer.errors import InputError, shown
from realizer.facts.table import slot_key
from realizer.responses.template import inside

SchemaSource = str | os.PathLike[str] | Sequence[Mapping[str, Any]] | Mapping[str, Any]


class Entry(NamedTuple):
    """A slot or an intent. Only a slot has `values`, and only an intent is `transactional` or has `slots`."""

    name: str = ""
    description: str = ""
    values: tuple[str, ...] = ()
    transactional: bool = False
    slots: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Service:
    """One service of a schema."""

    slots: tuple[Entry, ...] = ()
    intents: tuple[Entry, ...] = ()

    def slot(self, name: str) -> Entry:
        """Return the slot of this name, or an empty entry."""
        return _find(self.slots, name)

    def intent(self, name: str) -> Entry:
        """Return the intent of this name, or an empty entry."""
        return _find(self.intents, name)


def read_schema(source: SchemaSource | None) -> dict[str, Service]:
    """Return the services of a schema file, or of its parsed list, by the `slot_key` of their names."""
    if isinstance(source, str | os.PathLike):
        document = read_document(source)
        try:
            return _services(document)
        except InputError as error:
            raise error.within(str(source)) from None
    with inside("schema"):
        return {} if source is None else _services(source)


def _services(document: object) -> dict[str, Service]:
    services = {}
    for index, raw in _mappings([document] if isinstance(document, Mapping) else document):
        with inside(f"[{index}]"):
            service = Service(tuple(_entries(raw, "slots")), tuple(_entries(raw, "intents")))
            services[slot_key(_text(raw, "service_name"))] = service
    return services


def _entries(service: Mapping[str, Any], key: str) -> Iterator[Entry]:
    with inside(key):
        for index, raw in _mappings(service.get(key, [])):
            with inside(f"[{index}]"):
                slots = (*_names(raw, "required_slots"), *_names(raw, "optional_slots"))
                yield Entry(
                    _text(raw, "name"),
                    _text(raw, "description") if raw.get("description") else "",
                    _names(raw, "possible_values"),
                    bool(raw.get("is_transactional")),
                    frozenset(map(slot_key, slots)),
                )


def _mappings(raw: object) -> Iterator[tuple[int, Mapping[str, Any]]]:
    if not isinstance(raw, list | tuple):
        raise InputError(f"expected a list, got {shown(raw)}")
    for index, item in enumerate(raw):
        if not isinstance(item, Mapping):
            raise InputError(f"expected a mapping, got {shown(item)}", f"[{index}]")
        yield index, item


def _text(raw: Mapping[str, Any], key: str) -> str:
    if not isinstance(text := raw.get(key), str):
        raise InputError(f"expected a string, got {shown(text)}", key)
    return " ".join(text.split())


def _names(raw: Mapping[str, Any], key: str) -> tuple[str, ...]:
    if not isinstance(listed := raw.get(key) or (), list | tuple | Mapping):
        raise InputError(f"expected a list, got {shown(listed)}", key)
    return tuple(map(str, listed))


def _find(entries: tuple[Entry, ...], name: str) -> Entry:
    key = slot_key(name) if entries else ""
    return next((entry for entry in entries if slot_key(entry.name) == key), Entry())
