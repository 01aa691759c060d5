"""The comparative and superlative of any adjective or adverb."""

from realizer.english.spelling import add_e_ending, ends_in_consonant_y, syllables, with_case_of
from realizer.english.word_table import Lookup, Row

DEGREES = ("comparative", "superlative")
PERIPHRASTIC = ("", "")  # the word takes "more" and "most"

# The first parts of compounds that carry the degree: better-known, lower-cost, longest-running.
_GRADED_FIRST_PARTS = frozenset("fast good hard high large long low short slow small well".split())


def grade(word: str, grades: Lookup) -> Row:
    """Return the comparative and the superlative, each empty if the word has none of its own."""
    if row := grades(word):
        return row
    lower = word.lower()
    first, hyphen, rest = lower.partition("-")
    if hyphen and first in _GRADED_FIRST_PARTS:
        return [with_case_of(word, f"{form}-{rest}") for form in grade(first, grades) if form] or PERIPHRASTIC
    return [form and with_case_of(word, form) for form in grades(lower) or regular_grades(lower, syllables(lower))]


def regular_grades(word: str, length: int) -> Row:
    """Return the degrees of a lower-case word of `length` syllables: -er for one, or for two that end in y."""
    participle = word.endswith("ed") and len(word) > 3
    short = length == 1 or (length == 2 and ends_in_consonant_y(word) and not word.endswith("ly"))
    return suffixed_grades(word) if short and word.isalpha() and not participle else PERIPHRASTIC


def suffixed_grades(word: str) -> Row:
    """Return the forms in -er and -est."""
    return add_e_ending(word, "er"), add_e_ending(word, "est")
