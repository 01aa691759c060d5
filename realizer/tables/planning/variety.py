"""Choose how each sentence starts, so that no three in a row start with the same word, and few pairs do.

A sentence can start with the name, a pronoun, "The capital of...", or a fronted phrase ("Born in Moss,"). Each start
has a cost, and so has repeating the first word of the sentence before. The Viterbi algorithm finds the cheapest
series: "Ida was born in Moss. She studied at Bonn. In 1921, she received the Reed Prize."
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from realizer.tables.frames.placeholders import Shown, time_preposition
from realizer.tables.interpret import Qualifier, Statement
from realizer.tables.planning.outline import (
    Outline,
    PlannedSentence,
    can_be_apposition,
    can_be_participle,
    goes_by_name,
    leading_date,
    shares_subject,
)

_SECOND_ALIKE = 0.75
_SECOND_NAME = 1.5  # of a person
_SECOND_PRONOUN = 0.2
_THIRD_ALIKE = 100.0
_NAME_FOR_PRONOUN = 1.0
_OF_A_PERSON = 3.0  # "the partner of Lee"
_EPITHET = 3.5
_EPITHET_FOR_LONG_NAME = 0.5
_NAME_FOR_SURNAME = 10.0
_SHORT_TEXT = 8  # sentences
_AWKWARD_POSSESSIVE = 5.0
_STRAY_PRONOUN = 50.0  # in "The capital of Peru is Lima. It has ...", "it" could be Lima


class _Start(NamedTuple):
    cost: float
    word: str
    outline: Outline
    pronoun: str | None = None
    device: str = ""
    short: Shown | None = None  # what stands for the name


_State = tuple[str, bool, bool]  # the last first word, whether it repeats, and whether that start keeps the topic
_Path = tuple[float, "tuple[_Start, _Path] | None"]  # a cost, then the last start and the path before it


def varied(plans: list[PlannedSentence]) -> list[PlannedSentence]:
    """Return the plans with the starts that cost least together."""
    paths: dict[_State, _Path] = {("", False, True): (0.0, None)}
    epithet = _epithet(plans[0]) if plans else None
    for plan in plans:
        by_name = _SECOND_NAME if goes_by_name(plan.entity) else _SECOND_ALIKE
        extended: dict[_State, _Path] = {}
        for start in _starts(plan, epithet if plan.entity is plans[0].entity else None, len(plans) > _SHORT_TEXT):
            keeps_topic = start.pronoun is not None or start.outline.start == "subject"
            for (word, repeated, in_topic), path in paths.items():
                alike = word == start.word
                second = _SECOND_PRONOUN if start.pronoun else by_name
                cost = path[0] + start.cost + alike * (_THIRD_ALIKE if repeated else second)
                cost += _STRAY_PRONOUN * (start.pronoun is not None and not in_topic)
                state = start.word, alike, keeps_topic
                if state not in extended or cost < extended[state][0]:
                    extended[state] = cost, (start, path)
        paths = extended
    starts, link = [], min(paths.values(), key=lambda path: path[0])[1]
    while link:
        starts.append(link[0])
        link = link[1][1]
    return [_started(plan, start) for plan, start in zip(plans, reversed(starts), strict=True)]


def _started(plan: PlannedSentence, start: _Start) -> PlannedSentence:
    entity = replace(plan.entity, short=start.short) if start.short and start.short.article else plan.entity
    return PlannedSentence(start.outline, entity, plan.opening, start.pronoun, start.device, start.short is not None)


def _epithet(opening: PlannedSentence) -> Shown | None:
    """Return "the poet" for one whom no pronoun can stand for, and whom the opening calls a poet."""
    nouns = [each.items[0].shown for each in opening.outline.nouns if each.wording.type == "noun"]
    nouns += [Shown(opening.outline.noun, "a")] if opening.outline.noun else []
    is_plain = nouns and nouns[0].article and re.fullmatch("[a-z]+( [a-z]+)?", nouns[0].text)
    return Shown(nouns[0].text, "the") if is_plain and goes_by_name(opening.entity) else None


def _first_word(date: Statement | Qualifier) -> str:
    shown = date.shown if isinstance(date, Qualifier) else date.items[0].shown
    return time_preposition(date.wording.preposition, shown)


def _starts(plan: PlannedSentence, epithet: Shown | None, is_long: bool) -> Iterator[_Start]:
    """Yield the ways to start a sentence. Once a person goes by a surname, only a long text has the full name again."""
    surname = plan.entity.short if plan.entity.kind == "person" and not plan.opening else None
    is_long_name = not surname and plan.entity.name.text.count(" ") > 1
    for short, cost in (
        (surname, 0),
        (None if plan.opening else epithet, _EPITHET_FOR_LONG_NAME if is_long_name else _EPITHET),
    ):
        starts = _starts_with(plan, short.article or short.text) if short else ()
        yield from (start._replace(cost=start.cost + cost, short=short) for start in starts)
    if is_long or not surname:
        for start in _starts_with(plan, plan.entity.full_name):
            yield start._replace(cost=start.cost + _NAME_FOR_SURNAME) if surname else start


def _starts_with(plan: PlannedSentence, called: str) -> Iterator[_Start]:
    outline, name = plan.outline, called.partition(" ")[0].lower()
    pronoun = None if plan.opening else plan.entity.pronoun
    if outline.defines or outline.life or not outline.clauses:
        yield _Start(0, name, outline)
        return
    first = outline.clauses[0]
    start = first[0].wording.start
    says_gender = bool(outline.unspoken) and not plan.opening
    by_name = 0 if pronoun is None else 2 * _THIRD_ALIKE if says_gender else _NAME_FOR_PRONOUN
    owner = f"{name}'s" if plan.entity.kind == "person" and " " not in called else name
    words = {"subject": name, "owner": owner, "value": first[0].items[0].shown.text.partition(" ")[0].lower()}
    if pronoun and start in ("subject", "owner"):
        yield _Start(0, pronoun if start == "subject" else f"{pronoun}'s", outline, pronoun)
    prefers_of = plan.entity.kind != "person" and not (first[0].frame.known and first[0].wording.has_of_phrase)
    no_possessive = start == "owner" and ", " in plan.entity.full_name  # not "Acme, Inc.'s"
    yield _Start(
        by_name + 0.2 * (start == "owner" and prefers_of) + _AWKWARD_POSSESSIVE * no_possessive,
        words.get(start, "the" if start == "noun" else start),
        outline,
    )
    if len(first) == 1:
        for wording in first[0].alternatives():
            whole = len(outline.clauses) == 1 or start != "subject"
            if whole and wording.start in ("noun", "value") and not (wording.start == "value" and first[0].qualified):
                reworded = replace(outline, clauses=((first[0].reworded(wording),), *outline.clauses[1:]))
                cost = 0.9 if wording.start == "value" else 0.1 if start == "owner" and prefers_of else 0.7
                cost += _OF_A_PERSON * (plan.entity.kind == "person")
                cost += (
                    len(outline.clauses) > 1 and plan.entity.kind != "person"
                )  # the second clause would start with "its"
                yield _Start(by_name + cost, words.get(wording.start, "the"), reworded)
    if len(outline.clauses) > 1 and all(map(shares_subject, outline.clauses)):
        if can_be_participle(first):
            yield _Start(0.8 + plan.opening / 2, first[0].wording.verb, outline, pronoun, "participle")
        elif goes_by_name(plan.entity) and not plan.opening and can_be_apposition(first, plan.entity):
            yield _Start(0.9, first[0].wording.attribute_determiner, outline, pronoun, "apposition")
    if len(outline.clauses) == 1 and (date := leading_date(first, plan.entity)):
        yield _Start(0.3 if len(first) == 1 else 1.0, _first_word(date), outline, pronoun, "date")
