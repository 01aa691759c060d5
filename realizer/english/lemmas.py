"""From an inflected word back to its lemma, among the words that WordNet knows."""

from realizer.english.adjectives import grade
from realizer.english.nouns import singular_candidates
from realizer.english.verbs import TAGS, inflect_verb
from realizer.english.word_table import shipped

WORD_CLASSES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "p": "proper"}  # as the table writes them

_ENDINGS = {"VBZ": "s", "VBD": "d", "VBN": "d", "VBG": "ing"}


def word_classes(word: str) -> frozenset[str]:
    """Return the parts of speech of a lower-case lemma, with "proper" if it is also written with a capital."""
    row = shipped("words").get(word)
    return frozenset(WORD_CLASSES[letter] for letter in row[0]) if row else frozenset()


def irregular_lemma(word: str, tag: str) -> str | None:
    """Return the lemma of a form that the tables list: ("children", "NNS"), ("written", "VBN"), ("best", "JJS")."""
    row = shipped("lemmas").get(f"{word}/{tag}")
    return row[0] if row else None


def verb_lemma(word: str, tag: str) -> str | None:
    """Return the known verb that has this lower-case form for the tag."""
    if lemma := irregular_lemma(word, tag):
        return lemma
    for stem in stems(word, _ENDINGS[tag]):
        if "verb" in word_classes(stem) and inflect_verb(stem, shipped("verbs").get)[TAGS.index(tag)] == word:
            return stem
    return None


def noun_lemma(word: str) -> str | None:
    """Return the known noun that has this lower-case plural."""
    known = (stem for stem in singular_candidates(word) if "noun" in word_classes(stem))
    return irregular_lemma(word, "NNS") or next(known, None)


def graded_lemma(word: str) -> str | None:
    """Return the known adjective or adverb that has this lower-case comparative or superlative."""
    gradable = (stem for stem in stems(word, "st" if word.endswith("st") else "r") if word_classes(stem))
    regular = (stem for stem in gradable if word in grade(stem, shipped("grades").get))
    best = sorted(regular, key=lambda stem: word_classes(stem).isdisjoint(("adjective", "adverb")))
    return irregular_lemma(word, "JJR") or irregular_lemma(word, "JJS") or next(iter(best), None)


def stems(word: str, ending: str) -> list[str]:
    """Return the words that could give this one with an ending (-s, -d, -ing, -r, -st), the likeliest first."""
    if not word.endswith(ending) or len(word) <= len(ending) + 1:
        return []
    base = word.removesuffix(ending)
    if ending == "ing":
        return [base + "e", base, base[:-1], base[:-1] + "ie"]
    return [base, base[:-1], base[:-2], base[:-2] + "y"] if base.endswith("e") else [base]
