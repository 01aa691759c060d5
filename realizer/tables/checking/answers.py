"""Find the claims that a text says with no mention of a value: yes or no, none, and values in other words.

`furnished: false` is said by "is not furnished" and by "unfurnished", and `goals: 0` by "scored no goals".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from realizer.english.closed_classes import AUXILIARIES
from realizer.tables.checking.claims import Claim
from realizer.tables.checking.cues import content_roots
from realizer.tables.checking.knowledge import listed_words, root, section, synonyms
from realizer.tables.checking.meaning import is_hedged
from realizer.tables.checking.report import Fault
from realizer.tables.checking.scope import Scope

_NEGATIVE_PREFIX = re.compile(r"(?:un|non|in|im|dis)(\w{4,})")
_LONGEST = 6  # words
_ANSWERS = {"0": False, "1": True, "one": True}  # values that "no" and "a" say


class Answers:
    """The claims that words alone can say, by the rarest word of each way to say them."""

    def __init__(self, claims: Iterable[Claim], strict: bool) -> None:
        self._strict = strict
        self._phrases = {claim: _phrases(claim, strict) for claim in claims}
        self._uses = Counter(word for phrases in self._phrases.values() for word in frozenset().union(*phrases))
        self._by_word: dict[str, list[Claim]] = {}
        for claim, phrases in self._phrases.items():
            has_pattern = any(claim.frame.name in section("cues")[side] for side in ("affirm", "deny"))
            rarest = {min(sorted(phrase), key=self._uses.__getitem__) for phrase in phrases}
            for word in {""} if has_pattern else rarest:
                self._by_word.setdefault(word, []).append(claim)

    def is_shared(self, word: str) -> bool:
        return self._uses[word] > 1

    def verdicts(self, scope: Scope) -> Iterator[tuple[Claim, int, Fault | None]]:
        """Yield each claim that a sentence speaks of, with the position of its rarest word and what is wrong there."""
        positions, opposites = self._positions(scope)
        for claim in dict.fromkeys(claim for word in ("", *positions) for claim in self._by_word.get(word, ())):
            phrase = next((each for each in self._phrases[claim] if each <= positions.keys()), None)
            if phrase:
                position = positions[min(phrase, key=lambda word: (self._uses[word], -positions[word]))]
                opposite = not opposites.isdisjoint(phrase)
                yield claim, position, _fault(scope, position, claim, opposite)
            else:
                yield from self._by_pattern(scope, claim)

    def _positions(self, scope: Scope) -> tuple[dict[str, int], set[str]]:
        """Return where each root stands, and those that stand there as their opposite: "unpaid"."""
        positions = {
            piece.root: n for n, piece in enumerate(scope.pieces) if piece.root and (piece.key or not self._strict)
        }
        opposites = set()
        for n, key in enumerate(scope.keys):
            prefixed = _NEGATIVE_PREFIX.fullmatch(key)
            if prefixed and root(key) not in self._uses and (word := root(prefixed[1])) not in positions:
                positions[word] = n
                opposites.add(word)
        return positions, opposites

    def _by_pattern(self, scope: Scope, claim: Claim) -> Iterator[tuple[Claim, int, Fault | None]]:
        for side in ("affirm", "deny"):
            shape = section("cues")[side].get(claim.frame.name)
            if places := [n for n, key in enumerate(scope.keys) if shape and re.fullmatch(shape, key)]:
                yield claim, places[0], _fault(scope, places[0], claim, side == "deny")
                return


def can_be_worded(claim: Claim, strict: bool) -> bool:
    """Say whether a claim can be said with no mention: yes, no, 0, 1, and common words in another form or order."""
    if claim.answer is not None or claim.value == "0":
        return not claim.host
    is_plain = claim.shape == "text" and claim.value[1:].islower() and claim.value.count(" ") < _LONGEST
    return not (claim.host or strict) and (claim.value in _ANSWERS or is_plain)


def _phrases(claim: Claim, strict: bool) -> list[frozenset[str]]:
    if claim.answer is None and claim.value not in _ANSWERS:
        words = content_roots(claim.value)
        return [each for each in (words, words - content_roots(claim.facts[0].key)) if each]
    phrases = list(claim.cues.phrases)
    swapped = [
        phrase - {word} | {other} for phrase in phrases for word in phrase for other in sorted(synonyms().get(word, ()))
    ]
    return phrases if strict else [*phrases, *swapped]


def _fault(scope: Scope, position: int, claim: Claim, opposite: bool) -> Fault | None:
    if is_hedged(scope, position, claim.cues.literal):
        return Fault.HEDGED
    negated = scope.is_negated(position, claim.cues.harmless, frozenset())
    denied = (negated + opposite + _is_denied_after(scope, position, claim)) % 2 == 1
    answer = _ANSWERS.get(claim.value, True) if claim.answer is None else claim.answer
    expected = answer == any(each.negated for each in claim.frame.wordings[:1])
    return None if denied == expected else Fault.NEGATED if denied else Fault.AFFIRMED


def _is_denied_after(scope: Scope, position: int, claim: Claim) -> bool:
    """Find a denial that follows its word: "pets are not allowed", "autopay is off", "nut-free"."""
    own = claim.cues.literal
    if scope.keys[position + 1 : position + 3] == ["-", "free"] and "free" not in own:
        return True
    following = scope.keys[position + 1 : position + 5]
    if scope.key(position - 1) in listed_words("denials") - own:
        return True
    if not following or not (
        following[0] in AUXILIARIES or following[0] in ("turned", "not", *listed_words("denials"))
    ):
        return False
    for n, key in enumerate(following, position + 1):
        if scope.is_break[n] or not key:
            break
        if key in ("not", "n't", "never") or key in listed_words("denials") - own:
            return True
    return False
