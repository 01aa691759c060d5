"""Read a text against some claims: which of them it says and where, and what is wrong with the others."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from realizer.facts.table import Fact
from realizer.tables.checking.answers import Answers, can_be_worded
from realizer.tables.checking.claims import Claim, Claims
from realizer.tables.checking.fit import Place
from realizer.tables.checking.meaning import distortion, is_turned_round
from realizer.tables.checking.mentions import WHOLE, Piece, read_pieces, sentences_of
from realizer.tables.checking.placement import Placement
from realizer.tables.checking.report import Fault, Report, Span
from realizer.tables.checking.scope import Scope

_SURE = 0.45  # the fit by words from which a mention is surely about its slot


@dataclass
class Findings:
    """`found` has the start and end of each part of a claim that is said rightly.

    `refuted` are the claims that the text surely says wrongly in one place, whatever it says of them in another.
    """

    scopes: list[Scope]
    found: dict[Claim, dict[int, tuple[int, int]]] = field(default_factory=dict)
    faults: dict[Claim, Fault] = field(default_factory=dict)
    refuted: set[Claim] = field(default_factory=set)

    @property
    def pieces(self) -> Iterator[Piece]:
        return (piece for scope in self.scopes for piece in scope.pieces)

    def note(self, claim: Claim, part: int, start: int, end: int, fault: Fault | None) -> None:
        if fault is None:
            self.found.setdefault(claim, {}).setdefault(part, (start, end))
        elif fault.is_worse_than(self.faults.get(claim, Fault.ABSENT)):
            self.faults[claim] = fault

    def is_said(self, claim: Claim) -> bool:
        parts = self.found.get(claim, {})
        return (WHOLE in parts or 0 < len(parts) == len(claim.parts)) and claim not in self.refuted

    def spans(self) -> list[Span]:
        spans = [
            Span(fact, claim.qualifier, *offsets)
            for claim, parts in self.found.items()
            for offsets in ([parts[WHOLE]] if WHOLE in parts else parts.values())
            for fact in claim.facts
        ]
        return sorted(spans, key=lambda span: span.start)

    def report(
        self, facts: Sequence[Fact], unnamed: Mapping[Fact, str], unsupported: Iterable[str], others: Iterable[str] = ()
    ) -> Report:
        """Return the report on some facts. `unnamed` are those whose subject is not in the text."""
        reasons = {
            fact: f"{claim} {fault.value}"
            for claim, fault in reversed(self.faults.items())
            for fact in (*claim.facts, *claim.implied)
        }
        reasons |= {fact: f"the subject {subject[:60]!r} {Fault.ABSENT.value}" for fact, subject in unnamed.items()}
        wrong = {fact for claim, fault in self.faults.items() if fault.contradicts for fact in claim.facts}
        missing, extra = tuple(fact for fact in facts if fact in reasons), tuple(dict.fromkeys(unsupported))
        problems = [
            *(reasons[fact] for fact in missing),
            *(f"{each[:60]!r} has no support in the table" for each in extra),
            *others,
        ]
        return Report(
            said=tuple(fact for fact in facts if fact not in reasons),
            missing=missing,
            unsupported=extra,
            problems=tuple(dict.fromkeys(problems)),
            spans=tuple(span for span in self.spans() if span.fact not in reasons),
            contradicted=tuple(fact for fact in missing if fact in wrong),
        )


def read_text(claims: Claims, text: str) -> Findings:
    """Return what a text says of the claims. Afterwards `faults` holds exactly those that are not said.

    Where a long mention says nothing, a second reading tries what it hid, as the value "Albanian Police" hides two
    others in "an Albanian police officer".
    """
    first = _read(claims, text, set())
    absent = {claim for claim, fault in first.faults.items() if fault is Fault.ABSENT}
    if not absent:
        return first
    used = {span.start for span in first.spans()}
    long = [piece for piece in first.pieces if piece.claims and not piece.subjects]
    counts = Counter(piece.claims[0][0] for piece in long)
    idle = {
        (piece.start, piece.end)
        for piece in long
        for claim, _ in piece.claims[:1]
        if counts[claim] > 1
        and piece.inner
        and (text[piece.start : piece.end] != claim.value if claim.value in text else piece.start not in used)
    }
    second = _read(claims, text, idle) if idle else first
    return second if first.faults.keys() - absent <= second.faults.keys() < first.faults.keys() else first


def _read(claims: Claims, text: str, barred: set[tuple[int, int]]) -> Findings:
    pieces = read_pieces(text, claims, barred)
    findings = Findings([Scope(each) for each in ([pieces] if claims.strict else sentences_of(pieces, text))])
    placement = Placement(claims, findings.scopes)
    _read_mentions(claims, placement, findings)
    _read_answers(claims, placement, findings)
    findings.faults = {
        claim: findings.faults.get(claim, Fault.PARTLY if claim in findings.found else Fault.ABSENT)
        for claim in claims.values
        if not findings.is_said(claim)
    }
    return findings


def _read_mentions(claims: Claims, placement: Placement, findings: Findings) -> None:
    answered = (claim for claim in claims.values if claim.answer is not None or claim.value == "0")
    absorbing = frozenset(
        word
        for claim in answered
        for phrase in claim.cues.phrases
        for word in phrase
        if claim.answer is None or not placement.is_cue(word)
    )
    units = claims.named_units()

    for place, claim, part in placement.mentions:
        fault = placement.fault(place, claim) or distortion(place, claim, absorbing, units)
        if fault is Fault.NO_CUE and is_turned_round(place, claim):  # the subject's place has none of the value's cues
            fault = Fault.REVERSED
        findings.note(claim, part, place.piece.start, place.piece.end, fault)
        if fault and _refutes(place, claim, fault, placement):
            findings.refuted.add(claim)
    for place in dict.fromkeys(place for place, _, _ in placement.mentions if place.piece.inner):
        for claim, part, start, end in place.piece.inner:  # "Kiel" in "born in Kiel, Germany", which is a value too
            is_open = not findings.is_said(claim) and claim.shape != "number" and placement.is_shown(place, claim)
            if is_open and not (placement.fault(place, claim) or distortion(place, claim, absorbing, units)):
                findings.note(claim, part, start, end, None)


def _refutes(place: Place, claim: Claim, fault: Fault, placement: Placement) -> bool:
    """Say whether a faulty mention is surely about the claim, so that a right one elsewhere does not mend it."""
    is_own = len(place.piece.slots) == 1
    if not is_own and any(place.fit(other) > place.fit(claim) for other in place.claims):
        return False
    if fault in (Fault.ELSEWHERE, Fault.UNCLEAR):  # a name may come up again in any role, but a whole date does not
        return is_own and claim.shape == "date" and "-" in place.piece.figure
    if fault in (Fault.NEGATED, Fault.AFFIRMED, Fault.HEDGED):
        return placement.is_shown(place, claim)
    if fault is Fault.REVERSED and is_own:
        return True
    is_distorted = fault in (Fault.OTHER_UNIT, Fault.BOUNDED, Fault.SHIFTED, Fault.REVERSED)
    return is_distorted and (place.word_fit(claim) >= _SURE or (is_own and placement.is_shown(place, claim)))


def _read_answers(claims: Claims, placement: Placement, findings: Findings) -> None:
    unsaid = [claim for claim in claims.values if claim not in findings.found]
    worded = [
        each
        for each in unsaid
        if can_be_worded(each, claims.strict) and (each.shape == "number" or each not in findings.faults)
    ]
    answers = Answers(worded, claims.strict)
    for scope in findings.scopes if worded else ():
        for claim, position, fault in answers.verdicts(scope):
            piece = scope.pieces[position]
            if placement.has_subject(scope, position, claim):
                is_sure = not (placement.is_rival_cue(piece.root, claim) or answers.is_shared(piece.root))
                if fault and not is_sure and claim.answer is None:
                    continue  # the sentence may be about the other slot
                findings.note(claim, WHOLE, piece.start, piece.end, fault)
                if fault and is_sure and claim.answer is not None:
                    findings.refuted.add(claim)
