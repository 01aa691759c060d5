"""One conversation's memory."""

import json
import os
from collections.abc import Iterator, Mapping
from threading import Lock
from typing import Any

from realizer.discourse import stored
from realizer.discourse.memory import Constructions, Memory
from realizer.discourse.plain_text import datives_of, words_of
from realizer.discourse.referents import key_of, referents_of, shortened, with_pronouns
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, shown
from realizer.forms.nodes import Entity, LogicalForm, Name, Noun, Predication, Text
from realizer.realization import Realization

__all__ = ["Context"]

_FORMAT = "realizer-context"
_VERSION = 1
_FIX = "give what Context.save or Context.to_json wrote, or start a new Context"
_LARGEST = 10_000


class Context:
    """What has been mentioned in a conversation, and which constructions were used last.

    It keeps the `size` latest distinct words. With `pronouns=True`, an entity repeated from the sentence before
    becomes a pronoun, where its gender is known and nothing else could be meant. Threads may share one.
    """

    def __init__(self, *, pronouns: bool = False, size: int = 256) -> None:
        if not isinstance(pronouns, bool):
            raise InputError(f"expected true or false, found {shown(pronouns)}", "pronouns")
        if type(size) is not int or not 1 <= size <= _LARGEST:
            raise InputError(f"expected a whole number from 1 to {_LARGEST:,}, found {shown(size)}", "size")
        self._pronouns = pronouns
        self._size = size
        self._memory = Memory()
        self._lock = Lock()

    def record(self, realization: Realization) -> None:
        """Remember what this side said, as `realize` does with its own choice."""
        if not isinstance(realization, Realization):
            raise InputError(f"expected a Realization from rank, found {shown(realization)}", "realization")
        self._remember(realization.form or realization.text, [realization.constructions], heard=False)

    def hear(self, turn: str | Mapping[str, Any] | LogicalForm | Realization) -> None:
        """Remember what the other speaker said: plain text, a form, or another realizer's `Realization`.

        A form's `dative` key tells which construction it had. Plain text gives its words and its plainest datives.
        """
        if isinstance(turn, Realization):
            self._remember(turn.form or turn.text, [turn.constructions], heard=True)
        elif isinstance(turn, str):
            self._remember(turn, list(datives_of(turn)), heard=True)
        elif isinstance(turn, Mapping | LogicalForm):
            form = turn if isinstance(turn, LogicalForm) else LogicalForm.from_dict(turn)
            self._remember(form, [_stated_constructions(form)], heard=True)
        else:
            raise InputError(f"expected text, a logical form or a Realization, found {shown(turn)}", "turn")

    def prepare(self, form: LogicalForm, lexicon: Lexicon | None = None) -> LogicalForm:
        """Return the form as it should be said now: itself, unless pronouns were asked for."""
        focus = self._memory.focus
        if not self._pronouns or not focus:
            return form
        return with_pronouns(form, focus, lexicon or Lexicon())

    def has_mentioned(self, entity: Entity, lexicon: Lexicon) -> bool:
        """Say whether the entity's id, its head noun or its whole name has come up."""
        mentions = self._memory.mentions
        if entity.id is not None and shortened(f"#{key_of(entity)}") in mentions:
            return True
        words = words_of(entity.word)
        if isinstance(entity, Noun) and words:
            return words[-1] in mentions or lexicon.plural(words[-1]) in mentions
        return bool(words) and all(word in mentions for word in words)

    def parallel(self, point: str, genre: str) -> str | None:
        """Return the option taken in the sentence before, or in dialog in the other speaker's last sentence."""
        memory = self._memory
        return (memory.heard if genre == "dialog" else memory.previous).get(point)

    def primed(self, point: str) -> str | None:
        """Return the option that either side took last, if that was in the last ten sentences."""
        entry = self._memory.recent.get(point)
        return entry[0] if entry else None

    def copy(self) -> "Context":
        """Return a context that goes on independently from here."""
        twin = Context(pronouns=self._pronouns, size=self._size)
        twin._memory = self._memory
        return twin

    def to_dict(self) -> dict[str, Any]:
        """Return the memory as JSON-shaped data."""
        settings = {"format": _FORMAT, "version": _VERSION, "pronouns": self._pronouns, "size": self._size}
        return settings | self._memory.to_dict()

    @classmethod
    def from_dict(cls, content: object) -> "Context":
        """Restore a context from what `to_dict` returned."""
        fields = stored.checked(content, _FORMAT, _VERSION, _FIX)
        context = cls(pronouns=fields.get("pronouns", False), size=fields.get("size", 256))
        context._memory = Memory.from_dict(fields, context._size, _FIX)
        return context

    def to_json(self) -> str:
        """Return the memory as one line of JSON."""
        return json.dumps(self.to_dict())

    @classmethod
    def from_json(cls, text: str | bytes) -> "Context":
        """Restore a context from what `to_json` returned."""
        return cls.from_dict(stored.parse(text, _FIX))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the memory to a JSON file."""
        stored.write(path, self.to_json())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Context":
        """Read a file that `save` wrote."""
        return stored.load(path, cls.from_dict, _FIX)

    def __reduce__(self) -> tuple[object, ...]:
        return Context.from_dict, (self.to_dict(),)

    def _remember(self, said: LogicalForm | str, sentences: list[Constructions], heard: bool) -> None:
        words = words_of(said) if isinstance(said, str) else list(_mentioned_words(said))
        with self._lock:
            memory = self._memory.mentioning(words, self._size)
            focus = referents_of(said, memory.focus) if self._pronouns and not isinstance(said, str) else []
            for constructions in sentences:
                memory = memory.after(constructions, focus, heard)
            self._memory = memory


def _mentioned_words(form: LogicalForm) -> Iterator[str]:
    for node in form.walk():
        if isinstance(node, Noun | Name | Text):
            yield from words_of(node.word)
        if isinstance(node, Entity) and node.id is not None:
            yield f"#{key_of(node)}"


def _stated_constructions(form: LogicalForm) -> Constructions:
    return [
        ("beneficiary" if node.recipient is None and node.beneficiary is not None else "dative", node.dative)
        for node in form.walk()
        if isinstance(node, Predication) and node.dative
    ]
