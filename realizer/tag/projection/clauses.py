"""Clauses: the frame of an S-tree, with inversion, fronting and gaps as features of its slots."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from realizer.english.agreement import PLURAL, SINGULAR, agreement, pronoun_for
from realizer.english.orthography import Clitic
from realizer.english.verb_group import VerbGroup, contracted_negative, verb_group
from realizer.inputs.nodes import Clause, Conj, Gap, LogicalForm, Noun, Pronoun, Wh, is_clausal
from realizer.tag.phrases import Option, Parts, Phrase, Slot
from realizer.tag.projection import dialog, introducers, movement
from realizer.tag.projection.adjuncts import NEGATIVE_ADVERBS, adjuncts
from realizer.tag.projection.arguments import Arguments, voice
from realizer.tag.projection.embedding import embedding
from realizer.tag.projection.places import Place
from realizer.tag.projection.rewrites import lowered_pivot, plain_clause

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_ADDRESSED = {"command": Pronoun(word="you"), "suggestion": Pronoun(word="we")}


@dataclass(slots=True)
class Conjunct:
    """How a clause stands among coordinated ones."""

    node: LogicalForm  # the member as written, before it inherited the shared keys
    first: "ClauseFrame | None" = None
    correlative: str = ""  # "either", said before the verb
    inverted: bool = False  # after "nor"
    may_lean: bool = False  # every clause so far has the same auxiliaries
    negated_once: bool = False  # the first clause's "not" covers it: "does not eat or drink"


def clause(p: "Projector", node: Clause, place: Place) -> Phrase:
    return ClauseFrame(p, node, place).phrase()


class ClauseFrame:
    """Works out one clause's features, then its slots."""

    def __init__(self, p: "Projector", node: Clause, place: Place, conjunct: Conjunct | None = None) -> None:
        self.source = conjunct.node if conjunct else node
        node = plain_clause(node)
        self.p, self.node, self.place, self.conjunct = p, node, place, conjunct
        self.slots: list[Slot] = []
        self.alternations: list[list[Option]] = []
        self.before_verb: Parts = ()
        self.negated = bool(node.negated)
        self.leans = False  # on the auxiliaries of an earlier clause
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
        self.question = asked or (self.front is not None and not self.relative)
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
        fronted = {modifier.word for modifier in self.node.modifiers if modifier.position == "front"}
        return bool(fronted & NEGATIVE_ADVERBS) or (bool(fronted & {"here", "there"}) and self._presents())

    def _presents(self) -> bool:
        """Whether a fronted "here" is all that a plain "be" says of a noun: "Here is your receipt"."""
        node = self.node
        simple = not (node.modal or node.perfect or node.negated or node.existential) and node.tense != "future"
        return node.word == "be" and simple and node.attribute is None and not isinstance(self.subject, Pronoun)

    def _referent(self) -> LogicalForm | None:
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
            return group._replace(operator="do") if supported and not self._lets() else group
        referent = self._referent()
        if isinstance(referent, Wh) and node.word == "be" and isinstance(node.attribute, Noun):
            referent = node.attribute  # "Who are the guests?"
        if referent is None:
            agrees = PLURAL if node.voice == "active" else SINGULAR
        else:
            agrees = agreement(referent, p.lexicon, verb_first=self.inverted or bool(node.existential))
        supported = bool(self.inverted or node.negated or node.emphatic or node.elide)
        return verb_group(node, self.form, agrees, p.lexicon, passive=self.voice.passive, supported=supported)

    def _lets(self) -> bool:
        """Whether an order is said with "let": a suggestion, or a passive command about someone else."""
        return self.node.mood == "suggestion" or (self.voice.passive and not self._subject_is_addressed())

    def _subject_is_addressed(self) -> bool:
        subject = self.subject
        if subject is None:
            return True
        same = isinstance(subject, Pronoun) and self.addressed is not None and subject.word == self.addressed.word
        return same and not subject.modifiers

    def _share_with(self, first: "ClauseFrame") -> None:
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

    def phrase(self) -> Phrase:
        p, node = self.p, self.node
        referent = self._referent()
        self._introduce()
        self._subject()
        attached = []
        said_after = False
        if not node.elide:
            arguments = Arguments(p, lowered_pivot(node) if node.existential else node, self.voice, referent)
            self.slots += arguments.slots
            self.alternations += arguments.alternations
            said_after = bool(arguments.slots)
            if node.modifiers:
                attached = adjuncts(p, node, Place(subject=referent))
        self._verbs(stranded=node.elide or not (self.group.verb or said_after))
        please_inside = self.orders or (self.inverted and self.front is None and not node.elide)
        if node.polite and please_inside:
            self.slots.append(Slot("please", ("please",)))
        if node.opener or node.vocative or node.polite:
            attached += dialog.addressing(p, node, please=node.polite and not please_inside)
        if node.tag:
            attached.append(dialog.tag_question(p, node, referent, passive=self.voice.passive))
        return Phrase("S", node.word, self.source, self.slots, attached, self.alternations, self._kind())

    def _kind(self) -> str:
        if self.form != "finite":
            return self.form
        if self.shares_subject:
            return "conjunct"
        if self.root:
            return "command" if self.orders else "question" if self.question else "root"
        return "relative" if self.relative else "subordinate" if self.place.role == "subordinate" else "embedded"

    def _introduce(self) -> None:
        """Add the fronted phrase, or the word that opens an embedded clause."""
        p, node, front, head = self.p, self.node, self.front, self.place.antecedent
        if front is not None and self.shares_subject:
            p.moved.add(id(front))
        elif isinstance(front, Gap) and head is not None:
            if self.form == "finite":
                subject = front is self.subject and not node.existential
                self.alternations.append(introducers.relative_pronouns(p, node, front, head, subject=subject))
        elif front is not None and not (self.root and front is self.subject and not node.existential):
            if self.relative and head is not None:
                introducers.name_gap(p, front, head)
            if phrase := p.phrase(front, Place(case="subject" if front is self.subject else "object"), fronted=True):
                self.slots.append(Slot("wh" if self.root else "rel", (phrase,)))
            p.moved.add(id(front))
        elif front is None and not self.root and not self.shares_subject:
            self._complementize()

    def _complementize(self) -> None:
        subject_is_gone = isinstance(self.subject, Gap) or id(self.subject) in self.p.moved
        if self.place.role == "subordinate" and (self.place.governor == "whether" or not self.question):
            return
        if self.question or (self.form == "finite" and not subject_is_gone):
            options = introducers.complementizers(self.p, self.node, self.place, question=self.question)
            self.alternations.append(options if self.form == "finite" else options_named(options, "whether"))

    def _subject(self) -> None:
        p, node, subject = self.p, self.node, self.subject
        if self.orders and self._lets():
            us: Parts = ("let's",) if p.contractions else ("let", "us")
            said = () if self._subject_is_addressed() else p.slot("", subject, Place())
            self.slots.append(Slot("op", ("let", *said[0].parts) if said else us))
            return
        if self.shares_subject or (self.orders and self._subject_is_addressed()):
            return
        before = len(self.slots)
        first = self.conjunct.first if self.conjunct else None
        if first is not None and subject is not None and first.subject is subject and not node.existential:
            subject = Pronoun(word=pronoun) if (pronoun := pronoun_for(subject, p.lexicon)) else subject
        finite = (
            self.form == "finite" or self.marker == "that" or (self.form == "bare" and self.place.role != "complement")
        )
        place = Place("subject", "subject" if finite else "object", subject=None if finite else self._outer_subject())
        if node.existential:
            self.slots.append(Slot("subj", ("there",)))
            lowered = lowered_pivot(node) is not node
            self._pivot(() if node.elide or lowered else p.slot("obj", subject, Place()))
        elif subject is None:
            if self.form == "finite" and node.voice != "active":
                self.slots.append(Slot("subj", ("it",)))
        elif (phrase := p.phrase(subject, place)) is not None:
            if self._extraposes(subject, phrase):
                self.slots += [Slot("subj", ("it",)), *([] if node.elide else [Slot("extra", (phrase,))])]
            else:
                self.slots.append(Slot("subj", (phrase,)))
        if self.marker and (self.marker != "for" or self.form != "infinitive" or len(self.slots) > before):
            if not any(slot.label in ("rel", "wh") for slot in self.slots):
                self.slots.append(Slot("comp", (self.marker,)))

    def _pivot(self, said: tuple[Slot, ...]) -> None:
        """Add what "there" introduces, which belongs to the first "be": "there is a man waiting"."""
        if said and self.group.verb and (self.node.progressive or self.voice.passive):
            self.before_verb = said[0].parts
        elif said:
            self.slots.append(said[0] if self.node.theme in (None, self.subject) else said[0]._replace(label="extra"))

    def _outer_subject(self) -> LogicalForm | None:
        return self.place.subject if self.place.governor_kind == "verb" else None

    def _extraposes(self, subject: LogicalForm, phrase: Phrase) -> bool:
        clausal = is_clausal(subject.clause if isinstance(subject, Conj) else subject)
        if not clausal or subject.quoted or phrase.kind == "gerund":
            return False
        if is_clausal(self.node.attribute) or is_clausal(self.node.complement):
            return False
        free_relative = any(slot.label == "rel" for slot in phrase.slots)
        return not free_relative or (self.node.attribute is not None and self.node.attribute.kind == "adj")

    def _verbs(self, *, stranded: bool) -> None:
        node, slots = self.node, self.slots
        operator, auxiliaries, verb = self.group
        negated = self.negated
        inverted = self.inverted and not self.shares_subject
        if negated and operator:
            short = self.p.contractions and contracted_negative(operator, inverted=inverted)
            if short or (operator == "can" and not inverted):
                operator, negated = short or "cannot", False
        if (self.p.contractions and isinstance(self.subject or _ADDRESSED["command"], Pronoun)) or node.existential:
            if self.p.contractions and not (stranded and not negated) and not inverted and not node.emphatic:
                operator = Clitic(operator) if operator else ""
        lead: tuple[str, ...] = (self.conjunct.correlative,) if self.conjunct and self.conjunct.correlative else ()
        if node.elide:
            lead += tuple(m.word for m in node.modifiers if m.word in NEGATIVE_ADVERBS)
        if operator:
            words = (operator,) if verb and not node.elide else (operator, *lead) if inverted else (*lead, operator)
            slots.append(Slot("op:inverted" if inverted else "op", words))
        if negated:
            slots.append(Slot("neg", ("not",)))
        if self.form == "infinitive" and not self.leans:
            slots.append(Slot("to", ("to",)))
        if node.elide and (operator or self.form == "infinitive"):
            slots += [Slot("aux", ("to",))] if node.modal == "ought to" else []
            return
        if self.node.word == "bear" and verb == "born" and (not self.voice.passive or node.agent is not None):
            verb = "borne"
        if self.before_verb and auxiliaries[-1:] == ("being",):
            auxiliaries, verb = auxiliaries[:-1], f"being {verb}"
        if auxiliaries:
            slots.append(Slot("aux", auxiliaries))
        if verb:
            slots.append(Slot("head", (*self.before_verb, *lead, verb)))


def options_named(options: list[Option], name: str) -> list[Option]:
    """Return the one option of an alternation that a feature leaves open."""
    return [options[0]._replace(name=name, logprob=0.0, slots=(Slot("comp", (name,)),))]
