"""A passage: the statements about one subject that the network says in one go, in sentences of its own.

The network reads some flags about the subject, and one record for each value. For Ida Brandt, geologist, born in 1890:

    flags       voice:descriptions, kind:person, past, opening, pronoun:she
    record 0    slot:occupation, as:noun, type:text, countable, word:occupation
    record 1    slot:date of birth, as:date, type:year, word:date, word:of, word:birth

It sees what kind of value a record has, but no name, number or date, and nothing of the frames' wordings or of the
planner's sentences. `spelling` turns what it writes into text.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from neural.source import Record, Source
from realizer.facts.table import Fact
from realizer.tables import SentencePlan
from realizer.tables.frames.frame import TOPICS, Frame
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_map
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Qualifier, Statement
from realizer.tables.planning.outline import Outline

MAX_RECORDS = 24  # the network has seen no longer passage
UNSEEN = "_"  # stands for every value
_WORD = "word:"
_MAX_BEFORE = 4
_AMOUNTS = {"1": "one", "one": "one", "no": "none"}  # these change the words around them


class Origin(NamedTuple):
    """Where a record's value stands: in which statement, and in which of its qualifiers if it is one."""

    statement: int
    qualifier: int | None = None


@dataclass(frozen=True)
class Passage:
    """Some statements, and the planned sentences that say the same if the network does not."""

    plans: tuple[SentencePlan, ...]
    statements: tuple[Statement, ...]

    @classmethod
    def of(cls, plans: Sequence[SentencePlan]) -> "Passage":
        """Return the passage of sentences that follow each other, about one subject."""
        statements = [_as_clause(statement) for plan in plans for statement in plan.outline.statements()]
        statements.sort(key=lambda each: (TOPICS.index(each.frame.topic), each.frame.rank))
        return cls(tuple(plans), tuple(statements))

    @property
    def entity(self) -> Entity:
        return self.plans[0].entity

    @property
    def opening(self) -> bool:
        return self.plans[0].opening

    @cached_property
    def origins(self) -> tuple[Origin, ...]:
        """Where each record comes from."""
        return tuple(
            Origin(index, qualifier)
            for index, statement in enumerate(self.statements)
            for qualifier in (None, *range(len(own_qualifiers(statement))))
        )

    @cached_property
    def records(self) -> tuple[Record, ...]:
        return tuple(record for statement in self.statements for record in _records(statement, self.entity))

    @property
    def context(self) -> tuple[str, ...]:
        """The flags that tell what the subject is."""
        entity = self.entity
        flags = {"past": entity.past, "ahead": entity.ahead, "introduced": entity.introduced}
        return f"kind:{entity.kind}", f"noun:{entity.noun}", *(flag for flag, holds in flags.items() if holds)

    def source(self, voice: str) -> Source:
        """Return the network's input. `voice` names the corpus whose way of writing is wanted."""
        return source(self.records, self.context, self.entity.pronoun, self.opening, voice)

    def sentence(
        self, statements: Sequence[Statement], unspoken: Sequence[Fact], first: bool, pronoun: bool
    ) -> SentencePlan:
        """Return the plan of a sentence that says some of the statements, for the check and the detailed result."""
        outline = Outline(
            clauses=tuple((each,) for each in statements if not each.is_partner), unspoken=tuple(unspoken)
        )
        mention, opening = self.entity.pronoun if pronoun else None, first and self.opening
        return replace(self.plans[0], outline=outline, opening=opening, pronoun=mention, device="", short=not opening)


def source(records: Sequence[Record], context: Sequence[str], pronoun: str | None, opening: bool, voice: str) -> Source:
    """Return the network's input for these records."""
    flags = (f"voice:{voice}", *context, f"pronoun:{pronoun}", *(["opening"] if opening else []))
    return Source(tuple(records), flags, merge=False)


def own_qualifiers(statement: Statement) -> tuple[Qualifier, ...]:
    """Return the qualifiers that are records of their own. The others are copied with their value, in brackets."""
    return statement.items[0].qualifiers if statement.qualifies_the_verb else ()


def is_readable(statement: Statement, entity: Entity) -> bool:
    """Say whether a statement can be given to the network: not in a user's own wording, and copied by one pointer."""
    frames = (statement.frame, *(each.frame for item in statement.items for each in item.qualifiers))
    if any(frame.own for frame in frames) or any(item.shown.quoted for item in statement.items):
        return False
    senses = {each.context for each in statement.options if each.is_clause or statement.frame.role is None}
    if senses - {"", *word_map("genders")}:
        return False  # the rest of the table gives the slot a sense that the network cannot see: a film's composer
    notes = () if own_qualifiers(statement) else [each for item in statement.items for each in item.qualifiers]
    if notes and (is_countable(statement) or (not entity.past and any(each.frame.role is Role.END for each in notes))):
        return False  # the network would not see that a note calls for the past tense
    plain = statement.coordinator == "and" and all(", " not in item.shown.text for item in statement.items)
    return statement.wording.start != "headline" and (plain or len(statement.items) == 1)


def before_noun(statement: Statement) -> str:
    """Return a statement's values as they stand before a noun, or "" if they are spelled there as anywhere else.

    So "45 minutes" gives "45-minute", a citizenship of Belgium "Belgian", and two genres "horror comedy".
    """
    items = statement.items
    if statement.qualified or len(items) > _MAX_BEFORE:
        return ""
    if len(items) > 1:
        kinds = {each.type for each in statement.frame.wordings if each.start == "before"}
        stacks = statement.wording.type in kinds and statement.frame.role is None  # not "a French German painter"
        return " ".join(item.shown.text for item in items) if stacks else ""
    wording = next((option for option in statement.options if option.start == "before"), None)
    text = statement.reworded(wording).items[0].shown.text if wording else ""
    return "" if text == items[0].shown.text else text


def is_countable(statement: Statement) -> bool:
    """Say whether the values are nouns that take "a". The network writes that once for the whole list."""
    return all(item.shown.article in ("a", "an") for item in statement.items)


def lesson(record: Record) -> str:
    """Return what the network must have been taught before it may say a record: its slot, with that sort of value."""
    return " ".join(flag for flag in record.flags if not flag.startswith(_WORD))


def _as_clause(statement: Statement) -> Statement:
    """Undo the planner's choice of a wording."""
    return statement.as_clause() if any(option.is_clause for option in statement.options) else statement


def _records(statement: Statement, entity: Entity) -> Iterator[Record]:
    shown, slot = statement.items[0].shown, _slot(statement.frame, entity)
    traits = {
        "many": len(statement.items) > 1,
        "countable": is_countable(statement),
        "before": bool(before_noun(statement)),
        "guessed": not statement.frame.known,
        "partner": statement.is_partner,
        f"with:{'+'.join(statement.wording.earlier_verbs)}": bool(statement.wording.earlier_verbs),
        f"{_WORD}={shown.text}": statement.wording.type == "adjective" and shown.text.islower(),
    }
    flags = (slot, f"as:{statement.wording.type}", *_traits(shown), *(flag for flag, holds in traits.items() if holds))
    yield _record(statement.frame, flags)
    for qualifier in own_qualifiers(statement):
        flags = (f"{slot}/{qualifier.frame.name}", "qualifier", *_traits(qualifier.shown))
        yield _record(qualifier.frame, flags)


def _record(frame: Frame, flags: tuple[str, ...]) -> Record:
    """The words of a slot's name let it share what was learned of slots like it."""
    return Record("", UNSEEN, flags=(*flags, *(f"{_WORD}{word}" for word in frame.name.split())))


def _slot(frame: Frame, entity: Entity) -> str:
    return f"slot:{entity.noun}/{frame.name}" if frame.topic == "record" else f"slot:{frame.name}"


def _traits(shown: Shown) -> Iterator[str]:
    yield f"type:{shown.type}"
    if amount := _AMOUNTS.get(shown.text):
        yield amount
    if shown.plural:
        yield "plural"
