"""Catch the usual ways in which a network's sentence is broken. This is a filter, not a parser.

    "Ida were born in Bremen."      agreement
    "Ida is a engineer."            an article
    "Ida was born in."              a phrase that is cut short
    "Ida was born born in Bremen."  a stutter

A value counts as one word here, so that nothing inside it is judged.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, COPULAS, PREPOSITIONS
from realizer.tables.checking.claims import Claims
from realizer.tables.checking.knowledge import root
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.tokens import is_number, keys
from realizer.tables.frames.words import Words
from realizer.tables.interpret import Entity, Statement

_VALUE = r"\#\d+"
_ARTICLE = r"(?:a|an|the|its|his|their)"
_FINITE = r"(?:is|are|was|were|has|does|did)"
_LINK = r"(?:of|with|from|at|by|for|into|as|in|on|to)"
_BROKEN = re.compile(
    rf"""(?<!\S)(?:
        (?:{_ARTICLE}|and|or|but|who|which|that|{_FINITE})\ [,.;)]
      | {_ARTICLE}\ (?:{_ARTICLE}|{_FINITE}|of|with|from|by|for|and|or|it|he|she|who|which)
      | {_FINITE}\ (?:{_FINITE}|and|or|who|which)
      | (?:of|with|from|at|into|as)\ (?:{_FINITE}|of|with|at|and|he|she|they)
      | (?:and|or|but|who|which)\ (?:and|or|but)
      | (?:it|he|she|they)\ (?:he|she|they|{_VALUE})
      | [,;:(]\ [,;:.)] | ^(?:[,;:.)]|and|or|but|who|which|{_FINITE}) | \.\ [^\s")]+
    )(?!\S)""",
    re.VERBOSE,
)
_STRANDED = re.compile(rf"(\S+ {_LINK}) (?:[,.;)]|and\b)")
_STUTTER = re.compile(r"(?<!\S)([a-z]\S*|\S+(?: \S+){1,7}) (?:, |and )?\1(?!\S)")
_PLURAL_VERBS = frozenset(("are", "were", "have", "do"))
_SINGULAR_VERBS = frozenset(("is", "was", "has", "does"))
_MODALS = frozenset(("can", "will", "must", "may", "should", "could", "would"))


def fluency_problems(
    claims: Claims, entity: Entity, statements: Sequence[Statement], pieces: Sequence[Piece], text: str
) -> Iterator[str]:
    """Yield, in words, each way in which a sentence is ill formed."""
    names: dict[str, str] = {}
    tokens = [piece.key or names.setdefault(text[piece.start : piece.end], f"#{len(names)}") for piece in pieces]
    line = " ".join(tokens).replace(". ) ", ") ")
    wordings = " | ".join(" ".join(keys(option.text)) for each in statements for option in each.frame.wordings)
    if not text.rstrip("\"')”").endswith((".", "!", "?")) or text.count("(") != text.count(")") or text.count('"') % 2:
        yield "the sentence is not closed"
    broken = [
        *(each[0] for each in _BROKEN.finditer(line) if each[0] not in wordings),
        *(each for each in _STRANDED.findall(line) if not re.search(rf"{re.escape(each)}(?! \{{)", wordings)),
    ]
    yield from (f"{_written(each, names)!r} is no whole phrase" for each in broken[:1])
    if (stutter := _STUTTER.search(line)) and stutter[0] not in wordings:
        yield f"{_written(stutter[1], names)!r} comes twice in a row"
    yield from _verb_problems(entity, statements, pieces, claims.words)
    yield from _number_problems(pieces, text, claims.words)
    yield from _article_problems(statements, pieces, text, claims.words)


def _written(tokens: str, names: dict[str, str]) -> str:
    values = {mark: value for value, mark in names.items()}
    return " ".join(values.get(token, token) for token in tokens.split())[:60]


def _verb_problems(
    entity: Entity, statements: Sequence[Statement], pieces: Sequence[Piece], words: Words
) -> Iterator[str]:
    """A sentence needs a finite verb, in the number of its subject, and the right form after an auxiliary."""
    lexicon = words.lexicon
    verbs = [option for each in statements for option in each.frame.wordings if option.verb]
    passive = {root(each.verb) for each in verbs if each.passive} - {
        root(each.verb) for each in verbs if not each.passive
    }
    finite = may_be_plural = first_is_plural = False
    for n, (before, piece) in enumerate(pairwise(pieces), 1):
        word, following = piece.key, pieces[n + 1].key if n + 1 < len(pieces) else "."
        is_subject = (bool(before.subjects) or before.key in ("he", "she", "it", "they")) and _starts_clause(
            pieces, n - 1
        )
        plural_subject = before.key == "they" or (bool(before.subjects) and entity.name.plural)
        if before.key in ("and", "but", ",") and finite:  # a further verb of the first subject
            may_be_plural = first_is_plural
        elif not finite:
            first_is_plural = may_be_plural or plural_subject
        may_be_plural |= plural_subject or (_is_plural(pieces, n - 1, words) and not (finite and before.key == "and"))
        is_participle = piece.root in passive and following in PREPOSITIONS and not lexicon.verb_lemma(word, "VBZ")
        is_base = bool(word and piece.root) and "verb" in words.classes(word) and not lexicon.verb_lemma(word, "VBD")
        is_tensed = (
            bool(word and piece.root)
            and not is_participle
            and any(lexicon.verb_lemma(word, tag) for tag in ("VBZ", "VBD"))
        )
        finite |= (
            word in _PLURAL_VERBS | _SINGULAR_VERBS | _MODALS
            or word in ("had", "did")
            or is_tensed
            or (is_base and may_be_plural)
        )
        finite |= any(
            word in (lexicon.verb_form(each.verb, "VBZ"), lexicon.verb_form(each.verb, "VBD"))
            for each in verbs
            if not each.passive
        )
        is_infinitive = before.key in _MODALS or before.key in ("not", "n't", "to")
        if (
            word in _PLURAL_VERBS
            and not is_infinitive
            and (not plural_subject if is_subject else not may_be_plural and before.key != "there")
        ) or (
            is_subject and (word in _SINGULAR_VERBS if plural_subject else is_base and words.classes(word) == {"verb"})
        ):
            yield f"{word!r} does not agree with its subject"
        elif before.key in COPULAS and word and _is_only_finite(word, words):
            yield f"{word!r} cannot follow {before.key!r}"
    if not finite:
        yield "the sentence has no verb"


def _starts_clause(pieces: Sequence[Piece], position: int) -> bool:
    position -= position > 0 and pieces[position - 1].key == "the"
    return (
        position == 0
        or pieces[position - 1].key == ","
        or (pieces[position - 1].key == "and" and bool(pieces[position].key))
    )


def _is_plural(pieces: Sequence[Piece], position: int, words: Words) -> bool:
    """Say whether a piece can make a plural subject: a plural noun, a value, or "and" before any verb."""
    piece = pieces[position]
    if piece.key == "and":
        return all(each.key not in AUXILIARIES for each in pieces[:position])
    if not piece.key:
        return not piece.subjects and position + 1 < len(pieces) and pieces[position + 1].key in _PLURAL_VERBS
    return (
        bool(piece.root)
        and words.lexicon.is_plural(piece.key)
        and not (position and (pieces[position - 1].subjects or pieces[position - 1].key in ("he", "she", "it")))
    )


def _is_only_finite(word: str, words: Words) -> bool:
    """Say whether a word is a verb in the present tense, and nothing else: "serves", "locate"."""
    classes = words.classes(word)
    if words.lexicon.verb_lemma(word, "VBN") or word in AUXILIARIES:
        return False
    return classes == {"verb"} or (not classes and words.lexicon.verb_lemma(word, "VBZ") is not None)


def _number_problems(pieces: Sequence[Piece], text: str, words: Words) -> Iterator[str]:
    """Find "1 rooms", "12 room" and "a rooms"."""
    for before, noun, after in zip(pieces, pieces[1:], pieces[2:], strict=False):
        ends_phrase = after.key in (".", ",", "and") or after.key in PREPOSITIONS
        if not (noun.key and noun.root and ends_phrase) or before.units:
            continue
        is_plural = words.lexicon.singular(noun.key) != noun.key
        is_count = is_number(before.figure) and bool(before.claims) and before.claims[0][0].shape == "number"
        if (
            is_plural
            and (before.key in ("a", "an") or (is_count and before.figure == "1"))
            and not words.lexicon.verb_lemma(noun.key, "VBZ")
            if before.key
            else is_plural and is_count and before.figure == "1"
        ) or (
            is_count
            and before.figure != "1"
            and words.lexicon.plural(noun.key) in before.claims[0][0].cues.literal
            and noun.key not in before.claims[0][0].cues.literal
        ):
            yield f"{text[before.start : noun.end]!r} does not agree in number"


def _article_problems(
    statements: Sequence[Statement], pieces: Sequence[Piece], text: str, words: Words
) -> Iterator[str]:
    """Find "a engineer", a value that has lost the article that it was planned with, and "the Bremen"."""
    for before, piece in pairwise(pieces):
        if (
            before.key in ("a", "an")
            and text[before.start : before.end] != "A" * bool(before.start)
            and before.end < piece.start
        ):
            if words.lexicon.article(text[piece.start :]) != before.key:
                yield f"{text[before.start : piece.end][:60]!r} has the wrong article"
    planned = {item.facts: (item.shown.article, each) for each in statements for item in each.items}
    for n, piece in enumerate(pieces):
        if len(piece.claims) != 1 or piece.subjects or (claim := piece.claims[0][0]).host or claim.shape != "text":
            continue
        article, statement = planned[claim.facts]
        before, after = pieces[n - 1].key if n else ".", pieces[n + 1] if n + 1 < len(pieces) else piece
        is_modifier = (
            not after.key or after.key == "-" or (bool(after.root) and not words.lexicon.verb_lemma(after.key, "VBN"))
        )
        is_bare = before in (".", "is", "was") or before in PREPOSITIONS
        if article and is_bare and not is_modifier and not (article != "the" and before == "as"):
            yield f"{claim.value[:60]!r} has lost its article"
        may_have_one = any(
            option.start == "before" or not ARTICLES.isdisjoint(option.text.split()[-2:-1]) or option.classifies
            for option in statement.frame.wordings
        )
        if not article and before in ARTICLES and not is_modifier and not may_have_one and claim.value[:1].isupper():
            yield f"{claim.value[:60]!r} takes no article"
