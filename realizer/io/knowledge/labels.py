"""The English labels of Wikidata's ids, from a file of labels and from the entities that are being read."""

import re
from typing import Any

from realizer.documents.jsonstream import json_records
from realizer.documents.shipped import word_lists
from realizer.documents.text import PathLike, open_source, place, read_pieces
from realizer.errors import InputError, shown, warn
from realizer.io.records import attempt
from realizer.io.scratch import Scratch

_WORDS = word_lists("wikidata")
_ID = re.compile(r"[QP]\d+")
_IDS_SHOWN = 50  # as many as one request for labels takes


def is_wikidata(value: object) -> bool:
    """Whether a JSON value is an entity, or the API's answer with several."""
    if not isinstance(value, dict):
        return False
    if isinstance(value.get("entities"), dict):
        return all(isinstance(entity, dict) and "id" in entity for entity in value["entities"].values())
    parts = value.get("claims") or value.get("labels", value.get("claims"))
    return bool(_ID.fullmatch(str(value.get("id")))) and isinstance(parts, dict)


def entities_in(value: Any) -> list[Any]:
    """Return the entities of a value for which `is_wikidata` holds."""
    return list(value["entities"].values()) if isinstance(value.get("entities"), dict) else [value]


def no_label(ids: list[str]) -> str:
    """Return the advice for ids that lack a label."""
    listed = "|".join(ids[:_IDS_SHOWN]) + (" and more" if len(ids) > _IDS_SHOWN else "")
    fix = "fetch them with wbgetentities (props=labels, languages=en|mul) and give that file with --labels"
    return f"no English label for {listed}; {fix}"


class Labels:
    """Labels by id, kept in a temporary file. `missing` has the first ids that were needed in vain."""

    def __init__(self, path: PathLike | None) -> None:
        self._store = Scratch()
        self.missing: dict[str, None] = {}
        if path is not None:
            try:
                self._load(path)
            except InputError:
                self.close()
                raise

    def learn(self, value: Any) -> None:
        """Take the labels of an entity or of several. A redirected id has that of its target."""
        for entity in entities_in(value):
            given = entity.get("labels")
            names = (given.get(language) for language in _WORDS["languages"]) if isinstance(given, dict) else ()
            texts = (name.get("value") if isinstance(name, dict) else name for name in names)
            if text := next((text for text in texts if text and isinstance(text, str)), None):
                self._store.add(str(entity["id"]), text)
                if isinstance(redirect := entity.get("redirects"), dict):
                    self._store.add(str(redirect.get("from")), text)

    def get(self, code: str) -> str | None:
        """Return an id's label."""
        label: str | None = self._store.get(code) or _WORDS["labels"].get(code)
        return label

    def needed(self, code: str) -> str | None:
        """Like `get`, but an id with no label is noted for the report."""
        label = self.get(code)
        if label is None and len(self.missing) <= _IDS_SHOWN:
            self.missing[code] = None
        return label

    def report(self, path: str) -> None:
        """Warn once of the labels that were missed."""
        if self.missing:
            warn(f"values with no label are left out: {no_label(list(self.missing))}", path)

    def close(self) -> None:
        """Delete the temporary file."""
        self._store.close()

    def _load(self, path: PathLike) -> None:
        with open_source(path) as (stream, name):
            for line, value in json_records(read_pieces(stream, name), name):
                attempt(place(name, line), self._add, value).checked()

    def _add(self, value: object) -> None:
        if is_wikidata(value):
            self.learn(value)
        elif isinstance(value, dict) and all(isinstance(label, str) for label in value.values()):
            for code, label in value.items():
                self._store.add(code, label)
        else:
            raise InputError(f"expected Wikidata entities or an object from id to label, got {shown(value)}")
