"""Judge whether a mention says its claim: beside a cue of its own slot, of its own subject, and not negated."""

import re
from collections import Counter
from collections.abc import Iterator

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, COPULAS, FUNCTION_WORDS, PREPOSITIONS, PRONOUNS
from realizer.tables.checking.claims import Claim, Claims
from realizer.tables.checking.cues import SUBJECT_MARK, VALUE_MARK, content_stems, directions_in
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.scope import Neighbor, Scope
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import vocabulary

NEGATED = "is negated"
AFFIRMED = "has lost its negation"
_NO_CUE = "stands with no cue of its slot"
_ELSEWHERE = "stands in the place of another slot"
_RANGE_ENDS = {
    **dict.fromkeys((Role.BIRTH, Role.BIRTH_DATE, Role.BIRTH_PLACE, Role.START), "from"),
    **dict.fromkeys((Role.DEATH, Role.DEATH_DATE, Role.DEATH_PLACE, Role.END), "to"),
}
_MANY = 20
_PHRASE = 3  # words within which two cues are read together: "date of death"
_WINDOW = 10  # units on either side of a value in which its direction is read


class Judge:
    """Knows which of a table's slots each cue points to."""

    def __init__(self, claims: Claims) -> None:
        self._examples = {claim.slot: claim for claim in claims.values if claim.answer is None}
        self._slots: dict[str, set[object]] = {}  # by the stem of a cue
        for slot, claim in self._examples.items():
            for cue in claim.cues.stems:
                self._slots.setdefault(cue, set()).add(slot)
        self._owners: dict[object, set[str]] = {}  # the subjects that have each slot
        for claim in claims.values:
            self._owners.setdefault(claim.slot, set()).add(claim.fact.subject)
        self._has_roles = any("as" in claim.cues.prepositions for claim in self._examples.values())
        self._order = {claim: n for n, claim in enumerate(claims.values)}
        self._crowds: dict[int, dict[object, list[tuple[Claim, int]]]] = {}
        answered = [claim for claim in claims.values if claim.answer is not None]
        self._answer_cues = Counter(cue for claim in answered for cue in claim.cues.stems)
        self._absorbing = frozenset(cue for claim in answered for phrase in claim.cues.phrases for cue in phrase)
        self._absorbing -= self._slots.keys()

    def plausible(self, claims: list[tuple[Claim, int]], scope: Scope, stems: set[str]) -> list[tuple[Claim, int]]:
        """Of very many claims with one value, return those whose subject and rarest cue are in the sentence."""
        if len(claims) <= _MANY:
            return claims
        if id(claims) not in self._crowds:
            crowd = self._crowds[id(claims)] = {}
            for entry in claims:
                for marker in self._markers(entry[0]):
                    crowd.setdefault(marker, []).append(entry)
        markers: set[object] = {"", *stems, *(subject for unit in scope.units for subject in unit.subjects)}
        markers |= {claim for unit in scope.units if len(unit.claims) <= _MANY for claim, _ in unit.claims}
        found = (entry for marker in markers for entry in self._crowds[id(claims)].get(marker, ()))
        return sorted(set(found), key=lambda entry: self._order[entry[0]])

    def _markers(self, claim: Claim) -> list[object]:
        if claim.host:
            return [claim.host]
        if len(self._owners[claim.slot]) > _MANY:
            return [claim.fact.subject]
        own = sorted(content_stems(claim.fact.key))
        return [min(own, key=lambda cue: len(self._slots.get(cue, ())))] if own and not claim.frame.known else [""]

    def fault(self, scope: Scope, position: int, claim: Claim) -> str:
        """Return what is wrong with the mention at a position as a statement of the claim, or ""."""
        if not self._has_subject(scope, position, claim):
            return "is said of another subject"
        if claim.host and not _is_beside_host(scope, position, claim.host):
            return "does not stand with the value that it qualifies"
        cue = self._cue(scope, position, claim)
        if isinstance(cue, str):
            return cue
        if claim.host:
            return ""
        if _is_reversed(scope, position, claim):
            return "has changed places with its subject"
        negated = any(scope.is_negated(n, claim.cues.harmless, self._absorbing) for n in {position, cue})
        return "" if negated == claim.cues.negative else NEGATED if negated else AFFIRMED

    def answers(self, scope: Scope, claim: Claim) -> Iterator[tuple[Piece, str]]:
        """Yield each place where a sentence speaks of a yes-or-no claim, with what is wrong there."""
        positions = {unit.stem: n for n, unit in enumerate(scope.units) if unit.key and unit.stem}
        said = [max(positions[cue] for cue in phrase) for phrase in claim.cues.phrases if phrase <= positions.keys()]
        places = [(n, False) for n in said[:1]]
        for patterns, opposite in ((vocabulary().affirm, False), (vocabulary().deny, True)):
            if not places and (words := patterns.get(claim.frame.name)):
                places = [(n, opposite) for n, key in enumerate(scope.keys) if re.fullmatch(words, key)][:1]
        for position, opposite in places:
            if self._has_subject(scope, position, claim):
                denied = scope.is_negated(position, claim.cues.harmless, frozenset()) != opposite
                expected = claim.answer == any(each.negated for each in claim.frame.wordings[:1])
                fault = "" if denied == expected else NEGATED if denied else AFFIRMED
                cue = scope.units[position].stem
                is_shared = cue in self._slots or self._answer_cues[cue] > 1  # the sentence may be about the other slot
                yield scope.units[position], f"{fault}, it seems" if fault and is_shared else fault

    def _cue(self, scope: Scope, position: int, claim: Claim) -> int | str:
        """Return the position of the claim's cue, or what is wrong."""
        if claim.frame.role in _RANGE_ENDS and (end := _range_end(scope, position, claim)):
            return position if end == _RANGE_ENDS[claim.frame.role] else _ELSEWHERE
        if _is_out_of_order(scope, position, claim) or (not claim.is_date and _is_in_date_range(scope, position)):
            return _ELSEWHERE
        preposition = scope.preposition(position)
        if claim.cues.evident and _is_predicate(scope, position) and not self._is_claimed(scope, position, claim):
            return position
        bare = preposition in claim.cues.bare or (preposition in ("in", "on") and _may_be_moment(claim))
        neighbors = scope.neighbors(position, claim.value[:1].isdigit() and not claim.is_date)
        if bare:
            return _ELSEWHERE if self._is_taken(scope, position, claim, neighbors, preposition) else position
        return self._nearest_cue(scope, position, claim, neighbors, preposition)

    def _is_claimed(self, scope: Scope, position: int, claim: Claim) -> bool:
        """Say whether the word after a value, or the word before its "is", is the cue of another slot only."""
        if scope.preposition(position) == "as" and "as" not in claim.cues.prepositions and self._has_roles:
            return True
        after, before = (
            position + (scope.key(position + 2) not in ("to", "by")),
            position - 2 if scope.key(position - 1) in COPULAS else position,
        )
        shared = scope.units[position].slots
        for unit in (scope.units[n] for n in (before, after) if scope.key(n)):
            if (
                unit.stem in self._slots
                and shared.isdisjoint(self._slots[unit.stem])
                and not _is_past_verb(unit.key, claim)
            ):
                return True
        return False

    def _is_taken(self, scope: Scope, position: int, claim: Claim, neighbors: list[Neighbor], preposition: str) -> bool:
        """Say whether the word before a bare preposition gives it to another slot: "born in", not "a pub in"."""
        word = next((scope.units[each.position] for each in neighbors if each.position < position), None)
        if word is None or not word.key or word.stem in claim.cues.stems:
            return False
        slots = self._slots.get(word.stem, set()) - scope.units[position].slots - {claim.host and claim.host.slot}
        rivals = [self._examples[slot] for slot in slots]
        return any(
            preposition in rival.cues.prepositions and rival.is_date == claim.is_date and not rival.host
            for rival in rivals
        )

    def _nearest_cue(
        self, scope: Scope, position: int, claim: Claim, neighbors: list[Neighbor], preposition: str
    ) -> int | str:
        """Read the cues from the nearest on. Each must narrow the slots down towards the claim's own."""
        shared = scope.units[position].slots
        opens = not any(unit.key and unit.stem for unit in scope.units[max(0, position - _WINDOW) : position])
        found: int | None = None
        candidates: set[object] | None = None
        verb: Neighbor | None = None  # the verb of the value's own clause, when that is no cue of the claim
        for neighbor in neighbors:
            unit = scope.units[neighbor.position]
            if neighbor.breaks and neighbor.position > position and not opens:
                continue
            if found is not None and (abs(neighbor.position - found) > _PHRASE or neighbor.breaks):
                continue
            slots = self._slots.get(unit.stem, set())
            if unit.stem in claim.cues.stems:
                if verb and neighbor.position < verb.position - 2 and neighbor.breaks > verb.breaks:
                    return _NO_CUE
                found = neighbor.position if found is None else found
                candidates = slots if candidates is None else candidates & slots
                if len(candidates) <= 1:
                    break
            elif unit.key and slots.isdisjoint(shared) and (slots if candidates is None else slots & candidates):
                if found is not None or not self._are_related(claim, slots):
                    return _ELSEWHERE
            elif verb is None and neighbor.position < position and _is_past_verb(unit.key, claim):
                verb = neighbor
        if found is None:
            return _NO_CUE
        rivals = (self._examples[slot] for slot in (candidates or set()) - shared)
        if found == position - 1 and claim.cues.prepositions and not claim.is_date:  # "born London"
            return _ELSEWHERE if any(rival.is_date for rival in rivals) else found
        foreign = preposition and preposition not in claim.cues.prepositions
        return _ELSEWHERE if foreign and any(preposition in rival.cues.prepositions for rival in rivals) else found

    def _are_related(self, claim: Claim, slots: set[object]) -> bool:
        """A value and its qualifiers may stand among each other's cues: "played 20 matches for Molde"."""
        if claim.host:
            return claim.host.slot in slots
        return all(self._examples[slot].host for slot in slots)

    def _has_subject(self, scope: Scope, position: int, claim: Claim) -> bool:
        subject, owners = claim.fact.subject, self._owners[claim.slot]
        others = False
        for step in (-1, 1):
            for n in scope.outward(position, step):
                named = scope.units[n].subjects
                if subject in named or (step < 0 and n == 0 and scope.keys[n] in PRONOUNS):
                    return True
                if not owners.isdisjoint(named) and not _is_object(scope, n, claim):
                    return False
                others |= step < 0 and _is_sentence_subject(scope, n, claim)
        return (
            subject in scope.units[position].subjects
            or not others
            or not PRONOUNS.keys().isdisjoint(scope.keys[: _WINDOW * 5])
        )


def _is_object(scope: Scope, position: int, claim: Claim) -> bool:
    """Say whether a mention is a value of the claim's subject here, and nothing more is said about it."""
    unit = scope.units[position]
    following = scope.key(position + 1 + (scope.key(position + 1) == ",")) or ""
    is_spoken_of = (
        following in AUXILIARIES or following in ("which", "who", "whose", "'s") or _is_past_verb(following, claim)
    )
    is_value = any(each.fact.subject == claim.fact.subject for each, _ in unit.claims[:_MANY])
    return claim.slot in unit.slots or (is_value and not is_spoken_of)


def _is_sentence_subject(scope: Scope, position: int, claim: Claim) -> bool:
    first = position == 0 or (position == 1 and scope.keys[0] in ARTICLES)
    follows = scope.key(position + 1) or ""
    return (
        first
        and not scope.keys[position]
        and (follows in AUXILIARIES or follows == "'s" or _is_past_verb(follows, claim))
    )


def _is_past_verb(word: str, claim: Claim) -> bool:
    return (
        bool(word)
        and word not in FUNCTION_WORDS
        and any(claim.frame.words.lexicon.verb_lemma(word, tag) for tag in ("VBD", "VBN"))
    )


def _range_end(scope: Scope, position: int, claim: Claim) -> str:
    """Return the end of a range that a date is, or a place in the brackets of a life: "(1815 in London – 1852)"."""
    if claim.is_date:
        is_explained = scope.key(position - 1) in ("born", "died", "on", "in", "until", "to")
        return "" if is_explained else scope.end_of_range(position)
    before = scope.units[max(0, position - 3) : position]
    dated = scope.key(position - 1) != "-" and any(map(_is_date, before))
    inside = dated and any(scope.keys[n] == "(" for n in scope.outward(position, -1))
    return (
        scope.end_of_range(position)
        if inside and claim.frame.role in (Role.BIRTH, Role.BIRTH_PLACE, Role.DEATH, Role.DEATH_PLACE)
        else ""
    )


def _is_date(unit: Piece) -> bool:
    return any(claim.is_date for claim, _ in unit.claims[:_MANY])


def _is_in_date_range(scope: Scope, position: int) -> bool:
    """Find a value where a life's date belongs: "(1815 – London)"."""
    for step, bracket in ((1, "("), (-1, ")")):
        if (scope.key(position - step), scope.key(position + step), scope.key(position + 2 * step)) == (
            bracket,
            "-",
            "",
        ):
            return _is_date(scope.units[position + 2 * step])
    return False


def _may_be_moment(claim: Claim) -> bool:
    """A start with no end can be said as a moment: "married Lee in 1997"."""
    return claim.frame.role is Role.START and claim.host is not None and len(claim.fact.qualifiers) == 1


def _is_predicate(scope: Scope, position: int) -> bool:
    """Say whether a mention follows "a", "is" or "as" within one noun phrase, or comes just before the subject."""
    for n in scope.outward(position, -1):
        key = scope.keys[n]
        if key in ("a", "an", "as", "this") or key in COPULAS:
            return True
        if key in PREPOSITIONS or key in AUXILIARIES or key in PRONOUNS or key in ("the", "who", "'s", ";"):
            break
    return any(
        unit.subjects
        for unit in scope.units[position + 1 : position + 4]
        if scope.key(position - 1) not in PREPOSITIONS
    )


def _is_out_of_order(scope: Scope, position: int, claim: Claim) -> bool:
    """Find "Denmark, Aarhus" and "a poet German"."""
    if claim.frame.topic == "location" and scope.key(position + 1) == "," and scope.key(position + 2) == "":
        following = [
            each.frame for each, _ in scope.units[position + 2].claims if each.fact.subject == claim.fact.subject
        ]
        inside = all(frame.topic == "location" and frame.rank < claim.frame.rank for frame in following)
        return bool(following) and inside and claim.frame.role is Role.TERRITORY
    if claim.frame.wordings[0].classifies and claim.frame.wordings[0].type == "noun" and scope.key(position + 1) == "":
        following = [each.frame for each, _ in scope.units[position + 1].claims]
        return bool(following) and all(frame.wordings[0].start == "before" for frame in following)
    return False


def _is_beside_host(scope: Scope, position: int, host: Claim) -> bool:
    """Say whether the value of the host's slot that a qualifier goes with is the host."""
    choices = []
    for side, step in enumerate((-1, 1)):
        breaks = 0
        for n in scope.outward(position, step):
            unit = scope.units[n]
            if host.slot in unit.slots or (host.answer is not None and unit.stem in host.cues.stems):
                choices.append((breaks > 0, side, not unit.slots or any(each is host for each, _ in unit.claims)))
                break
            breaks = 0 if scope.keys[n] == "(" else breaks + (scope.keys[n] in (",", "and", ";"))
    return bool(choices) and min(choices)[2]


def _is_reversed(scope: Scope, position: int, claim: Claim) -> bool:
    """Say whether the text has the value where the frame has the subject: "Byron's father is Ada"."""
    if not claim.cues.directions or claim.is_date:
        return False
    words = []
    for n in range(max(0, position - _WINDOW), min(len(scope.keys), position + _WINDOW + 1)):
        unit = scope.units[n]
        is_subject = claim.fact.subject in unit.subjects or unit.key in ("he", "she", "it", "his", "her", "its")
        is_subject |= scope.is_break[n] and unit.key in ("and", ",") and scope.key(n + 1) in COPULAS and n < position
        words.append(VALUE_MARK if n == position else SUBJECT_MARK if is_subject else unit.key or "?")
        words += ["'s"] * (unit.key in ("his", "her", "its"))
    found = directions_in(words, claim.cues.stems)
    return any(holder not in claim.cues.directions.get((family, cue), holder) for family, cue, holder in found)
