"""The cues of a slot: the words that show, beside a value, that the value is said of that slot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from realizer.english.closed_classes import ARTICLES, COPULAS, FUNCTION_WORDS, NEGATORS, PREPOSITIONS
from realizer.tables.checking.tokens import keys, tokenize
from realizer.tables.frames.frame import Frame
from realizer.tables.frames.notation import read_wording
from realizer.tables.frames.vocabulary import vocabulary
from realizer.tables.frames.wording import Wording, content_words
from realizer.tables.frames.words import stem

SUBJECT_MARK, VALUE_MARK = "<subject>", "<value>"
_LIKE = {"in": ("at",), "at": ("in",), "from": ("of",), "until": ("to", "till", "through")}
_LIKE_IN_TIME = {"on": ("in",), "from": ("since", "between"), "until": _LIKE["until"], "to": ("until", "till")}
_LETTERS = {SUBJECT_MARK: "S", VALUE_MARK: "V", "of": "o", "by": "y", "'s": "s", **dict.fromkeys(COPULAS, "b")}
# Over those letters, with C for a cue and p for any other preposition. The group is the one who has, does or is in.
_DIRECTIONS = [
    (family, re.compile(shape))
    for family, shape in (
        ("noun", r"[SV]bC+o([SV])"),
        ("noun", r"[SV]b([SV])sC"),
        ("noun", r"([SV])sC+b[SV]"),
        ("noun", r"C+o([SV])b[SV]"),
        ("verb", r"[SV]bC+y([SV])"),
        ("verb", r"([SV])C+[SV]"),
        ("link", r"([SV])b?C+p[SV]"),
    )
]


@dataclass(frozen=True, eq=False)
class Cues:
    """`stems` are content words. `bare` are the prepositions that are cue enough, as in "a pub in York"."""

    stems: frozenset[str]
    prepositions: frozenset[str]
    bare: frozenset[str]
    evident: bool  # the value speaks for itself after "a" or "is": "a German poet"
    negative: bool  # the wording is itself negated
    harmless: frozenset[str]  # negators that are part of the slot's name
    phrases: tuple[frozenset[str], ...]  # the sets of stems of which each says a yes-or-no slot
    directions: dict[tuple[str, str], set[str]]


@lru_cache(maxsize=4096)
def slot_cues(frame: Frame, key: str) -> Cues:
    """Return the cues of a slot, from its frame's wordings, its own words, and their synonyms."""
    own = {*keys(key), *keys(frame.name)}
    used = own.union(*(keys(word) for wording in frame.wordings for word in content_words(wording, frame.words)))
    written = vocabulary().paraphrases.get(frame.name) if frame.known else None
    paraphrases = (
        [wording for text in written.split(" | ") for wording in read_wording(text, frame.words)] if written else []
    )
    stems = {stem(word) for word in used - FUNCTION_WORDS if word.isalnum()}
    stems.update(*(vocabulary().synonyms.get(stem(word), ()) for word in used))
    stems.update(stem(word) for wording in paraphrases for word in content_words(wording, frame.words))
    valued = [wording for wording in (*frame.wordings, *paraphrases) if wording.type]
    phrases = [content_stems(wording.text) for wording in frame.wordings if not wording.type]
    directions: dict[tuple[str, str], set[str]] = {}
    for wording in valued:
        for family, cue, holder in directions_in(_marked(wording), stems):
            directions.setdefault((family, cue), set()).add(holder)
    if own.isdisjoint(PREPOSITIONS) and "noun" in frame.words.classes(last := key.rpartition(" ")[2]):
        directions.setdefault(("noun", stem(last)), {"S"})
    return Cues(
        stems=frozenset(stems),
        prepositions=frozenset(each for wording in valued for each in _prepositions(wording)),
        bare=frozenset(
            each for wording in valued if not content_words(wording, frame.words) for each in _bare_cues(wording)
        ),
        evident=any(
            each.start == "before"
            or each.classifies
            or each.type == "player"
            or not (content_words(each, frame.words) or each.preposition)
            for each in valued
        ),
        negative=bool(valued and valued[0].negated),
        harmless=frozenset(own & NEGATORS if not any(each.negated for each in valued) else ()),
        phrases=tuple(phrase for phrase in (*phrases, content_stems(key)) if phrase),
        directions={key: holders for key, holders in directions.items() if key[1] not in vocabulary().symmetric},
    )


@lru_cache(maxsize=4096)
def content_stems(wording: str) -> frozenset[str]:
    """Return the stems of a wording's own content words."""
    words = keys(re.sub(r"\{[^{}]*\}", " ", wording))
    return frozenset(stem(word) for word in words if word not in FUNCTION_WORDS and word.isalnum())


def directions_in(words: Sequence[str], stems: frozenset[str] | set[str]) -> Iterator[tuple[str, str, str]]:
    """Find who is the owner or the doer in "S is the father of V" or "V was founded by S": "S" or "V".

    Yields the construction, the stem of its cue, and that letter.
    """
    kept = [word for word in words if word not in ARTICLES and word not in ("has", "had", "also")]
    letters = "".join(
        _LETTERS.get(word) or ("p" if word in PREPOSITIONS else "C" if stem(word) in stems else "x") for word in kept
    )
    for family, shape in _DIRECTIONS:
        for match in shape.finditer(letters):
            if "S" in match[0] and "V" in match[0]:
                yield family, stem(kept[match.start() + match[0].rindex("C")]), match[1]


def _marked(wording: Wording) -> list[str]:
    words = [SUBJECT_MARK] if wording.start == "subject" and "{subject}" not in wording.text else []
    for piece in re.split(r"(\{[^{}]*\})", wording.text):
        if piece.startswith("{"):
            words.append({"{subject}": SUBJECT_MARK, "{kind}": "kind"}.get(piece, VALUE_MARK))
        else:
            words += [token.key for token in tokenize(piece)]
    return words


def _bare_cues(wording: Wording) -> tuple[str, ...]:
    return _prepositions(wording) or (("",) if wording.verb == "have" else ())


def _prepositions(wording: Wording) -> tuple[str, ...]:
    like = _LIKE_IN_TIME if wording.type == "date" else _LIKE
    return (wording.preposition, *like.get(wording.preposition, ())) if wording.preposition else ()
