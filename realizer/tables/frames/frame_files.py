"""Read a frames file: a user's own, or one of the shipped kinds of record.

Version 1 maps slots to wordings. Version 2 keeps that mapping under `frames`, and adds what concerns the whole row,
such as its `noun` and `subject`. Only in version 2 does a wording know " | ", `{@column}` and `[optional parts]`.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from realizer.errors import InputError, shown, suggestion
from realizer.tables.frames.columns import column_key
from realizer.tables.frames.frame import KINDS, OPTIONAL, TOPICS, Condition, Frame, RecordKind, Rule, ValueType
from realizer.tables.frames.general import replaced_frame
from realizer.tables.frames.notation import form_wording, read_headline, read_wording
from realizer.tables.frames.roles import Role
from realizer.tables.frames.units import unit_of
from realizer.tables.frames.wording import PARTNER, Wording
from realizer.tables.frames.words import Words

VERSIONS = (1, 2)
FILE_KEYS = (*"version like noun class words signs subject headline skip missing frames".split(), "dated by")
ENTRY_KEYS = ("say", "spellings", "topic", "kind", "role", "type", "unit", "format", "values")
LONGEST_WORDING = 300
_CONDITION = re.compile(r"(.+?)\s*(<=|>=|!=|=|<|>)\s*(.+)")
_FIRST_RANK = 1000  # a user's frames follow the shipped ones of their topic


def read_frames(document: object, words: Words, *, shipped: bool = False) -> RecordKind:
    """Check a frames file's data. The wordings of a `shipped` file are read only when their column turns up."""
    if not isinstance(document, Mapping):
        raise InputError(f"expected a mapping of slots to wordings, got {shown(document)}")
    is_wrapped = "version" in document and (
        isinstance(document.get("frames"), Mapping) or str(document["version"]).isdigit()
    )
    if not is_wrapped:
        return _Reader(1, words, shipped).kind({"frames": document})
    if str(document["version"]) not in map(str, VERSIONS):
        raise InputError(f"expected version 1 or 2, got {shown(document['version'])}; upgrade realizer")
    version = int(document["version"])
    for key in document:
        if version == 1 and key not in ("version", "frames"):
            raise InputError(f"expected only 'version' and 'frames' at the top, got {shown(key)}")
        if key not in FILE_KEYS:
            raise InputError(f"unknown key {shown(key)}{suggestion(key, FILE_KEYS)}")
    return _Reader(version, words, shipped).kind(document)


@contextmanager
def _within(key: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.within(key[:60], ".") from None


class _Reader:
    def __init__(self, version: int, words: Words, shipped: bool) -> None:
        self.version, self.words, self.shipped = version, words, shipped

    def kind(self, document: Mapping[str, Any]) -> RecordKind:
        def read(key: str, reader: Callable[[Any], Any], default: Any) -> Any:
            with _within(key):
                return default if document.get(key) is None else reader(document[key])

        entries = document.get("frames") or {}
        if not isinstance(entries, Mapping):
            raise InputError(f"expected a mapping of slots to wordings, got {shown(entries)}", "frames")
        kind = read("class", lambda value: _one_of(value, KINDS), "")
        given = [(slot, entry) for slot, entry in entries.items() if entry is not None or self.version == 1]
        frames = tuple(self._frame(slot, entry, rank, kind) for rank, (slot, entry) in enumerate(given))
        listed = (column_key(each) for slot in entries if self.version > 1 for each in str(slot).split(" | "))
        return RecordKind(
            frames,
            like=read("like", _text, ""),
            order={} if self.shipped else {key: place for place, key in enumerate(listed)},
            noun=read("noun", _text, ""),
            kind="" if kind == "any" else kind,
            words=read("words", self._texts, ()),
            signs=tuple(tuple(map(column_key, each.split(" + "))) for each in read("signs", self._texts, ())),
            subjects=read("subject", lambda value: tuple(map(_subject, self._texts(value))), ()),
            headlines=read("headline", self._headlines, ()),
            dated_by=tuple(map(column_key, read("dated by", self._texts, ()))),
            skip=frozenset(map(column_key, read("skip", self._texts, ()))),
            missing=frozenset(read("missing", self._texts, ())),
            index={column_key(each): frame for frame in reversed(frames) for each in frame.spellings},
        )

    def _texts(self, value: object) -> tuple[str, ...]:
        texts = [_text(each) for each in _as_list(value)]
        return tuple(part for text in texts for part in text.split(" | ")) if self.version > 1 else tuple(texts)

    def _frame(self, slot: object, entry: Any, rank: int, record_kind: str) -> Frame:
        if not isinstance(slot, str) or not slot.strip():
            raise InputError(f"expected the name of a slot, got {shown(slot)}")
        with _within(slot):
            keys = ENTRY_KEYS if self.version > 1 else ENTRY_KEYS[:5]
            options = entry if isinstance(entry, Mapping) and not entry.keys().isdisjoint(keys) else {"say": entry}
            if "when" in options and self.version > 1:
                options = {"say": options}
            if unknown := [key for key in options if key not in keys]:
                raise InputError(f"unknown key {shown(unknown[0])}{suggestion(unknown[0], keys)}")
            return self._with_values(self._placed(self._texts(slot), options, rank, record_kind), options)

    def _placed(self, names: tuple[str, ...], options: Mapping[str, Any], rank: int, record_kind: str) -> Frame:
        """Return a frame with its wordings, and with the role and the place of the shipped frame that it replaces."""
        with _within("kind"):
            kind = _one_of(options.get("kind", "any"), (*KINDS, "qualifier"))
        spellings = _as_list(options.get("spellings", []))
        if not all(isinstance(spelling, str) and spelling.strip() for spelling in spellings):
            raise InputError(f"expected names of slots, got {shown(spellings)}", "spellings")
        replaced = replaced_frame(names[0], record_kind or kind, self.words, exact=self.version > 1)
        role = replaced.role if replaced else None
        topic = replaced.topic if replaced and kind != "qualifier" else "other"
        if self.version > 1 and not (role and record_kind == "person" and topic in ("identity", "birth", "death")):
            topic = "record"
        with _within("topic"):
            topic = _one_of(options.get("topic", topic), tuple(TOPICS))
        with _within("role"):
            role = Role(_one_of(options["role"], tuple(map(str, Role)))) if "role" in options else role
        keeps_place = replaced and replaced.role and (topic == replaced.topic or kind == "qualifier")
        rank = replaced.rank if replaced and keeps_place else rank + _FIRST_RANK * (not self.shipped)
        given = options.get("say")
        source = () if given is None and self.version > 1 else tuple(self._sources(given, kind))
        frame = Frame((*names, *spellings), kind, topic, source, self.words, rank, role=role, own=not self.shipped)
        frame = replace(frame, values=replaced.values) if replaced and role else frame
        if self.version == 1 and not any(wording.is_clause for wording in frame.wordings):
            raise InputError("expected at least one wording that is a clause, such as 'was trained by {value}'")
        return frame

    def _with_values(self, frame: Frame, options: Mapping[str, Any]) -> Frame:
        """Add what an entry says of its column's values."""
        readers: dict[str, tuple[str, Callable[[Any], Any]]] = {
            "type": ("value_type", lambda value: ValueType(_one_of(value, tuple(map(str, ValueType))))),
            "unit": ("unit", lambda value: unit_of(_text(value))),
            "format": ("format", _text),
            "values": ("values", _codes),
        }
        for key, (name, read) in readers.items():
            if key in options:
                with _within(key):
                    frame = replace(frame, **{name: read(options[key])})
        return frame

    def _sources(self, given: object, kind: str) -> Iterator[str | Wording | Rule]:
        for item in _as_list(given):
            if isinstance(item, Mapping) and "say" not in item and kind != "qualifier":
                yield form_wording(item)
                continue
            for rule in self._rules(item):
                self._check(rule.text, kind)
                yield rule if self.version > 1 and (rule.conditions or "{@" in rule.text) else rule.text

    def _check(self, text: str, kind: str) -> None:
        if self.version == 1 and "{@" in text:
            raise InputError(f"expected 'version: 2' in a file whose wordings name other columns, got {shown(text)}")
        for whole in () if self.shipped else (OPTIONAL.sub(r"\1", text), OPTIONAL.sub("", text)):
            if not read_wording(whole, self.words, kind == "qualifier")[0].type and kind == "qualifier":
                raise InputError(f"expected a placeholder for the qualifier's value, got {shown(text)}")

    def _rules(self, item: object) -> list[Rule]:
        conditions: tuple[Condition, ...] = ()
        if isinstance(item, Mapping) and self.version > 1:
            if unknown := [key for key in item if key not in ("when", "say")]:
                raise InputError(f"expected only 'when' and 'say' in a wording, got {shown(unknown[0])}")
            with _within("when"):
                conditions = tuple(map(_condition, _text(item["when"]).split(" and "))) if "when" in item else ()
            item = item.get("say")
        texts = self._texts(item) if isinstance(item, str) and item.strip() else ()
        if not texts or max(map(len, texts)) > LONGEST_WORDING:
            raise InputError(
                f"expected a wording such as 'was trained by {{value}}', or a logical form, got {shown(item)}"
            )
        return [Rule(_keyed(text), conditions) for text in texts]

    def _headlines(self, given: object) -> tuple[Rule, ...]:
        rules = tuple(rule for item in _as_list(given) for rule in self._rules(item))
        for rule in () if self.shipped else rules:
            if not PARTNER.search(rule.text):
                raise InputError(f"expected a sentence that says a column, as '{{@home}} won', got {shown(rule.text)}")
            read_headline(OPTIONAL.sub(r"\1", rule.text), self.words)
        return rules


def _keyed(text: str) -> str:
    """Put each column that a wording names as its key."""
    return PARTNER.sub(lambda match: f"{{@{column_key(match[1])}{f':{match[2]}' if match[2] else ''}}}", text)


def _subject(text: str) -> str:
    """A subject is a pattern such as "order {@id}", or just the name of a column."""
    if re.search(r"[{}]", PARTNER.sub("", text)):
        raise InputError(f"expected a column's name, or words with columns as in 'order {{@id}}', got {shown(text)}")
    is_column = "{@" not in text and not re.match("(the|this) ", text, re.IGNORECASE)
    return _keyed(f"{{@{text}}}" if is_column else text)


def _condition(text: str) -> Condition:
    if (parts := _CONDITION.fullmatch(text)) is None:
        raise InputError(f"expected a comparison such as 'stock > 0' or 'status = sold', got {shown(text)}")
    return Condition(column_key(parts[1]), parts[2], parts[3].strip("\"'"))


def _codes(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise InputError(f"expected a mapping from codes to words, got {shown(value)}")
    return {_text(code).lower(): _text(text) for code, text in value.items()}


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int | float) or not str(value).strip():
        raise InputError(f"expected some words, got {shown(value)}")
    return " ".join(str(value).split())


def _as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _one_of(value: object, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"expected one of {', '.join(choices)}, got {shown(value)}{suggestion(value, choices)}")
    return value
