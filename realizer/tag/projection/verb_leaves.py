"""The anchors of an S-tree: operator, "not", "to", auxiliaries and verb."""

from realizer.english import usage
from realizer.english.orthography import CLOSE_FOCUS, OPEN_FOCUS, Clitic
from realizer.forms.nodes import Coordination, Money, Noun, Prep, Pronoun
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
        lead += tuple(
            modifier.word
            for modifier in node.modifiers
            if modifier.word in usage.words("adverbs.negative") and modifier.position != "front"
        )
    # A clause's focus falls on "not", else on an emphatic or lone operator, else on the verb.
    on_operator = node.focus and not negated and bool(clause.negated or node.emphatic or node.elide or not verb)
    leaves = []
    if operator:
        words = (operator,) if verb and not node.elide else (operator, *lead) if inverted else (*lead, operator)
        leaves.append(Leaf("op:inverted" if inverted else "op", _stressed(words, on_operator)))
    if negated:
        leaves.append(Leaf("neg", _stressed(("not",), node.focus)))
    if clause.form == "infinitive" and not clause.leans:
        leaves.append(Leaf("to", ("to",)))
    if node.elide and (operator or clause.form == "infinitive"):
        rest = (node.modal or "").partition(" ")[2] if (node.modal or "").startswith(("ought", "be ")) else ""
        return [*leaves, Leaf("aux", (rest,))] if rest else leaves  # "I ought to", "It is going to"
    if verb == "born" and not _is_birth(clause):
        verb = "borne"
    if before_verb and auxiliaries[-1:] == ("being",):
        auxiliaries, verb = auxiliaries[:-1], f"being {verb}"
    if auxiliaries:
        leaves.append(Leaf("aux", auxiliaries))
    if verb:
        leaves.append(
            Leaf("head", (*before_verb, *lead, *_stressed((verb,), node.focus and not (on_operator or negated))))
        )
    return leaves


def _stressed(words: tuple[str, ...], focused: bool) -> tuple[str, ...]:
    return (OPEN_FOCUS, *words, CLOSE_FOCUS) if focused else words


def _is_birth(clause: ClauseFeatures) -> bool:
    """Whether the participle of "bear" is "born". A cost is "borne", and so is anything that is borne by someone."""
    if not clause.voice.passive or clause.node.agent is not None or clause.node.particle:
        return False
    words = {f"{m.word} {m.object.word}" if isinstance(m, Prep) else m.word for m in clause.node.modifiers}
    if words & usage.words("adverbs.of_bearing"):
        return False
    subject = clause.referent() or clause.place.antecedent
    while isinstance(subject, Coordination):
        subject = subject.members[0]
    if not isinstance(subject, Noun):
        return not isinstance(subject, Money)
    head, lexicon = subject.word.rpartition(" ")[2], clause.p.lexicon
    return lexicon.singular(head) not in usage.words("nouns.burdens") and lexicon.noun_class(head) != "possession"


def _operator(clause: ClauseFeatures, *, inverted: bool, stranded: bool) -> tuple[str, bool]:
    """Return the operator as it is written, and whether "not" is still a word of its own."""
    operator, negated, contracts = clause.group.operator, clause.negated, clause.p.style.contractions
    if not operator:
        return "", negated
    if negated and contracts and (short := contracted_negative(operator, inverted=inverted)):
        return short, False
    if negated and operator == "can" and not inverted:
        return "cannot", False
    has_host = clause.subject is None or isinstance(clause.subject, Pronoun) or clause.node.existential
    unstressed = not (inverted or clause.node.emphatic or (stranded and not negated))
    return Clitic(operator) if contracts and has_host and unstressed else operator, negated
