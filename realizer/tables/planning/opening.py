"""Choose the opening of an encyclopedia entry, which says who or what the subject is.

It takes in the statements that fit around its noun:

    Ida Brandt (1890 – 1961) was a German geologist who worked for Acme.
               life                before nouns     clauses
"""

import re

from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_list, word_map
from realizer.tables.frames.words import stem
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Statement
from realizer.tables.planning.merging import merged
from realizer.tables.planning.outline import (
    DEFINING,
    MAX_VALUES,
    ClausePlan,
    Outline,
    can_be_participle,
    shares_subject,
)


def split_opening(
    statements: list[Statement], entity: Entity, in_brackets: bool
) -> tuple[Outline | None, list[ClausePlan]]:
    """Return the opening, if the statements give one, and the other clauses in order."""
    nouns = opening_nouns(statements)
    calling = entity.noun if entity.kind == "person" and not nouns and entity.noun in word_map("callings") else ""
    before, after = _modifiers(statements, nouns, calling)
    taken = {
        id(statement.items[0].facts) for statement in (*nouns, *before, *(each for clause in after for each in clause))
    }
    rest = [
        statement.as_clause(not (nouns or calling))
        for statement in statements
        if id(statement.items[0].facts) not in taken
    ]
    also = tuple(each for each in _citizenship(rest, nouns, before) if entity.past or not each.has_lapsed)
    implied = [statement for statement in rest if entity.kind == "person" and _is_in_noun(statement, nouns)]
    rest = [statement for statement in rest if statement not in also and statement not in implied]
    life = life_dates(rest) if in_brackets and entity.kind == "person" else ()
    clauses = merged([statement for statement in rest if statement not in life])
    lead = _lead(clauses, entity, nouns or also, bool(after), bool(calling))
    if not (nouns or also or calling or (lead and life)):
        return None, merged(rest)
    unspoken = tuple(fact for statement in implied for fact in statement.items[0].facts)
    remaining = [clause for clause in clauses if clause is not lead]
    return Outline((lead,) if lead else (), life, before, nouns, after, also, unspoken, noun=calling), remaining


def opening_nouns(statements: list[Statement]) -> tuple[Statement, ...]:
    """Return what the subject is: its occupations or types, or else what its sport makes it."""
    clauses = (
        each.as_clause() for each in statements if any(o.classifies for o in each.options) and not each.qualified
    )
    nouns = [each for each in clauses if each.wording.classifies]
    stated = [each for each in nouns if each.frame.topic == "identity"]
    chosen = (stated or nouns[:1])[:2]
    return tuple(chosen if sum(len(each.items) for each in chosen) <= MAX_VALUES else chosen[:1])


def _modifiers(
    statements: list[Statement], nouns: tuple[Statement, ...], calling: str
) -> tuple[tuple[Statement, ...], tuple[ClausePlan, ...]]:
    """Return the statements that stand before and after the opening's noun."""
    is_counted = nouns and (nouns[0].wording.type == "game" or all(item.shown.article for item in nouns[0].items))
    if not (is_counted or calling):
        return (), ()
    others = [each for each in statements if all(each.frame is not noun.frame for noun in nouns)]
    plain = [each for each in others if not (each.qualified or each.ended_items) and each.answer is not False]
    before: dict[str, Statement] = {}
    for each in plain:
        if (
            each.wording.start == "before"
            and len(each.items) == 1
            and not each.items[0].shown.plural
            and (not nouns or adds_to(each, nouns))
        ):
            before.setdefault(each.wording.type, each)
    named = calling or nouns[-1].items[-1].shown.text  # not "a municipality of Peru in Peru"
    fresh = (each for each in plain if not named.endswith(f" {each.items[0].shown.text}"))
    after = merged([each for each in fresh if each.wording.start == "after" and len(each.items) <= 3])
    second = [clause for clause in after[1:2] if clause[0].frame.role is Role.NEARBY]
    ordered = sorted(before.values(), key=lambda each: each.wording.type != "count")  # an age comes first
    return tuple(ordered[:3]), (*after[:1], *second)


def adds_to(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """Say whether a word before the noun adds to it. A genre does so only before one noun that it does not repeat."""
    if statement.wording.type != "genre":
        return True
    genre, noun = statement.items[0].shown.text, nouns[0].items[0].shown.text
    alone = len(nouns) == len(nouns[0].items) == 1 and not noun.endswith(tuple(word_list("genreless_nouns")))
    alone &= noun.partition(" ")[0] not in word_list("denying_adjectives")
    repeats = not set(map(stem, genre.split())).isdisjoint(map(stem, (*noun.split(), *word_list("broad_genres"))))
    return alone and (genre.endswith(f" {noun}") or not repeats)


def _is_in_noun(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """Say whether the noun says this statement already, as "a chess player" says the sport."""
    if statement.frame.role is not Role.SPORT or statement.qualified:
        return False
    sports = [f"{item.shown.text} " for item in statement.items]
    return len(sports) == 1 and any(item.shown.text.startswith(sports[0]) for each in nouns for item in each.items)


def _citizenship(
    rest: list[Statement], nouns: tuple[Statement, ...], before: tuple[Statement, ...]
) -> tuple[Statement, ...]:
    shown = [item.shown for statement in nouns for item in statement.items]
    if before or len(shown) > 2 or any(noun.plural for noun in shown):
        return ()
    citizen = (
        each
        for each in rest
        if each.frame.role is Role.CITIZENSHIP and each.wording.attribute_noun and shares_subject((each,))
    )
    return tuple(each for each in citizen if not each.qualified and len(each.items) <= 3)[:1]


def life_dates(rest: list[Statement]) -> tuple[Statement, ...]:
    """Return the dates that can stand in brackets after a person's name."""
    dated = [each for each in rest if each.wording.type == "date" and not (each.qualified or each.partners)]
    dated = [
        each for each in dated if len(each.items) <= 2 and re.search(r"\d{3}|BC|AD|CE|century", each.items[0].value)
    ]
    born = [each for each in dated if each.is_birth_date]
    died = [each for each in dated if each.is_death_date]
    return (*born, *died) if len(born) == 1 and len(died) <= 1 else ()


def _lead(
    clauses: list[ClausePlan], entity: Entity, nouns: tuple[Statement, ...], modified: bool, is_called: bool
) -> ClausePlan | None:
    """Return the clause that finishes the opening: "who played for Ajax", "directed by Lee"."""
    usable = [
        clause for clause in clauses if shares_subject(clause) and clause[0].frame.known and clause[0].answer is None
    ]
    usable = [clause for clause in usable if not (entity.past and clause[0].is_timeless)]
    if nouns and nouns[-1].items[-1].shown.article == "the" and entity.kind == "person":
        return None  # "the chair who works in Oslo" would be one of several
    if entity.kind == "person":
        defines = is_called or bool(nouns)
        topics = DEFINING if defines else ("identity", *DEFINING)
        usable.sort(
            key=lambda clause: clause[0].frame.role in (Role.GENDER, Role.SPORT) or clause[0].wording.type == "national"
        )
        ranked = (clause for topic in topics for clause in usable if clause[0].frame.topic == topic)
        return next((clause for clause in ranked if clause[0].wording.verb != "be" or not defines), None)
    if modified or sum(len(each.items) for each in nouns) != 1:
        return None
    return next((clause for clause in usable if can_be_participle(clause) and not clause[0].qualified), None)
