"""The anchors of an S-tree: operator, "not", "to", auxiliaries and verb."""

from realizer.english import usage
from realizer.english.orthography import Clitic
from realizer.forms.nodes import Pronoun
from realizer.tag.phrases import Leaf, Parts
from realizer.tag.projection.clause_features import ClauseFeatures
from realizer.tag.verb_group import contracted_negative


def verb_leaves(clause: ClauseFeatures, before_verb: Parts, *, stranded: bool) -> list[Leaf]:
    """Return a clause's verbal leaves. A `stranded` operator has nothing after it, so it cannot contract."""
    node, (_, auxiliaries, verb) = clause.node, clause.group
    inverted = clause.inverted and not clause.shares_subject
    operator, negated = _operator(clause, inverted=inverted, stranded=stranded)
    lead: tuple[str, ...] = (clause.conjunct.correlative,) if clause.conjunct and clause.conjunct.correlative else ()
    if node.elide:
        lead += tuple(modifier.word for modifier in node.modifiers if modifier.word in usage.words("adverbs.negative"))
    leaves = []
    if operator:
        words = (operator,) if verb and not node.elide else (operator, *lead) if inverted else (*lead, operator)
        leaves.append(Leaf("op:inverted" if inverted else "op", words))
    if negated:
        leaves.append(Leaf("neg", ("not",)))
    if clause.form == "infinitive" and not clause.leans:
        leaves.append(Leaf("to", ("to",)))
    if node.elide and (operator or clause.form == "infinitive"):
        return [*leaves, Leaf("aux", ("to",))] if node.modal == "ought to" else leaves
    if verb == "born" and (not clause.voice.passive or node.agent is not None):
        verb = "borne"
    if before_verb and auxiliaries[-1:] == ("being",):
        auxiliaries, verb = auxiliaries[:-1], f"being {verb}"
    if auxiliaries:
        leaves.append(Leaf("aux", auxiliaries))
    if verb:
        leaves.append(Leaf("head", (*before_verb, *lead, verb)))
    return leaves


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
