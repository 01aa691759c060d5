"""Tell what the words of a slot's name are: a noun phrase, a verb with its object, or a participle."""

import re

from realizer.english.closed_classes import FUNCTION_WORDS, PARTICLES, PREPOSITIONS
from realizer.tables.frames.columns import column_words
from realizer.tables.frames.vocabulary import word_list
from realizer.tables.frames.words import Words


def is_noun_phrase(tokens: list[str], words: Words) -> bool:
    """Say whether the words can follow "the"."""
    tokens = tokens[1:] if tokens[:1] == ["has"] else tokens
    if not tokens or len(tokens) > 10 or (not any(map(str.isalpha, tokens[0])) and len(tokens) == 1):
        return False
    if tokens[0] in FUNCTION_WORDS or tokens[-1] in FUNCTION_WORDS - {"no"} or re.search("[?!:;=]", "".join(tokens)):
        return False
    if len(tokens) == 2 and tokens[1] in PARTICLES and tokens[0].endswith(("ed", "paid")):  # "signed up"
        return False
    if len(tokens) > 1:
        return not starts_with_verb(tokens, words) or "noun" in words.classes(tokens[0])
    return "noun" in words.classes(tokens[0]) or not words.is_common(tokens[0])


def with_article(tokens: list[str], words: Words) -> str:
    """Return a noun phrase with "a" or "an", if it can be counted."""
    phrase = " ".join(tokens)
    bare = tokens[0] in FUNCTION_WORDS or tokens[0] == "part" or not words.is_count_noun(phrase)
    bare |= re.search("[aeiouy].*ing$", tokens[-1]) is not None  # "parking", but not "ring"
    bare |= tokens[-1] in word_list("uncounted_nouns") or tokens[-1] in column_words("uncounted")
    bare |= len(tokens) > 1 and words.lexicon.noun_class(tokens[-1]) in word_list("abstract_classes")
    bare &= tokens[-1] not in word_list("counted_nouns") or tokens[0] in FUNCTION_WORDS
    return phrase if bare else f"{words.lexicon.article(phrase)} {phrase}"


def is_participle(word: str, words: Words) -> bool:
    return words.lexicon.verb_lemma(word, "VBN") is not None and (
        word.endswith("ed") or word in word_list("states") or "noun" not in words.classes(word)
    )


def describes(word: str, words: Words) -> bool:
    """Say whether a word can follow "is" with no article."""
    return is_participle(word, words) or "adjective" in words.classes(word)


def starts_with_verb(tokens: list[str], words: Words) -> bool:
    """Say whether the words start with a verb in the third person, and not with a plural noun."""
    if words.lexicon.verb_lemma(tokens[0], "VBZ") is None or tokens[1:2] in (["of"], ["per"]):
        return False
    if len(tokens) > 1 and is_participle(tokens[1], words):
        return False
    if tokens[0] in word_list("verbs_before_prepositions") and len(tokens) == 2:
        return tokens[1] in PREPOSITIONS
    return tokens[0] in word_list("verbs_not_plurals") or "noun" not in words.classes(tokens[0])
