"""What a text must say: one claim for each value and each qualifier, with the ways in which it may be written.

The fact `citizenship: Germany` is a claim that "Germany" or "German" says, where the cues of citizenship are near.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.date_reading import read_date
from realizer.facts.table import Fact, slot_key
from realizer.tables.checking.cues import Cues, Surroundings, slot_cues, surroundings
from realizer.tables.checking.knowledge import section
from realizer.tables.checking.quantities import NUMBER_WORDS, plain_number
from realizer.tables.checking.tokens import Keys, is_number, keys, units_of
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.placeholders import members, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, vocabulary
from realizer.tables.frames.words import Words
from realizer.tables.interpret import Entity, Interpretation, Item, Statement, Subject


@dataclass(eq=False, slots=True)
class Claim:
    """A value in its slot. It is said by any of its `spellings`, or by all of its `parts`.

    `facts` has several facts where the table repeats one. A qualifier's claim has the claim of its value as `host`.
    """

    facts: tuple[Fact, ...]
    subject: str
    frame: Frame
    cues: Cues
    value: str
    spellings: tuple[Keys, ...]
    parts: tuple[Keys, ...] = ()
    implied: tuple[Fact, ...] = ()  # facts that the value says too, such as its currency
    answer: bool | None = None
    qualifier: str | None = None
    host: "Claim | None" = None
    slot: object = field(init=False)  # what the claims of one slot have in common
    shape: str = field(init=False)  # "date", "time", "number" or "text"

    def __post_init__(self) -> None:
        self.slot = self.frame if self.frame.known else slot_key(self.qualifier or self.facts[0].slot)
        self.shape = _shape(self.value)

    @property
    def units(self) -> frozenset[str]:
        return units_of(self.value)

    def __str__(self) -> str:
        return f"{self.qualifier or self.facts[0].slot} {self.value[:60]!r}"


@dataclass(slots=True)
class Claims:
    """All that a table, or one planned sentence, asks of a text. A `strict` text may only copy its values."""

    words: Words
    strict: bool = False
    entities: dict[str, Entity] = field(default_factory=dict)  # by subject
    in_name: dict[Fact, str] = field(default_factory=dict)  # the facts that naming a subject says, with that subject
    names: dict[Keys, list[str]] = field(default_factory=dict)  # the subjects that each phrase can stand for
    name_parts: dict[Fact, tuple[Keys, ...]] = field(default_factory=dict)  # the phrases that say each of `in_name`
    values: list[Claim] = field(default_factory=list)

    def add_names(self, subject: str, names: Iterable[Keys]) -> None:
        for name in dict.fromkeys(names):
            self.names.setdefault(name, []).append(subject)

    def named_units(self) -> frozenset[str]:
        """Return the units that are the value of a slot, such as `currency: EUR`, and so may go with any number."""
        texts = (claim.value for claim in self.values if claim.shape == "text" and len(claim.value) < 20)
        implied = (fact.value[:20] for claim in self.values for fact in claim.implied)
        return frozenset().union(*(units_of(f"1 {text}") for text in (*texts, *implied)))


def table_claims(interpretation: Interpretation, words: Words) -> Claims:
    """Return a table's claims, each with every spelling that a writer might choose."""
    claims = Claims(words)
    for subject in interpretation.subjects:
        claims.entities[subject.key] = subject.entity
        claims.in_name |= dict.fromkeys(subject.in_name, subject.key)
        _add_names(claims, subject)
        for claim, item in _claims(subject.key, subject.statements):
            if claim.answer is None:
                _add_spellings(claim, item, words)
            claims.values.append(claim)
    exact = {claim.spellings[0] for claim in claims.values if claim.spellings}
    for claim in claims.values:  # "Poland" cannot stand for its national team when the table has Poland too
        first = set(claim.spellings[0]) if claim.spellings else set()
        claim.spellings = tuple(each for each in claim.spellings if not (each in exact and set(each) < first))
    return claims


def sentence_claims(subject: str, entity: Entity, statements: Iterable[Statement], words: Words) -> Claims:
    """Return a planned sentence's claims, each with the one spelling of its plan. A citizenship can be an adjective."""
    values = [claim for claim, _ in _claims(subject, statements) if claim.value or claim.answer is not None]
    for claim in values:
        if claim.frame.role is Role.CITIZENSHIP:  # "a Belgian judoka"
            claim.spellings = tuple(dict.fromkeys((*claim.spellings, *map(keys, _same_country(claim.value)))))
    claims = Claims(words, True, {subject: entity}, values=values)
    short = [keys(entity.short.text)] if entity.short and not entity.short.article else []
    claims.add_names(subject, [*_own_name(entity), *short, *_references(entity)])
    return claims


@lru_cache(maxsize=2048)
def spellings(value: str, words: Words) -> tuple[Keys, ...]:
    """Return the ways to write a value: without its gloss, a date in words, a country as its adjective."""
    title = without_gloss(value, words)
    texts = [value, title, pattern("optional_ends").sub("", title)]
    if date := read_date(value):
        texts.append(date.text)
    low = title.lower().removeprefix("the ")
    texts += _same_country(low)
    texts += section("equivalents").get(low, "").split(" | ")
    if low[-1:].isalpha() and len(low) < 60:
        texts += [f"{low}s", words.lexicon.plural(low), words.lexicon.singular(low)]
    found = [each for text in texts if (each := keys(text))]
    return tuple(dict.fromkeys((*found, *_other_figures(found[0] if found else ()))))


def _claims(subject: str, statements: Iterable[Statement]) -> Iterator[tuple[Claim, Item | None]]:
    """Yield the claim of each value with its item, and after it those of its qualifiers."""
    joints: list[Surroundings] = []  # of the columns that the last wording has yet to say
    for statement in statements:
        joints = surroundings(statement.wording) if statement.partners else joints
        joint = joints.pop(0) if joints and (statement.partners or statement.is_partner) else None
        types = frozenset(option.type for option in statement.options)
        for item in statement.items:
            cues = slot_cues(statement.frame, tuple(dict.fromkeys(fact.key for fact in item.facts)), types, joint)
            is_worded = statement.answer is not None or item.value == "0"  # "has no goals"
            value = item.value if is_worded else item.shown.text
            written: tuple[Keys, ...] = (keys(value),) if statement.answer is None else ()
            if statement.wording.type == "nation":  # shown as an adjective
                value, written = item.value, (*written, keys(item.value))
            host = Claim(item.facts, subject, statement.frame, cues, value, written, implied=statement.implied)
            host.answer = statement.answer
            host.shape = "date" if item.shown.type == "year" else host.shape
            if statement.wording.next_word.strip() in NUMBER_WORDS and written:  # "{number} million years ago"
                host.value += statement.wording.next_word
                host.spellings = (keys(host.value),)
            yield host, item
            for slot, frame, wording, shown in item.qualifiers:
                cues, written = slot_cues(frame, (slot_key(slot),), frozenset((wording.type,))), (keys(shown.text),)
                yield Claim(item.facts, subject, frame, cues, shown.text, written, qualifier=slot, host=host), None


def _add_names(claims: Claims, subject: Subject) -> None:
    """Let a subject go by its name, by each cell that is a part of that, and if it is a person by any one word."""
    entity, words = subject.entity, claims.words
    whole = [*_own_name(entity), *(spellings(subject.naming.text, words) if _own_name(entity) else ())]
    if entity.kind == "person" and not entity.introduced:
        whole += [
            (key,) for key in keys(entity.name.text) if len(key) > 2 and key.isalpha() and key not in FUNCTION_WORDS
        ]
    shown = {cell.fact: cell.value.text for cell in subject.cells}
    parts = []
    for fact in subject.in_name:
        own = [each for text in (fact.value, shown.get(fact, fact.value)) for each in spellings(text, words)]
        claims.name_parts[fact] = (*whole, *own)
        parts += own
    claims.add_names(subject.key, [*whole, *parts, *_references(entity)])


def _own_name(entity: Entity) -> list[Keys]:
    """Return a subject's name, unless that is only a noun, as in "the match"."""
    is_noun = entity.introduced and entity.short == entity.name
    return [] if is_noun else [keys(entity.name.text)]


def _references(entity: Entity) -> tuple[Keys, ...]:
    """Return the phrases that stand for a subject without naming it: "the hotel", "this hotel"."""
    nouns = [entity.noun, entity.short.text if entity.short and entity.short.article else ""]
    nouns += [entity.name.text.removeprefix("this ")] if entity.introduced and entity.name.text.islower() else []
    return tuple((determiner, *keys(noun)) for noun in nouns if noun for determiner in ("the", "this"))


def _add_spellings(claim: Claim, item: Item | None, words: Words) -> None:
    """Let a value also be written as the table has it, and a list or a timestamp part by part."""
    texts = dict.fromkeys((claim.value, item.value, item.facts[0].value) if item else (claim.value,))
    claim.spellings = tuple(dict.fromkeys(each for text in texts for each in spellings(text, words)))
    parts = members(without_gloss(item.value, words)) if item and claim.shape == "text" else []
    figures = [key for key in keys(claim.value) if key[0] == "@" or is_number(key)]
    if len(parts) > 1:
        claim.parts = tuple(keys(pattern("optional_ends").sub("", part)) or keys(part) for part in parts)
    elif len(figures) == 2 and claim.shape != "text":  # "70-99" as "70 to 99", a day and its time
        claim.parts = tuple((key,) for key in figures)


def _same_country(value: str) -> list[str]:
    """Return the names and adjectives of a country, given any of them."""
    low, known = value.lower(), vocabulary()
    adjectives = [each for each in known.nationalities.get(low, [low]) if each in known.countries]
    return [each for adjective in adjectives for each in (adjective, *known.countries[adjective])]


def _other_figures(written: Keys) -> Iterator[Keys]:
    """Yield a day without its year, and a fraction as a percentage or as cents."""
    if len(written) != 1:
        return
    if written[0].startswith("@") and written[0].count("-") == 2 and not written[0].endswith("-0"):
        yield ("@0-" + written[0].partition("-")[2],)
    elif written[0].startswith("0."):
        yield (plain_number(100 * Decimal(written[0])),)


@lru_cache(maxsize=2048)
def _shape(value: str) -> str:
    found = keys(value)
    if found and found[0].startswith("@"):
        return "time" if ":" in found[0] else "date"
    if len(value) == 4 and value.isdecimal() and "1000" < value < "2200":
        return "date"
    return "number" if found and is_number(found[0]) and sum(not is_number(key) for key in found) <= 1 else "text"
