"""Clauses: clefts, short answers, and the list that follows a colon."""

from dataclasses import replace
from typing import Any

from realizer.english import usage
from realizer.english.lexicon import Lexicon
from realizer.forms.agreement import is_human
from realizer.forms.nodes import (
    ROLES,
    Clause,
    Coordination,
    Gap,
    LogicalForm,
    Noun,
    Prep,
    Pronoun,
    Wh,
    is_clausal,
    is_focused,
)
from realizer.forms.polarity import is_negative

# The keys that belong to the whole sentence, and so move to the "be" of a cleft, with their defaults.
_OF_THE_SENTENCE = {
    key: getattr(Clause, key)
    for key in "mood opener vocative polite tag exclaim position quoted bracketed colon".split()
}


def prepared(clause: Clause, lexicon: Lexicon, *, is_root: bool) -> Clause:
    if clause.elide:
        return _short_answer(clause)
    if is_root and clause.word in usage.words("verbs.of_greeting") and _is_greeting(clause):
        clause = replace(clause, agent=Pronoun(word="I", silent=True), mood=None)
    for role, word in (("recipient", "to"), ("beneficiary", "for")):
        if (fronted := getattr(clause, role)) is not None and fronted.position == "front":  # "To whom did you write?"
            phrase = Prep(word=word, object=replace(fronted, position=None), position="front")
            changes: dict[str, Any] = {role: None, "modifiers": (*clause.modifiers, phrase)}
            clause = replace(clause, **changes)
    if isinstance(subject := clause.agent, Clause) and not (subject.mood or subject.form) and _asks(subject):
        clause = replace(clause, agent=replace(subject, mood="question"))  # "Here is what I found"
    if clause.colon is None:
        clause = _with_colon(clause, is_root=is_root)
    return _cleft(clause, lexicon) if clause.cleft else clause


def _asks(clause: Clause) -> bool:
    """Whether a clause has a question word of its own. None can leave a subject, so it stays there."""
    return any(isinstance(child, Wh) for _, child in clause.children())


def _is_greeting(clause: Clause) -> bool:
    addressed = clause.theme or clause.recipient
    plain = not (clause.agent or clause.voice or clause.tense or clause.modal or clause.perfect or clause.form)
    return plain and clause.mood in (None, "command") and isinstance(addressed, Pronoun) and addressed.word == "you"


def _short_answer(clause: Clause) -> Clause:
    """Keep the negation of what is left out ("I have nothing": "I do not"), and front "so" and "neither"."""
    inverting = [modifier for modifier in clause.modifiers if modifier.word in usage.words("adverbs.inverting")]
    if inverting:
        modifiers = tuple(replace(m, position="front") if m in inverting else m for m in clause.modifiers)
        return replace(clause, modifiers=modifiers, negated=clause.negated and inverting[0].word == "so")
    is_passive = clause.voice == "passive" or (clause.agent is None and clause.voice is None)
    subject = "theme" if is_passive and clause.theme is not None else "recipient" if is_passive else "agent"
    unsaid = [getattr(clause, role) for role in ROLES if role != subject or clause.existential]
    unsaid += [modifier for modifier in clause.modifiers if modifier.word not in usage.words("adverbs.negative")]
    return replace(clause, negated=True) if any(map(is_negative, unsaid)) else clause


def _with_colon(clause: Clause, *, is_root: bool) -> Clause:
    """Move a role's colon, or an object that is a bulleted list, to the end of the clause."""
    for role in ROLES:
        child = getattr(clause, role)
        if child is None:
            continue
        if child.colon is not None and not is_clausal(child):
            changes: dict[str, Any] = {role: replace(child, colon=None)}
            return replace(clause, colon=child.colon, **changes)
        is_object = role == "attribute" or (
            role == "theme" and clause.voice != "passive" and (clause.agent or clause.mood == "command")
        )
        if is_root and is_object and isinstance(child, Coordination) and (child.bulleted or child.numbered):
            changes = {role: None, "dative": "pp"}
            return replace(clause, colon=child, **changes)
    return clause


def _cleft(clause: Clause, lexicon: Lexicon) -> Clause:
    """Split a clause around its focus: "It was Ana who paid", "What I need is a receipt".

    The result is a clause of "be" whose attribute is the focus. With `cleft="it"` its complement is the rest.
    """
    key, focus = _focus_of(clause)
    if focus is None or clause.mood in ("command", "suggestion") or clause.existential:
        return replace(clause, cleft=None)
    outer: dict[str, Any] = {key: getattr(clause, key) for key in _OF_THE_SENTENCE}
    outer |= {"word": "be", "attribute": focus, "tense": "past" if clause.tense == "past" else "present"}
    inner: dict[str, Any] = {**_OF_THE_SENTENCE, "cleft": None, "tense": clause.tense or "present"}
    if key == "modifiers":  # "It was on Friday that we left"
        rest = replace(clause, modifiers=tuple(m for m in clause.modifiers if m is not focus), **inner)
        return Clause(agent=Pronoun(word="it"), complement=rest, cleft="it", **outer)
    if key == "complement":
        inner["complement"], key = None, "theme"
    inner[key] = Gap()
    if clause.cleft == "it" and not is_clausal(focus):
        return Clause(agent=Pronoun(word="it"), complement=replace(clause, **inner), cleft="it", **outer)
    human = is_human(focus, lexicon)
    if human or (key != "theme" and human is None):  # "The one who paid was Ana"
        return Clause(agent=Noun(word="one", det="the", animate=human, modifiers=(replace(clause, **inner),)), **outer)
    inner |= {key: Wh(word="what"), "mood": "question"}
    return Clause(agent=replace(clause, **inner), **outer)


def _focus_of(clause: Clause) -> tuple[str, LogicalForm | None]:
    """Return the role or modifier that holds the focus. Where none does, "it" takes the agent and "what" the theme."""
    candidates = [
        (key, child)
        for key, child in clause.children()
        if key in ("agent", "theme", "recipient", "beneficiary", "modifiers")
        or (key == "complement" and not clause.theme)
    ]
    candidates.sort(key=lambda pair: pair[0] != ("agent" if clause.cleft == "it" else "theme"))
    focused = (pair for pair in candidates if any(map(is_focused, pair[1].walk())))
    return next(focused, None) or next((pair for pair in candidates if pair[0] != "modifiers"), ("", None))
