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
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import vocabulary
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
_ARTICLE_BEFORE_VALUE = re.compile(r"\b(an?|the) \{")
_STUTTER = re.compile(r"(?<!\S)([a-z]\S*|\S+(?: \S+){1,7}) (?:, |and )?\1(?!\S)")
_PLURAL_VERBS = frozenset(("are", "were", "have", "do"))
_SINGULAR_VERBS = frozenset(("is", "was", "has", "does"))
_MODALS = frozenset(("can", "will", "must", "may", "should", "could", "would"))
_FINITE_AUXILIARIES = _PLURAL_VERBS | _SINGULAR_VERBS | _MODALS | {"had", "did", "cannot"}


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
    if not _has_main_verb(statements, pieces, claims.words):
        yield "the sentence has no main verb"
    yield from _agreement_problems(entity, pieces, claims.words)
    yield from _number_problems(pieces, text, claims.words)
    yield from _article_problems(statements, pieces, text, claims.words)


def _written(tokens: str, names: dict[str, str]) -> str:
    values = {mark: value for value, mark in names.items()}
    return " ".join(values.get(token, token) for token in tokens.split())[:60]


def _has_main_verb(statements: Sequence[Statement], pieces: Sequence[Piece], words: Words) -> bool:
    """Say whether a finite verb stands outside brackets and relative clauses, as none does in "Ida, who sang"."""
    wordings = [option for each in statements for option in each.frame.wordings if option.verb]
    active = {each.verb for each in wordings if not each.passive}
    passive = {each.verb for each in wordings if each.passive} - active
    inside = ""  # the mark that ends the aside which is open
    for n, (before, piece) in enumerate(pairwise(pieces), 1):
        word = piece.key
        if inside or word in ("(", "who", "which", "that", "where", "whose"):
            inside = "" if word == inside else inside or (")" if word == "(" else ",")
        elif word == "," and before.subjects and n + 1 < len(pieces) and pieces[n + 1].key in ARTICLES:
            inside = ","
        elif word in _FINITE_AUXILIARIES:
            return True
        elif (
            word
            and piece.root
            and before.key not in (*ARTICLES, *PREPOSITIONS, "-")
            and not (before.figure[-1:].isdecimal() and n > 2 and not before.subjects)
        ):
            past, present = (words.lexicon.verb_lemma(word, tag) for tag in ("VBD", "VBZ"))
            follows_subject = bool(before.subjects) or before.key in ("he", "she", "it", "they", ")", ",")
            is_own = any(
                word in (verb, *(words.lexicon.verb_form(verb, tag) for tag in ("VBZ", "VBD"))) for verb in active
            )
            if (
                is_own
                or (past and past not in passive and (follows_subject or n <= 4))
                or (present and (follows_subject or n <= 4))
            ):
                return True
    return False


def _agreement_problems(entity: Entity, pieces: Sequence[Piece], words: Words) -> Iterator[str]:
    """Find "Ida were born", "it serves tea and are cheap", and "is serves"."""
    first_is_plural: bool | None = None  # the number of the sentence's subject, once a verb has followed it
    may_be_plural = False
    for n, (before, piece) in enumerate(pairwise(pieces), 1):
        word = piece.key
        is_subject = (bool(before.subjects) or before.key in ("he", "she", "it", "they")) and _starts_clause(
            pieces, n - 1
        )
        is_plural = before.key == "they" or (bool(before.subjects) and entity.name.plural)
        if is_subject:
            may_be_plural = is_plural
        elif before.key in ("and", "but", ",") and first_is_plural is not None:
            may_be_plural = first_is_plural
        else:
            may_be_plural |= is_plural or before.key == "there" or _is_plural(pieces, n - 1, words)
        if first_is_plural is None and (word in _FINITE_AUXILIARIES or (is_subject and piece.root)):
            first_is_plural = may_be_plural
        is_base = bool(word) and words.classes(word) == {"verb"} and not words.lexicon.verb_lemma(word, "VBD")
        needs_plural = (word in _PLURAL_VERBS and before.key not in (*_MODALS, "not", "n't", "to")) or (
            is_subject and is_base
        )
        if (needs_plural and not may_be_plural) or (is_subject and is_plural and word in _SINGULAR_VERBS):
            yield f"{word!r} does not agree with its subject"
        elif (before.key in COPULAS and word and _is_only_finite(word, words)) or (
            is_subject and word and piece.root and _is_no_verb(word, words)
        ):
            yield f"{word!r} cannot follow {before.key or 'the subject'!r}"


def _starts_clause(pieces: Sequence[Piece], position: int) -> bool:
    position -= position > 0 and pieces[position - 1].key == "the"
    before = pieces[position - 1].key if position else ","
    return before == "," or (before == "and" and bool(pieces[position].key))


def _is_plural(pieces: Sequence[Piece], position: int, words: Words) -> bool:
    """Say whether a piece can make a plural subject: a plural noun, a value, or an "and" between two subjects."""
    piece = pieces[position]
    if not piece.key:
        return not piece.subjects and pieces[position + 1].key in (*_PLURAL_VERBS, "that", "which", "who")
    return piece.key == "and" or (bool(piece.root) and words.lexicon.is_plural(piece.key))


def _is_only_finite(word: str, words: Words) -> bool:
    """Say whether a word is a verb in the present tense, and nothing else: "serves", "locate"."""
    classes = words.classes(word)
    if words.lexicon.verb_lemma(word, "VBN") or word in AUXILIARIES:
        return False
    return classes == {"verb"} or (not classes and words.lexicon.verb_lemma(word, "VBZ") is not None)


def _is_no_verb(word: str, words: Words) -> bool:
    """Say whether a word cannot follow a subject, as "notable" cannot in "She notable works were"."""
    classes = words.classes(word)
    return bool(classes) and classes <= {"noun", "adjective", "proper"} and not words.is_verb_form(word)


def _number_problems(pieces: Sequence[Piece], text: str, words: Words) -> Iterator[str]:
    """Find "1 rooms", "12 room" and "a rooms"."""
    for before, noun, after in zip(pieces, pieces[1:], pieces[2:], strict=False):
        if not (noun.key and noun.root) or before.units or after.key not in (".", ",", "and", *PREPOSITIONS):
            continue
        is_plural = words.lexicon.singular(noun.key) != noun.key
        if before.claims and (claim := before.claims[0][0]).shape == "number":
            counts = words.lexicon.plural(noun.key) in claim.cues.literal  # the noun is what the wording counts
            is_wrong = is_plural if before.figure == "1" else noun.key not in claim.cues.literal
            is_wrong &= counts and after.key != "of"
        else:
            is_wrong = is_plural and before.key in ("a", "an") and after.key != "of"
        if is_wrong:
            yield f"{text[before.start : noun.end]!r} does not agree in number"


def _article_problems(
    statements: Sequence[Statement], pieces: Sequence[Piece], text: str, words: Words
) -> Iterator[str]:
    """Find "a engineer", a value that has lost the article that it was planned with, and "the Bremen"."""
    for first, piece in pairwise(pieces):
        is_article = first.key in ("a", "an") and (first.start == 0 or text[first.start].islower())
        if is_article and first.end < piece.start and words.lexicon.article(text[piece.start :]) != first.key:
            yield f"{text[first.start : piece.end][:60]!r} has the wrong article"
    planned = {item.facts: (item.shown.article, each) for each in statements for item in each.items}
    for n, piece in enumerate(pieces[:-1]):
        if len(piece.claims) != 1 or piece.subjects or (claim := piece.claims[0][0]).host or claim.shape != "text":
            continue
        article, statement = planned[claim.facts]
        before, after, written = pieces[n - 1].key if n else ".", pieces[n + 1], text[piece.start : piece.end]
        is_modifier = after.key in ("", "-") or (bool(after.root) and not words.lexicon.verb_lemma(after.key, "VBN"))
        if statement.frame.role is Role.CITIZENSHIP and keys(written) != claim.spellings[0]:
            is_adjective = written.lower() in vocabulary().countries
            if is_adjective == (before in PREPOSITIONS or before == "the") and not (is_adjective and is_modifier):
                yield f"{written[:60]!r} is the wrong form of the country here"
        elif (
            statement.frame.role is Role.CITIZENSHIP
            and before in ("a", "an")
            and written.lower() in vocabulary().nationalities
        ):
            yield f"{written[:60]!r} is the wrong form of the country here"
        elif article and not is_modifier and (before in (".", "is", "was") or before in PREPOSITIONS - {"as"}):
            yield f"{written[:60]!r} has lost its article"
        elif (
            not article
            and before in ARTICLES
            and not is_modifier
            and written[0].isupper()
            and not _may_take_article(statement)
        ):
            yield f"{written[:60]!r} takes no article"


def _may_take_article(statement: Statement) -> bool:
    """Say whether some wording of a statement's frame puts an article before the value."""
    wordings = (statement.wording, *statement.frame.wordings)
    return any(
        each.start == "before" or each.classifies or _ARTICLE_BEFORE_VALUE.search(each.text) for each in wordings
    )
