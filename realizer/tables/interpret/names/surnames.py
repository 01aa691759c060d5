"""Find what a person is called after the first mention.

    Sir Hugh Darrow Jr.      Darrow            titles and suffixes are dropped
    Joost van der Meer       Van der Meer      a particle belongs to the surname
    Ana Ruiz Soto            Ruiz Soto         so do both family names of a Spanish name
    Huang Mei-ling           Huang             the family name stands first
    Edda Hallsdóttir         nothing           she does not go by the last word of her name

Where it is in doubt there is no surname, and a text repeats the whole name or says "the poet".
"""

import re
import unicodedata
from collections.abc import Sequence

from realizer.tables.frames.columns import column_words
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, word_list
from realizer.tables.frames.words import Words
from realizer.tables.interpret.cells import Cell

_MOST_WORDS = 5
_NAME_WORD = re.compile(r"(?:[a-z]{1,2}['’-])?[^\W\d][^\W\d_]*(?:[-'’][^\W\d_]+){0,3}\.?|(?:\w\.){2,3}")


def surname(name: str, cells: Sequence[Cell], words: Words) -> str | None:
    """Return the surname in a person's name. The other `cells` may give it, or show where the person is from."""
    tokens, is_titled = _without_titles(name)
    if not 1 < len(tokens) <= _MOST_WORDS or not all(map(_NAME_WORD.fullmatch, tokens)):
        return None
    if pattern("no_surname").match(name) or any(cell.frame.name in word_list("regnal_slots") for cell in cells):
        return None
    parts = {cell.frame.name: cell.value.text for cell in cells if cell.frame.role is Role.NAME_PART}
    if family := parts.get("family name"):
        return _capitalized(family) if f" {family} " in f" {' '.join(tokens)} " else None
    first = tokens[0].lower()
    is_known = _is_given(first) or tokens[0] == parts.get("given name")
    if not (is_known or is_titled or first.endswith(".") or not all(words.is_common(each.lower()) for each in tokens)):
        return None
    origins = " ".join(cell.value.text for cell in cells if _tells_origin(cell))
    found = _family_name(tokens, origins, is_known)
    is_taken = any(cell.value.text == found for cell in cells)  # by a place or a relative
    return _capitalized(found) if found and not is_taken else None


def _without_titles(name: str) -> tuple[list[str], bool]:
    """Return the words of a name without its titles and suffixes, and whether it has a title."""
    tokens = name.split()
    while tokens[2:] and tokens[-1].lower() in column_words("name_suffixes"):
        tokens = [*tokens[:-2], tokens[-2].rstrip(",")]
    titles = word_list("personal_titles")
    start = next((n for n, each in enumerate(tokens) if each.lower().rstrip(".") not in titles), 0)
    start = min(start, max(len(tokens) - 2, 0))
    return tokens[start:], start > 0


def _is_given(word: str) -> bool:
    return unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore").decode() in word_list("given_names")


def _tells_origin(cell: Cell) -> bool:
    return cell.frame.role in (Role.CITIZENSHIP, Role.PLACE) or cell.frame.topic in ("birth", "background", "death")


def _family_name(tokens: list[str], origins: str, is_known: bool) -> str | None:
    """`is_known` says that the first word is a given name."""
    first, last = tokens[0].lower(), tokens[-1]
    has_given_end = re.fullmatch("[A-Z][a-z]+-[a-z]+", last) is not None  # "Seo-yeon"
    is_abroad = pattern("other_name_orders").search(origins) is not None
    if {first, last.lower()} <= word_list("leading_surnames"):
        return None
    if first in word_list("leading_surnames") and (has_given_end or is_abroad or not is_known):
        return (
            tokens[0] if has_given_end or (tokens[0].isascii() and pattern("surname_first").search(origins)) else None
        )
    is_settled = is_known or last.lower() in word_list("leading_surnames")
    if has_given_end or (is_abroad and not is_settled) or pattern("no_surname").search(" ".join(tokens)):
        return None
    if first in word_list("familiar_titles") or len(last) < 2 or last.isupper() or last.islower() or last[-1] == ".":
        return None
    particle = next((n for n, each in enumerate(tokens) if n and each.lower() in word_list("name_particles")), 0)
    start = particle if 0 < particle < len(tokens) - 1 else len(tokens) - 1
    if any(each.islower() for each in tokens[:start]):  # "Adela of Meissen"
        return None
    before = tokens[start - 1]
    is_spanish = pattern("two_surnames").search(f"{origins} {before} {last}")
    is_double = is_spanish and start > 1 and not _is_given(before) and before[-1] != "."
    return " ".join(tokens[start - bool(is_double) :])


def _capitalized(name: str) -> str:
    return name[0].upper() + name[1:]
