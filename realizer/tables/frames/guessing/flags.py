"""Word a slot whose value is a yes or a no.

pets allowed    allows pets
gluten free     is gluten-free
deposit paid    its deposit has been paid
"""

import re
from functools import lru_cache

from realizer.english.closed_classes import PARTICLES, PREPOSITIONS
from realizer.tables.frames.guessing.shapes import (
    describes,
    is_noun_phrase,
    is_participle,
    starts_with_verb,
    with_article,
)
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.words import Words


@lru_cache(maxsize=1024)
def asks_yes_or_no(name: str, words: Words) -> bool:
    """Say whether a name that is no noun can only be answered by yes or no: "survived", "turbocharged"."""
    last = name.rpartition(" ")[2]
    is_adjective = (
        describes(last, words)
        and "noun" not in words.classes(last)
        and not words.lexicon.is_plural(name.partition(" ")[0])
    )
    return (is_adjective or last in word_list("flag_words")) and last not in word_list("counted_participles")


def flag_clauses(tokens: list[str], words: Words) -> list[str]:
    """Return the clause that a yes affirms, or none if the words can ask no question."""
    first, last, phrase = tokens[0], tokens[-1], " ".join(tokens)
    if len(tokens) == 2 and is_participle(first, words) and last in ("in", "on", *PARTICLES - {"down"}):
        return [f"is {phrase}"]
    if last in PREPOSITIONS:
        return []
    if first in ("is", "was", "are", "has", "have") and tokens[1:]:
        verb = {"are": "is", "have": "has"}.get(first, first)
        is_adjective = verb != "has" and describes(last, words)
        return [f"{verb} {' '.join(tokens[1:]) if is_adjective else with_article(tokens[1:], words)}"]
    if first in ("can", "does", "did", "will", "must", "should"):
        return [phrase] if tokens[1:] else []
    if starts_with_verb(tokens, words) and (tokens[1:] or "noun" not in words.classes(first)):
        is_object = tokens[1:] and "noun" in words.classes(last) and PREPOSITIONS.isdisjoint(tokens)
        is_object = is_object and first in word_list("gathering_verbs")
        return [f"{first} {with_article(tokens[1:], words)}" if is_object else phrase]
    if (timed := pattern("timed_slots").fullmatch(phrase)) and is_participle(timed[1], words):
        return [f"has been {phrase}"]  # "done this week"
    if len(tokens) == 2 and len(first) == 1 and is_participle(last, words):
        return [f"was {first}-{last}"]  # "e-filed"
    if (
        len(tokens) == 2
        and is_participle(first, words)
        and (last in word_list("timely_adverbs") or last.endswith("ally"))
    ):
        return [phrase if first in word_list("intransitives") else f"was {phrase}"]
    if (state := pattern("states_of_a_part").fullmatch(phrase)) and is_noun_phrase(state[1].split(), words):
        return [f"'s {state[1]} {('is', 'are')[words.lexicon.is_plural(state[1])]} {state[2]}"]
    if tokens[1:] and last in word_list("findings") and is_noun_phrase(tokens[:-1], words):
        return [f"has {with_article(tokens[:-1], words)} {last}"]
    if tokens[1:] and last in word_list("outcomes") and is_noun_phrase(tokens[:-1], words):
        thing = " ".join(tokens[:-1])
        copulas = ("has been", "have been") if words.lexicon.verb_lemma(last, "VBN") else ("is", "are")
        return [f"'s {thing} {copulas[words.lexicon.is_plural(thing)]} {last}"]
    if tokens[1:-1] == ["to"] and "verb" in words.classes(last) and words.classes(first) == {"noun"}:
        return [f"has {phrase}"]  # "permission to enter"
    if tokens[1:] and last in word_list("provisions"):
        verb = words.lexicon.verb_form(str(words.lexicon.verb_lemma(last, "VBN")), "VBZ")
        return [f"{verb} {with_article(tokens[:-1], words)}"]
    if tokens[1:] and last in word_list("availability"):
        return [f"has {phrase}"]
    if first in PREPOSITIONS or (is_participle(first, words) and tokens[1:2] and tokens[1] in PREPOSITIONS):
        return [f"is {phrase}"] if tokens[1:] else []
    if (
        len(tokens) == 2
        and words.classes(first) == {"adverb"}
        and (is_participle(last, words) or "adjective" in words.classes(last))
    ):
        return [f"is {phrase}"]
    if (
        tokens[1:]
        and "adjective" in words.classes(first)
        and (tokens[1] in PREPOSITIONS or (first in word_list("flag_words") and words.classes(last) != {"noun"}))
    ):
        return [f"is {phrase}"]  # "good with kids", "open late"
    if len(tokens) == 1 and not words.classes(first) and _is_only_past(first, words):
        return [phrase]  # "withdrew"
    if len(tokens) == 1 and first in word_list("intransitives"):
        return [f"has {phrase}"]
    if len(tokens) == 1 and first in word_list("outcomes") and is_participle(first, words):
        return [f"has been {phrase}"]
    if len(tokens) == 1 and (describes(first, words) or first in word_list("bare_attributes")):
        return [f"is {phrase}"]
    if len(tokens) == 1 and re.fullmatch("[A-Za-z]{3,}([ai]ble|proof)", first) and not words.classes(first.lower()):
        return [f"is {first.lower()}"]
    if last in word_list("compound_adjectives"):
        return [f"is {'-'.join(tokens)}"]
    if "noun" in words.classes(last) and words.lexicon.is_person(phrase):
        is_other = words.lexicon.is_plural(phrase) or first in word_list("further")
        return [f"{'has' if is_other else 'is'} {with_article(tokens, words)}"]
    if last == "only" and tokens[1:]:
        return [f"is {'-'.join(tokens)}"]
    if len(tokens) == 1 and last.endswith("ed") and not words.classes(last):
        return [f"is {phrase}"]
    if len(tokens) == 2 and is_participle(last, words):  # "receipts attached", "solar powered"
        is_thing = "adjective" not in words.classes(first) and last not in word_list("compound_participles")
        return [f"has {with_article(tokens[:1], words)} {last}" if is_thing else f"is {'-'.join(tokens)}"]
    if len(tokens) == 3 and last.endswith("ed") and is_participle(last, words) and is_noun_phrase(tokens[:2], words):
        thing = " ".join(tokens[:2])  # "guest pass used"
        if last not in word_list("compound_participles") and "noun" in words.classes(tokens[1]):
            return [f"'s {thing} {('has', 'have')[words.lexicon.is_plural(thing)]} been {last}"]
    if (
        len(tokens) == 1
        and "verb" in words.classes(last)
        and words.lexicon.noun_class(last) in word_list("bidden_classes")
    ):
        return [f'is marked "{phrase}"']  # "remove"
    if first in word_list("bidding_verbs") or pattern("unowned_flags").fullmatch(phrase):
        return [f'is marked "{phrase}"']  # "send Christmas card"
    if "noun" in words.classes(last) or last.endswith("ing") or last.isupper() or not last.islower():
        return [f"has {with_article(tokens, words)}"]
    if len(tokens) == 1 and re.search("(ielder|keeper|ist)$", last):
        return [f"is a {phrase}"]
    if len(tokens) == 1 and words.classes(last) == {"proper"}:
        return [f"is {phrase.capitalize()}"]
    if not words.classes(last) and phrase.replace(" ", "").isalpha():
        return [f"has {phrase}"]
    return [f"is {phrase}"] if describes(last, words) else []


def _is_only_past(word: str, words: Words) -> bool:
    return words.lexicon.verb_lemma(word, "VBD") is not None and words.lexicon.verb_lemma(word, "VBN") is None
