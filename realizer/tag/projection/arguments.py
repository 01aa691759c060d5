"""A clause's roles: which one is the subject, and the leaves and alternations of the others.

In an active clause of "send", the agent is the subject and the theme is an `obj` leaf. The recipient is an alternation
between an `iobj` leaf ("sent Ana the map") and a `dative` leaf ("sent the map to Ana"), which the classifier weighs.
"""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from realizer.discourse.choice import Choice
from realizer.english import orthography as marks
from realizer.english import usage
from realizer.english.pronouns import PERSONAL
from realizer.forms.agreement import is_human
from realizer.forms.nodes import Clause, Entity, Gap, LogicalForm, Pronoun, is_clausal, is_focused
from realizer.tag.phrases import Leaf, Option, Phrase
from realizer.tag.projection.adjuncts import is_preverbal
from realizer.tag.projection.places import Place

if TYPE_CHECKING:
    from realizer.tag.projection.projector import Projector


class Voice(NamedTuple):
    passive: bool
    role: str  # the key of the role that is, or would be, the subject


def voice(p: "Projector", clause: Clause, *, states: bool, form: str) -> Voice:
    """Return a clause's voice. `states` marks a finite statement or question, which needs a subject."""
    has_object = clause.theme is not None or clause.recipient is not None
    if clause.voice is not None:
        passive = clause.voice == "passive"
    elif clause.agent is None and clause.word == "be" and clause.theme is not None and (states or clause.existential):
        return Voice(False, "theme")
    else:
        passive = form == "participle" or (states and clause.agent is None and has_object)
    if not passive:
        return Voice(False, "agent")
    if clause.promote == "recipient":
        return Voice(True, "beneficiary" if clause.recipient is None and clause.beneficiary else "recipient")
    if clause.recipient is not None and clause.promote is None:
        charged = clause.word in usage.words("verbs.of_charging") and is_human(clause.recipient, p.lexicon)
        if clause.theme is None or charged or "pp" not in p.choices.gate("dative", clause.word).options:
            return Voice(True, "recipient")
    return Voice(True, "theme")


def _may_follow_verb(modifier: LogicalForm) -> bool:
    return (
        modifier.position != "front"
        and not is_preverbal(modifier.word)
        and modifier.word not in usage.words("conjunctions.connective")
    )


def _focus_last(choice: Choice, last: Mapping[str, LogicalForm | None]) -> Choice:
    """Take the option that ends in the focus, if the verb allows it. `last` maps options to the role that ends them."""
    focused = [option for option, node in last.items() if node is not None and any(map(is_focused, node.walk()))]
    if len(focused) != 1 or len(choice.options) == 1 or choice.doubtful:
        return choice
    return replace(choice, options=((focused[0], 1.0),), reasons={}, basis="focus")


class Arguments:
    """Collects the leaves and alternations of every role but the subject."""

    def __init__(self, p: "Projector", clause: Clause, voice: Voice, binder: LogicalForm | None) -> None:
        self.p, self.clause, self.voice = p, clause, voice
        self.leaves: list[Leaf] = []
        self.alternations: list[list[Option]] = []
        self.place = Place(subject=binder)
        self.theme = None if voice.role == "theme" else clause.theme
        self.recipient = None if voice.role == "recipient" else clause.recipient
        self.said_theme = self._theme()
        if self.recipient is not None:
            self._indirect_object("dative", self.recipient)
        if clause.beneficiary is not None and voice.role != "beneficiary":
            self._indirect_object("beneficiary", clause.beneficiary)
        if voice.role == "recipient" and clause.theme is None and clause.recipient is not None:
            self._strand_preposition()
        if clause.particle:
            self._particle(clause.particle)
        if clause.attribute is not None:
            clausal = is_clausal(clause.attribute)
            place = Place("complement", governor="be", governor_kind="adj", subject=binder) if clausal else self.place
            same_thing = clause.word == "be" and isinstance(clause.attribute, Entity)  # "I am me"
            self.leaves += p.leaf("pred", clause.attribute, Place() if same_thing else place)
        if clause.cleft and clause.complement is not None:
            self._rest_of_cleft(clause.complement)
        elif clause.complement is not None:
            self._complement("ccomp", clause.complement, binder)
        if voice.passive and clause.agent is not None:
            self.leaves.append(p.marked_leaf("by", "by", p.phrase(clause.agent, self.place)))

    def _theme(self) -> bool:
        if self.theme is None:
            return False
        if is_clausal(self.theme):
            theme, self.theme = self.theme, None
            if self.clause.attribute is not None:  # "find it hard to sleep"
                self.leaves.append(Leaf("obj", ("it",)))
            alone = self.clause.complement is None and self.clause.attribute is None
            self._complement("ccomp" if alone else "extra", theme, self.place.subject)
            return False
        if self.clause.recipient is not None and (
            marker := self.p.choices.gate("dative", self.clause.word).theme_preposition
        ):
            self.leaves.append(self.p.marked_leaf("dative", marker, self.p.phrase(self.theme, self.place)))
            return False
        said = self.p.leaf("obj", self.theme, self.place)
        self.leaves += said
        return bool(said)

    def _complement(self, label: str, node: LogicalForm, binder: LogicalForm | None) -> None:
        clause = self.clause
        holder = self.recipient or self.theme
        transitive = holder is not None or self.voice.passive
        controller = binder if holder is None or clause.word in usage.words("verbs.subject_control") else holder
        kind = "transitive" if transitive else "verb"
        governor = f"{clause.word} {clause.particle}" if clause.particle else clause.word
        if governor == "go" and clause.progressive:
            governor = "be going"
        marked = self.recipient is not None and not self.p.choices.takes_bare_recipient(clause.word)
        apart = marked or label == "extra" or node.kind != "verb" or any(map(_may_follow_verb, clause.modifiers))
        apart = apart or (self.voice.passive and clause.agent is not None)
        phrase = self.p.phrase(
            node, Place("complement", "object", governor, kind, controller, apart=apart, unreal=governor == "wish")
        )
        if phrase is None:
            return
        if node.quoted and is_clausal(node):
            label, phrase = "quote", phrase.enclose((marks.COMMA,), (marks.COMMA,))
        elif label == "ccomp" and phrase.kind in ("infinitive", "bare", "gerund", "participle"):
            label = "xcomp"
            if phrase.kind == "bare" and self.voice.passive and clause.word != "let":
                self.leaves.append(Leaf(label, ("to", phrase)))  # "was made to wait"
                return
        self.leaves.append(Leaf(label, (phrase,)))

    def _rest_of_cleft(self, rest: LogicalForm) -> None:
        """Add the "who paid" of "It was Ana who paid", or the "that we left" of "It was then that we left"."""
        focus = self.clause.attribute
        gaps = [child for _, child in rest.children() if isinstance(child, Gap)]
        if gaps and focus is not None:
            head = Pronoun(word="she") if focus.word == "I" else focus  # "It is me who is late"
            self.p.antecedents[id(gaps[0])] = head
            self.leaves += self.p.leaf("extra", rest, Place("relative", antecedent=head, apart=True))
        else:
            self.leaves += self.p.leaf("extra", rest, Place("complement", governor="be"))

    def _strand_preposition(self) -> None:
        if not self.p.choices.takes_bare_recipient(self.clause.word):
            self.leaves.append(
                self.p.marked_leaf("dative", self.p.choices.gate("dative", self.clause.word).preposition, None)
            )

    def _indirect_object(self, point: str, node: LogicalForm) -> None:
        p, clause = self.p, self.clause
        phrase = p.phrase(node, self.place)
        allowed, preposition, theme_preposition = p.choices.gate(point, clause.word)
        second = point == "beneficiary" and clause.recipient is not None
        if theme_preposition and self.theme is not None:
            option: str | None = "np"
        elif clause.dative and not second:
            option = clause.dative
        elif second or (point == "beneficiary" and (self.theme is None or self.voice.passive)):
            option = "pp"
        elif clause.theme is None and self.voice.role != "theme":
            option = "np" if p.choices.takes_bare_recipient(clause.word) else "pp"
        elif self.voice.role == "theme" or phrase is None or clause.attribute is not None:
            option = "pp" if "pp" in allowed else "np"
        else:
            option = None
        if option is not None:
            self.alternations.append(
                [Option(point, option, 0.0, self._role_leaves(point, option, preposition, phrase))]
            )
            return
        choice = _focus_last(p.choices.construction(point, clause), {"pp": node, "np": self.theme})
        self.alternations.append(
            [
                Option(
                    point, name, math.log(chance), self._role_leaves(point, name, choice.preposition, phrase), choice
                )
                for name, chance in choice.options
                if chance > 0
            ]
        )

    def _role_leaves(self, point: str, option: str, preposition: str, phrase: Phrase | None) -> tuple[Leaf, ...]:
        if option == "pp":
            return (self.p.marked_leaf(point, preposition, phrase),)
        return () if phrase is None else (Leaf("iobj" if self.said_theme else "obj", (phrase,)),)

    def _particle(self, particle: str) -> None:
        leaves = {"joined": (Leaf("prt", (particle,)),), "split": (Leaf("prt:late", (particle,)),)}
        theme = self.theme
        unstressed = isinstance(theme, Pronoun) and theme.word in PERSONAL
        if not self.said_theme or ((self.recipient or self.clause.beneficiary) and not unstressed):
            self.leaves += leaves["joined"]
        else:
            choice = _focus_last(self.p.choices.construction("particle", self.clause), {"joined": theme})
            self.alternations.append(
                [Option("particle", name, math.log(chance), leaves[name], choice) for name, chance in choice.options]
            )
