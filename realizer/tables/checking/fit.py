"""Measure how well a slot fits the place where a mention stands, whichever value stands there.

In "was born in Kiel and died in Bremen", the place of "Kiel" has "born" beside it and "died" a clause away. The slot
`birth place` fits it with about 1.1, and `death place` with about 0.7, of which the shared "in" gives 0.4.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, COPULAS, PREPOSITIONS, PRONOUNS
from realizer.tables.checking.claims import Claim
from realizer.tables.checking.cues import OWN
from realizer.tables.checking.knowledge import listed_roots, root
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.scope import Neighbor, Scope
from realizer.tables.checking.tokens import tokenize
from realizer.tables.frames.words import Words

_FADING = 0.4  # how fast a cue loses weight with its distance
_PREPOSITION = 0.4
_NO_PREPOSITION = 0.15
_IN_NOUN_PHRASE = 0.45
_RANGE = 1.0
_OWNERS = ("its", "his", "her", "their", "'s")
_JOINT = 0.35
_DAY = re.compile(r"@\d+-\d+-[1-9]\d?")
_FURTHER_CUES = 0.4  # the share that the cues after the best one add


class Place:
    """The surroundings of one mention."""

    def __init__(self, scope: Scope, position: int, words: Words) -> None:
        self.scope, self.position, self._words = scope, position, words
        self.piece: Piece = scope.pieces[position]
        self.preposition = scope.preposition(position)
        self._shape = self.piece.claims[0][0].shape
        self.neighbors = scope.neighbors(position, self._shape == "number")
        self.nearness: dict[str, float] = {}  # of each word around it, from 0 to 1
        for cost, n, _ in self.neighbors:
            piece = scope.pieces[n]
            if not piece.subjects:
                self.nearness.setdefault(piece.root, (1 if piece.key else 0.5) / (1 + _FADING * cost))
        self.claims: list[Claim] = []  # that the mention may say
        self._fits: dict[object, float] = {}

    def fit(self, claim: Claim) -> float:
        """Return how well the claim's slot fits here."""
        key = claim.cues, claim.shape
        if key not in self._fits:
            self._fits[key] = self.word_fit(claim) + self._form_fit(claim) + self.joint_fit(claim)
        return self._fits[key]

    def word_fit(self, claim: Claim) -> float:
        weights = claim.cues.weights
        found = [weights[word] * near for word, near in self.nearness.items() if word in weights]
        if not claim.units and not self.piece.units.isdisjoint(claim.cues.units):  # "14 gallons" for a slot `gallons`
            found.append(1 / (1 + _FADING))
        return max(found) + _FURTHER_CUES * (sum(found) - max(found)) if found else 0.0

    def lean(self, claim: Claim, other: Claim) -> float:
        """Return by how much the own words of one slot are nearer than another's, leaving aside those of both."""
        nearest = [
            max((near for word, near in self.nearness.items() if one.get(word) == OWN != two.get(word)), default=0.0)
            for one, two in ((claim.cues.weights, other.cues.weights), (other.cues.weights, claim.cues.weights))
        ]
        return nearest[0] - nearest[1]

    def _form_fit(self, claim: Claim) -> float:
        cues = claim.cues
        if self.range_end and cues.range_end:
            return (
                _RANGE
                * (1 if self.range_end == cues.range_end else -1)
                * (claim.shape != "text" or self._shape == "text")
            )
        preposition = (
            "on"
            if (self.preposition, claim.shape) == ("in", "date") and not claim.spellings[0][0].count("-")
            else self.preposition
        )
        weight = max(cues.prepositions.get(each, 0) for each in (preposition, self.preposition))
        fit = weight * (_PREPOSITION if preposition else _NO_PREPOSITION)
        if self.is_predicate and (cues.modifies if self.is_modifier else cues.classifies or cues.predicative):
            fit += _IN_NOUN_PHRASE
        if self.preposition == "in" and claim.shape == "date" and _DAY.fullmatch(claim.spellings[0][0]):
            fit = -_PREPOSITION  # a day takes "on"
        return fit + _IN_NOUN_PHRASE * (cues.aside and self.is_aside)

    def joint_fit(self, claim: Claim) -> float:
        """Return what it adds that the place is the claim's in a wording of several columns: "A beat *B* 3–1"."""
        joint = claim.cues.joint
        if joint is None:
            return 0.0
        if joint.verb not in ("be", "have") and all(each.root != root(joint.verb) for each in self.scope.pieces[:50]):
            return 0.0  # the text says it in another way, and so perhaps in another order
        before, after = ([token.key for token in tokenize(text) if token.key not in ARTICLES] for text in joint[:2])
        left = self.position - 1 - (self.scope.key(self.position - 1) in ARTICLES)
        sides = ((before[-1:], self.scope.key(left)), (after[:1], self.scope.key(self.position + 1)))
        return _JOINT * sum(key is not None and root(key) == root(expected[0]) for expected, key in sides if expected)

    def is_wrong_end(self, claim: Claim) -> bool:
        """Say whether something else stands where a life's date belongs: "(1815 – London)", "(born London)"."""
        scope, position = self.scope, self.position
        if claim.shape == "date" or claim.cues.aside or claim.host:
            return False
        for step, bracket in ((1, "("), (-1, ")")):
            if (scope.key(position - step), scope.key(position + step), scope.key(position + 2 * step)) == (
                bracket,
                "-",
                "",
            ):
                return any(each.shape == "date" for each, _ in scope.pieces[position + 2 * step].claims[:3])
        is_born = (scope.key(position - 2), scope.key(position - 1), scope.key(position + 1)) == ("(", "born", ")")
        return is_born and claim.frame.topic != "names"

    @property
    def is_aside(self) -> bool:
        """Whether it stands in brackets that follow the subject's name."""
        opening = next((n for n in self.scope.outward(self.position, -1) if self.scope.keys[n] == "("), 0)
        return opening > 0 and bool(self.scope.pieces[opening - 1].subjects)

    def cues_of(self, claim: Claim) -> Iterator[Neighbor]:
        """Yield the cues of a claim's slot around this place, nearest first."""
        return (each for each in self.neighbors if self.scope.pieces[each.position].root in claim.cues.weights)

    @cached_property
    def range_end(self) -> str:
        """The end of a range that this is: "from" for 1815 and for London in "(1815 in London – 1852)"."""
        scope, position = self.scope, self.position
        if self.preposition in ("from", "to") and self._shape != "text":
            return self.preposition
        if scope.key(position - 1) in ("born", "died", "on", "until") or (
            scope.key(position - 1) == "in" and self._shape == "date"
        ):
            return ""
        beside_dash = "-" in (scope.key(position - 1), scope.key(position + 1))
        in_brackets = any(scope.keys[n] == "(" for n in scope.outward(position, -1))
        return (
            scope.end_of_range(position)
            if in_brackets or (beside_dash and self._shape != "text" and not self.is_modifier)
            else ""
        )

    @cached_property
    def is_predicate(self) -> bool:
        """Whether it follows "a", "is" or "as" within one noun phrase, or comes just before the subject."""
        scope = self.scope
        for n in scope.outward(self.position, -1):
            key = scope.keys[n]
            if (
                key in COPULAS
                and n > 0
                and scope.keys[n - 1]
                and scope.pieces[n - 1].root
                and scope.key(n - 2) in _OWNERS
            ):
                return False  # "its director is" tells nothing of what the subject is
            if key in ("a", "an", "as", "this") or key in COPULAS:
                return True
            if key == "the" and (self.is_modifier or (scope.key(n - 1) in COPULAS and scope.key(n - 3) not in _OWNERS)):
                return True
            if key in PREPOSITIONS or key in AUXILIARIES or key in PRONOUNS or key in ("the", "who", "'s", ";", "("):
                break
            if self.is_verb(n) and scope.key(n - 1) != "-" and scope.key(n - 1) not in ARTICLES:
                break
        following = scope.pieces[self.position + 1 : self.position + 4]
        return scope.key(self.position - 1) not in PREPOSITIONS and any(piece.subjects for piece in following)

    @cached_property
    def is_modifier(self) -> bool:
        """Whether a noun or another mention follows at once: "a *German* poet", "a *384*-page book"."""
        position = self.position + 1 + (self.scope.key(self.position + 1) == "-")
        key = self.scope.key(position)
        if key == "":
            return position == self.position + 1
        if key is None or not self.scope.pieces[position].root:
            return False
        return not self.is_verb(position) or self.scope.key(position + 1) not in (*PREPOSITIONS, *ARTICLES, "")

    @cached_property
    def verb(self) -> Neighbor | None:
        """The nearest verb before it that has a meaning of its own, unless a light verb is nearer."""
        scope = self.scope
        for each in self.neighbors:
            if each.position < self.position and self.is_verb(each.position):
                between = scope.keys[each.position : self.position]
                is_light = scope.pieces[each.position].root in listed_roots("light_verbs")
                return None if is_light or not AUXILIARIES.isdisjoint(between) else each
        return None

    def is_verb(self, position: int) -> bool:
        """Say whether a word is surely a verb: a past form, or a form in -s after its subject."""
        word, lexicon = self.scope.keys[position], self._words.lexicon
        if not word or not self.scope.pieces[position].root:
            return False
        if lexicon.verb_lemma(word, "VBD") or lexicon.verb_lemma(word, "VBN"):
            return (
                word.endswith("ed")
                or "noun" not in self._words.classes(word)
                or self.scope.key(position - 1) not in ARTICLES
            )
        after_subject = self.scope.key(position - 1) in ("he", "she", "it", "and", "that", "which", "who")
        after_subject |= position > 0 and bool(self.scope.pieces[position - 1].subjects)
        return after_subject and lexicon.verb_lemma(word, "VBZ") is not None
