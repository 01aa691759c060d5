"""Tell "Ada's father is Byron" from "Byron's father is Ada".

A stretch of words is spelled in letters: S for the subject, V for the value, C for a cue, b for "is", and so on. The
first sentence is "SsCbV", and the second "VsCbS". Patterns over the letters find who has, does, or is in something. A
text is the wrong way round if that is another than in the slot's own wordings.
"""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence

from realizer.english.closed_classes import ARTICLES, COPULAS, PREPOSITIONS
from realizer.tables.checking.knowledge import listed_roots, root
from realizer.tables.checking.tokens import tokenize
from realizer.tables.frames.wording import Wording
from realizer.tables.frames.words import Words

SUBJECT_MARK, VALUE_MARK = "<subject>", "<value>"
Directions = Mapping[tuple[str, str], set[str]]  # by construction and cue: who the holder may be, "S" or "V"

_LETTERS = {SUBJECT_MARK: "S", VALUE_MARK: "V", "of": "o", "by": "y", "'s": "s", **dict.fromkeys(COPULAS, "b")}
_PATTERNS = [  # p is any other preposition, and the group is the holder
    (construction, re.compile(shape))
    for construction, shape in (
        ("noun", r"[SV]bC+o([SV])"),
        ("noun", r"[SV]b([SV])sC"),
        ("noun", r"([SV])sC+b[SV]"),
        ("noun", r"([SV])sC+[SV]"),
        ("noun", r"C+[op]([SV])b[SV]"),
        ("verb", r"[SV]bC+y([SV])"),
        ("verb", r"([SV])C+[SV]"),
        ("link", r"([SV])b?C+p[SV]"),
    )
]
_WHOLE = re.compile(r"([SV])(b?[Cpoyx]+)([SV])")


def slot_directions(wordings: Sequence[Wording], cues: Container[str], slot: str, words: Words) -> Directions:
    """Return the directions of a slot's wordings. A slot that is a noun belongs to its subject."""
    found: dict[tuple[str, str], set[str]] = {}
    for wording in wordings:
        for construction, cue, holder in _holders(_marked(wording), cues):
            found.setdefault((construction, cue), set()).add(holder)
    if PREPOSITIONS.isdisjoint(slot.split()) and "noun" in words.classes(last := slot.rpartition(" ")[2]):
        found.setdefault(("noun", root(last)), {"S"})
    return {key: holders for key, holders in found.items() if listed_roots("symmetric").isdisjoint(key[1].split())}


def is_reversed(marked: Sequence[str], cues: Container[str], directions: Callable[[], Directions]) -> bool:
    """Say whether some words, with the marks for subject and value among them, go against a slot's directions."""
    return any(holder not in directions().get((kind, cue), holder) for kind, cue, holder in _holders(marked, cues))


def _holders(marked: Sequence[str], cues: Container[str]) -> Iterator[tuple[str, str, str]]:
    """Yield each construction that has both subject and value, with the root of its cue and its holder."""
    kept, letters = [], ""
    for n, word in enumerate(marked):
        if (
            word not in ARTICLES
            and word not in ("has", "had", "also", "been")
            and not (
                word == ","
                and n
                and marked[n - 1] in (SUBJECT_MARK, VALUE_MARK)
                and marked[n + 1 : n + 2] not in (["who"], ["which"], ["and"])
            )
        ):
            after_noun = word in ("for", "to") and n > 1 and marked[n - 2] in ARTICLES  # "a prerequisite for"
            other = "o" if after_noun else "p" if word in PREPOSITIONS else "C" if root(word) in cues else "x"
            kept.append(word)
            letters += _LETTERS.get(word, other)
    for construction, shape in _PATTERNS if "S" in letters else ():
        for match in shape.finditer(letters):
            if "S" in match[0] and "V" in match[0]:
                yield construction, root(kept[match.start() + match[0].rindex("C")]), match[1]
    if letters[:2] in ("SV", "VS") and not {"has", "had"}.isdisjoint(marked[:4]):  # "S has V to its west"
        yield "having", "", letters[0]
    if (whole := _WHOLE.match(letters)) and whole[1] != whole[3]:  # "S is in V", "S is found in the taxon V"
        between = [root(word) for word in kept[whole.start(2) : whole.end(2)] if word not in COPULAS]
        yield "words", " ".join(between), whole[1]


def _marked(wording: Wording) -> list[str]:
    marked = [SUBJECT_MARK] if wording.start == "subject" and "{subject}" not in wording.text else []
    for piece in re.split(r"(\{[^{}]*\})", wording.text):
        if piece.startswith("{"):
            marked.append(
                SUBJECT_MARK if piece == "{subject}" else "?" if piece[1] == "@" or piece == "{kind}" else VALUE_MARK
            )
        else:
            marked += [token.key for token in tokenize(piece)]
    return marked
