"""Turn what the network writes for a passage into sentences, each with the plan that it is checked against.

    <subject> was a 0 born in 1 . <subject> died in 2 .
    Ida Brandt was a geologist born in 1890. She died in Kiel.

A number copies that record's value. A yes or no has none, and its pointer only marks the sentence that says it. All
that depends on a copied value is settled here: "a" or "an", a name's own "the", and the comma that closes "Bath,
Maine". So is the choice between the subject's name, its short name and its pronoun.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from neural.encoding.passages.passage import Passage, before_noun, is_countable
from realizer.english import orthography as marks
from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS
from realizer.facts.table import Fact
from realizer.tables import SentencePlan
from realizer.tables.build.filling import bracket_note
from realizer.tables.build.sentences import capitalized
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.words import listed, stem
from realizer.tables.interpret.statements import Statement

Step = str | int  # a word, or the index of the record to copy
SUBJECT, OWNER, NOUN = "<subject>", "<owner>", "<noun>"
BEFORE = "<before>"  # the value that follows is spelled as it is before a noun
STOP = "."
OWNERS = {"he": "his", "she": "her", "it": "its"}
_MARKS = {
    str(mark): mark
    for mark in (marks.COMMA, marks.SEMICOLON, marks.OPEN_BRACKET, marks.CLOSE_BRACKET, marks.FULL_STOP, marks.ARTICLE)
}
_GLUE = ("-", "/")
_PHRASE_ENDS = frozenset(",;()/–.") | {"'s"}
_NO_COMMA_BEFORE = ("–", "(", "'s", *_GLUE)
_SET_OFF = re.compile(r"[^,]*[A-Z][^,]*(, [A-Z\d][^,()]*)+")  # "Bath, Maine" and "May 4, 1950"


class Written(NamedTuple):
    """A sentence, and the plan of what it says."""

    plan: SentencePlan
    text: str


def spell_passage(steps: Sequence[Step], passage: Passage) -> list[Written] | None:
    """Return the sentences of an output, or None unless it copies each value once and can name its subject."""
    copied = sorted(step for step in steps if isinstance(step, int))
    if copied != list(range(len(passage.records))) or steps[-1] != STOP:
        return None
    in_name = passage.plans[0].outline.unspoken if passage.opening else ()
    in_pronoun = tuple(fact for plan in passage.plans if not plan.opening for fact in plan.outline.unspoken)
    written: list[Written] = []
    pronouns = 0  # sentences in a row that began with one
    keeps_topic = passage.opening or passage.plans[0].pronoun is not None
    for sentence in _sentences(steps):
        first = not written
        by_pronoun = keeps_topic and not (first and passage.opening) and (pronouns < 2 or sentence[0] != SUBJECT)
        spelled = spell_sentence(sentence, passage, first, by_pronoun, in_name if first else (), in_pronoun)
        if spelled is None:
            return None
        written.append(spelled)
        in_pronoun = () if set(in_pronoun) <= set(spelled.plan.outline.unspoken) else in_pronoun
        pronouns = pronouns + 1 if spelled.plan.pronoun and sentence[0] == SUBJECT else 0
        keeps_topic = passage.entity.kind == "person" or SUBJECT in sentence  # after "Its capital is Lima", not "it"
    return None if in_pronoun else written


def spell_sentence(
    steps: Sequence[Step],
    passage: Passage,
    first: bool,
    by_pronoun: bool = False,
    in_name: Sequence[Fact] = (),
    in_pronoun: Sequence[Fact] = (),
) -> Written | None:
    """Spell one sentence. It carries the facts `in_name`, and those `in_pronoun` if it has a pronoun."""
    entity, words = passage.entity, passage.plans[0].frames.words
    statements = _statements(steps, passage)
    mentions = [index for index, step in enumerate(steps) if step in (SUBJECT, OWNER)]
    if not (statements and mentions) or (mentions[1:] and entity.pronoun not in OWNERS):
        return None
    if (NOUN in steps and not entity.noun) or _counts_a_value(steps, passage) or _says_a_word_again(steps):
        return None
    by_pronoun &= entity.pronoun in OWNERS and steps[mentions[0] + 1] not in (",", "(")
    name = entity.name if first and passage.opening else entity.short or entity.name
    tokens: list[str] = []
    for index, step in enumerate(steps):
        if isinstance(step, int):
            statement, qualifier = passage.origins[step]
            previous = steps[index - 1] if index else None
            if previous != BEFORE:
                tokens += _value(statements[statement], qualifier, bare=previous in ARTICLES)
            elif qualifier is None and (attributive := before_noun(statements[statement])):
                tokens.append(marks.Verbatim(attributive))
            else:
                return None
            if tokens and tokens[-1] is marks.COMMA and steps[index + 1] in _NO_COMMA_BEFORE:
                tokens.pop()
        elif step == NOUN:
            tokens += () if tokens and tokens[-1].endswith(f" {entity.noun}") else [entity.noun]  # "a board game"
        elif step not in (SUBJECT, OWNER):
            tokens += () if step == BEFORE else [_MARKS.get(step, step)]
        elif by_pronoun or index > mentions[0]:
            tokens.append(str(entity.pronoun) if step == SUBJECT else OWNERS[str(entity.pronoun)])
        else:
            tokens += _name(name) if step == SUBJECT else [*_name(name)[:2], marks.POSSESSIVE]
    unspoken = (*in_name, *(in_pronoun if by_pronoun or mentions[1:] else ()))
    plan = passage.sentence(list(statements.values()), unspoken, first, by_pronoun)
    return Written(plan, capitalized(marks.write(_glued(tokens), words.lexicon.article), words))


def is_set_off(text: str) -> bool:
    """Say whether a value ends in a part between commas, so that a comma must follow it."""
    return _SET_OFF.fullmatch(text) is not None


def is_head(following: object) -> bool:
    """Say whether a value ends its phrase, by what follows it."""
    return following in _PHRASE_ENDS or following in FUNCTION_WORDS or str(following).endswith("ed")


def _counts_a_value(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether a value that takes no "a" ends a phrase that has one. "A shooter" would teach "a strategy"."""
    counted = False
    for step, following in pairwise(steps):
        if isinstance(step, str):
            counted = step == "a" or (counted and not is_head(step))
        elif counted and is_head(following) and following not in (",", "and"):
            statement = passage.statements[passage.origins[step].statement]
            if statement.answer is None and not is_countable(statement):
                return True
    return False


def _says_a_word_again(steps: Sequence[Step]) -> bool:
    """Say whether a word comes back just after a value: "was rated excellent ratings"."""
    triples = zip(steps, steps[1:], steps[2:], strict=False)
    return any(
        stem(a) == stem(b) != a
        for a, value, b in triples
        if isinstance(a, str) and isinstance(value, int) and isinstance(b, str)
    )


def _sentences(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    start = 0
    for end, step in enumerate(steps, 1):
        if step == STOP:
            yield steps[start:end]
            start = end


def _statements(steps: Sequence[Step], passage: Passage) -> dict[int, Statement]:
    """Return the statements that a sentence copies, by index; none if it parts one from a qualifier or partner."""
    copied = [passage.origins[step] for step in steps if isinstance(step, int)]
    statements = {number: passage.statements[number] for number, _ in copied}
    if len(copied) != sum(origin.statement in statements for origin in passage.origins):
        return {}
    partners = {partner.items for each in statements.values() for partner in each.partners}
    return statements if partners == {each.items for each in statements.values() if each.is_partner} else {}


def _value(statement: Statement, qualifier: int | None, bare: bool) -> list[str]:
    """Return the tokens of a value or a list. After an article that the network wrote, it is `bare` of its own."""
    if qualifier is not None:
        shown = [statement.items[0].qualifiers[qualifier].shown]
    elif is_countable(statement):
        shown = [item.shown._replace(article="") for item in statement.items]
    else:
        shown = [item.shown for item in statement.items]
    shown[0] = shown[0]._replace(article="") if bare else shown[0]
    notes = [bracket_note(statement, item) for item in statement.items]
    if len(shown) == 1 and not notes[0]:
        return _name(shown[0]) if shown[0].text else []
    texts = (
        f"{each.article} {each.text} {note and f'({note})'}".strip() for each, note in zip(shown, notes, strict=True)
    )
    return [marks.Verbatim(listed(list(texts)))]


def _name(shown: Shown) -> list[str]:
    return [shown.article, marks.Verbatim(shown.text), *([marks.COMMA] if is_set_off(shown.text) else [])]


def _glued(tokens: Sequence[str]) -> list[str]:
    """Join the words on both sides of a hyphen or a slash, and a possessive to its word."""
    joined: list[str] = [marks.CAPITAL]
    for previous, token in pairwise(["", *filter(None, tokens)]):
        are_words = marks.Mark not in (type(joined[-1]), type(token))
        if are_words and (previous in _GLUE or token in (*_GLUE, "'s")):
            joined[-1] += token
        else:
            joined.append(token)
    return joined
