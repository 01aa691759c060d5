"""What a table tells about its subject: person or thing, gender, and whether the past tense is due."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from realizer.english.closed_classes import ARTICLES
from realizer.english.date_reading import read_date
from realizer.facts.table import Fact
from realizer.tables.frames.catalog import Frame, Frames
from realizer.tables.frames.placeholders import Shown, as_subject, in_lower_case, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list, word_map
from realizer.tables.frames.words import Words
from realizer.tables.interpret.tense import may_be_ahead

_OLDEST_LIVING = 1910  # nobody born before this year is spoken of as living
_NAMED_KINDS = ("work", "restaurant", "event", "species", "place")


@dataclass(frozen=True, slots=True)
class Entity:
    """A subject. `kind` is a kind of frame, "any" when the table leaves it open."""

    name: Shown
    kind: str
    pronoun: str | None
    past: bool
    ahead: bool = False  # an event or a release that may be still to come

    @property
    def full_name(self) -> str:
        """The name, with "the" where it needs one."""
        return f"{self.name.article} {self.name.text}".lstrip()


def read_entity(facts: Sequence[Fact], frames: Frames) -> Entity:
    """Return the subject that these facts share."""
    kind = _kind(facts, frames)
    framed = [(frame, fact) for fact in facts if not fact.naming and (frame := frames.find(fact.key, kind))]
    genders = {word_map("genders").get(fact.value.lower()) for frame, fact in framed if frame.role is Role.GENDER}
    pronoun = None if kind in ("person", "any") else "it"
    if len(genders) == 1 and kind == "person":
        pronoun = genders.pop()
    types = " | ".join(fact.value.lower() for frame, fact in framed if frame.role is Role.TYPE)
    name = _name(facts[0].subject, kind, types, frames.words)
    if name.plural and name.text[:1].isupper() and pronoun == "it":
        pronoun = "they"
    past = any(_is_over(frame, fact, kind) for frame, fact in framed)
    ahead = kind != "person" and any(_is_to_come(frame, fact) for frame, fact in framed)
    return Entity(name, kind, pronoun, past and not ahead, ahead)


def _name(subject: str, kind: str, types: str, words: Words) -> Shown:
    """Return the subject's name, with the article and the number that its kind or its types call for."""
    name = as_subject(subject, words, kind == "person")
    if kind in ("person", "work", "restaurant"):
        return name._replace(article="")
    first, last = name.text.partition(" ")[0], name.text.rpartition(" ")[2]
    if kind == "species" and first.lower() not in (last, *ARTICLES) and _is_common_name(first, last, words):
        return name._replace(text=in_lower_case(name.text, words), article="the")
    if pattern("definite_types").search(types) and first.lower() not in ARTICLES and not first.endswith("'s"):
        name = name._replace(article="the")
    is_definite = name.article or first == "The"
    return name._replace(plural=True) if is_definite and last[-1:] == "s" and pattern("groups").search(types) else name


def _is_common_name(first: str, last: str, words: Words) -> bool:
    """Tell "Snow leopard" from "Panthera uncia"."""
    return last.islower() and words.is_count_noun(last) and words.is_common(first.lower())


def is_in_name(fact: Fact, entity: Entity, frames: Frames) -> bool:
    """Say whether naming the subject says this fact: its name, a given name, or the name again in another slot."""
    frame = frames.find(fact.key, entity.kind)
    if fact.naming or frame is None or frame.topic != "names" or fact.qualifiers:
        return fact.naming
    value, name = without_gloss(fact.value, frames.words).lower(), entity.name.text.lower()
    return value == name if frame.role is Role.NAME else frame.role is Role.NAME_PART and f" {value} " in f" {name} "


def is_in_pronoun(fact: Fact, frame: Frame) -> bool:
    """Say whether "he" or "she" says this fact: the subject's gender, or that the subject is human."""
    values = word_map("genders") if frame.role is Role.GENDER else word_list("human") if frame.role is Role.TYPE else ()
    return not fact.qualifiers and fact.value.lower() in values


def _kind(facts: Sequence[Fact], frames: Frames) -> str:
    """Let each slot vote for the kinds of subject that have it."""
    votes: Counter[str] = Counter()
    for key, fact in {fact.key: fact for fact in facts if not fact.naming}.items():
        kinds = frames.kinds(key)
        for kind in kinds:
            votes[kind] += (9 if kinds == ["person"] else 6) // len(kinds)
        if (
            (frame := frames.find(key, "any"))
            and frame.role is Role.TYPE
            and (named := _kind_of_noun(fact.value, frames.words))
        ):
            votes[named] += 12
    if pattern("event_names").match(facts[0].subject):
        votes["event"] += 9
    if facts[0].subject.lower() in vocabulary().nationalities:
        votes["place"] += 3
    person = votes.pop("person", 0)
    if person == votes.total():
        return "any"
    return "person" if person > votes.total() else votes.most_common(1)[0][0]


def _kind_of_noun(value: str, words: Words) -> str | None:
    noun = without_gloss(value, words).lower()
    if noun in word_list("human") or noun.endswith(" character") or words.lexicon.is_person(noun):
        return "person"
    if named := next((kind for kind in _NAMED_KINDS if pattern(f"{kind}_types").search(noun)), None):
        return named
    noun_class = words.lexicon.noun_class(noun)
    return noun_class and word_map("kinds_of_noun").get(noun_class, "product")


def _is_to_come(frame: Frame, fact: Fact) -> bool:
    if frame.role is Role.STATUS:
        return fact.value.lower() in word_list("coming_statuses")
    return frame.role in (Role.MOMENT, Role.START) and may_be_ahead(fact.value)


def _is_over(frame: Frame, fact: Fact, kind: str) -> bool:
    value = fact.value.lower()
    if frame.role is Role.TYPE:
        return pattern("past_types").search(without_gloss(value, frame.words)) is not None
    if kind == "event" and frame.role in (Role.MOMENT, Role.END):
        return read_date(fact.value) is not None and not may_be_ahead(fact.value)
    if frame.role is Role.STATUS:
        return value in word_list("ended_statuses")
    if frame.topic == "death":
        stated = value not in (*word_list("absent"), "no", "false") and (
            value == "unknown" or value not in word_list("unknown")
        )
        return stated and (kind == "person" or (read_date(fact.value) is not None and not may_be_ahead(fact.value)))
    if frame.topic == "birth" and (date := read_date(fact.value)):
        return 0 != date.year < _OLDEST_LIVING or " bc" in value
    return False
