"""Decide whether a clause is finite, an infinitive or a gerund, and which word introduces it.

The same `{"verb": "leave"}` is "to leave" under "want", "leaving" under "avoid", and "on leaving" under "insist". With
a subject of its own under "hope" it is finite: "hope that she leaves".
"""

from typing import NamedTuple

from realizer.english import usage
from realizer.english.lexicon import Lexicon
from realizer.forms.nodes import Clause
from realizer.tag.projection.places import Place


class Embedding(NamedTuple):
    form: str
    marker: str = ""  # "for" before an infinitive's subject, or the preposition that governs a gerund


FINITE = Embedding("finite")
_FOR_INFINITIVE = Embedding("infinitive", "for")


def embedding(clause: Clause, place: Place, lexicon: Lexicon, *, relative: bool) -> Embedding:
    """Return the form that a clause takes in its place."""
    if clause.form == "infinitive":
        return _FOR_INFINITIVE if _takes_for(place) else Embedding("infinitive")
    if clause.form is not None:
        chosen = _governed(clause, place, lexicon) if place.role == "complement" else None
        if chosen and chosen.form == clause.form:
            return chosen
        subjunctive = clause.form == "bare" and chosen is not None and _own_subject(clause)
        takes_bare = lexicon.complement_form(place.governor, True) == ("bare", None)
        return Embedding(clause.form, "that" if subjunctive and not takes_bare else "")
    if place.role in ("root", "proportion") or relative or clause.tense or clause.modal:
        return FINITE
    has_subject = clause.agent is not None or clause.theme is not None or bool(clause.existential)
    if clause.mood == "question":
        return FINITE if has_subject or clause.attribute is not None else Embedding("infinitive")
    if clause.mood in ("command", "suggestion"):
        return Embedding("infinitive")
    if place.role == "subordinate":
        if place.governor in usage.words("conjunctions.of_purpose"):
            return _FOR_INFINITIVE
        return FINITE if has_subject or clause.attribute is not None else Embedding("gerund")
    if place.role == "complement":
        return _governed(clause, place, lexicon)
    if place.role == "object":
        return Embedding("gerund")
    if place.role == "adverbial":
        return _FOR_INFINITIVE
    if _own_subject(clause):
        return FINITE
    return Embedding("gerund") if place.role == "subject" else _FOR_INFINITIVE


def _own_subject(clause: Clause) -> bool:
    if clause.voice == "passive":
        promoted = {"theme": clause.theme, "recipient": clause.recipient or clause.beneficiary}
        return bool(promoted[clause.promote] if clause.promote else clause.theme or clause.recipient)
    return clause.agent is not None or bool(clause.existential)


def _takes_for(place: Place) -> bool:
    """Whether an infinitive's subject needs "for": "easy for you to do", but "want you to do"."""
    return not (place.role == "complement" and place.governor_kind == "verb") or place.governor in usage.words(
        "verbs.with_for"
    )


def _governed(clause: Clause, place: Place, lexicon: Lexicon) -> Embedding:
    if place.governor_kind == "degree":
        return _FOR_INFINITIVE
    subject, transitive = _own_subject(clause), place.governor_kind == "transitive"
    if subject and place.governor in usage.words("verbs.demanding") and not clause.existential:
        return Embedding("bare", "that")
    if subject and (transitive or place.governor in usage.words("verbs.with_that")):
        return FINITE
    passive = clause.voice == "passive" and place.governor in usage.words("verbs.with_for_passive")
    if subject and (passive or place.governor in usage.words("verbs.with_for")):
        return _FOR_INFINITIVE
    known = lexicon.complement_form(
        place.governor, transitive or subject, "verb" if transitive else place.governor_kind
    )
    form, preposition = known or ("finite" if subject else "infinitive", None)
    if form == "finite" and not subject and (clause.theme is None or transitive):
        form = "infinitive"
    if form == "infinitive" and _takes_for(place):
        return _FOR_INFINITIVE
    return Embedding(form, preposition or "")
