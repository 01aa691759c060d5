"""The anchors of an S-tree: operator, "not", "to", auxiliaries and verb."""

from realizer.english.orthography import Clitic
from realizer.english.verb_group import contracted_negative
from realizer.forms.nodes import Pronoun
from realizer.tag.phrases import Parts, Slot
from realizer.tag.projection.adjuncts import NEGATIVE_ADVERBS
from realizer.tag.projection.clause_features import ClauseFeatures


def verb_slots(clause: ClauseFeatures, before_verb: Parts, *, stranded: bool) -> list[Slot]:
    """Return a clause's verbal slots. A `stranded` operator has nothing after it, so it cannot contract."""
    node, (_, auxiliaries, verb) = clause.node, clause.group
    inverted = clause.inverted and not clause.shares_subject
    operator, negated = _operator(clause, inverted=inverted, stranded=stranded)
    lead: tuple[str, ...] = (clause.conjunct.correlative,) if clause.conjunct and clause.conjunct.correlative else ()
    if node.elide:
        lead += tuple(modifier.word for modifier in node.modifiers if modifier.word in NEGATIVE_ADVERBS)
    slots = []
    if operator:
        words = (operator,) if verb and not node.elide else (operator, *lead) if inverted else (*lead, operator)
        slots.append(Slot("op:inverted" if inverted else "op", words))
    if negated:
        slots.append(Slot("neg", ("not",)))
    if clause.form == "infinitive" and not clause.leans:
        slots.append(Slot("to", ("to",)))
    if node.elide and (operator or clause.form == "infinitive"):
        return [*slots, Slot("aux", ("to",))] if node.modal == "ought to" else slots
    if verb == "born" and (not clause.voice.passive or node.agent is not None):
        verb = "borne"
    if before_verb and auxiliaries[-1:] == ("being",):
        auxiliaries, verb = auxiliaries[:-1], f"being {verb}"
    if auxiliaries:
        slots.append(Slot("aux", auxiliaries))
    if verb:
        slots.append(Slot("head", (*before_verb, *lead, verb)))
    return slots


def _operator(clause: ClauseFeatures, *, inverted: bool, stranded: bool) -> tuple[str, bool]:
    """Return the operator as it is written, and whether "not" is still a word of its own."""
    operator, negated, contracts = clause.group.operator, clause.negated, clause.p.contractions
    if not operator:
        return "", negated
    if negated and contracts and (short := contracted_negative(operator, inverted=inverted)):
        return short, False
    if negated and operator == "can" and not inverted:
        return "cannot", False
    has_host = clause.subject is None or isinstance(clause.subject, Pronoun) or clause.node.existential
    unstressed = not (inverted or clause.node.emphatic or (stranded and not negated))
    return Clitic(operator) if contracts and has_host and unstressed else operator, negated
