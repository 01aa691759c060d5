"""What the table stages ask about a word. The answers come from the user's lexicon."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.english.lexicon import Lexicon
from realizer.tables.frames.vocabulary import word_list

_SUFFIX = re.compile(r"(?<=\w{3})(?:ies|ied|e?ments?|(?:at)?(?:ings?|ions?|[eo]rs?|ed|es|e)|(?<!s)s|y)$")


class Words(NamedTuple):
    """A lexicon, with the questions that tables put to it. It is hashable, so that answers can be cached for each."""

    lexicon: Lexicon

    def classes(self, word: str) -> frozenset[str]:
        """Return the classes of a lower-case word, which may be a plural noun."""
        return _classes(self.lexicon, word)

    def is_common(self, word: str) -> bool:
        """Say whether a lower-case word is in the dictionary as anything but a name."""
        return word in FUNCTION_WORDS or bool(self.classes(word) - {"proper"}) or self.is_verb_form(word)

    def is_verb_form(self, word: str) -> bool:
        """Say whether a lower-case word is an inflected form of some verb."""
        return any(self.lexicon.verb_lemma(word, tag) for tag in ("VBZ", "VBD", "VBN", "VBG"))

    def is_count_noun(self, noun: str) -> bool:
        """Say whether a phrase ends in a singular noun that can take "a" and a plural."""
        head = noun.partition(" of ")[0].rpartition(" ")[2]
        is_mass = self.lexicon.is_mass(noun) or not word_list("mass_nouns").isdisjoint((head, noun))
        return "noun" in self.classes(head) and not self.lexicon.is_plural(noun) and not is_mass


@cache
def shipped_words() -> Words:
    """Return the words of a user who has no lexicon. Such users share one object, and so its cached answers."""
    return Words(Lexicon())


@lru_cache(maxsize=4096)
def _classes(lexicon: Lexicon, word: str) -> frozenset[str]:
    classes, singular = lexicon.word_classes(word), lexicon.singular(word)
    return classes if singular == word else classes | (lexicon.word_classes(singular) & {"noun"})


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Return what a word shares with its relatives: directs, directed, director and direction give "direct"."""
    root = _SUFFIX.sub("", word.lower())
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


def listed(items: list[str], coordinator: str = "and") -> str:
    """Join items with the serial comma."""
    if len(items) <= 2:
        return f" {coordinator} ".join(items)
    return f"{', '.join(items[:-1])}, {coordinator} {items[-1]}"
