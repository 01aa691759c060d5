"""The head and the plural of any noun."""

import re

from realizer.english import usage
from realizer.english.spelling import PARTICLES, add_s, with_case_of
from realizer.english.word_table import Lookup

_LINKS = frozenset("at by de du for from in of on per to under with without".split())
# "check in desk" and "carry on bag" hold a phrasal verb, not a head with its prepositional phrase.
_PHRASAL = frozenset(
    "add built buy carry check clip come dine drive drop fill follow go hands how lay lock log move opt out pay pick "
    "plug ready roll run sign sit slip stand stick tie trade try turn up walk write".split()
)
_RANKS = frozenset("brigadier lieutenant major".split())  # major generals, but attorneys general
_AFTER_THE_HEAD = frozenset("apparent designate elect emeritus errant general laureate martial presumptive".split())
_ENDINGS = {
    "child": "children",
    "craft": "craft",
    "fish": "fish",
    "foot": "feet",
    "human": "humans",
    "knife": "knives",
    "leaf": "leaves",
    "loaf": "loaves",
    "man": "men",
    "mouse": "mice",
    "person": "people",
    "shelf": "shelves",
    "sis": "ses",
    "tech": "techs",
    "thief": "thieves",
    "tooth": "teeth",
    "ware": "ware",
    "wife": "wives",
    "wolf": "wolves",
}
_IRREGULAR_ENDING = re.compile(f"(?:{'|'.join(_ENDINGS)})$")
_PLURAL_ENDINGS = ("s", "S", *_ENDINGS.values())
_PLURAL_OR_SIGN = re.compile(r"(?:[^aiousS]s|^\W+|[$°%])$")  # 1970s, dynamics, feces, €


def split_at_head(noun: str) -> tuple[str, str, str]:
    """Return what stands before the word that inflects, that word, and what follows: "", "mother", "-in-law"."""
    if noun.isalnum():
        return "", noun, ""
    start, end = 0, len(noun.rstrip())
    if noun.endswith(")") and (gloss := noun.rfind(" (")) > 0:
        end = gloss
    for word in (r"\S+", r"[^-/]+"):
        spans = [match.span() for match in re.compile(word).finditer(noun, start, end)]
        if spans:
            start, end = spans[_head_position([noun[a:b].lower() for a, b in spans])]
    return noun[:start], noun[start:end], noun[end:]


def _head_position(words: list[str]) -> int:
    for position in range(1, len(words) - 1):
        before, link, after = words[position - 1 : position + 2]
        if link in _LINKS and before != after and (before not in _PHRASAL or (link == "of" and before != "out")):
            return position - 1
    if len(words) > 1:
        before, last = words[-2:]
        if (last in _AFTER_THE_HEAD and before not in _RANKS) or (
            last in PARTICLES and before in usage.words("nouns.before_particle")
        ):
            return len(words) - 2
    return len(words) - 1


def regular_plural(word: str) -> str:
    """Return the plural that the ending of a lower-case word suggests."""
    if ending := _IRREGULAR_ENDING.search(word):
        return word[: ending.start()] + _ENDINGS[ending[0]]
    return word + "s" if word in PARTICLES else add_s(word)  # stand-bys


def singular_candidates(word: str) -> list[str]:
    """Return the words of which this one could be the regular plural."""
    if not word.endswith(_PLURAL_ENDINGS):
        return []
    stems = (word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "man", word[:-2] + "is")
    return [stem for stem in stems if len(stem) > 1 and regular_plural(stem) == word]


def plural_of_word(word: str, plurals: Lookup, is_word: bool) -> str:
    """Return the plural of one word. `is_word` says that it is an ordinary noun when written in lower case."""
    if row := plurals(word):
        return row[0]
    if _PLURAL_OR_SIGN.search(word):
        return word
    if len(word) == 1 and word.islower():
        return word + "'s"
    if word.endswith(".") and word.islower() and word.count(".") == 1:  # min., vol.
        return word[:-1] + "s."
    shouted = word.isupper() and is_word and len(word) > 3
    if not shouted and not word[-1:].islower():  # ATM, W-2, 747, Ph.D.
        return word + ("es" if word.endswith(("S", "X")) and len(word) > 1 else "s")
    lower = word.lower()
    if row := plurals(lower):
        return with_case_of(word, row[0])
    if word.istitle() and not is_word and lower.endswith("y"):  # Kennedys
        return word + "s"
    return with_case_of(word, regular_plural(lower))
