"""A or an, by the first sound of the text that follows."""

import re
import unicodedata

from realizer.english.word_table import Lookup

_VOWEL_LETTER_NAMES = "aefhilmnorsx"  # "an F", "an M"
_VOWEL_SIGNS = "&@*=!_∞αεηιοω"  # ampersand, at, asterisk, equals, exclamation mark, underscore, alpha...
_START = re.compile(
    r"(?P<digits>\d[\d,]*)"
    r"|(?P<spoken_sign>[-−+#.~<>±§](?=[\d$€£¥])|#)"  # minus 8, number 8, point 8
    r"|(?P<word>[A-Z]{2,}(?![a-z]{2})|[A-Z]+(?=[A-Z][a-z])|[A-Z]?[a-z]+|[^\W\d_])"
)
_VOWEL_SOUND = re.compile(
    r"hour|hono|honest|heir|herb(?:s|al)?$|y[^aeiouy]"
    r"|un(?!i)|uni(?:m(?:ag|[imp])|n(?!uc|om)|d[el]|ss|ro)|up"
    r"|(?!e[uw]|on(?:ce|e(?![ir]))|oui|u[bcfgklmnrstvz][aeiouy]|ukr)[aeiou]"
)
# Four or more capitals are read as a word when they can be: NASA and FEMA, but not NCAA, HDMI or NYPD.
_SAYABLE = re.compile(r"(?:[FHLMNRS]|F[LR]|S[CHKLMNPTW]|S[CPT]R)[AEIOU](?!AC)(?:[A-Z]{2}|[A-Z]{2,}[A-Z])")
_UNSAYABLE_END = re.compile(r"[^AEIOUY]{3}$|(?:[^AEIOULRNMSC][^AEIOUYSHTF])$")


def choose_article(text: str, sounds: Lookup) -> str:
    """Return "a" or "an". `sounds` holds the words that the rules get wrong."""
    token = next(iter(text.split(maxsplit=1)), "")
    if row := sounds(token) or sounds(token.strip("\"'“”‘’()[].,;:!?")):
        return row[0]
    if len(token) == 1 and token.lower() in _VOWEL_SIGNS:
        return "an"
    plain = token if token.isascii() else _without_accents(token)
    start = _START.search(plain)
    if start is None or start["spoken_sign"]:
        return "a"
    if start["digits"]:
        return "an" if _number_starts_with_vowel(start["digits"]) else "a"
    word = start["word"]
    if len(word) > 1 and (row := sounds(word) or (None if word.isupper() else sounds(word.lower()))):
        return row[0]
    return "an" if plain.startswith("@") else regular_article(word)


def regular_article(word: str) -> str:
    """Return the article that the spelling of one word, letter or acronym suggests."""
    lower = word.lower()
    if word.isupper() and len(word) > 1:
        spelled = not _SAYABLE.fullmatch(word) or _UNSAYABLE_END.search(word) is not None
    else:
        spelled = len(word) == 1 or (word.islower() and not re.search("[aeiouy]", word))
    vowel = lower[0] in _VOWEL_LETTER_NAMES + _VOWEL_SIGNS if spelled else _VOWEL_SOUND.match(lower)
    return "an" if vowel else "a"


def _number_starts_with_vowel(digits: str) -> bool:
    """Eight, eleven and eighteen do, also as thousands or millions, and as the hundreds of a year."""
    leading = digits.partition(",")[0]
    return leading[0] == "8" or (leading[:2] in ("11", "18") and (len(leading) % 3 == 2 or len(leading) == 4))


def _without_accents(text: str) -> str:
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return "".join(letters).translate(str.maketrans("ÆæŒœØø", "AaEeOo"))
