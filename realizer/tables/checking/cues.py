"""The cues of a slot: the words that show, beside a value, that the value is said of that slot.

For `birth place`, "born" is a word of its own wording, "native" a synonym, and "hails" a tie that was learned from
people's texts. Each counts for less than the one before. Its preposition is "in".
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS, NEGATORS, PREPOSITIONS
from realizer.tables.checking.direction import Directions, slot_directions
from realizer.tables.checking.knowledge import listed_roots, root, section, signature, synonyms, ties
from realizer.tables.checking.quantities import units_named
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.notation import read_wording
from realizer.tables.frames.roles import Role
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words

# How much a word or a preposition shows a slot.
OWN, SYNONYM, TIED, RELATED = 1.0, 0.7, 0.55, 0.35

_VALUE = re.compile(r"\{(?!subject\}|kind\})[^{}]*\}")
_LIKE = {"in": ("at",), "at": ("in",), "from": ("of",), "until": ("to", "till", "through")}
_LIKE_IN_TIME = {
    "on": ("in",),
    "from": ("since", "between"),
    "until": _LIKE["until"],
    "to": ("until", "till", "through"),
}
_RANGE_ENDS = {
    **dict.fromkeys((Role.BIRTH, Role.BIRTH_DATE, Role.BIRTH_PLACE, Role.START), "from"),
    **dict.fromkeys((Role.DEATH, Role.DEATH_DATE, Role.DEATH_PLACE, Role.END), "to"),
}


@dataclass(frozen=True, eq=False)
class Cues:
    """What shows a slot. Content words are held as their roots."""

    weights: Mapping[str, float]  # of each content word
    prepositions: Mapping[str, float]  # that can govern the value; "" where none does
    licensed: frozenset[str]  # the content words that a planned sentence may use for this slot
    literal: frozenset[str]  # every word of the slot's name and wordings, as it is written
    bare: frozenset[str]  # prepositions that are cue enough, as in "a pub in York"
    units: frozenset[str]  # that the slot's name or a wording gives its numbers
    range_end: str  # "from" or "to", for a value that can stand on one side of a dash
    joint: "Surroundings | None"
    modifies: bool  # the value can stand before a noun: "a German poet"
    classifies: bool  # the value can be that noun
    predicative: bool  # the value speaks for itself after "is"
    aside: bool  # or in brackets after the subject's name
    negative: bool  # the wording is itself negated
    harmless: frozenset[str]  # negators that are part of the slot's name
    phrases: tuple[frozenset[str], ...]  # the sets of words of which each says a yes-or-no slot
    wordings: tuple[Wording, ...]  # those that say the value alone
    telling: frozenset[str]  # the slot's own content words, and their synonyms
    slot: str
    words: Words

    @cached_property
    def directions(self) -> Directions:
        return slot_directions(self.wordings, self.telling, self.slot, self.words)


class Surroundings(NamedTuple):
    """The words before and after a value, up to the next value, in a wording that says several columns."""

    before: str
    after: str
    verb: str


@lru_cache(maxsize=1024)
def slot_cues(frame: Frame, slots: tuple[str, ...], types: frozenset[str], joint: Surroundings | None = None) -> Cues:
    """Return the cues of a frame, which a table has under these keys, for a value that fits these placeholders."""
    names = [*slots, frame.name]
    written = section("paraphrases").get(frame.name, "") if frame.known else ""
    paraphrases = [each for text in written.split(" | ") if text for each in read_wording(text, frame.words)]
    alone = [each for each in frame.wordings if len(_VALUE.findall(each.text)) <= 1]
    valued = [wording for wording in (*alone, *paraphrases) if wording.type]
    named = frozenset(key for name in names for key in keys(name))
    governing = named if any(name.endswith(" of") for name in names) else named - {"of"}  # not of `place of death`
    own = _all_roots([*names, *(each.text for each in alone), *(joint or ())[:2]])
    same = _all_roots(each.text for each in paraphrases).union(*(synonyms().get(word, ()) for word in own))
    shared = _all_roots(each.text for each in frame.wordings)
    tied = _roots(_tied(frame))
    weights = dict.fromkeys(_related(frame, names), RELATED) | dict.fromkeys(tied | shared, TIED)
    weights |= dict.fromkeys(same.union(*(synonyms(loose=True).get(word, ()) for word in own)), SYNONYM)
    weights |= dict.fromkeys(weights.keys() & listed_roots("light_verbs"), RELATED) | dict.fromkeys(own, OWN)
    counted = [each.next_word for each in valued if each.type in ("count", "number") and each.start != "before"]
    return Cues(
        weights=weights,
        prepositions=_prepositions(
            frame, [each for each in valued if each.type in types or each in paraphrases], governing, joint
        ),
        licensed=own | same | tied | shared,
        literal=named.union(*(_own_keys(wording.text) for wording in (*frame.wordings, *paraphrases))),
        bare=_bare(valued, joint),
        units=frozenset().union(*map(units_named, (*slots, *(f"{_literal(each.text)} ." for each in valued)))),
        range_end=_range_end(frame, _all_roots(names)),
        joint=joint,
        modifies=any(wording.start == "before" for wording in valued),
        classifies=any(wording.classifies or wording.type == "player" for wording in valued),
        predicative=any(not (content_roots(each.text) or each.preposition) and each.verb == "be" for each in valued),
        aside=any(wording.start == "aside" for wording in valued),
        negative=bool(valued and valued[0].negated),
        harmless=frozenset()
        if any(each.negated for each in valued)
        else (named | {key for each in alone for key in _own_keys(each.text)}) & NEGATORS,
        phrases=_phrases([*(each.text for each in frame.wordings if not each.type), *slots, *counted]),
        wordings=tuple(valued),
        telling=own | same,
        slot=slots[0],
        words=frame.words,
    )


def surroundings(wording: Wording) -> list[Surroundings]:
    """Return those of a wording's own value, and then those of each other column that it says."""
    values, between = _VALUE.findall(wording.text), _VALUE.split(wording.text)
    order = sorted(range(len(values)), key=lambda n: values[n].startswith("{@"))
    return [Surroundings(between[n], between[n + 1], wording.verb) for n in order]


def _all_roots(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(content_roots, texts))


@lru_cache(maxsize=2048)
def content_roots(text: str) -> frozenset[str]:
    """Return the roots of the content words of a wording or of a slot's name."""
    return frozenset(root(key) for key in _own_keys(text) if key not in FUNCTION_WORDS and key.isalnum())


def _own_keys(wording: str) -> list[str]:
    """Return the keys of a wording's own words. They are read one by one, since most are in the cache."""
    return [key for word in re.split(r"(?<!\d) ", _literal(wording)) for key in keys(word)]  # "24 hours" is one


def _literal(wording: str) -> str:
    return re.sub(r"\{[^{}]*\}|[\[\]]", " ", wording)


def _tied(frame: Frame) -> str:
    """Return the words that texts use for a frame. A noun that often follows a nationality does not come with it."""
    tied = ties().frames.get(signature(frame), "")
    if frame.role in (Role.CITIZENSHIP, Role.GENDER):
        return " ".join(word for word in tied.split() if not frame.words.lexicon.is_person(word))
    return tied


def _roots(words: str) -> frozenset[str]:
    return frozenset(map(root, words.split()))


def _related(frame: Frame, names: list[str]) -> set[str]:
    """Return the words that are tied to a slot of this name or to one of its words, and those of its other names."""
    entries = [ties().slots.get(name, "") for name in names]
    entries += [
        ties().slot_words.get(word, "")
        for name in names
        for word in content_roots(name) - listed_roots("generic_slots")
    ]
    return set().union(*map(_roots, entries), *map(content_roots, frame.spellings))


def _prepositions(
    frame: Frame, valued: list[Wording], named: frozenset[str], joint: Surroundings | None
) -> dict[str, float]:
    found = dict.fromkeys(ties().prepositions.get(signature(frame), "").split(), TIED)
    found |= {like: SYNONYM for wording in valued for like in _alike(wording)}
    return found | dict.fromkeys(
        (*(wording.preposition for wording in valued), *(named & PREPOSITIONS), *_governor(joint)), OWN
    )


def _alike(wording: Wording) -> tuple[str, ...]:
    return (_LIKE_IN_TIME if wording.type in ("date", "year") else _LIKE).get(wording.preposition, ())


def _bare(wordings: list[Wording], joint: Surroundings | None) -> frozenset[str]:
    found = set(_governor(joint))
    for wording in (each for each in wordings if not content_roots(each.text)):
        found.update(
            (wording.preposition, *_alike(wording)) if wording.preposition else ("", "with") * (wording.verb == "have")
        )
    return frozenset(found)


def _governor(joint: Surroundings | None) -> list[str]:
    before = [key for key in keys(joint.before) if key not in ARTICLES] if joint else []
    return [key for key in before[-1:] if key in PREPOSITIONS]


def _range_end(frame: Frame, own: frozenset[str]) -> str:
    if frame.role in _RANGE_ENDS:
        return _RANGE_ENDS[frame.role]
    spans = (each for each in frame.wordings[:1] if each.partners and each.type == "date")
    if end := next((each.preposition for each in spans if each.preposition in ("from", "to")), ""):
        return end  # a stay runs from its arrival
    ends = [end for end in ("from", "to") if not own.isdisjoint(listed_roots(f"range_{end}"))]
    return ends[0] if len(ends) == 1 else ""


def _phrases(texts: Iterable[str]) -> tuple[frozenset[str], ...]:
    """Return the words of each way to say a yes-or-no slot, and then the same without "allowed" and its like."""
    whole = [content_roots(text) for text in texts]
    cores = [phrase - listed_roots("light_words") - listed_roots("light_verbs") for phrase in whole]
    return tuple(dict.fromkeys(phrase for phrase in (*whole, *cores) if phrase))
