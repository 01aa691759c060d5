"""WikiPerson (Wikipedia text, CC BY-SA; Wang et al. 2018): JSON Lines of Wikidata statements and tokenised text."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from corpora.members import file_member
from corpora.tables.example import Example, record_of
from realizer.documents.jsonstream import json_records
from realizer.documents.text import PathLike
from realizer.errors import InputError, shown
from realizer.facts.table import Fact, Table

_MAX_TOKENS = 100
_MIN_VALUES = 5


@dataclass(frozen=True, slots=True)
class Person:
    """A record. A value that a sentence holds is one of its tokens, however many words it has."""

    table: Table
    sentences: list[list[str]]

    @classmethod
    def read(cls, record: Mapping[str, Any]) -> "Person":
        """Return the person in one line's JSON."""
        pairs: list[tuple[str, object]] = [("Name_ID", record["Name_ID"])]
        for slot, statements in record.items():
            if slot not in ("Name_ID", "TEXT"):
                pairs += [(slot, {**item.get("qualifiers", {}), "value": item["mainsnak"]}) for item in statements]
        if not all(isinstance(sentence, list) for sentence in record["TEXT"]):
            raise InputError("expected a list of tokens for each sentence", "TEXT")
        return cls(Table(pairs, "Name_ID"), [[token.strip() for token in tokens] for tokens in record["TEXT"]])

    def example(self) -> Example:
        """Return the table with the sentences as one reference."""
        text = " ".join(token for sentence in self.sentences for token in sentence)
        return Example(self.table, (text,) if text else ())

    def values(self) -> set[str]:
        """Return the values of all statements and qualifiers."""
        return {value for fact in self.table[1:] for _, value in _pairs(fact)}


def wikiperson_split(path: PathLike, split: str, *, min_slot_count: int = 100) -> Iterator[Example]:
    """Yield "train", "dev" or "test" of the full release, by the split and the filters that were published with it.

    The split is 80/10/10 in file order. A text keeps up to 100 tokens of sentences that hold a value, and a table
    the statements that those hold. Rare slots go, and so do people with fewer than five values.
    """
    total = sum(1 for line in file_member(path).lines() if line.strip())
    train = total // 10 * 8
    dev = train + (total - train) // 2
    bounds = {"train": (0, train), "dev": (train, dev), "test": (dev, total)}
    if split not in bounds:
        raise InputError(f"expected train, dev or test, got {shown(split)}", "split")
    counts = Counter(
        slot for person in _aligned(path, *bounds[split]) for fact in person.table for slot, _ in _pairs(fact)
    )
    common = {slot for slot, count in counts.items() if count >= min_slot_count}
    for person in _aligned(path, *bounds[split]):
        if kept := _with_slots(person, common):
            yield kept.example()


def _aligned(path: PathLike, start: int, end: int) -> Iterator[Person]:
    """Yield the people whose text and table, cut down to what they share, still have enough values."""
    member = file_member(path)
    for record in islice(json_records(member.pieces(), member.name, digits_as_typed=True), start, end):
        with record_of("WikiPerson", member.name, record.line):
            person = Person.read(record.checked())
        sentences = _leading_sentences(person)
        said = {token for sentence in sentences for token in sentence}
        facts = [
            replace(fact, qualifiers=tuple(pair for pair in fact.qualifiers if pair[1] in said))
            for fact in person.table[1:]
            if fact.value in said
        ]
        person = Person(person.table.subset([person.table[0], *facts]), sentences)
        if len(person.values()) >= _MIN_VALUES:
            yield person


def _leading_sentences(person: Person) -> list[list[str]]:
    """Take the sentences that hold a value, in the published order: by how early the value comes in each."""
    values = {fact.value for fact in person.table if fact.slot != "given name"}
    firsts = [(next((i for i, token in enumerate(s) if token in values), None), s) for s in person.sentences]
    ranked = sorted(((first, s) for first, s in firsts if first is not None), key=lambda pair: pair[0])
    kept: list[list[str]] = []
    for _, sentence in ranked:
        if sum(map(len, kept)) + len(sentence) > _MAX_TOKENS:
            break
        kept.append(sentence)
    return kept


def _with_slots(person: Person, common: Container[str]) -> Person | None:
    """Keep the common slots, each value once, and the sentences that still hold one."""
    facts: dict[str, Fact] = {}
    for fact in person.table[1:]:
        if fact.slot in common:
            facts.setdefault(fact.value, replace(fact, qualifiers=tuple(q for q in fact.qualifiers if q[0] in common)))
    table = person.table.subset([person.table[0], *facts.values()])
    sentences = [sentence for sentence in person.sentences if any(token in facts for token in sentence)]
    enough = min(sum(len(_pairs(fact)) for fact in table), sum(map(len, sentences))) >= _MIN_VALUES
    return Person(table, sentences) if enough else None


def _pairs(fact: Fact) -> list[tuple[str, str]]:
    return [(fact.slot, fact.value), *fact.qualifiers]
