"""What a text must say: one claim for each value and each qualifier, with the ways in which it may be written."""

from dataclasses import dataclass, field
from functools import lru_cache

from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.checking.cues import Cues, slot_cues
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.catalog import Frame, Frames
from realizer.tables.frames.dates import read_date
from realizer.tables.frames.placeholders import members, without_gloss
from realizer.tables.frames.words import is_count_noun, pattern, vocabulary
from realizer.tables.interpret.entity import Entity, is_in_name, read_entity
from realizer.tables.interpret.statements import Qualifier, read_fact, read_qualifiers
from realizer.tables.planning.planner import by_subject
from realizer.tables.sentence import SentencePlan

Keys = tuple[str, ...]


@dataclass(eq=False, slots=True)
class Claim:
    """A value in its slot. It is said by any of its `spellings`, or by all of its `parts`."""

    fact: Fact
    frame: Frame
    cues: Cues
    value: str
    spellings: tuple[Keys, ...]
    parts: tuple[Keys, ...] = ()
    answer: bool | None = None
    qualifier: str | None = None
    host: "Claim | None" = None
    is_date: bool = False

    @property
    def slot(self) -> object:
        """What the claims of one slot have in common."""
        return self.frame if self.frame.known else slot_key(self.qualifier or self.fact.slot)

    def __str__(self) -> str:
        return f"{self.qualifier or self.fact.slot} {self.value[:60]!r}"


@dataclass(slots=True)
class Claims:
    """All that a table, or one sentence's plan, asks of a text."""

    entities: dict[str, Entity] = field(default_factory=dict)  # by subject
    in_name: list[Fact] = field(default_factory=list)
    values: list[Claim] = field(default_factory=list)


def table_claims(table: Table, frames: Frames) -> Claims:
    """Return a table's claims, each with every spelling that a writer might choose."""
    claims = Claims()
    for facts in by_subject(table):
        entity = claims.entities[facts[0].subject] = read_entity(facts, frames)
        for fact in dict.fromkeys(facts):
            if is_in_name(fact, entity, frames):
                claims.in_name.append(fact)
                continue
            frame, value, answer = read_fact(fact, entity.kind, frames)
            claim = _claim(fact, frame, value, answer, spellings(value) + spellings(fact.value) * (value != fact.value))
            parts = members(without_gloss(value))
            claim.parts = (
                tuple(keys(pattern("optional_ends").sub("", part)) or keys(part) for part in parts)
                if len(parts) > 1
                else ()
            )
            qualifiers = [
                _qualifying(claim, each, spellings(each.shown.text)) for each in read_qualifiers(fact, frames)
            ]
            claims.values += [claim, *qualifiers]
    exact = {keys(claim.value) for claim in claims.values}
    for claim in claims.values:  # "Poland" cannot stand for its national team when the table has Poland too
        first = claim.spellings[:1]
        own = (keys(without_gloss(claim.value)), *first)
        claim.spellings = tuple(
            each for each in claim.spellings if each in own or each not in exact or _is_same(claim, each)
        )
    return claims


def plan_claims(plan: SentencePlan) -> Claims:
    """Return a sentence's claims, each with the one spelling of its plan."""
    claims = Claims({plan.facts[0].subject: plan.entity})
    for statement in plan.layout.statements():
        for facts, _, shown, qualifiers in statement.items:
            if facts[0].naming:
                continue
            claim = _claim(facts[0], statement.frame, shown.text, statement.answer, (keys(shown.text),))
            claims.values += [claim, *(_qualifying(claim, each, (keys(each.shown.text),)) for each in qualifiers)]
    return claims


def _is_same(claim: Claim, written: Keys) -> bool:
    """Say whether a spelling is the whole of a date or a country, and not a shortened value."""
    return claim.is_date or not set(written) < set(claim.spellings[0])


@lru_cache(maxsize=8192)
def spellings(value: str) -> tuple[Keys, ...]:
    """Return the ways to write a value: without its gloss, a date in words, a country as its adjective."""
    title = without_gloss(value)
    texts = [value, title, pattern("optional_ends").sub("", title)]
    if date := read_date(value):
        texts.append(date.text)
    low = title.lower().removeprefix("the ")
    for adjective in vocabulary().nationalities.get(low, [low]):
        if adjective in vocabulary().countries:
            texts += [adjective, *vocabulary().countries[adjective]]
    if low in vocabulary().equivalents:
        texts += vocabulary().equivalents[low].split(" | ")
    if is_count_noun(low):
        texts.append(f"{title}s")
    return tuple(dict.fromkeys(found for text in texts if (found := keys(text))))


def _claim(fact: Fact, frame: Frame, value: str, answer: bool | None, written: tuple[Keys, ...]) -> Claim:
    written = written if answer is None else ()
    return Claim(
        fact, frame, slot_cues(frame, fact.key), value, written, answer=answer, is_date=read_date(value) is not None
    )


def _qualifying(host: Claim, qualifier: Qualifier, written: tuple[Keys, ...]) -> Claim:
    slot, frame, _, shown = qualifier
    cues = slot_cues(frame, slot_key(slot))
    return Claim(
        host.fact, frame, cues, shown.text, written, qualifier=slot, host=host, is_date=shown.type in ("date", "year")
    )
