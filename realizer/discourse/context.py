"""One conversation's memory."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import cache
from threading import Lock
from typing import Any

from realizer.discourse import stored
from realizer.discourse.memory import Constructions, Memory
from realizer.discourse.plain_text import datives_of, words_of
from realizer.discourse.references import with_references
from realizer.discourse.referents import key_of, referents_of, shortened, with_pronouns
from realizer.discourse.things import Thing, after_form, after_text
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError, shown
from realizer.forms.nodes import Entity, LogicalForm, Name, Noun, Predication, Text
from realizer.realization import Realization

__all__ = ["Context"]

_FORMAT = "realizer-context"
_VERSION = 2  # version 1 has no "references" and no "things"
_FIX = "give what Context.save or Context.to_json wrote, or start a new Context"
_LARGEST = 10_000


class Context:
    """What has been mentioned in a conversation, and which constructions were used last.

    It keeps the `size` latest distinct words. With `pronouns=True`, an entity repeated from the sentence before
    becomes a pronoun, where its gender is known and nothing else could be meant. With `references=True`, a thing
    that comes up again gets "the" and only the modifiers that tell it from others. Threads may share one.
    """

    def __init__(self, *, pronouns: bool = False, size: int = 256, references: bool = False) -> None:
        for name, value in (("pronouns", pronouns), ("references", references)):
            if not isinstance(value, bool):
                raise InputError(f"expected true or false, found {shown(value)}", name)
        if type(size) is not int or not 1 <= size <= _LARGEST:
            raise InputError(f"expected a whole number from 1 to {_LARGEST:,}, found {shown(size)}", "size")
        self._pronouns = pronouns
        self._references = references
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
        """Return the form as it should be said now: itself, unless references or pronouns were asked for."""
        memory = self._memory
        if self._references:
            form = with_references(form, memory.things, lexicon or _shipped_words())
        if self._pronouns and memory.focus:
            form = with_pronouns(form, memory.focus, lexicon or _shipped_words())
        return form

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
        twin = Context(pronouns=self._pronouns, size=self._size, references=self._references)
        twin._memory = self._memory
        return twin

    def to_dict(self) -> dict[str, Any]:
        """Return the memory as JSON-shaped data."""
        settings = {"pronouns": self._pronouns, "references": self._references, "size": self._size}
        return {"format": _FORMAT, "version": _VERSION} | settings | self._memory.to_dict()

    @classmethod
    def from_dict(cls, content: object) -> "Context":
        """Restore a context from what `to_dict` returned."""
        fields = stored.checked(content, _FORMAT, _VERSION, _FIX)
        context = cls(**{name: fields[name] for name in ("pronouns", "references", "size") if name in fields})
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
            if self._references:
                memory = memory._replace(things=_things_after(memory.things, said))
            for constructions in sentences:
                memory = memory.after(constructions, focus, heard)
            self._memory = memory


@cache
def _shipped_words() -> Lexicon:
    return Lexicon()


def _things_after(things: tuple[Thing, ...], said: LogicalForm | str) -> tuple[Thing, ...]:
    lexicon = _shipped_words()
    return after_text(things, said, lexicon) if isinstance(said, str) else after_form(things, said, lexicon)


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
