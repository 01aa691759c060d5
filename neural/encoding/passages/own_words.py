"""A statement in its frame's own words, cut so that the network can place it without knowing what it means.

    Salt was directed by Al Roe.     lead "was"    clause "directed by Al Roe"    shape "passive"
    Salt has a budget of $2 million. lead "has"    clause "a budget of $2 million" shape "object"
    Salt's sequel is Pepper.         lead OWNER    clause "sequel is Pepper"      shape "owned"

The grammar says the statement alone, about a stand-in, and its sentence is cut after the lead. From those pieces the
network can write "Salt is a film directed by Al Roe, with a budget of $2 million."
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from realizer.english.closed_classes import ARTICLES, PREPOSITIONS
from realizer.forms.nodes import LogicalForm
from realizer.tables import SentencePlan
from realizer.tables.build.filling import phrase_text
from realizer.tables.frames.placeholders import Shown
from realizer.tables.frames.vocabulary import pattern
from realizer.tables.frames.wording import Wording
from realizer.tables.interpret.statements import Statement
from realizer.tables.planning.outline import Outline

Say = Callable[[LogicalForm], str]

OWNER = "<owner>"
BEING = ("has been", "had been", "will be", "is", "was")
HAVING = ("does not have", "did not have", "will have", "has", "had")
_STAND_IN, _NOUN = "Qoq", "thing"
_SENTENCE = re.compile(rf"{_STAND_IN}('s| {'| '.join((*BEING, *HAVING))}|) (.+)\.")
_MAX_BEFORE = 4  # values
_SET_OFF = re.compile(r"[^,]*[A-Z][^,]*(, [A-Z\d][^,()]*)+")  # "Bath, Maine" and "May 4, 1950"


class OwnWords(NamedTuple):
    """`before` and `after` are what the frame puts beside the subject's noun, if anything: "four-star", "(ID 7)".

    The shape is "passive", "phrase", "noun" or "adjective" after a lead of `BEING`, "object" or "perfect" after one of
    `HAVING`, "owned" after `OWNER`, and "verb" where there is no lead.
    """

    lead: str
    shape: str
    clause: str
    before: str
    after: str


def own_words(statement: Statement, plan: SentencePlan, say: Say) -> OwnWords | None:
    """Return a statement's own words, or None if its clause does not begin with the subject. `plan` gives the tense."""
    found = _SENTENCE.fullmatch(_said(Outline(((statement,),)), plan, say))
    if not found or _STAND_IN in found[2]:
        return None
    lead, clause = OWNER if found[1] == "'s" else found[1].strip(), _with_own_stop(found[2], statement)
    after = _after(statement, plan, say)
    return OwnWords(
        lead, _shape(lead, clause, statement.wording), clause, _before(statement), after * (after != clause)
    )


def is_set_off(text: str) -> bool:
    """Say whether a value ends in a part between commas, so that a comma must follow it."""
    return _SET_OFF.fullmatch(text) is not None and not pattern("runs_on").search(text.partition(", ")[2])


def ends_set_off(words: str, statement: Statement) -> bool:
    """Say whether some own words end in such a value."""
    return any(words.endswith(text) and is_set_off(text) for text in _values(statement))


def beside_noun(statement: Statement, start: str) -> Wording | None:
    """Return the wording that stands "before" or "after" the subject's noun, or as an "aside"."""
    fits = not statement.qualified and statement.answer is not False
    return next((option for option in statement.options if fits and option.start == start), None)


def _said(outline: Outline, plan: SentencePlan, say: Say) -> str:
    entity = replace(plan.entity, name=Shown(_STAND_IN), short=None, pronoun=None)
    return say(replace(plan, outline=outline, entity=entity, pronoun=None, device="").form)


def _values(statement: Statement) -> list[str]:
    items = [item for each in (statement, *statement.partners) for item in each.items]
    return [text for item in items for text in item.texts]


def _with_own_stop(words: str, statement: Statement) -> str:
    """Give back the stop that a value shared with its sentence: "Washington, D.C."."""
    return f"{words}." if any(text and f"{words}.".endswith(text) for text in _values(statement)) else words


def _shape(lead: str, clause: str, wording: Wording) -> str:
    first = clause.partition(" ")[0]
    if lead in HAVING:
        return "object" if wording.verb == "have" and first not in ("had", "not") else "perfect"
    if lead not in BEING:
        return "owned" if lead else "verb"
    if wording.passive and wording.type and first != "not":
        return "passive"
    return "phrase" if first in PREPOSITIONS else "noun" if first in ARTICLES else "adjective"


def _before(statement: Statement) -> str:
    """So "45 minutes" gives "45-minute", a citizenship of Belgium "Belgian", and two genres "horror comedy"."""
    items = statement.items
    if statement.qualified or len(items) > _MAX_BEFORE or items[0].shown.plural:
        return ""
    if len(items) > 1:
        kinds = {each.type for each in statement.frame.wordings if each.start == "before"}
        stacks = statement.wording.type in kinds and statement.frame.role is None  # not "a French German painter"
        words = [word for item in items for word in item.shown.text.split()]
        return " ".join(words) if stacks and len(set(words)) == len(words) else ""  # nor "first person third person"
    wording = beside_noun(statement, "before")
    return phrase_text(statement.reworded(wording)) if wording and not wording.partners else ""


def _after(statement: Statement, plan: SentencePlan, say: Say) -> str:
    if (aside := beside_noun(statement, "aside")) and not aside.partners and len(statement.items) == 1:
        return f"({phrase_text(statement.reworded(aside))})"
    wording = beside_noun(statement, "after")
    if wording is None or wording.partners or statement.partners:
        return ""
    text = _said(Outline(noun=_NOUN, after=((statement.reworded(wording),),)), plan, say)
    return _with_own_stop(text.partition(f" {_NOUN}")[2].lstrip(", ")[:-1], statement)
