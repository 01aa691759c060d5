"""Judge whether a mention stands in its own slot's place, and is said of its own subject.

A value is misplaced if it and another would fit better the other way round, as in "was born in Kiel and died in
Bremen" for a birth in Bremen and a death in Kiel. Comparing the two orders, rather than asking for the nearest cue,
lets one verb serve two slots: "was formed in Leeds in 1971" gains nothing by an exchange.

A value that is not misplaced must still be shown to be of its slot: by a cue, a unit, or its place in a noun phrase.
"""

from collections.abc import Iterator, Sequence

from realizer.english.closed_classes import ARTICLES, AUXILIARIES, PRONOUNS
from realizer.tables.checking.claims import Claim, Claims
from realizer.tables.checking.cues import OWN, RELATED, content_roots
from realizer.tables.checking.fit import Place
from realizer.tables.checking.knowledge import root
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.report import Fault
from realizer.tables.checking.scope import Scope
from realizer.tables.frames.roles import Role

_MANY = 20  # more slots to a word, or claims to a value, are not compared one by one
_MARGIN = 0.2  # what an exchange must gain
_CLEARLY_BETTER = 0.45  # by how much another slot must fit better, where no exchange can be made


class Placement:
    """Knows where each of a table's values stands in a text."""

    def __init__(self, claims: Claims, scopes: Sequence[Scope]) -> None:
        self._claims = claims
        self._by_slot: dict[object, dict[str, list[Claim]]] = {}  # and by subject
        self._by_cue: dict[str, list[object]] = {}  # the slots that each word shows
        for claim in claims.values:
            if claim.slot not in self._by_slot and claim.answer is None:
                for word in claim.cues.weights:
                    self._by_cue.setdefault(word, []).append(claim.slot)
            self._by_slot.setdefault(claim.slot, {}).setdefault(claim.subject, []).append(claim)
        self._order = {claim: n for n, claim in enumerate(claims.values)}
        self._crowds: dict[int, dict[object, list[tuple[Claim, int]]]] = {}
        self.mentions = [mention for scope in scopes for mention in self._mentions(scope)]
        self._best: dict[Claim, Place] = {}
        self._places: dict[Claim, list[Place]] = {}
        for place, claim, _ in self.mentions:
            self._places.setdefault(claim, []).append(place)
            if claim not in self._best or place.fit(claim) > self._best[claim].fit(claim):
                self._best[claim] = place

    def is_cue(self, word: str) -> bool:
        """Say whether a root shows a slot that has a value."""
        return word in self._by_cue

    def is_rival_cue(self, word: str, claim: Claim) -> bool:
        return any(slot != claim.slot for slot in self._by_cue.get(word, ())[:2])

    def fault(self, place: Place, claim: Claim) -> Fault | None:
        """Return what is wrong with a mention as a statement of the claim."""
        if not self.has_subject(place.scope, place.position, claim):
            return Fault.OTHER_SUBJECT
        if claim.host and not _is_beside_host(place.scope, place.position, claim.host):
            return Fault.OTHER_HOST
        shown = self.is_shown(place, claim)
        if _is_out_of_order(place, claim) or place.is_wrong_end(claim):
            return Fault.ELSEWHERE
        faults = {self._rivalry(place, rival, claim, shown) for rival in self._rivals(place, claim)}
        if fault := next((each for each in (Fault.ELSEWHERE, Fault.UNCLEAR) if each in faults), None):
            return fault
        return None if shown or self._needs_no_cue(place, claim) else Fault.NO_CUE

    def is_shown(self, place: Place, claim: Claim) -> bool:
        return _is_shown(place, claim, self._claims.strict)

    def has_subject(self, scope: Scope, position: int, claim: Claim) -> bool:
        """Say whether the claim's subject is the one that is spoken of at a position."""
        owners, others = self._by_slot[claim.slot], False
        for step in (-1, 1):
            for n in scope.outward(position, step):
                named = scope.pieces[n].subjects
                if claim.subject in named or (step < 0 and n == 0 and scope.keys[n] in PRONOUNS):
                    return True
                if any(each in owners for each in named) and not self._is_object(scope, n, claim):
                    return False
                others |= step < 0 and n <= 1 and self._is_other_subject(scope, n, claim)
        return (
            claim.subject in scope.pieces[position].subjects
            or not others
            or not PRONOUNS.keys().isdisjoint(scope.keys[:50])
        )

    def _mentions(self, scope: Scope) -> Iterator[tuple[Place, Claim, int]]:
        for position, piece in enumerate(scope.pieces):
            if piece.claims:
                place = Place(scope, position, self._claims.words)
                plausible = self._plausible(piece, place)
                place.claims = [claim for claim, _ in plausible]
                yield from ((place, claim, part) for claim, part in plausible)

    def _plausible(self, piece: Piece, place: Place) -> list[tuple[Claim, int]]:
        """Of very many claims with one value, return those whose subject or rarest cue is near."""
        if len(piece.claims) <= _MANY:
            return piece.claims
        if id(piece.claims) not in self._crowds:
            crowd = self._crowds[id(piece.claims)] = {}
            for entry in piece.claims:
                crowd.setdefault(self._marker(entry[0]), []).append(entry)
        near = [place.scope.pieces[n] for step in (-1, 1) for n in place.scope.outward(place.position, step)]
        markers: set[object] = {"", *(each.root for each in near), *(name for each in near for name in each.subjects)}
        markers |= {claim for each in near if len(each.claims) <= _MANY for claim, _ in each.claims}
        found = {entry for marker in markers for entry in self._crowds[id(piece.claims)].get(marker, ())}
        return sorted(found, key=lambda entry: self._order[entry[0]])

    def _marker(self, claim: Claim) -> object:
        if claim.host:
            return claim.host
        if len(self._by_slot[claim.slot]) > _MANY:
            return claim.subject
        own = sorted(content_roots(claim.frame.name))  # with its abbreviations spelled out
        return min(own, key=lambda word: len(self._by_cue.get(word, ()))) if own and not claim.frame.known else ""

    def _rivals(self, place: Place, claim: Claim) -> Iterator[Claim]:
        """Yield the subject's claims of other slots. In a large table, only those that have a cue at this place."""
        slots = list(self._by_slot) if len(self._by_slot) <= 2 * _MANY else []
        if not slots:
            shown = (self._by_cue.get(word, ()) for word in place.nearness)
            slots = list(dict.fromkeys(slot for each in shown if len(each) <= _MANY for slot in each))
        for slot in slots:
            if slot != claim.slot and slot not in place.piece.slots:
                rivals = self._by_slot[slot].get(claim.subject, ())[:_MANY]
                yield from (rival for rival in rivals if rival.answer is None)

    def _rivalry(self, place: Place, rival: Claim, claim: Claim, shown: bool) -> Fault | None:
        """Return a fault if a place is the rival's rather than the claim's."""
        lead, other = place.fit(rival) - place.fit(claim), self._best.get(rival)
        if other and lead > -_MARGIN:
            is_day = rival.shape == "date" and rival.spellings[0][0].startswith("@")  # each of its mentions counts
            for each in self._places[rival][:3] if is_day else [other]:
                if fault := _exchange(place, claim, each, rival):
                    return fault
        is_taken = not shown and rival.shape == claim.shape and lead > _CLEARLY_BETTER and not rival.host
        return Fault.ELSEWHERE if is_taken and (other is None or _are_listed(place, other)) else None

    def _needs_no_cue(self, place: Place, claim: Claim) -> bool:
        """Say whether a value may stand with no cue, as "Acme" does in "Acme issued it" for a slot `vendor`.

        People say a rare slot in ways that no list foresees. But the ways to tell a life are known, a verb such as
        "acquired" is no paraphrase of "founded", and a value that two slots share says only the one with a cue.
        """
        if (
            self._claims.strict
            or (claim.frame.known and claim.frame.kind == "person")
            or len(place.piece.slots) > 1
            or place.piece.subjects
        ):
            return False
        if claim.frame.known and claim.shape == "text" and place.verb and place.preposition == "by":
            return False
        return any(piece.key and (piece.root or piece.key in AUXILIARIES) for piece in place.scope.pieces[:50])

    def _is_object(self, scope: Scope, position: int, claim: Claim) -> bool:
        """Say whether a mention is a value of the claim's subject here, and nothing more is said about it."""
        piece = scope.pieces[position]
        following = scope.key(position + 1 + (scope.key(position + 1) == ",")) or ""
        is_spoken_of = following in ("which", "who", "whose") or self._starts_predicate(following)
        is_value = any(each.subject == claim.subject for each, _ in piece.claims[:_MANY])
        return claim.slot in piece.slots or (is_value and not is_spoken_of)

    def _is_other_subject(self, scope: Scope, position: int, claim: Claim) -> bool:
        """Say whether a sentence starts with someone else, of whom the claim's slot could be said as well."""
        piece = scope.pieces[position]
        if piece.key or (position and scope.keys[0] not in ARTICLES):
            return False
        roles = (each for each, _ in piece.claims[:_MANY] if each.subject == claim.subject and each.value.islower())
        if claim.cues.joint or (scope.keys[0] == "the" and any(each.frame.topic == "identity" for each in roles)):
            return False  # "the composer" is the subject
        could_own = piece.subjects or self._claims.entities[claim.subject].kind == "person" or self._claims.strict
        return bool(could_own) and self._starts_predicate(scope.key(position + 1) or "")

    def _starts_predicate(self, word: str) -> bool:
        return (
            word in AUXILIARIES
            or word == "'s"
            or (word.isalpha() and any(self._claims.words.lexicon.verb_lemma(word, tag) for tag in ("VBD", "VBZ")))
        )


def _exchange(place: Place, claim: Claim, other: Place, rival: Claim) -> Fault | None:
    """Return a fault if two claims would fit better in each other's places.

    Prepositions and word order alone say less than cues do, and a unit tells its slot wherever it stands. In those
    cases the exchange must gain more.
    """
    gain = place.fit(rival) + other.fit(claim) - place.fit(claim) - other.fit(rival)
    by_words = place.word_fit(rival) + other.word_fit(claim) - place.word_fit(claim) - other.word_fit(rival)
    if gain > 0 and place.lean(rival, claim) + other.lean(claim, rival) > _CLEARLY_BETTER:
        return Fault.ELSEWHERE
    if by_words <= -_MARGIN or gain <= _MARGIN * (1 + (by_words <= 0) + (claim.units != rival.units)):
        return None
    is_clear = by_words > _MARGIN or gain > 2 * _CLEARLY_BETTER or (claim.shape == rival.shape != "text")
    return Fault.ELSEWHERE if is_clear else Fault.UNCLEAR


def _is_shown(place: Place, claim: Claim, strict: bool) -> bool:
    """Say whether something at a place shows the claim's slot."""
    cues, pieces, verb = claim.cues, place.scope.pieces, place.verb
    if (
        (place.range_end and place.range_end == cues.range_end)
        or place.joint_fit(claim) > 0
        or (cues.aside and place.is_aside)
    ):
        return True
    if place.is_predicate and (
        cues.classifies or cues.predicative or cues.modifies or (place.is_modifier and not strict)
    ):
        return True
    if cues.joint and not (cues.joint.before + cues.joint.after).strip():  # the wording itself gives it no cue
        return True
    if place.piece.units & (cues.units if strict else cues.units | claim.units):
        return True
    if (
        cues.weights.get(root(claim.spellings[0][-1])) == OWN
        and len(claim.spellings[0]) > 1
        and not (verb or claim.frame.role)
    ):
        return True  # "in the Aegean Sea" for a slot `sea`
    is_moment = claim.host is not None and claim.frame.role is Role.START and len(claim.facts[0].qualifiers) == 1
    if place.preposition in cues.bare or (is_moment and place.preposition in ("in", "on")):
        return True
    foreign = verb if verb and cues.weights.get(pieces[verb.position].root, 0) <= RELATED else None
    for cue in place.cues_of(claim):
        word = pieces[cue.position].root
        if cues.weights[word] <= RELATED and word not in cues.licensed and (strict or cue.breaks or claim.frame.role):
            continue
        behind_verb = foreign and cue.position < foreign.position - 2 and cue.breaks > foreign.breaks
        in_later_clause = cue.position > place.position and cue.breaks and _follows_word(place)
        if not (behind_verb or in_later_clause):
            return True
    return False


def _follows_word(place: Place) -> bool:
    return any(piece.key and piece.root for piece in place.scope.pieces[max(0, place.position - 10) : place.position])


def _are_listed(one: Place, other: Place) -> bool:
    """Say whether two mentions are joined by "and": "directed by Ann Lee and Bo Chan"."""
    first, last = sorted((one.position, other.position))
    between = one.scope.keys[first + 1 : last]
    return one.scope is other.scope and "and" in between and set(between) <= {"and", ",", ""}


def _is_out_of_order(place: Place, claim: Claim) -> bool:
    """Find a country before its town: "Denmark, Aarhus"."""
    scope, position = place.scope, place.position
    if claim.frame.role is not Role.TERRITORY or (scope.key(position + 1), scope.key(position + 2)) != (",", ""):
        return False
    following = [each.frame for each, _ in scope.pieces[position + 2].claims[:_MANY] if each.subject == claim.subject]
    return bool(following) and all(
        each.role in (Role.PLACE, Role.TERRITORY) and each.rank < claim.frame.rank for each in following
    )


def _is_beside_host(scope: Scope, position: int, host: Claim) -> bool:
    """Say whether the value of the host's slot that a qualifier goes with is the host."""
    choices = []
    for side, step in enumerate((-1, 1)):
        breaks = 0
        for n in scope.outward(position, step):
            piece = scope.pieces[n]
            if host.slot in piece.slots or (host.answer is not None and piece.root in host.cues.weights):
                choices.append((breaks > 0, side, not piece.slots or any(each is host for each, _ in piece.claims)))
                break
            breaks = 0 if scope.keys[n] == "(" else breaks + (scope.keys[n] in (",", "and", ";"))
    return bool(choices) and min(choices)[2]
