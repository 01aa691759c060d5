"""Decide which clauses share a sentence, so that a subject is named no more often than it must be.

"She studied at Bonn. She earned a doctorate." becomes "She studied at Bonn and earned a doctorate." Clauses are joined
while they are of one theme and the sentence stays short. A person with no pronoun gets longer sentences, since each
further one would repeat the name.
"""

from dataclasses import replace
from itertools import zip_longest

from realizer.tables.frames.roles import Role
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Statement
from realizer.tables.planning.merging import has_list, size
from realizer.tables.planning.opening import split_opening
from realizer.tables.planning.outline import (
    DEFINING,
    MAX_VALUES,
    ClausePlan,
    Outline,
    can_be_apposition,
    can_be_participle,
    goes_by_name,
    leading_date,
    shares_subject,
)

_MAX_UNDER_A_NAME = 12  # values in a sentence, where each further sentence would repeat a person's name
_MOST_CLAUSES = 3
_MOST_OF_TWO_THEMES = 3  # values in a sentence whose two clauses are about different things
_PERSONAL_THEMES = {
    **dict.fromkeys(("identity", "birth", "location", "background", "education"), "youth"),
    **dict.fromkeys((*DEFINING, "works", "content", "links", "honors"), "work"),
    **dict.fromkeys(("life", "family"), "home"),
}


def lay_out(statements: list[Statement], entity: Entity, in_brackets: bool) -> list[Outline]:
    """Return the sentences about one subject. `in_brackets` lets the dates of a life follow the name."""
    opening, rest = split_opening(statements, entity, in_brackets)
    rest = _with_both_parents(rest) if entity.kind == "person" else rest
    if entity.kind == "person" and not opening:  # what someone did makes a better start than "X's unit is"
        deeds = [clause for clause in rest if shares_subject(clause) and clause[0].frame.topic != "death"]
        rest = [*deeds[:1], *(clause for clause in rest if not deeds or clause is not deeds[0])]
    if goes_by_name(entity) and opening and rest:
        opening, rest = _with_second_start(opening, rest, entity)
    sentences: list[list[ClausePlan]] = []
    for clause, following in zip_longest(rest, rest[1:]):
        is_open = sentences and not (following and _starts_topic(sentences[-1], clause, following, entity))
        if is_open and _can_follow(sentences[-1], clause, entity):
            sentences[-1].append(clause)
        else:
            sentences.append([clause])
    return [*([opening] if opening else []), *(Outline(tuple(clauses)) for clauses in sentences)]


def _starts_topic(sentence: list[ClausePlan], clause: ClausePlan, following: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause about a person had better wait for the next, which is of its own topic."""
    is_new = sentence[-1][0].frame.topic != clause[0].frame.topic == following[0].frame.topic
    can_end = len(sentence) > 1 or not (goes_by_name(entity) or _tells_birth(sentence[0]))
    return entity.kind == "person" and is_new and can_end and _can_follow([clause], following, entity)


def _tells_birth(clause: ClausePlan) -> bool:
    return clause[0].frame.topic == "birth" and can_be_participle(clause)


def _with_second_start(opening: Outline, rest: list[ClausePlan], entity: Entity) -> tuple[Outline, list[ClausePlan]]:
    """Give the second sentence something to put before the name, or fold it into the opening."""
    if opening.nouns and opening.also and shares_subject(rest[0]):
        return replace(opening, also=()), [opening.also, *rest]  # "A citizen of Norway, X was born in Moss"
    birth, *later = rest
    if not (_tells_birth(birth) and opening.defines):
        return opening, rest
    if not opening.clauses and (not later or (len(later) == 1 and leading_date(later[0], entity))):
        return replace(opening, clauses=(birth,)), later
    return opening, rest


def _with_both_parents(clauses: list[ClausePlan]) -> list[ClausePlan]:
    """Say "was born to A and B", with the place of birth if there is one, and so spare a sentence."""
    parents = [clause[0] for clause in clauses if clause[0].frame.role in (Role.FATHER, Role.MOTHER)]
    plain = all(each.frame.paired and not each.qualified and len(each.items) == 1 for each in parents)
    if not plain or [each.frame.role for each in parents] != [Role.FATHER, Role.MOTHER]:
        return clauses
    wordings = [wording for each in parents if (wording := each.frame.paired_wording)]
    both = tuple(replace(each, wording=own, options=(own,)) for each, own in zip(parents, wordings, strict=True))
    rest = [clause for clause in clauses if clause[0] not in parents]
    start = sum(clause[0].frame.topic == "identity" for clause in rest)
    births = [clause for clause in rest if clause[0].frame.topic == "birth" and clause[0].frame.role]
    if not births:
        return [*rest[:start], both, *rest[start:]]
    if births[1:] or not all(each.is_place or (each.is_birth_date and not each.qualified) for each in births[0]):
        return clauses
    return [(*clause, *both) if clause is births[0] else clause for clause in rest]


def _can_follow(sentence: list[ClausePlan], clause: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause can be added to a sentence with "and"."""
    last = sentence[-1]
    topic, last_topic = clause[0].frame.topic, last[0].frame.topic
    is_plain = entity.kind == "person" and shares_subject(clause) and shares_subject(last)
    if (
        not (is_plain or (clause[0].frame.known and last[0].frame.known))
        or last[0].answer is False
        or last[0].wording == clause[0].wording
    ):
        return False
    limit = _MAX_UNDER_A_NAME if goes_by_name(entity) else MAX_VALUES
    if last[0].wording.negated or sum(map(size, (*sentence, clause))) > limit:
        return False
    if not (shares_subject(clause) and shares_subject(last)):
        owned = clause[0].wording.start == "owner" and last[0].wording.start in ("owner", "subject")
        owned &= clause[0].frame.role is not Role.FATHER
        return owned and len(sentence) == 1 and topic == last_topic and (entity.pronoun is not None or topic == "names")
    if goes_by_name(entity):
        return _can_share_name(sentence, clause, entity)
    born = sentence[0][0].frame.topic == "birth" and can_be_participle(sentence[0])
    if len(sentence) == 1 and (born or (last_topic == "education" and can_be_participle(last) and not entity.pronoun)):
        return topic not in ("names", "contact")
    if len(sentence) >= 2 + (born or (not any(map(has_list, (*sentence, clause))) and entity.pronoun is None)):
        return False
    has_commas = any(", " in item.shown.text for each in last for item in each.items)
    if has_list(last) and (entity.pronoun or has_commas or has_list(clause)):
        return False
    if entity.kind == "person":
        is_short = size(last) + size(clause) <= _MOST_OF_TWO_THEMES and not {topic, last_topic} & {"contact", "death"}
        return is_short or _PERSONAL_THEMES.get(topic, topic) == _PERSONAL_THEMES.get(last_topic, last_topic)
    return topic == last_topic or not {topic, last_topic} & {"contact", "other", "death"}


def _can_share_name(sentence: list[ClausePlan], clause: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause can join a sentence about a person who has no pronoun.

    Up to three clauses follow the name, and one more can go before it ("A member of the Green
    Party,"). A death is added only to a birth or to one short clause, and no other date is added to a birth.
    """
    main = sentence[can_be_apposition(sentence[0], entity) :]
    if not main:
        return True
    if clause[0].frame.topic == "death" and main[-1][0].frame.topic != "death":
        return len(main) == 1 and (_tells_birth(main[0]) or (len(sentence) == 1 and size(main[0]) <= 2))
    if entity.short and _tells_birth(main[-1]) and clause[0].qualifies_the_verb:
        return False
    ends_in_list = any(len(each.items) > 2 or each.items[0].shown.plural for each in main[-1])
    return (
        len(main) < _MOST_CLAUSES and not ends_in_list and sum(map(has_list, (*main, clause))) <= 1 + (len(main) == 1)
    )
