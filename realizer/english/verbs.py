"""The forms of any verb."""

import re

from realizer.english.spelling import PARTICLES, add_e_ending, add_s, doubles_last_letter, syllables, with_case_of
from realizer.english.word_table import Lookup, Row

TAGS = ("VBZ", "VBD", "VBN", "VBG")  # the order of a verb's forms in every table

_PREFIXES = tuple("auto back counter cross de dis down fore inter mis out over pre re sub un under up".split())
# Verbs that keep their own forms at the end of a closed compound: jailbroke, speedrunning, screenshotted.
_COMPOUND = re.compile(
    r"(.{3,})(bind|break|build|cast|chat|draw|drive|drop|feed|fight|freeze|hold|make|map|run|scan|sell|send|ship|shoot"
    r"|shot|speak|step|stop|swap|tag|think|throw|wrap|write)"
)
_STARTS_A_PHRASE = PARTICLES | frozenset("a after an as at for from into it of the to upon with".split())
_LIGHT_VERBS = frozenset(
    "be become bring catch come do fall feel find get give go have hold keep lay leave let look lose make pay put "
    "run say see set shake stand stay take tell turn".split()
)


def inflect_verb(lemma: str, verbs: Lookup) -> Row:
    """Return a verb's forms in the order of TAGS. Of "check in" the first word inflects, of "double-check" the last."""
    if row := verbs(lemma):
        return row
    words = list(re.finditer(r"[^\s/-]+", lemma))
    if not words:
        return [lemma] * len(TAGS)
    first, *others = (word[0].lower() for word in words)
    phrase = others and (others[0] in _STARTS_A_PHRASE or (first in _LIGHT_VERBS and " " in lemma))
    head = words[0] if phrase else words[-1]
    return [lemma[: head.start()] + form + lemma[head.end() :] for form in _inflect_word(head[0], verbs)]


def _inflect_word(word: str, verbs: Lookup) -> Row:
    if row := verbs(word):
        return row
    lower = word.lower()
    row = verbs(lower)
    if not word[-1].islower() and len(word) <= 4 and not (row or lower.endswith("e")):  # DM, RSVP, 86
        return [word + ending for ending in ("es" if lower[-1] in "sx" else "s", "ed", "ed", "ing")]
    return [with_case_of(word, form) for form in row or regular_forms(lower, verbs)]


def regular_forms(word: str, verbs: Lookup) -> Row:
    """Return the forms that the rules give a lower-case word: its stem's if it has one, else its spelling's."""
    if compound := _COMPOUND.fullmatch(word):
        return [compound[1] + form for form in verbs(compound[2]) or spelled_forms(compound[2])]
    return _prefixed_forms(word, verbs, prefixes=2) or spelled_forms(word)


def _prefixed_forms(word: str, verbs: Lookup, prefixes: int) -> Row | None:
    for prefix in _PREFIXES:
        stem = word[len(prefix) :]
        if not word.startswith(prefix) or len(stem) < 2:
            continue
        row = verbs(stem) or (_prefixed_forms(stem, verbs, prefixes - 1) if prefixes > 1 else None)
        if not row and len(stem) > 2 and doubles_last_letter(stem) and not stem.endswith(("er", "en", "el", "on")):
            row = spelled_forms(stem)
        if row and stem != "be":
            return [prefix + form for form in row]
    return None


def spelled_forms(word: str) -> Row:
    """Return the forms that follow from spelling alone."""
    stem = word + "k" if word.endswith(("ic", "ac")) and syllables(word) > 1 else word
    past = add_e_ending(stem, "ed")
    if stem.endswith("ie"):
        gerund = stem[:-2] + "ying"
    elif stem.endswith("e") and len(stem) > 2 and not stem.endswith(("ee", "oe", "ye")):
        gerund = stem[:-1] + "ing"
    else:
        gerund = stem + stem[-1] * doubles_last_letter(stem) + "ing"
    return [add_s(word), past, past, gerund]
