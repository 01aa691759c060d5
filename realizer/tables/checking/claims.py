"""What a text must say: one claim for each value and each qualifier, with the ways in which it may be written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from realizer.english.date_reading import read_date
from realizer.facts.table import Fact, Table, slot_key
from realizer.tables.checking.cues import Cues, slot_cues
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.placeholders import members, without_gloss
from realizer.tables.frames.vocabulary import pattern, vocabulary
from realizer.tables.frames.words import Words
from realizer.tables.interpret import Entity, Qualifier, Statement, interpret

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

    words: Words
    entities: dict[str, Entity] = field(default_factory=dict)  # by subject
    in_name: list[Fact] = field(default_factory=list)
    values: list[Claim] = field(default_factory=list)


def table_claims(table: Table, frames: Frames) -> Claims:
    """Return a table's claims, each with every spelling that a writer might choose."""
    words = frames.words
    claims = Claims(words)
    for subject in interpret(table, frames).subjects:
        claims.entities[subject.key] = subject.entity
        claims.in_name += subject.in_name
        stated = {fact: (each, item) for each in subject.statements for item in each.items for fact in item.facts}
        for fact, (statement, (facts, value, _, qualifiers)) in stated.items():
            written = spellings(value, words) + spellings(fact.value, words) * (value != fact.value)
            other = frames.find(fact.key, subject.entity.kind) if fact.key != facts[0].key else None  # a repeat
            claim = _claim(fact, other or statement.frame, value, statement.answer, written)
            if len(parts := members(without_gloss(value, words))) > 1:
                claim.parts = tuple(keys(pattern("optional_ends").sub("", part)) or keys(part) for part in parts)
            claims.values += [
                claim,
                *(_qualifying(claim, each, spellings(each.shown.text, words)) for each in qualifiers),
            ]
    order = {fact: n for n, fact in enumerate(table)}
    claims.values.sort(key=lambda claim: order[claim.fact])
    exact = {keys(claim.value) for claim in claims.values}
    for claim in claims.values:  # "Poland" cannot stand for its national team when the table has Poland too
        first = claim.spellings[:1]
        own = (keys(without_gloss(claim.value, words)), *first)
        claim.spellings = tuple(
            each for each in claim.spellings if each in own or each not in exact or _is_same(claim, each)
        )
    return claims


def sentence_claims(subject: str, entity: Entity, statements: Iterable[Statement], words: Words) -> Claims:
    """Return a sentence's claims, each with the one spelling of its plan."""
    claims = Claims(words, {subject: entity})
    for statement in statements:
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
def spellings(value: str, words: Words) -> tuple[Keys, ...]:
    """Return the ways to write a value: without its gloss, a date in words, a country as its adjective."""
    title = without_gloss(value, words)
    texts = [value, title, pattern("optional_ends").sub("", title)]
    if date := read_date(value):
        texts.append(date.text)
    low = title.lower().removeprefix("the ")
    for adjective in vocabulary().nationalities.get(low, [low]):
        if adjective in vocabulary().countries:
            texts += [adjective, *vocabulary().countries[adjective]]
    if low in vocabulary().equivalents:
        texts += vocabulary().equivalents[low].split(" | ")
    if words.is_count_noun(low):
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
