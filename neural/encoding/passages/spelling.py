"""Turn the `steps` that the network writes for a passage into sentences, each with the plan that it is checked against.

    <subject> was a 0 born in 1 . <subject> <own> 2 .
    Ida Brandt was a geologist born in 1890. She died in Kiel.

A yes or no has no value to copy, so its bare pointer only marks the sentence that says it. All that depends on a copied
value is settled here: "a" or "an", a name's own "the", a date's "in" or "on", and the comma that closes "Bath, Maine".
So is the choice between the subject's name, its short name and its pronoun.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from neural.encoding.passages.faults import is_faulty
from neural.encoding.passages.own_words import OWNER, beside_noun, ends_set_off, is_set_off
from neural.encoding.passages.passage import Passage, Told, is_countable
from neural.encoding.passages.steps import (
    AFTER,
    BEFORE,
    MARKERS,
    NOUN,
    OWN,
    STOP,
    SUBJECT,
    Step,
    sentences,
)
from realizer.english import orthography as marks
from realizer.english.closed_classes import ARTICLES, PREPOSITIONS
from realizer.facts.table import Fact
from realizer.tables import SentencePlan
from realizer.tables.build.filling import bracket_note
from realizer.tables.build.sentences import capitalized
from realizer.tables.frames.placeholders import Shown, time_preposition
from realizer.tables.frames.words import listed
from realizer.tables.interpret.statements import Statement
from realizer.tables.planning.outline import Outline

OWNERS = {"he": "his", "she": "her", "it": "its"}
_MARKS = {
    str(mark): mark
    for mark in (marks.COMMA, marks.SEMICOLON, marks.OPEN_BRACKET, marks.CLOSE_BRACKET, marks.FULL_STOP, marks.ARTICLE)
}
_GLUE = ("-", "/")
_NO_COMMA_BEFORE = ("–", "(", "'s", *_GLUE)


class Written(NamedTuple):
    """A sentence, and the plan of what it says."""

    plan: SentencePlan
    text: str


def spell_passage(steps: Sequence[Step], passage: Passage) -> list[Written] | None:
    """Return the sentences of an output, or None unless it copies each record once and can name its subject."""
    copied = sorted(step for step in steps if isinstance(step, int))
    if copied != list(range(len(passage.told))) or steps[-1] != STOP:
        return None
    entity = passage.entity
    in_name = passage.plans[0].outline.unspoken if passage.opening else ()
    in_pronoun = tuple(fact for plan in passage.plans if not plan.opening for fact in plan.outline.unspoken)
    written: list[Written] = []
    starts: list[Step] = []  # of the sentences in a row that began with a pronoun
    most_alike = 1 if entity.short and entity.kind != "person" else 2
    keeps_topic = passage.opening or passage.plans[0].pronoun is not None
    for sentence in sentences(steps):
        first = not written
        is_fresh = starts[-most_alike:] != [sentence[0]] * most_alike
        by_pronoun = keeps_topic and not (first and passage.opening) and is_fresh
        spelled = spell_sentence(sentence, passage, first, by_pronoun, in_name if first else (), in_pronoun)
        if spelled is None:
            return None
        written.append(spelled)
        in_pronoun = () if set(in_pronoun) <= set(spelled.plan.outline.unspoken) else in_pronoun
        starts = [*starts, sentence[0]] if spelled.plan.pronoun and sentence[0] in (SUBJECT, OWNER) else []
        keeps_topic = entity.kind == "person" or SUBJECT in sentence  # after "Its capital is Lima", not "it"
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
    mentions = [index for index, step in enumerate(steps) if step in (SUBJECT, OWNER)]
    has_pronoun = entity.pronoun in OWNERS
    if not mentions or (mentions[1:] and not has_pronoun):
        return None
    if (NOUN in steps and not entity.noun) or is_faulty(steps, passage):
        return None
    by_pronoun &= has_pronoun and steps[mentions[0] + 1] not in (",", "(", AFTER)
    name = entity.name if first and passage.opening else entity.short or entity.name
    tokens: list[str] = []
    for index, step in enumerate(steps):
        if isinstance(step, int):
            narrows = _narrows_a_place(steps[: index + 1], passage)
            previous = "the" if narrows else steps[index - 1] if index else ""
            if previous in ("in", "on"):
                tokens[-1] = _preposition(previous, passage.statements[step].items[0].shown)
            tokens += _copied(passage.told[step], previous, _head(steps[index:], passage)) + [marks.COMMA] * narrows
            if tokens and tokens[-1] is marks.COMMA and steps[index + 1] in _NO_COMMA_BEFORE:
                tokens.pop()
        elif step == NOUN:
            tokens += () if tokens and tokens[-1].endswith(f" {entity.noun}") else [entity.noun]  # "a board game"
        elif step not in (SUBJECT, OWNER):
            tokens += [marks.COMMA] * (step == "and" and index + 1 in mentions[1:])
            tokens += () if step in MARKERS else [_MARKS.get(step, step)]
        elif by_pronoun or index > mentions[0]:
            tokens.append(str(entity.pronoun) if step == SUBJECT else OWNERS[str(entity.pronoun)])
        else:
            tokens += _name(name) if step == SUBJECT else [*_name(name)[:2], marks.POSSESSIVE]
    if any(one == other and one[:1].isalpha() for one, other in pairwise(filter(None, tokens))):
        return None  # "a Turkish Turkish teacher"
    unspoken = (*in_name, *(in_pronoun if by_pronoun or mentions[1:] else ()))
    plan = passage.sentence(_outline(steps, passage, unspoken), first, by_pronoun)
    return Written(plan, capitalized(marks.write(_glued(tokens), words.lexicon.article), words))


def _outline(steps: Sequence[Step], passage: Passage, unspoken: tuple[Fact, ...]) -> Outline:
    """Return what a sentence says. The check needs to know which values are spelled as before a noun."""
    before, clauses = [], []
    for marker, step in pairwise(("", *steps)):
        if isinstance(step, int):
            statement = passage.statements[step]
            if marker == BEFORE and len(statement.items) == 1 and (wording := beside_noun(statement, "before")):
                before.append(statement.reworded(wording))
            else:
                clauses.append((statement,))
    return Outline(tuple(clauses), before=tuple(before), unspoken=unspoken)


def _narrows_a_place(steps: Sequence[Step], passage: Passage) -> bool:
    """Say whether the last step is a place after a place, and so drops its article: "Brno, Czech Republic"."""
    places = [isinstance(step, int) and passage.statements[step].is_place for step in steps[-3:]]
    return places == [True, False, True] and steps[-2] == ","


def _preposition(written: str, shown: Shown) -> str:
    """Suit "in" or "on" to a date: "on May 4, 1950", "in 1950", and just "around 1950"."""
    if shown.type not in ("date", "year"):
        return written
    return "" if shown.text.partition(" ")[0] in PREPOSITIONS else time_preposition("on", shown)


def _head(steps: Sequence[Step], passage: Passage) -> str:
    """Return the noun that comes straight after a pointer, if it is the subject's."""
    if isinstance(steps[1], int):
        return passage.statements[steps[1]].items[0].shown.text
    return passage.entity.noun * (steps[1] == NOUN)


def _copied(told: Told, previous: Step, head: str) -> list[str]:
    """Return the tokens of a pointer. Before the noun `head`, "thriller film" is "thriller"."""
    if previous == BEFORE:
        return [marks.Verbatim(told.own.before.removesuffix(f" {head}"))]
    if previous in (OWN, AFTER):
        words = told.own.clause if previous == OWN else told.own.after
        is_named = words.startswith(told.statement.items[0].shown.text)
        return [marks.Verbatim(words) if is_named else words, *[marks.COMMA] * ends_set_off(words, told.statement)]
    return _value(told.statement, bare=previous in ARTICLES)


def _value(statement: Statement, bare: bool) -> list[str]:
    """Return the tokens of a value or a list. After an article that the network wrote, it is `bare` of its own."""
    shown = [item.shown._replace(article="") if is_countable(statement) else item.shown for item in statement.items]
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
