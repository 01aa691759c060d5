"""What a table tells about its subject: person or thing, gender, and whether the past tense is due."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from realizer.inputs.table import Fact
from realizer.tables.dates import read_date
from realizer.tables.frames import Frame, Frames
from realizer.tables.values import Shown, as_subject, without_gloss
from realizer.tables.words import lexicon, vocabulary

GENDERS = {**dict.fromkeys(("male", "man", "m"), "he"), **dict.fromkeys(("female", "woman", "f"), "she")}
HUMAN = ("human", "person", "human being")
ABSENT = ("none", "nil")
UNKNOWN = ("unknown", "n/a", "na", "not known", "not applicable", "null", "-", "?", "tbd", "tba", "present", "alive")
_NAME_PARTS = ("given name", "family name")
_NAMES = ("name", "full name", "article title", "native name", "official name")
_OLDEST_LIVING = 1910  # nobody born before this year is spoken of as living
_TYPE_FRAMES = ("instance of", "settlement type", "legal form", "form of creative work", "product type", "eat type")
_KIND_OF_NOUN = {"location": "place", "object": "place", "group": "organization", "communication": "work"}


@dataclass(frozen=True, slots=True)
class Entity:
    """A subject. `kind` is a kind of frame, "any" when the table leaves it open."""

    name: Shown
    kind: str
    pronoun: str | None
    past: bool


def read_entity(facts: Sequence[Fact], frames: Frames) -> Entity:
    """Return the subject that these facts share."""
    kind = _kind(facts, frames)
    framed = [(frame, fact) for fact in facts if not fact.naming and (frame := frames.find(fact.key, kind))]
    genders = {GENDERS.get(fact.value.lower()) for frame, fact in framed if frame.name == "gender"}
    pronoun = None if kind in ("person", "any") else "it"
    if len(genders) == 1 and kind == "person":
        pronoun = genders.pop()
    name = as_subject(facts[0].subject)
    past = any(_is_over(frame, fact, kind) for frame, fact in framed)
    return Entity(name._replace(article="") if kind in ("person", "work", "restaurant") else name, kind, pronoun, past)


def is_in_name(fact: Fact, entity: Entity, frames: Frames) -> bool:
    """Say whether naming the subject says this fact: its name, a given name, or the name again in another slot."""
    frame = frames.find(fact.key, entity.kind)
    if fact.naming or frame is None or frame.topic != "names" or fact.qualifiers:
        return fact.naming
    value, name = without_gloss(fact.value).lower(), entity.name.text.lower()
    return value == name if frame.name in _NAMES else frame.name in _NAME_PARTS and f" {value} " in f" {name} "


def is_in_pronoun(fact: Fact, frame: Frame) -> bool:
    """Say whether "he" or "she" says this fact: the subject's gender, or that the subject is human."""
    values = {"gender": GENDERS, "instance of": HUMAN}.get(frame.name, ())
    return not fact.qualifiers and fact.value.lower() in values


def _kind(facts: Sequence[Fact], frames: Frames) -> str:
    """Let each slot vote for the kinds of subject that have it."""
    votes: Counter[str] = Counter()
    for key, fact in {fact.key: fact for fact in facts if not fact.naming}.items():
        kinds = frames.kinds(key)
        for kind in kinds:
            votes[kind] += (9 if kinds == ["person"] else 6) // len(kinds)
        if (frame := frames.find(key, "any")) and frame.name in _TYPE_FRAMES and (named := _kind_of_noun(fact.value)):
            votes[named] += 12
    if facts[0].subject.lower() in vocabulary().nationalities:
        votes["place"] += 3
    person = votes.pop("person", 0)
    if person == votes.total():
        return "any"
    return "person" if person > votes.total() else votes.most_common(1)[0][0]


def _kind_of_noun(value: str) -> str | None:
    noun = without_gloss(value).lower()
    if noun in HUMAN or noun.endswith(" character") or lexicon().is_person(noun):
        return "person"
    if re.search(r"\b(film|album|song|single|novel|book|game|series|painting|play|opera|episode)$", noun):
        return "work"
    if re.search(r"\b(restaurant|pub|caf[eé]|bar|hotel|shop)$", noun):
        return "restaurant"
    if re.search(r"\b(battle|war|siege|massacre|earthquake|revolution|riot|disaster)$", noun):
        return "event"
    if noun in ("taxon", "species"):
        return "species"
    noun_class = lexicon().noun_class(noun)
    return noun_class and _KIND_OF_NOUN.get(noun_class, "product")


def _is_over(frame: Frame, fact: Fact, kind: str) -> bool:
    value = fact.value.lower()
    if frame.name in _TYPE_FRAMES:
        return _kind_of_noun(fact.value) == "event"
    if frame.name == "status":
        return value in ("dead", "deceased", "defunct")
    if frame.topic == "death":
        stated = value not in (*ABSENT, "no", "false") and (value == "unknown" or value not in UNKNOWN)
        return stated and (kind == "person" or read_date(fact.value) is not None)
    if frame.topic == "birth" and (date := read_date(fact.value)):
        return 0 != date.year < _OLDEST_LIVING or " bc" in value
    return False
