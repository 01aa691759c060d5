"""The decisions about a clause that come before its leaves: form, voice, subject, fronting, inversion and verbs.

For `{"verb": "send", "tense": "past", "theme": {"wh": "what"}, "agent": "she"}` at the root, the form is finite, the
voice active, the subject "she" and the fronted phrase "what". The clause is inverted, so its verbs are "did" and
"send".
"""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from realizer.english import usage
from realizer.forms.agreement import PLURAL, SINGULAR, agreement, pronoun_for
from realizer.forms.nodes import Clause, Coordination, Gap, LogicalForm, Noun, Numeral, Pronoun, Value, Wh, is_clausal
from realizer.tag.projection import movement
from realizer.tag.projection.adjuncts import inverts
from realizer.tag.projection.arguments import voice
from realizer.tag.projection.embedding import embedding
from realizer.tag.projection.places import Place
from realizer.tag.projection.rewrites import plain_clause
from realizer.tag.verb_group import VerbGroup, verb_group

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_ADDRESSED = {"command": Pronoun(word="you"), "suggestion": Pronoun(word="we")}


@dataclass(slots=True)
class Conjunct:
    """How a clause stands among coordinated ones."""

    node: LogicalForm  # the member as written, before it inherited the shared keys
    first: "ClauseFeatures | None" = None
    correlative: str = ""  # "either", said before the verb
    inverted: bool = False  # after "nor"
    may_lean: bool = False  # every clause so far has the same auxiliaries
    negated_once: bool = False  # the first clause's "not" covers it: "does not eat or drink"
    gapped: bool = False  # it is one of clauses that say their verb once: "sent $20 to Ana and $30 to Lee"


class ClauseFeatures:
    """The form, voice, subject, fronted phrase, inversion and verbs of one clause in its place."""

    def __init__(self, p: "Projector", node: Clause, place: Place, conjunct: Conjunct | None = None) -> None:
        self.source = conjunct.node if conjunct else node
        node = _with_understood_theme(p, plain_clause(node), place)
        node = _in_parallel(p, node) if conjunct and conjunct.gapped else node
        self.p, self.node, self.place, self.conjunct = p, node, place, conjunct
        self.negated = bool(node.negated)
        self.leans = False  # whether an earlier clause says its auxiliaries: "can stop and (can) go"
        self.root = place.role == "root"
        self.relative = place.role == "relative" and movement.find(node, movement.is_gap) is not None
        self.form, self.marker = embedding(node, place, p.lexicon, relative=self.relative)
        self.addressed = _ADDRESSED.get(node.mood or "") if self.root and self.form == "finite" else None
        self.orders = self.addressed is not None and not node.modal
        self.voice = voice(p, node, states=self.form == "finite" and self.addressed is None, form=self.form)
        self.subject: LogicalForm | None = getattr(node, self.voice.role)
        if self.subject is None and not self.orders:
            self.subject = self.addressed or self._understood_subject()
        self.front = self._find_front()
        first = conjunct.first if conjunct else None
        self.shares_subject = (
            first is not None
            and first.subject is self.subject
            and (first.form, first.orders) == (self.form, self.orders)
        )
        asked = node.mood == "question" and not self.relative
        self.question = asked or (self.front is not None and not self.relative and place.role != "proportion")
        self.inverted = self.form == "finite" and not self.orders and self._inverts()
        self.group = self._verb_group()
        if first is not None and self.shares_subject:
            self._share_with(first)

    def _understood_subject(self) -> LogicalForm | None:
        """Return a pronoun for the subject that a finite embedded clause has to say: "I hope that I can come"."""
        understood = self.place.subject
        if self.form != "finite" or understood is None or self.voice.passive or self.node.existential:
            return None
        if self.conjunct and self.conjunct.first:
            return self.conjunct.first.subject
        plural = agreement(understood, self.p.lexicon).plural
        return Pronoun(word=pronoun_for(understood, self.p.lexicon) or "they", plural=plural)

    def _find_front(self) -> LogicalForm | None:
        subject = None if self.node.existential else self.subject
        if self.relative:
            return movement.fronted(self.node, subject, movement.is_gap)
        if self.place.role == "proportion":
            return movement.fronted(self.node, subject, movement.compares)
        if self.p.has_wh and not self.orders and (self.root or self.node.mood == "question"):
            return movement.fronted(self.node, subject, movement.asks if self.root else movement.is_wh)
        return None

    def _inverts(self) -> bool:
        if self.conjunct and self.conjunct.inverted:
            return True
        if not self.root:
            return False
        if self.question:
            return self.front is None or self.front is not self.subject or bool(self.node.existential)
        fronted = [modifier for modifier in self.node.modifiers if modifier.position == "front"]
        if any(inverts(modifier) or (modifier.word == "so" and self.node.elide) for modifier in fronted):
            return True
        return any(modifier.word in ("here", "there") for modifier in fronted) and self._presents()

    def _presents(self) -> bool:
        """Whether a fronted "here" is all that a plain "be" says of a noun: "Here is your receipt"."""
        node = self.node
        simple = not (node.modal or node.perfect or node.negated or node.existential) and node.tense != "future"
        return node.word == "be" and simple and node.attribute is None and not isinstance(self.subject, Pronoun)

    def referent(self) -> LogicalForm | None:
        """Return what the verb agrees with and reflexives refer to."""
        if isinstance(self.subject, Gap):
            return self.p.antecedents.get(id(self.subject))
        if self.subject is None and self.form != "finite":
            return self.place.subject
        return self.subject or self.addressed

    def _verb_group(self) -> VerbGroup:
        node, p = self.node, self.p
        if self.orders:
            plain = Clause(word=node.word, perfect=node.perfect, progressive=node.progressive)
            group = verb_group(plain, "bare", PLURAL, p.lexicon, passive=self.voice.passive, supported=False)
            supported = node.negated or node.emphatic or node.elide
            return group._replace(operator="do") if supported and not self.lets() else group
        referent = self.referent()
        if isinstance(referent, Wh) and node.word == "be" and isinstance(node.attribute, Noun):
            referent = node.attribute  # "Who are the guests?"
        if node.existential and isinstance(referent, Coordination) and not is_clausal(referent):
            referent = referent.members[0]  # "There is a bus and a train"
        if referent is None:
            agrees = PLURAL if node.voice == "active" else SINGULAR
        else:
            agrees = agreement(referent, p.lexicon, verb_first=self.inverted or bool(node.existential))
        if isinstance(referent, Value | Numeral) and _counts_things(referent, node):
            agrees = PLURAL
        if self.place.unreal and node.tense == "past":
            agrees = PLURAL  # "if I were you"
        supported = bool(self.inverted or node.negated or node.emphatic or node.elide)
        return verb_group(node, self.form, agrees, p.lexicon, passive=self.voice.passive, supported=supported)

    def lets(self) -> bool:
        """Whether an order is said with "let": a suggestion, or a passive command about someone else."""
        return self.node.mood == "suggestion" or (self.voice.passive and not self.subject_is_addressed())

    def subject_is_addressed(self) -> bool:
        subject = self.subject
        if subject is None:
            return True
        same = isinstance(subject, Pronoun) and self.addressed is not None and subject.word == self.addressed.word
        return same and not subject.modifiers

    def _share_with(self, first: "ClauseFeatures") -> None:
        """Leave out the auxiliaries that an earlier clause with the same subject has said."""
        node, verb = self.node, self.group.verb
        may_lean = self.conjunct is not None and self.conjunct.may_lean
        covered = self.conjunct is not None and self.conjunct.negated_once and first.node.negated
        negated = (node.negated or first.node.negated) and not covered
        if self.front is not None and self.front is not first.front and not isinstance(self.front, Gap):
            self.shares_subject = False
        elif verb and first.group.verb and self.group[:2] == first.group[:2] and not negated and may_lean:
            self.group, self.negated, self.leans = VerbGroup("", (), verb), False, True
        elif self.inverted or first.inverted:
            self.shares_subject = False


def _counts_things(number: Value | Numeral, clause: Clause) -> bool:
    """Whether a bare number as the subject stands for that many things: "Of the 80, 12 were invited"."""
    of_some = any(modifier.kind == "prep" and modifier.word in ("of", "out of") for modifier in clause.modifiers)
    if isinstance(number, Numeral):
        return of_some and (
            number.word in usage.words("nouns.several") or (number.word.isdigit() and number.word != "1")
        )
    is_count = number.unit is None and number.amount > 1 and not number.modifiers
    return is_count and (of_some or clause.word != "be")


def _with_understood_theme(p: "Projector", node: Clause, place: Place) -> Clause:
    """Under another verb, a passive with only a recipient is about that verb's subject: "asked to be referred to Ana".

    A verb whose recipient needs no preposition is different: "wants Ana to be told".
    """
    if node.voice != "passive" or node.theme or node.promote or node.recipient is None or place.subject is None:
        return node
    finite = node.tense or node.modal or node.form == "finite"
    return node if finite or p.choices.takes_bare_recipient(node.word) else replace(node, promote="theme")


def _in_parallel(p: "Projector", node: Clause) -> Clause:
    """Give a gapped clause the shape that all its sisters have: prepositions where it can, and modifiers last."""
    point = "dative" if node.recipient else "beneficiary"
    marked = "pp" in p.choices.gate(point, node.word).options and node.word not in usage.words("verbs.of_charging")
    dative = node.dative or ("pp" if marked else "np")
    modifiers = tuple(m if m.position or m.kind == "adv" else replace(m, position="end") for m in node.modifiers)
    return replace(node, dative=dative, modifiers=modifiers)
