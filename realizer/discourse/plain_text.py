"""What can be learned from a turn in plain text without a parser: its words, and its plainest datives."""

import re
from functools import cache
from unicodedata import normalize

from realizer.english.lexicon import Lexicon

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_VERBS = "give send show tell hand bring offer pay sell lend teach email mail pass owe forward write read text"
_RECIPIENT = r"(?:me|you|him|her|us|them|(?:the|my|your|his|her|our|their) \w+|[A-Z]\w+)"
_STARTS_THEME = r"(?:a|an|the|some|any|another|my|your|his|her|our|their|these|those|more|one|two|three|something|\d+)"
_ENDS_RECIPIENT = r"(?:me|you|him|her|us|them|the|a|an|my|your|his|our|their|everyone|someone|[A-Z]\w+)"
_NOT_IN_THEME = r"(?:to|that|how|what|if|and|but|because|when|me|you|us)"
_NOT_AFTER = r"(?<!\bthe )(?<!\ba )(?<!\ban )(?<!\bmy )(?<!\byour )"  # "an email", "the show"


def words_of(text: str) -> list[str]:
    """Return the words of a text, lower-cased."""
    return _WORD.findall(normalize("NFC", text.lower()))


def datives_of(text: str) -> list[tuple[tuple[str, str], ...]]:
    """Return the datives of each sentence, as far as a common verb and the word order give them away."""
    return [
        tuple(("dative", "np" if match["np"] else "pp") for match in _dative().finditer(sentence))
        for sentence in _SENTENCE_END.split(text.strip())
    ]


@cache
def _dative() -> re.Pattern[str]:
    lexicon = Lexicon()
    tags = ("VB", "VBZ", "VBD", "VBN", "VBG")
    verbs = "|".join(sorted({lexicon.verb_form(verb, tag) for verb in _VERBS.split() for tag in tags}))
    double_object = rf"(?P<np>{_RECIPIENT} \$?{_STARTS_THEME})"
    prepositional = rf"(?:(?!{_NOT_IN_THEME} )[\w$'-]+ ){{1,5}}to {_ENDS_RECIPIENT}"
    return re.compile(rf"{_NOT_AFTER}\b(?i:{verbs}) (?:{double_object}|{prepositional})\b")
