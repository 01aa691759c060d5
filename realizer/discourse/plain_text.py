"""What can be learned from a turn in plain text without a parser: its words, and its plainest datives."""

import re
from functools import cache
from unicodedata import normalize

from realizer.english.lexicon import Lexicon
from realizer.english.sentences import split_sentences
from realizer.english.usage import words

_WORD = re.compile(r"[^\W_]+")
_NAME = r"[A-Z]\w+"


def words_of(text: str) -> list[str]:
    """Return the words of a text, lower-cased."""
    return _WORD.findall(normalize("NFC", text.lower()))


def datives_of(text: str) -> list[tuple[tuple[str, str], ...]]:
    """Return the datives of each sentence, as far as a common verb and the word order give them away."""
    return [
        tuple(("dative", "np" if match["np"] else "pp") for match in _dative().finditer(sentence))
        for sentence in split_sentences(text)
    ]


@cache
def _dative() -> re.Pattern[str]:
    lexicon = Lexicon()
    tags = ("VB", "VBZ", "VBD", "VBN", "VBG")
    verbs = {lexicon.verb_form(verb, tag) for verb in words("recipient_verbs.common") for tag in tags}
    not_a_noun = "".join(rf"(?<!\b{word} )" for word in sorted(words("plain_datives.before_noun")))
    recipient = rf"(?:{_any('recipients')}|(?:{_any('before_recipient')}) \w+|{_NAME})"
    double_object = rf"(?P<np>{recipient} \$?(?:{_any('before_theme')}|\d+))"
    prepositional = rf"(?:(?!(?:{_any('never_in_theme')}) )[\w$'-]+ ){{1,5}}to (?:{_any('after_to')}|{_NAME})"
    return re.compile(rf"{not_a_noun}\b(?i:{'|'.join(sorted(verbs))}) (?:{double_object}|{prepositional})\b")


def _any(key: str) -> str:
    return "|".join(sorted(words(f"plain_datives.{key}")))
