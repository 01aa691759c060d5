"""The immutable state behind a `Context`, and its stored form."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from realizer.discourse.features import OPTIONS
from realizer.discourse.referents import LONGEST_KEY, MOST_DETAILS, Referent, shortened
from realizer.discourse.things import MOST_THINGS, Thing
from realizer.errors import InputError, shown

PRIMING_SPAN = 10  # sentences for which a construction stays recent
MOST_REFERENTS = 32  # a sentence that talks about more leaves none in focus

Constructions = Iterable[tuple[str, str]]


class Memory(NamedTuple):
    """Each sentence makes a new memory, so that readers need no lock. Its mappings are never changed."""

    mentions: Mapping[str, None] = {}  # words, and ids after "#", oldest first
    focus: tuple[Referent, ...] = ()  # what the last sentence talked about
    previous: Mapping[str, str] = {}  # choice point -> option, in the last sentence
    heard: Mapping[str, str] = {}  # the same, in the other speaker's last sentence
    recent: Mapping[str, tuple[str, int]] = {}  # choice point -> its last option, and how many sentences came since
    things: tuple[Thing, ...] = ()  # what has been introduced, the latest mentioned last

    def mentioning(self, words: Iterable[str], size: int) -> "Memory":
        """Return this memory with more words, keeping the `size` latest."""
        mentions = dict(self.mentions)
        for word in map(shortened, words):
            mentions.pop(word, None)
            mentions[word] = None
        if len(mentions) > size:
            mentions = dict.fromkeys(list(mentions)[-size:])
        return self._replace(mentions=mentions)

    def after(self, constructions: Constructions, focus: Iterable[Referent], heard: bool) -> "Memory":
        """Return this memory one sentence later."""
        taken = {point: option for point, option in constructions if option in OPTIONS.get(point, ())}
        recent = {point: (option, age + 1) for point, (option, age) in self.recent.items() if age + 1 < PRIMING_SPAN}
        recent |= {point: (option, 0) for point, option in taken.items()}
        focus = tuple(focus)
        focus = focus if len(focus) <= MOST_REFERENTS else ()
        return self._replace(focus=focus, previous=taken, heard=taken if heard else self.heard, recent=recent)

    def to_dict(self) -> dict[str, Any]:
        return {
            "mentions": list(self.mentions),
            "focus": [referent._asdict() | {"details": list(referent.details)} for referent in self.focus],
            "previous": dict(self.previous),
            "heard": dict(self.heard),
            "recent": {point: list(entry) for point, entry in self.recent.items()},
            "things": [thing.to_dict() for thing in self.things],
        }

    @classmethod
    def from_dict(cls, content: Mapping[str, Any], size: int, fix: str) -> "Memory":
        for name, (expected, is_right) in _FIELDS.items():
            if not is_right(content.get(name)):
                raise InputError(f"expected {expected}, found {shown(content.get(name))}; {fix}", name)
        return cls(
            dict.fromkeys(content["mentions"][-size:]),
            tuple(Referent(**{**entry, "details": tuple(entry["details"])}) for entry in content["focus"]),
            dict(content["previous"]),
            dict(content["heard"]),
            {point: (option, age) for point, (option, age) in content["recent"].items()},
            _things(content.get("things", []), fix),  # version 1 has none
        )


def _things(value: object, fix: str) -> tuple[Thing, ...]:
    if not isinstance(value, list):
        raise InputError(f"expected a list, found {shown(value)}; {fix}", "things")
    try:
        return tuple(map(Thing.from_dict, value[-MOST_THINGS:]))
    except InputError as error:
        raise InputError(f"{error.reason}; {fix}", "things") from error


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) and len(word) <= LONGEST_KEY for word in value)


def _is_referent(value: object) -> bool:
    return (
        isinstance(value, dict)
        and value.keys() == set(Referent._fields)
        and _is_words([value["key"], "" if value["noun"] is None else value["noun"]])
        and isinstance(value["plural"], bool)
        and isinstance(value["animate"], bool | None)
        and value["gender"] in (None, "male", "female", "neuter")
        and _is_words(value["details"])
        and len(value["details"]) <= MOST_DETAILS
    )


def _is_focus(value: object) -> bool:
    return isinstance(value, list) and len(value) <= MOST_REFERENTS and all(map(_is_referent, value))


def _is_options(value: object) -> bool:
    return isinstance(value, dict) and all(option in OPTIONS.get(point, ()) for point, option in value.items())


def _is_recent(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(entry, list) and len(entry) == 2 and _is_options({point: entry[0]}) and isinstance(entry[1], int)
        for point, entry in value.items()
    )


_FIELDS: dict[str, tuple[str, Callable[[object], bool]]] = {
    "mentions": ("a list of words", _is_words),
    "focus": ("a list of referents", _is_focus),
    "previous": ("an option for each choice point", _is_options),
    "heard": ("an option for each choice point", _is_options),
    "recent": ("an option and an age for each choice point", _is_recent),
}
