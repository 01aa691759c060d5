"""The faithfulness check: which facts a text says, which it misses, and what it names or counts without support."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from realizer.english.closed_classes import PRONOUNS
from realizer.errors import InputError, shown
from realizer.facts.table import Fact, Table
from realizer.tables.checking.claims import Claim, Claims, table_claims
from realizer.tables.checking.mentions import WHOLE, Piece, read_units, split_sentences
from realizer.tables.checking.placement import AFFIRMED, NEGATED, Judge
from realizer.tables.checking.scope import Scope
from realizer.tables.checking.support import Support
from realizer.tables.frames.catalog import FrameSource, load_frames
from realizer.tables.interpret.entity import is_in_pronoun

ABSENT = "is not in the text"


class Span(NamedTuple):
    """Where a text says a fact's value, or with `qualifier`, the value of that qualifier."""

    fact: Fact
    qualifier: str | None
    start: int
    end: int


_Findings = tuple[list[list[Piece]], dict[Claim, str], list[Span]]


@dataclass(frozen=True)
class Report:
    """What the check found. `problems` says in words why each fact is missing, and what else is wrong."""

    said: tuple[Fact, ...]
    missing: tuple[Fact, ...]
    unsupported: tuple[str, ...]
    problems: tuple[str, ...]
    spans: tuple[Span, ...] = field(default=(), repr=False)

    @property
    def ok(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        return "\n".join((f"{len(self.said)} of {len(self.said) + len(self.missing)} facts said", *self.problems))


def check(table: object, text: str, frames: FrameSource = None) -> Report:
    """Check any text against a table. A fact is said when its value stands with a cue of its own slot."""
    table = table if isinstance(table, Table) else Table(table)
    if not isinstance(text, str):
        raise InputError(f"expected a string, got {shown(text)}", "text")
    claims = table_claims(table, load_frames(frames))
    sentences, faults, spans = read_text(claims, text, whole=True)
    units = [unit for sentence in sentences for unit in sentence]
    pronouns = {PRONOUNS[unit.key] for unit in units if unit.key in PRONOUNS}
    for claim in claims.values:
        if claims.entities[claim.fact.subject].pronoun in pronouns - {"it"} and is_in_pronoun(claim.fact, claim.frame):
            faults.pop(claim, None)
    reasons = {claim.fact: f"{claim} {fault}" for claim, fault in reversed(faults.items())}
    named = {subject for unit in units for subject in unit.subjects}
    for fact in table:
        if fact.subject not in named and (table.triples or fact in claims.in_name):
            reasons[fact] = f"the subject {fact.subject[:60]!r} {ABSENT}"
    support = Support(claims)
    unsupported = [word for sentence in sentences for word in support.unsupported(sentence, text)]
    return make_report(tuple(table), reasons, unsupported, [], spans)


def find_values(table: object, text: str, frames: FrameSource = None) -> list[Span]:
    """Return every place where a text has one of a table's values, with or without a cue."""
    claims = table_claims(table if isinstance(table, Table) else Table(table), load_frames(frames))
    units = read_units(text, claims, short_names=True)
    return [Span(claim.fact, claim.qualifier, unit.start, unit.end) for unit in units for claim, _ in unit.claims]


def make_report(
    facts: tuple[Fact, ...], reasons: dict[Fact, str], unsupported: list[str], others: list[str], spans: list[Span]
) -> Report:
    said = tuple(fact for fact in facts if fact not in reasons)
    missing = tuple(fact for fact in facts if fact in reasons)
    words = tuple(dict.fromkeys(unsupported))
    problems = [
        *(reasons[fact] for fact in missing),
        *(f"{word[:60]!r} has no support in the table" for word in words),
        *others,
    ]
    return Report(
        said, missing, words, tuple(dict.fromkeys(problems)), tuple(span for span in spans if span.fact not in reasons)
    )


def read_text(claims: Claims, text: str, whole: bool) -> _Findings:
    """Return a text's sentences, its faults and its spans. Unless it is `whole`, it is one planned sentence.

    Where a long mention says nothing, a second reading tries what it hid, as the value "Albanian Police" hides two
    others in "an Albanian police officer".
    """
    first = sentences, faults, spans = _reading(claims, text, whole, set())
    absent = {claim for claim, fault in faults.items() if fault == ABSENT}
    if not absent:
        return first
    used = {span.start for span in spans}
    long = [unit for sentence in sentences for unit in sentence if unit.claims and not unit.subjects]
    counts = Counter(unit.claims[0][0] for unit in long)
    idle = {
        (unit.start, unit.end)
        for unit in long
        for claim, _ in unit.claims[:1]
        if counts[claim] > 1
        and (text[unit.start : unit.end] != claim.value if claim.value in text else unit.start not in used)
    }
    second = _reading(claims, text, whole, idle) if idle else first
    return second if faults.keys() - absent <= second[1].keys() < faults.keys() else first


def _reading(claims: Claims, text: str, whole: bool, barred: set[tuple[int, int]]) -> _Findings:
    units = read_units(text, claims, short_names=whole, barred=barred)
    sentences = list(split_sentences(units, text)) if whole else [units]
    return sentences, *_judge(claims, sentences)


def _judge(claims: Claims, sentences: list[list[Piece]]) -> tuple[dict[Claim, str], list[Span]]:
    """Return what is wrong with each claim that is not said, and the spans of the rest."""
    judge = Judge(claims)
    answers: dict[str, list[Claim]] = {}
    for claim in claims.values:
        for cue in {min(phrase) for phrase in claim.cues.phrases} if claim.answer is not None else ():
            answers.setdefault("" if claim.frame.known else cue, []).append(claim)
    found: dict[Claim, dict[int, Span]] = {}
    faults: dict[Claim, str] = {}
    for units in sentences:
        for claim, part, start, end, fault in _verdicts(judge, Scope(units), answers, found):
            if not fault:
                found.setdefault(claim, {}).setdefault(part, Span(claim.fact, claim.qualifier, start, end))
            elif faults.get(claim) not in (NEGATED, AFFIRMED):
                faults[claim] = fault
    wrong = {}
    for claim in claims.values:
        parts = found.get(claim, {})
        if faults.get(claim) in (NEGATED, AFFIRMED) or not (WHOLE in parts or 0 < len(parts) == len(claim.parts)):
            wrong[claim] = faults.get(claim, "is only partly in the text" if parts else ABSENT)
    spans = [span for parts in found.values() for span in ([parts[WHOLE]] if WHOLE in parts else parts.values())]
    return wrong, sorted(spans, key=lambda span: span.start)


def _verdicts(
    judge: Judge, scope: Scope, answers: dict[str, list[Claim]], found: dict[Claim, dict[int, Span]]
) -> Iterator[tuple[Claim, int, int, int, str]]:
    stems = {unit.stem for unit in scope.units}
    for position, unit in enumerate(scope.units):
        for claim, part in judge.plausible(unit.claims, scope, stems):
            yield claim, part, unit.start, unit.end, judge.fault(scope, position, claim)
        for claim, part, start, end in unit.inner:
            if claim not in found and not judge.fault(scope, position, claim):
                yield claim, part, start, end, ""
    for claim in dict.fromkeys(claim for cue in sorted({"", *stems}) for claim in answers.get(cue, ())):
        for unit, fault in judge.answers(scope, claim):
            yield claim, WHOLE, unit.start, unit.end, fault
