"""Whether each clause of a sentence will be read as being about the subject.

Every fact can be in its right words, and the sentence still mislead, because a reader hangs a clause on the nearest
thing that fits:

    Its currency was the crown and ceased to exist in 1918.     the currency ceased
    The booking is for a double room that cost $90.             the room cost
    Nemo is a character created by Al Roe who lives in Bath.    Al Roe lives
"""

from collections.abc import Sequence

from neural.encoding.passages.own_words import BEING, HAVING, OWNER
from neural.encoding.passages.passage import Told, is_countable
from neural.encoding.passages.steps import AFTER, BEFORE, NOUN, OWN, SUBJECT, Step

_RELATIVES = ("that", "which", "who", "whose")
_MENTIONS = (SUBJECT, OWNER)
_VERBS = frozenset(lead.split()[0] for lead in (*BEING, *HAVING))
_TIMES = ("date", "year")


def is_attached(steps: Sequence[Step], told: Sequence[Told], is_person: bool) -> bool:
    """Say whether every relative clause, participle and further verb of a sentence belongs to its subject."""
    steps = [step for step in steps if step != "also"]
    mention: Step = ""
    at_subject = True  # all since the subject's name or its noun has been a part of that phrase
    is_closed = False  # the clause has had an "and" between verbs
    for at, step in enumerate(steps[:-1]):
        before = steps[at - 2] if at > 1 and steps[at - 1] == "," else steps[at - 1] if at else ""
        if step in _MENTIONS:
            mention, at_subject, is_closed = step, step == SUBJECT, False
        elif step in _RELATIVES and before not in ("", "and"):
            is_anothers = is_person and isinstance(before, int) and _may_be_somebody(told[before])
            if not at_subject or is_anothers or (step != "whose" and is_person != (step == "who")):
                return False
            at_subject = False
        elif step == "and" and _starts_a_verb(steps[at + 1 :], told):
            if mention == OWNER or (is_closed and steps[at - 1] != ","):
                return False
            is_closed = not (at_subject and _shape(steps[at + 1 :], told) == "passive")
            at_subject &= not is_closed
        elif step == OWN and isinstance(before, int) and _shape(steps[at:], told) == "passive":
            if not at_subject and told[before].own.shape != "passive":
                return False
        elif step in _VERBS or (before in (SUBJECT, ")") and _starts_a_verb(steps[at:], told)):
            at_subject, is_closed = False, is_closed and steps[at - 1] != ","
        at_subject |= mention != OWNER and _names_the_subject(steps, at, told)
    return True


def _shape(steps: Sequence[Step], told: Sequence[Told]) -> str:
    """Return the shape of the own words that some steps begin with, if they do."""
    return told[steps[1]].own.shape if steps[0] == OWN and isinstance(steps[1], int) else ""


def _starts_a_verb(steps: Sequence[Step], told: Sequence[Told]) -> bool:
    return steps[0] in _VERBS or _shape(steps, told) in ("verb", "passive") or str(steps[0]).endswith("ed")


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
