"""Word a slot whose name has one of the shapes in data/frames/shapes.toml, which explains their notation.

"days late"        <times> late/early     is {number} $1 $2      is {number} days late
"brakes ok"        THING ok               's $1 $1:be OK         's brakes are OK
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.tables.frames.guessing.shapes import is_participle, starts_with_verb, with_article
from realizer.tables.frames.vocabulary import FOLDER, read_data
from realizer.tables.frames.words import Words

_REFERENCE = re.compile(r"\$(\d)(?::([a-z]+))?")
_LONGEST_PART = 4  # words


class Shape(NamedTuple):
    """Each of the `parts` is the name of a class, or the words that may stand there."""

    parts: tuple[str | frozenset[str], ...]
    wordings: str


def _is_thing(phrase: str, words: Words) -> bool:
    tokens = phrase.split()
    last = tokens[-1]
    is_noun = "noun" in words.classes(last.lower()) or last.isupper() or not words.is_common(last.lower())
    is_plain = FUNCTION_WORDS.isdisjoint(tokens) and not (tokens[1:] and starts_with_verb(tokens, words))
    is_plain &= phrase not in _listed("orders")
    return is_noun and is_plain and last[0].isalpha() and not (last.endswith("ed") and is_participle(last, words))


def _is_plural(phrase: str, words: Words) -> bool:
    last = phrase.rpartition(" ")[2]
    return words.lexicon.is_plural(phrase) or bool(re.fullmatch("[a-z]{4,}[^sui]s", last) and not words.classes(last))


def _is_stuff(phrase: str, words: Words) -> bool:
    last = phrase.rpartition(" ")[2]
    is_matter = words.lexicon.noun_class(last) in ("substance", "food") and words.lexicon.is_mass(last)
    return _is_thing(phrase, words) and (is_matter or last in _listed("stuffs"))


def _is_gear(phrase: str, words: Words) -> bool:
    return _is_thing(phrase, words) and phrase.rpartition(" ")[2] in _listed("gear")


def _is_done(word: str, words: Words) -> bool:
    is_new = re.fullmatch("[a-z]{4,}[^e]ed", word) and not words.classes(word)
    return " " not in word and bool(is_new or is_participle(word, words) or word in _listed("participles"))


_CLASSES: dict[str, Callable[[str, Words], bool]] = {
    "ANY": lambda *_: True,
    "WORD": lambda phrase, _: " " not in phrase and phrase not in FUNCTION_WORDS,
    "THING": _is_thing,
    "THINGS": lambda phrase, words: _is_thing(phrase, words) and _is_plural(phrase, words),
    "ONE": lambda phrase, words: _is_thing(phrase, words) and not _is_plural(phrase, words),
    "STUFF": _is_stuff,
    "GEAR": _is_gear,
    "DONE": _is_done,
    "DOING": lambda word, words: " " not in word and words.lexicon.verb_lemma(word, "VBG") is not None,
    "VERB": lambda word, words: " " not in word and "verb" in words.classes(word) and not word.endswith("s"),
}
_FORMS: dict[str, Callable[[str, Words], str]] = {
    "": lambda phrase, _: phrase,
    "a": lambda phrase, words: with_article(phrase.split(), words),
    "be": lambda phrase, words: "are" if words.lexicon.is_plural(phrase) else "is",
    "was": lambda phrase, words: "were" if words.lexicon.is_plural(phrase) else "was",
    "have": lambda phrase, words: "have" if words.lexicon.is_plural(phrase) else "has",
    "plural": lambda phrase, words: phrase if words.lexicon.is_plural(phrase) else words.lexicon.plural(phrase),
    "done": lambda word, words: words.lexicon.verb_form(word, "VBN"),
    "hyphen": lambda phrase, _: phrase.replace(" ", "-"),
}


@cache
def _data() -> dict[str, Any]:
    return read_data(FOLDER / "shapes.toml")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(each.replace("_", " ") for each in _data()["words"][name].split())


def _part(text: str) -> str | frozenset[str]:
    if text in _CLASSES:
        return text
    return _listed(text[1:-1]) if text[0] == "<" else frozenset(text.replace("_", " ").split("/"))


@cache
def _shapes() -> tuple[Shape, ...]:
    return tuple(
        Shape(tuple(map(_part, name.split())), wordings)
        for names, wordings in _data()["shapes"].items()
        for name in names.split(" | ")
    )


def _matched(parts: Sequence[str | frozenset[str]], tokens: Sequence[str], words: Words) -> list[str] | None:
    """Return the words that each part stands for, or None if the name has another shape."""
    if not parts or not tokens:
        return None if parts or tokens else []
    part = parts[0]
    for size in range(1, min(_LONGEST_PART, len(tokens) - len(parts) + 1) + 1):
        phrase = " ".join(tokens[:size])
        if not isinstance(part, str) and phrase.lower() not in part:
            continue
        rest = _matched(parts[1:], tokens[size:], words)
        if rest is not None and (not isinstance(part, str) or _CLASSES[part](phrase, words)):
            return [phrase, *rest]
    return None


def _filled(wordings: str, phrases: Sequence[str], words: Words) -> list[str]:
    return _REFERENCE.sub(lambda each: _FORMS[each[2] or ""](phrases[int(each[1])], words), wordings).split(" | ")


def shaped_clauses(tokens: list[str], words: Words) -> Iterator[list[str]]:
    """Yield the clauses of each shape that a name has, in the order of the file."""
    for shape in _shapes():
        if (phrases := _matched(shape.parts, tokens, words)) is not None:
            yield _filled(shape.wordings, [" ".join(tokens), *phrases], words)
