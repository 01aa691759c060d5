"""The spelling rules that nouns, verbs and adjectives share."""

import re

PARTICLES = frozenset(
    "about across ahead along apart around aside away back by down in off on out over through together up".split()
)

_VOWEL_GROUP = re.compile(r"(?:(?<=q)u|^y)?([aeiouyàáâäèéêëìíîïòóôöùúûü]+)")
_SILENT_E = re.compile(r"(?:[^aeiouyl]|[aeiouyl]l|[gq]u)e$")
_SHORT_SYLLABLE = re.compile(r"(?:s?(?:[^aeiouy]h?[lrw]?|qu)|[gk]n|sch[lmnr]|y|)[aeiouy][bdfgklmnprstvz]")


def syllables(word: str) -> int:
    """Guess the number of syllables of a lower-case word from its spelling."""
    return max(1, len(_VOWEL_GROUP.findall(word)) - bool(_SILENT_E.search(word)))


def doubles_last_letter(word: str) -> bool:
    """Say whether the word is one syllable that ends in a short vowel and one consonant: stop, big, quit."""
    return _SHORT_SYLLABLE.fullmatch(word) is not None


def ends_in_consonant_y(word: str) -> bool:
    """Say whether a final y turns into i: city and soliloquy, but not day."""
    return len(word) > 1 and word[-1] == "y" and (word[-2] not in "aeiou" or word.endswith("quy"))


def add_s(word: str) -> str:
    """Add the ending of the plural and of the third person."""
    if ends_in_consonant_y(word):
        return word[:-1] + "ies"
    if word.endswith("z") and doubles_last_letter(word):
        return word + "zes"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def add_e_ending(word: str, ending: str) -> str:
    """Add -ed, -er or -est."""
    if word.endswith("e"):
        return word + ending[1:]
    if ends_in_consonant_y(word):
        return word[:-1] + "i" + ending
    return word + word[-1] * doubles_last_letter(word) + ending


def with_case_of(original: str, inflected: str) -> str:
    """Give a lower-case inflected form the capitals of the word that it came from."""
    if original.islower():
        return inflected
    if original.isupper() and len(original) > 1:
        return inflected.upper()
    shared = next((i for i, letter in enumerate(original) if letter.lower() != inflected[i : i + 1]), len(original))
    if not shared:
        return inflected.capitalize() if original[:1].isupper() else inflected
    return original[:shared] + inflected[shared:]
