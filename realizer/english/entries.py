"""A user's own words: the mapping or file given as `lexicon=`, checked once."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from realizer.documents.document import read_document
from realizer.errors import InputError, shown, suggestion
from realizer.limits import MAX_VALUE_LENGTH

VERSION = 1
ADJECTIVE_CLASSES = ("quantity", "addition", "opinion", "size", "age", "shape", "color", "origin", "material")
COMPLEMENT_FORMS = ("finite", "infinitive", "bare", "gerund", "participle")

Source = Mapping[str, Any] | str | os.PathLike[str]
Entries = dict[str, dict[str, Any]]
_Check = Callable[[object, str], Any]


def _word(value: object, path: str) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > MAX_VALUE_LENGTH:
        hint = "; in YAML, put it in quotes" if isinstance(value, int | float) else ""
        raise InputError(f"expected a word, got {shown(value)}{hint}", path)
    return " ".join(value.split())


def _flag(value: object, path: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"expected true or false, got {shown(value)}", path)
    return value


def _one_of(*choices: str) -> _Check:
    def check(value: object, path: str) -> object:
        if not isinstance(value, str) or value not in choices:
            reason = f"expected one of {', '.join(choices)}, got {shown(value)}{suggestion(value, choices)}"
            raise InputError(reason, path)
        return value

    return check


def _degree(value: object, path: str) -> str:
    """Return an inflected degree, or nothing for one that is made with more or most."""
    form = _word(value, path)
    return "" if form.split()[0] in ("more", "most") else form


def _complement(value: object, path: str) -> str:
    """Check "infinitive", or a preposition and a form such as "from gerund"."""
    *preposition, form = _word(value, path).split()
    _one_of(*(["gerund"] if preposition else COMPLEMENT_FORMS))(form, path)
    return " ".join([*preposition, form])


def _mapping(value: object, path: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise InputError(f"expected a mapping, got {shown(value)}", path)
    return value


def _record(checks: Mapping[str, _Check]) -> _Check:
    def check(value: object, path: str) -> dict[str, Any]:
        for key in _mapping(value, path):
            if key not in checks:
                hint = suggestion(key, checks) or f"; expected one of {', '.join(checks)}"
                raise InputError(f"unknown key {shown(key)}{hint}", path)
        return {key: checks[key](item, f"{path}.{key}") for key, item in _mapping(value, path).items()}

    return check


def _words(check_entry: _Check) -> _Check:
    def check(value: object, path: str) -> dict[str, Any]:
        entries = {} if value is None else _mapping(value, path)
        return {_word(word, path): check_entry(entry, f"{path}.{word}") for word, entry in entries.items()}

    return check


def _version(value: object, path: str) -> int:
    if isinstance(value, bool) or value not in (VERSION, str(VERSION)):
        hint = "; upgrade realizer to read it" if isinstance(value, int) and value > VERSION else ""
        raise InputError(f"expected version {VERSION}, got {shown(value)}{hint}", path)
    return VERSION


_NOUN = {
    "plural": _word,
    "always_plural": _flag,
    "mass": _flag,
    "person": _flag,
    "animate": _flag,
    "concrete": _flag,
    "gender": _one_of("male", "female", "neuter"),
    "class": _word,
    "complement": _complement,
}
_VERB = {
    "third_person": _word,
    "past": _word,
    "participle": _word,
    "gerund": _word,
    "class": _word,
    "dative": _one_of("both", "np", "pp"),
    "beneficiary": _one_of("both", "pp"),
    "preposition": _word,
    "complement": _complement,
    "complement_after_object": _complement,
}
_ADJECTIVE = {
    "comparative": _degree,
    "superlative": _degree,
    "class": _one_of(*ADJECTIVE_CLASSES),
    "complement": _complement,
}
_SECTIONS = {
    "nouns": _words(_record(_NOUN)),
    "verbs": _words(_record(_VERB)),
    "adjectives": _words(_record(_ADJECTIVE)),
    "articles": _words(_one_of("a", "an")),
}


def read_entries(source: Source | None) -> Entries:
    """Return a checked copy of a lexicon mapping, or of a JSON or YAML file that holds one, with every section."""
    if isinstance(source, str | os.PathLike):
        document = read_document(Path(source))
        try:
            return _checked(document)
        except InputError as error:
            raise error.within(str(source)) from None
    return _checked({} if source is None else source)


def _checked(document: object) -> Entries:
    _version(_mapping(document, "lexicon").get("version", VERSION), "lexicon.version")
    checked = _record({"version": _version, **_SECTIONS})(document, "lexicon")
    return {section: checked.get(section, {}) for section in _SECTIONS}
