"""Whether each clause of a sentence will be read as being about the subject.

Every fact can be in its right words, and the sentence still mislead, because a reader hangs a clause on the nearest
thing that fits:

    Its currency was the crown and ceased to exist in 1918.     the currency ceased
    The booking is for a double room that cost $90.             the room cost
    She was married to Al Roe, the child of Bo Dahl.            Al Roe is the child
"""

from collections.abc import Sequence
from dataclasses import dataclass

from neural.encoding.passages.own_words import BEING, HAVING, OWNER
from neural.encoding.passages.passage import Told, is_countable
from neural.encoding.passages.steps import AFTER, BEFORE, NOUN, OWN, SUBJECT, Step

_RELATIVES = ("that", "which", "who", "whose")
_VERBS = frozenset(lead.split()[0] for lead in (*BEING, *HAVING))
_TIMES = ("date", "year")


@dataclass
class _Clause:
    """What a reader has in mind, since the subject was last mentioned."""

    mention: Step = ""
    at_subject: bool = True  # all since the subject's name or its noun has been a part of that phrase
    is_closed: bool = False  # there has been an "and" between verbs
    is_listing: bool = False  # a comma has begun a list of objects, which only an object can end
    in_aside: bool = False  # a comma has begun a "with"


def is_attached(steps: Sequence[Step], told: Sequence[Told], is_person: bool) -> bool:
    """Say whether every relative clause, phrase and further verb of a sentence belongs to its subject."""
    steps, clause = [step for step in steps if step != "also"], _Clause()
    for at, step in enumerate(steps[:-1]):
        has_comma = at > 1 and steps[at - 1] == ","
        before, rest = steps[at - 1 - has_comma] if at else "", steps[at:]
        value = told[before] if isinstance(before, int) else None
        if value and _strays(value, rest, told, clause, has_comma):
            return False
        if step in (SUBJECT, OWNER):
            clause = _Clause(step, at_subject=step == SUBJECT)
        elif step in (",", "and") and value and (rest[1] in ("a", "with") or _shape(rest[1:], told) == "object"):
            clause.is_listing = step == "," and rest[1] != "with"
            clause.in_aside |= rest[1] == "with"
        elif step in _RELATIVES and before not in ("", "and"):
            is_anothers = is_person and value and _may_be_somebody(value)
            if not clause.at_subject or is_anothers or (step != "whose" and is_person != (step == "who")):
                return False
            clause.at_subject = False
        elif step == "and" and starts_a_verb(rest[1:], told):
            if (
                clause.mention == OWNER
                or clause.is_listing
                or ((clause.is_closed or clause.in_aside) and not has_comma)
            ):
                return False
            clause.is_closed = not (clause.at_subject and _shape(rest[1:], told) == "passive")
            clause.at_subject &= not clause.is_closed
        elif step in _VERBS or (before in (SUBJECT, ")") and starts_a_verb(rest, told)):
            clause.at_subject, clause.is_closed = False, clause.is_closed and not has_comma
        clause.at_subject |= clause.mention != OWNER and _names_the_subject(steps, at, told)
    return True


def _strays(value: Told, rest: Sequence[Step], told: Sequence[Told], clause: _Clause, has_comma: bool) -> bool:
    """Say whether a phrase with no verb of its own would go with the value before it."""
    if rest[0] == "with":
        return not clause.at_subject and (clause.mention == OWNER or not has_comma)
    if rest[0] == "the" and has_comma:
        return not clause.at_subject and _may_be_somebody(value) and SUBJECT not in rest
    if rest[0] != AFTER and _shape(rest, told) not in ("passive", "phrase", "noun"):
        return False
    phrase = told[int(rest[1])]
    if phrase.statement.is_place and (value.statement.is_place or value.statement.wording.preposition == "near"):
        return False
    if clause.at_subject:
        return rest[0] == AFTER and phrase.own.after.startswith("of ") and _may_be_somebody(value)
    return not (has_comma and rest[0] == OWN and phrase.own.shape == value.own.shape)


def _shape(steps: Sequence[Step], told: Sequence[Told]) -> str:
    """Return the shape of the own words that some steps begin with, if they do."""
    return told[int(steps[1])].own.shape if steps[0] == OWN else ""


def starts_a_verb(steps: Sequence[Step], told: Sequence[Told], finite: bool = False) -> bool:
    """Say whether some steps begin with a verb. A frame's participle is none that is `finite`."""
    shapes = ("verb",) if finite else ("verb", "passive")
    return steps[0] in _VERBS or _shape(steps, told) in shapes or str(steps[0]).endswith("ed")


def _names_the_subject(steps: Sequence[Step], at: int, told: Sequence[Told]) -> bool:
    """Say whether a step belongs to the noun in "is a poet"."""
    step = steps[at]
    if isinstance(step, int) and steps[at - 1] not in (BEFORE, AFTER):
        return told[step].statement.wording.classifies or told[step].own.shape == "noun"
    return step == NOUN or (step == "a" and steps[at - 1] in BEING)


def _may_be_somebody(told: Told) -> bool:
    statement = told.statement
    is_noun = statement.wording.classifies or told.own.shape == "noun" or is_countable(statement)
    return not (is_noun or statement.is_place or statement.wording.type in _TIMES)
