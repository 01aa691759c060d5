"""The words whose article the spelling rules get wrong, from CMUdict."""

import gzip
from collections.abc import Collection
from pathlib import Path

from grammars.lexicon.word_lists import labels, read_lists
from realizer.english.articles import regular_article
from realizer.english.word_table import Row

Pronunciations = dict[str, list[str]]


def read_cmudict(path: Path) -> Pronunciations:
    """Return the first pronunciation of each word, from CMUdict in NLTK's layout. Vowels end in a stress digit."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return {word.lower(): sounds for word, variant, *sounds in map(str.split, lines) if variant == "1"}


def sound_table(pronunciations: Pronunciations, ordinary_words: Collection[str]) -> dict[str, Row]:
    """Return the exceptions. An ordinary word is also listed in capitals if they would pass for an acronym."""
    articles = {}
    for word, sounds in pronunciations.items():
        if word.isalpha() and len(word) > 1:
            articles[word] = "an" if sounds[0][-1].isdigit() else "a"
            if len(word) > 3 and word in ordinary_words:
                articles[word.upper()] = articles[word]
    corrections = labels(read_lists("sounds"))
    exceptions = {word: article for word, article in articles.items() if article != regular_article(word)}
    return {word: [article] for word, article in (exceptions | corrections).items()}
