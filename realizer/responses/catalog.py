"""Load and check a response file, and choose and fill a response."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from realizer.documents.document import read_document
from realizer.errors import InputError, shown, suggestion
from realizer.forms.nodes import LogicalForm
from realizer.responses.slots import matches
from realizer.responses.template import Template, UnsetSlotError, inside

FORMAT_VERSION = 1
FILE_KEYS = ("version", "responses", "define", "$schema")
VARIANT_KEYS = ("say", "when", "id", "example", "extras")
EXTRA_TYPES = {"buttons": list, "elements": list, "attachment": dict, "custom": dict, "image": str}


@dataclass(frozen=True, slots=True)
class Reply:
    """A filled response: forms to realize in order, the slots that it says or tests, and the file's `extras`."""

    forms: list[LogicalForm]
    slots: frozenset[str]
    extras: Mapping[str, Any] = field(default_factory=dict)


class Variant:
    """One wording of a response."""

    def __init__(self, raw: object) -> None:
        keys = _mapping(raw, VARIANT_KEYS, required=("say",))
        with inside("say"):
            self.templates = _templates(keys["say"])
        with inside("when"):
            self.when = {name: _condition(name, value) for name, value in _mapping(keys.get("when", {})).items()}
        with inside("extras"):
            self.extras = _extras(keys.get("extras", {}))
        self.id = keys.get("id")
        if not isinstance(self.id, str | None):
            raise InputError(f"expected a string, got {shown(self.id)}", "id")
        self.example: Mapping[str, object] = {name: "" for template in self.templates for name in template.slots}
        if "example" in keys:
            with inside("example"):
                self.example = _mapping(keys["example"])
                if isinstance(outcome := self.attempt(self.example), str):
                    raise InputError(f"the variant {outcome}")

    def attempt(self, slots: Mapping[str, object], conditions: bool = True) -> Reply | str:
        """Return the reply for these slots, or what it needs in order to apply."""
        for name, expected in self.when.items() if conditions else ():
            if not matches(slots.get(name), expected):
                return f"needs ${name} to be {'unset' if expected is None else shown(expected)}"
        try:
            filled = [template.fill(slots) for template in self.templates]
        except UnsetSlotError as error:
            return f"needs a value for ${error}"
        if not (forms := [form for form, _ in filled if form is not None]):
            return "needs a value for one of its slots"
        return Reply(forms, frozenset(self.when).union(*(said for _, said in filled)), self.extras)


class Responses:
    """The responses of an assistant, from a YAML or JSON file or from the mapping that such a file holds."""

    def __init__(self, source: str | os.PathLike[str] | Mapping[str, Any]) -> None:
        if not isinstance(source, str | os.PathLike):
            self._variants = _read(source)
            return
        document = read_document(source)
        try:
            self._variants = _read(document)
        except InputError as error:
            raise error.within(str(source)) from None

    @classmethod
    def travel(cls) -> "Responses":
        """Return the worked travel assistant."""
        return cls(Path(__file__).with_name("travel.yaml"))

    def __contains__(self, name: object) -> bool:
        return name in self._variants

    def __iter__(self) -> Iterator[str]:
        return iter(self._variants)

    def __len__(self) -> int:
        return len(self._variants)

    def examples(self, name: str) -> list[Mapping[str, object]]:
        """Return slots for each variant of a response: its `example`, or else its slots left blank."""
        return [variant.example for variant in self._lookup(name)]

    def fill(self, name: str, slots: Mapping[str, object] | None = None, variant: str | None = None) -> Reply:
        """Fill the variant that has the id `variant`, or else the first whose conditions hold and slots are set."""
        if not isinstance(slots, Mapping | None):
            raise InputError(f"expected a mapping of slots to values, got {shown(slots)}", "slots")
        variants = self._lookup(name)
        named = [candidate for candidate in variants if variant is not None and candidate.id == variant]
        needs = []
        for candidate in named or variants:
            try:
                outcome = candidate.attempt(slots or {}, conditions=not named)
            except InputError as error:
                raise error.within(name) from None
            if isinstance(outcome, Reply):
                return outcome
            needs.append(outcome)
        raise InputError(", or ".join(dict.fromkeys(needs)), name)

    def _lookup(self, name: str) -> list[Variant]:
        if not isinstance(name, str) or name not in self._variants:
            raise InputError(f"unknown response {shown(name)}{suggestion(name, self._variants)}")
        return self._variants[name]


def _read(document: object) -> dict[str, list[Variant]]:
    if not isinstance(document, Mapping) or "version" not in document:
        raise InputError(f"not a response file; expected the keys 'version: {FORMAT_VERSION}' and 'responses'")
    if type(version := document["version"]) is not int or version < 1:
        raise InputError(f"not a response file; expected 'version: {FORMAT_VERSION}', got {shown(version)}")
    if version > FORMAT_VERSION:
        raise InputError(f"this release reads version {FORMAT_VERSION}, got {shown(version)}; upgrade realizer")
    keys = _mapping(document, FILE_KEYS, required=("responses",))
    responses = {}
    with inside("responses"):
        for name, raw in _mapping(keys["responses"]).items():
            with inside(name):
                responses[name] = _variants(raw)
    return responses


def _variants(raw: object) -> list[Variant]:
    if isinstance(raw, Mapping) and "variants" in raw:
        listed = _mapping(raw, ("variants",))["variants"]
        if not isinstance(listed, list) or not listed:
            raise InputError(f"expected a list of at least one variant, got {shown(listed)}", "variants")
        variants: list[Variant] = []
        for index, item in enumerate(listed):
            with inside(f"variants[{index}]"):
                variant = Variant(item)
                if variant.id is not None and any(variant.id == other.id for other in variants):
                    raise InputError(f"{shown(variant.id)} is given twice", "id")
            variants.append(variant)
        return variants
    if isinstance(raw, Mapping) and "say" in raw:
        return [Variant(raw)]
    try:
        return [Variant({"say": raw})]
    except InputError as error:
        raise InputError(error.reason, error.path.removeprefix("say").removeprefix(".")) from None


def _templates(raw: object) -> list[Template]:
    if not isinstance(raw, list) or not raw:
        return [Template(raw)]
    templates = []
    for index, form in enumerate(raw):
        with inside(f"[{index}]"):
            templates.append(Template(form))
    return templates


def _mapping(raw: object, known: tuple[str, ...] = (), required: tuple[str, ...] = ()) -> Mapping[str, Any]:
    if not isinstance(raw, Mapping):
        raise InputError(f"expected a mapping, got {shown(raw)}")
    for key in raw:
        if not isinstance(key, str):
            raise InputError(f"expected a string as a key, got {shown(key)}; put it in quotes")
        if known and key not in known:
            raise InputError(f"unknown key {shown(key)}{suggestion(key, known) or '; expected ' + ', '.join(known)}")
    for key in required:
        if key not in raw:
            raise InputError(f"expected the key {key!r}")
    return raw


def _condition(name: str, expected: object) -> object:
    if name.startswith("$"):
        raise InputError(f"write the slot's name with no $: {name[1:]}", name)
    for option in expected if isinstance(expected, list) else [expected]:
        if not isinstance(option, str | int | float | None):
            raise InputError(f"expected a value or a list of values, got {shown(expected)}", name)
    return expected


def _extras(raw: object) -> Mapping[str, Any]:
    extras = _mapping(raw, tuple(EXTRA_TYPES))
    for key, value in extras.items():
        kind = EXTRA_TYPES[key]
        if not isinstance(value, kind) or (isinstance(value, list) and not all(isinstance(x, dict) for x in value)):
            expected = {list: "a list of mappings", dict: "a mapping", str: "a string"}[kind]
            raise InputError(f"expected {expected}, got {shown(value)}", key)
    return extras
