"""Read a response file of either version, a Rasa domain, or a folder of them."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from realizer.documents.document import read_document
from realizer.errors import InputError, shown
from realizer.responses.domain import DOMAIN_KEYS, Variations, initial_slots
from realizer.responses.drafts import Response
from realizer.responses.lines import QUOTING, Phrases
from realizer.responses.slots import Slots
from realizer.responses.template import inside
from realizer.responses.variants import Dialect, Variants, mapping

FORMAT_VERSION = 2
_FILE_KEYS = ("version", "responses", "define", "$schema")
_UNQUOTED = re.compile(r"block (mapping|collection|scalar)|flow mapping|mapping values")  # in PyYAML's messages

Source = str | os.PathLike[str] | Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class ResponseFile:
    name: str  # "" for a mapping
    version: int | None  # None for a Rasa domain
    responses: dict[str, Response]
    slots: Slots = field(default_factory=dict)  # those that a domain declares, with their initial values
    example: Slots = field(default_factory=dict)


def read_source(source: Source) -> list[ResponseFile]:
    """Return the files of a source. Of a folder, the domains come first, so that the other files lie over them."""
    if not isinstance(source, str | os.PathLike):
        return [_read(source, "")]
    if not os.fspath(source) or not os.path.isdir(source):  # noqa: PTH112 (Path raises on a name that is too long)
        return [_read(_document(source), os.fspath(source))]
    paths = sorted(
        Path(folder, name)
        for folder, _, names in os.walk(source, followlinks=True)
        for name in names
        if name.endswith((".yml", ".yaml")) and not name.startswith(".")
    )
    documents = [(_document(path), str(path)) for path in paths]
    files = [_read(data, name) for data, name in documents if isinstance(data, Mapping) and DOMAIN_KEYS & data.keys()]
    if not files:
        raise InputError("expected a folder that holds a Rasa domain or a response file, in YAML", os.fspath(source))
    return sorted(files, key=lambda file: file.version is not None)


def _document(path: str | os.PathLike[str]) -> object:
    try:
        return read_document(path)
    except InputError as error:
        if _UNQUOTED.search(error.reason):
            raise InputError(f"{error.reason}; {QUOTING}", error.path) from None
        raise


def _read(document: object, name: str) -> ResponseFile:
    try:
        if not isinstance(document, Mapping) or not ("version" in document or DOMAIN_KEYS & document.keys()):
            expected = f"the keys 'version: {FORMAT_VERSION}' and 'responses', or a Rasa domain"
            raise InputError(f"not a response file; expected {expected}")
        return _domain(document, name) if _is_domain(document) else _own(document, name)
    except InputError as error:
        raise (error.within(name) if name else error) from None


def _is_domain(document: Mapping[str, Any]) -> bool:
    """Rasa's version is written "3.1", or left out. Ours is a whole number."""
    version = document.get("version")
    return bool(DOMAIN_KEYS & document.keys()) and (version is None or "." in str(version))


def _domain(document: Mapping[str, Any], name: str) -> ResponseFile:
    slots = initial_slots(document)
    responses: dict[str, Response] = {}
    with inside("responses"):
        for response, raw in mapping(document.get("responses") or {}).items():
            with inside(response):
                responses[response] = Variations(raw, response, slots)
    return ResponseFile(name, None, responses, slots)


def _own(document: Mapping[str, Any], name: str) -> ResponseFile:
    if type(version := document["version"]) is not int or version < 1:
        raise InputError(f"not a response file; expected 'version: {FORMAT_VERSION}', got {shown(version)}")
    if version > FORMAT_VERSION:
        raise InputError(f"this release reads versions up to {FORMAT_VERSION}, got {shown(version)}; upgrade realizer")
    keys = mapping(document, (*_FILE_KEYS, "example") if version > 1 else _FILE_KEYS, required=("responses",))
    dialect = Dialect(version, Phrases(keys["define"] if isinstance(keys.get("define"), Mapping) else {}))
    with inside("example"):
        example = mapping(keys.get("example", {}))
    responses: dict[str, Response] = {}
    with inside("responses"):
        for response, raw in mapping(keys["responses"]).items():
            with inside(response):
                responses[response] = Variants(raw, dialect, response)
    return ResponseFile(name, version, responses, example=example)
