"""The leaves of a clause. Inversion and fronting show as leaves of their own: `op:inverted`, `wh` and `rel`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from realizer.english import orthography as marks
from realizer.english import usage
from realizer.forms.agreement import pronoun_for
from realizer.forms.nodes import Clause, Conj, Gap, LogicalForm, Name, Noun, Pronoun, is_clausal
from realizer.tag.constraints import PINS
from realizer.tag.phrases import Adjunct, Leaf, Option, Parts, Phrase
from realizer.tag.projection import dialog, introducers
from realizer.tag.projection.adjuncts import adjuncts, inverts, is_unreal
from realizer.tag.projection.arguments import Arguments
from realizer.tag.projection.clause_features import ClauseFeatures, Conjunct
from realizer.tag.projection.places import Place
from realizer.tag.projection.rewrites import lowered_pivot
from realizer.tag.projection.verb_leaves import verb_leaves

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector

_VERB_KEYS = ("word", "particle", "modal", "perfect", "progressive", "negated", "existential", "mood", "form")


def clause(p: "Projector", node: Clause, place: Place) -> Phrase:
    return ClauseLeaves(p, node, place).phrase()


class ClauseLeaves(ClauseFeatures):
    """Collects the leaves and alternations that a clause's features call for."""

    def __init__(self, p: "Projector", node: Clause, place: Place, conjunct: Conjunct | None = None) -> None:
        super().__init__(p, node, place, conjunct)
        self.leaves: list[Leaf] = []
        self.alternations: list[list[Option]] = []
        self.before_verb: Parts = ()

    def phrase(self) -> Phrase:
        p, node = self.p, self.node
        referent = self.referent()
        self._introduce()
        self._subject()
        attached: list[Adjunct] = []
        said_after = False
        if not node.elide:
            arguments = Arguments(p, lowered_pivot(node) if node.existential else node, self.voice, referent)
            self.leaves += arguments.leaves
            self.alternations += arguments.alternations
            said_after = bool(arguments.leaves)
        if modifiers := _kept_in_short_answer(node) if node.elide else node.modifiers:
            host = node if modifiers is node.modifiers else replace(node, modifiers=modifiers)
            attached = adjuncts(p, host, Place(subject=referent, unreal=is_unreal(node)))
        if self._is_gapped():
            self._leave_out_verb(attached)
        else:
            self.leaves += verb_leaves(
                self, self.before_verb, stranded=node.elide or not (self.group.verb or said_after)
            )
        please_inside = self.orders or (self.inverted and self.front is None and not node.elide)
        if node.polite and please_inside:
            self.leaves.append(Leaf("please", ("please",)))
        if node.opener or node.vocative or node.polite:
            attached += dialog.addressing(p, node, please=node.polite and not please_inside)
        if node.tag:
            attached.append(dialog.tag_question(p, node, referent, passive=self.voice.passive))
        return Phrase("S", node.word, self.source, self.leaves, attached, self.alternations, self._kind())

    def _is_gapped(self) -> bool:
        """Whether the clause before has said this one's verbs. A negation is never left out, nor carried over."""
        conjunct, node = self.conjunct, self.node
        if conjunct is None or not conjunct.gapped or conjunct.first is None or node.negated or node.elide:
            return False
        same = all((getattr(node, key) or None) == (getattr(conjunct.first.node, key) or None) for key in _VERB_KEYS)
        tenses = {node.tense or "present", conjunct.first.node.tense or "present"}
        return same and len(tenses) == 1 and self.voice.passive == conjunct.first.voice.passive

    def _leave_out_verb(self, attached: list[Adjunct]) -> None:
        self.leaves = [leaf for leaf in self.leaves if leaf.label != "prt"]
        self.alternations = [options for options in self.alternations if options[0].point != "particle"]
        for adjunct in attached:
            adjunct.position = adjunct.position or PINS["after a gap"]
        if isinstance(self.node.theme or self.node.attribute, Name):  # "Ana saw Rome, and Lee, Paris"
            self.leaves = [
                Leaf("subj", (*leaf.parts, marks.COMMA)) if leaf.label == "subj" else leaf for leaf in self.leaves
            ]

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
        if self.place.role == "proportion" and not self.shares_subject:
            self._compare()
        elif front is not None and self.shares_subject:
            p.moved.add(id(front))
        elif isinstance(front, Gap) and head is not None:
            if self.form == "finite":
                subject = front is self.subject and not node.existential
                self.alternations.append(
                    introducers.relative_pronouns(p, node, front, head, subject=subject, apart=self.place.apart)
                )
        elif front is not None and not (self.root and front is self.subject and not node.existential):
            if self.relative and head is not None:
                introducers.name_gap(p, front, head)
            if phrase := p.phrase(front, Place(case="subject" if front is self.subject else "object"), fronted=True):
                self.leaves.append(Leaf("wh" if self.root else "rel", (phrase,)))
            p.moved.add(id(front))
        elif front is None and not self.root and not self.shares_subject:
            self._complementize()

    def _compare(self) -> None:
        """Open one side of a proportion with its comparative, or with "the more" where it has none."""
        front = self.front
        said = replace(front, det=None) if isinstance(front, Noun) and front.det in ("a", "the") else front
        phrase = None if said is None else self.p.phrase(said, Place(), fronted=True)
        self.leaves.append(Leaf("rel", ("the", phrase or "more")))
        if front is not None:
            self.p.moved.add(id(front))

    def _complementize(self) -> None:
        subject_is_gone = isinstance(self.subject, Gap) or id(self.subject) in self.p.moved
        if self.place.role == "subordinate" and (self.place.governor == "whether" or not self.question):
            return
        if self.question and self.form != "finite":
            self.leaves.append(Leaf("comp", ("whether",)))
        elif self.question or (self.form == "finite" and not subject_is_gone):
            options = introducers.complementizers(self.p, self.node, self.place, question=self.question)
            self.alternations.append(options)

    def _subject(self) -> None:
        p, node, subject = self.p, self.node, self.subject
        if self.orders and self.lets():
            us: Parts = ("let's",) if p.style.contractions else ("let", "us")
            said = () if self.subject_is_addressed() else p.leaf("", subject, Place())
            self.leaves.append(Leaf("op", ("let", *said[0].parts) if said else us))
            return
        if self.shares_subject or (self.orders and self.subject_is_addressed()):
            return
        before = len(self.leaves)
        first = self.conjunct.first if self.conjunct else None
        if first is not None and subject is not None and first.subject is subject and not node.existential:
            subject = Pronoun(word=pronoun) if (pronoun := pronoun_for(subject, p.lexicon)) else subject
        finite = (
            self.form == "finite" or self.marker == "that" or (self.form == "bare" and self.place.role != "complement")
        )
        place = Place("subject", "subject" if finite else "object", subject=None if finite else self._outer_subject())
        if node.existential:
            self.leaves.append(Leaf("subj", ("there",)))
            lowered = lowered_pivot(node) is not node
            self._pivot(() if node.elide or lowered else p.leaf("obj", subject, Place()))
        elif subject is None:
            if self.form == "finite" and node.voice != "active":
                self.leaves.append(Leaf("subj", ("it",)))
        elif (phrase := p.phrase(subject, place)) is not None:
            if self._extraposes(subject, phrase):
                self.leaves += [Leaf("subj", ("it",)), *([] if node.elide else [Leaf("extra", (phrase,))])]
            else:
                self.leaves.append(Leaf("subj", (phrase,)))
        if self.marker and (self.marker != "for" or self.form != "infinitive" or len(self.leaves) > before):
            if not any(leaf.label in ("rel", "wh", "comp") for leaf in self.leaves):
                self.leaves.append(Leaf("comp", (self.marker,)))

    def _pivot(self, said: tuple[Leaf, ...]) -> None:
        """Add what "there" introduces, which belongs to the first "be": "there is a man waiting"."""
        if said and self.group.verb and (self.node.progressive or self.voice.passive):
            self.before_verb = said[0].parts
        elif said:
            self.leaves.append(said[0] if self.node.theme in (None, self.subject) else said[0]._replace(label="extra"))

    def _outer_subject(self) -> LogicalForm | None:
        return self.place.subject if self.place.governor_kind == "verb" else None

    def _extraposes(self, subject: LogicalForm, phrase: Phrase) -> bool:
        clausal = is_clausal(subject.clause if isinstance(subject, Conj) else subject)
        if not clausal or subject.quoted or phrase.kind == "gerund":
            return False
        if is_clausal(self.node.attribute) or is_clausal(self.node.complement):
            return False
        free_relative = any(leaf.label == "rel" for leaf in phrase.leaves)
        return not free_relative or (self.node.attribute is not None and self.node.attribute.kind == "adj")


def _kept_in_short_answer(node: Clause) -> tuple[LogicalForm, ...]:
    """Return the modifiers that a short answer still says: "I do too", "Neither is the seat"."""
    kept = usage.words("adverbs.additive", "adverbs.inverting")
    return tuple(m for m in node.modifiers if m.word in kept or (m.position == "front" and inverts(m)))
