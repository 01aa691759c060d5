"""A passage: the statements about one subject that the network says in one go, in sentences of its own.

The network reads flags about the subject, and one record for each statement. For Ida Brandt, geologist, born in 1890:

    flags       voice:descriptions, kind:person, past, opening, pronoun:she
    record 0    slot:occupation, as:noun, type:text, countable, lead:was, shape:noun, word:occupation
    record 1    slot:date of birth, as:date, type:year, lead:was, shape:passive, verb:bear, word:birth, ...

It sees what sort of value a record has, and the shape of its frame's `own_words`, but no name, number or date, and none
of the planner's sentences. `spelling` turns what it writes into text.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from neural.encoding.passages.own_words import OwnWords, Say, beside_noun, own_words
from neural.source import Record, Source
from realizer.tables import SentencePlan
from realizer.tables.frames.frame import TOPICS
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_map
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Statement
from realizer.tables.planning.outline import Outline

MAX_RECORDS = 24  # the network has seen no longer passage
UNSEEN = "_"  # stands for every value
SLOT, WORD, VERB = "slot:", "word:", "verb:"
_SLOT_WORDS = 3  # the last ones of its name
_AMOUNTS = {"1": "one", "one": "one", "no": "none"}  # these change the words around them


class Told(NamedTuple):
    """A statement as a clause, its own words, and what the network reads of it.

    `lesson` is what the network must have been taught before it may reword the statement: its slot, with that sort of
    value. It is empty for a statement that always stays in its own words.
    """

    statement: Statement
    own: OwnWords
    record: Record
    lesson: str

    @property
    def order(self) -> tuple[int, int, str]:
        """The place of its slot in a passage. Unknown slots keep the table's order."""
        frame = self.statement.frame
        return TOPICS.index(frame.topic), frame.rank, frame.name * frame.known


@dataclass(frozen=True)
class Passage:
    """Some statements, and the planned sentences that say the same if the network does not."""

    plans: tuple[SentencePlan, ...]
    told: tuple[Told, ...]

    @classmethod
    def of(cls, plans: Sequence[SentencePlan], told: Sequence[Told]) -> "Passage":
        """Return the passage of sentences that follow each other, about one subject."""
        return cls(tuple(plans), tuple(sorted(told, key=lambda each: each.order)))

    @property
    def entity(self) -> Entity:
        return self.plans[0].entity

    @property
    def opening(self) -> bool:
        return self.plans[0].opening

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(each.statement for each in self.told)

    @property
    def context(self) -> tuple[str, ...]:
        """The flags that tell what the subject is."""
        entity = self.entity
        flags = {"past": entity.past, "ahead": entity.ahead, "introduced": entity.introduced}
        return f"kind:{entity.kind}", f"noun:{entity.noun}", *(flag for flag, holds in flags.items() if holds)

    def source(self, voice: str) -> Source:
        """Return the network's input. `voice` names the corpus whose way of writing is wanted."""
        return source([each.record for each in self.told], self.context, self.entity.pronoun, self.opening, voice)

    def sentence(self, outline: Outline, first: bool, pronoun: bool) -> SentencePlan:
        """Return the plan of a sentence that says some of the statements, for the check and the detailed result."""
        mention, opening = self.entity.pronoun if pronoun else None, first and self.opening
        return replace(self.plans[0], outline=outline, opening=opening, pronoun=mention, device="", short=not opening)


def source(records: Sequence[Record], context: Sequence[str], pronoun: str | None, opening: bool, voice: str) -> Source:
    """Return the network's input for these records. Those that have one verb between them are marked as twins."""
    flags = (f"voice:{voice}", *context, f"pronoun:{pronoun}", *(["opening"] if opening else []))
    verbs = Counter(flag for record in records for flag in record.flags if flag.startswith(VERB))
    marked = (
        replace(each, flags=(*each.flags, "twin")) if any(verbs[flag] > 1 for flag in each.flags) else each
        for each in records
    )
    return Source(tuple(marked), flags, merge=False)


def read_sentence(plan: SentencePlan, say: Say) -> list[Told | None]:
    """Return each statement of a planned sentence as the network reads it, or None for one that it cannot place."""
    return [tell(statement, plan, say) for statement in plan.outline.statements() if not statement.is_partner]


def tell(statement: Statement, plan: SentencePlan, say: Say) -> Told | None:
    """Return a statement as the network reads it. A headline, a setting or a quotation is left to the TAG."""
    clauses = [each for each in statement.options if each.start in ("subject", "owner")]
    quotes = any(item.shown.quoted for each in (statement, *statement.partners) for item in each.items)
    if quotes or not clauses or statement.wording.start in ("headline", "qualifier"):
        return None
    if statement.wording not in clauses:  # the planner's choice is undone
        statement = statement.reworded(next((each for each in clauses if not each.classifies), clauses[0]))
    if (own := own_words(statement, plan, say)) is None:
        return None
    sort = tuple(_sort(statement, plan.entity))
    is_free = _is_rewordable(statement, plan.entity)
    flags = (*sort, *_traits(statement, own), *["fixed"] * (not is_free))
    return Told(statement, own, Record("", UNSEEN, flags=flags), " ".join(sort) * is_free)


def is_countable(statement: Statement) -> bool:
    """Say whether the values are nouns that take "a". The network writes that once for the whole list."""
    return all(item.shown.article in ("a", "an") for item in statement.items)


def own_preposition(statement: Statement, start: str) -> str:
    """Return the preposition that is all there is to a statement "after" a noun, or after its "subject" and verb."""
    wording = beside_noun(statement, start) if start == "after" else statement.wording
    if wording is None or statement.qualified or statement.partners or not (start == "after" or wording.bare_verb):
        return ""
    is_plain = wording.text.endswith(f" {wording.preposition} {{{wording.type}}}")
    return wording.preposition if is_plain and wording.preposition == wording.first_preposition else ""


def _is_rewordable(statement: Statement, entity: Entity) -> bool:
    """Say whether one pointer can copy all that a statement says, and the wording is not the user's own."""
    notes = [each for item in statement.items for each in item.qualifiers]
    if statement.frame.own or statement.partners or statement.qualifies_the_verb:
        return False
    if notes and (is_countable(statement) or (not entity.past and any(each.frame.role is Role.END for each in notes))):
        return False  # the network would not see that a note calls for the past tense
    is_plain = statement.coordinator == "and" and all(", " not in item.shown.text for item in statement.items)
    return is_plain or len(statement.items) == 1


def _sort(statement: Statement, entity: Entity) -> Iterator[str]:
    """Yield the slot, any sense that the rest of the table gives it (a film's composer), and the sort of value."""
    frame, shown = statement.frame, statement.items[0].shown
    yield f"{SLOT}{entity.noun}/{frame.name}" if frame.topic == "record" else f"{SLOT}{frame.name}"
    senses = {each.context for each in statement.options if each.is_clause or frame.role is None}
    yield from (f"sense:{sense}" for sense in sorted(senses - {"", *word_map("genders")}))
    yield from (f"as:{statement.wording.type}", f"type:{shown.type}")
    traits = {
        _AMOUNTS.get(shown.text): shown.text in _AMOUNTS,
        "plural": shown.plural,
        "many": len(statement.items) > 1,
        "countable": is_countable(statement),
        f"with:{'+'.join(statement.wording.earlier_verbs)}": statement.wording.earlier_verbs,
    }
    yield from (str(flag) for flag, holds in traits.items() if holds)


def _traits(statement: Statement, own: OwnWords) -> Iterator[str]:
    """Yield what lets the network place a slot that it never met, and share what it learned of slots like it."""
    frame, wording, shown = statement.frame, statement.wording, statement.items[0].shown
    yield from (f"lead:{own.lead}", f"shape:{own.shape}", f"topic:{frame.topic}")
    traits = {
        "before": own.before,
        "aside" if own.after.startswith("(") else f"after:{own_preposition(statement, 'after')}": own.after,
        f"{VERB}{wording.verb}": wording.verb not in ("be", "have"),
        f"link:{own_preposition(statement, 'subject')}": wording.bare_verb,
        "place": statement.is_place,
        "classifies": wording.classifies,
        "guessed": not frame.known,
        f"{WORD}={shown.text}": frame.known and wording.type == "adjective" and shown.text.islower(),
    }
    yield from (flag for flag, holds in traits.items() if holds)
    yield from (f"{WORD}{word}" for word in frame.name.split()[-_SLOT_WORDS:])
