"""Words that were given already inflected: "went" for "go", "cheaper" for "cheap"."""

from dataclasses import replace

from realizer.english import lemmas, usage
from realizer.english.lexicon import Lexicon
from realizer.english.verbs import TAGS, spelled_forms
from realizer.forms.nodes import Clause, Gradable

_FORMS_OF_BE = frozenset({"am", "is", "are", "was", "were", "been", "being"})


def with_verb_lemma(clause: Clause, lexicon: Lexicon) -> Clause:
    """Read an inflected verb as its lemma, unless it is a lemma too: "found", "saw" and "lay" stay."""
    if "verb" in lexicon.word_classes(clause.word):
        return clause
    first, space, rest = clause.word.partition(" ")
    if lemma := _lemma(first, lexicon, guess=not rest):
        return replace(clause, word=lemma + space + rest)
    before, hyphen, last = clause.word.rpartition("-")
    lemma = _lemma(last, lexicon, guess=False) if hyphen else None  # "double-checked"
    return replace(clause, word=f"{before}-{lemma}") if lemma else clause


def _lemma(word: str, lexicon: Lexicon, *, guess: bool) -> str | None:
    """Return the lemma of an inflected verb. With `guess`, an unknown word in -ed is taken for one as well."""
    if word in _FORMS_OF_BE:
        return "be"
    if "verb" in lexicon.word_classes(word):
        return None
    if known := next(filter(None, (lexicon.verb_lemma(word, tag) for tag in TAGS)), None):
        return known
    if not (guess and word.islower() and len(word) > 5) or word.endswith("eed") or "noun" in lexicon.word_classes(word):
        return None
    stems = [stem for stem in lemmas.stems(word, "d") if spelled_forms(stem)[1] == word]
    return max(stems, key=lambda stem: (bool(lexicon.word_classes(stem)), -len(stem)), default=None)


def with_plain_degree(node: Gradable, lexicon: Lexicon) -> Gradable:
    """Read "cheaper" as "cheap" where the node compares, so that it does not become "more cheaper"."""
    if node.degree is None and (node.than is None or node.word in usage.labels("comparing")):
        return node
    degree = node.degree or ("superlative" if node.word.endswith("st") else "comparative")
    lemma = lemmas.graded_lemma(node.word) if degree in ("comparative", "superlative") else None
    return replace(node, word=lemma, degree=degree) if lemma and lexicon.graded(lemma, degree) == node.word else node
