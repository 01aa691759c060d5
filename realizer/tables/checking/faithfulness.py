"""The faithfulness check: which facts a text says, which it misses, and what it names or counts without support."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from realizer.errors import InputError, shown
from realizer.facts.table import Fact, Table
from realizer.tables.checking.claims import Claim, Claims, plan_claims, table_claims
from realizer.tables.checking.cues import content_stems
from realizer.tables.checking.mentions import WHOLE, Unit, read_units, split_sentences
from realizer.tables.checking.placement import AFFIRMED, NEGATED, Judge
from realizer.tables.checking.scope import Scope
from realizer.tables.checking.support import Support
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.catalog import FrameSource, load_frames
from realizer.tables.frames.words import FUNCTION_WORDS, PRONOUNS, stem
from realizer.tables.interpret.entity import is_in_pronoun
from realizer.tables.planning.layout import is_place
from realizer.tables.sentence import SentencePlan

_ABSENT = "is not in the text"


class Span(NamedTuple):
    """Where a text says a fact's value, or with `qualifier`, the value of that qualifier."""

    fact: Fact
    qualifier: str | None
    start: int
    end: int


_Reading = tuple[list[list[Unit]], dict[Claim, str], list[Span]]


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
    sentences, faults, spans = _read(claims, text, whole=True)
    units = [unit for sentence in sentences for unit in sentence]
    pronouns = {PRONOUNS[unit.key] for unit in units if unit.key in PRONOUNS}
    for claim in claims.values:
        if claims.entities[claim.fact.subject].pronoun in pronouns - {"it"} and is_in_pronoun(claim.fact, claim.frame):
            faults.pop(claim, None)
    reasons = {claim.fact: f"{claim} {fault}" for claim, fault in reversed(faults.items())}
    named = {subject for unit in units for subject in unit.subjects}
    for fact in table:
        if fact.subject not in named and (table.triples or fact in claims.in_name):
            reasons[fact] = f"the subject {fact.subject[:60]!r} {_ABSENT}"
    support = Support(claims)
    unsupported = [word for sentence in sentences for word in support.unsupported(sentence, text)]
    return _report(tuple(table), reasons, unsupported, [], spans)


def check_sentence(plan: SentencePlan, text: str) -> Report:
    """Check one sentence against its plan, strictly: it may hold only the plan's values, words and pronoun."""
    claims = plan_claims(plan)
    (units,), faults, spans = _read(claims, text, whole=False)
    reasons = {claim.fact: f"{claim} {fault}" for claim, fault in reversed(faults.items())}
    allowed = {stem(key) for word in plan.words for key in keys(word)}
    extra = [
        text[unit.start : unit.end]
        for unit in units
        if unit.key[-1:].isalnum() and unit.stem and unit.stem not in allowed
    ]
    problems = [*_wording_problems(plan, units), *_reference_problems(plan, units), *_value_problems(plan, units, text)]
    return _report(plan.facts, reasons, extra, problems, spans)


def find_values(table: object, text: str, frames: FrameSource = None) -> list[Span]:
    """Return every place where a text has one of a table's values, with or without a cue."""
    claims = table_claims(table if isinstance(table, Table) else Table(table), load_frames(frames))
    units = read_units(text, claims, short_names=True)
    return [Span(claim.fact, claim.qualifier, unit.start, unit.end) for unit in units for claim, _ in unit.claims]


def sentence_spans(plan: SentencePlan, text: str) -> tuple[Span, ...]:
    """Return the spans of a planned sentence's values, and of its subject where the sentence carries its name."""
    claims = plan_claims(plan)
    (units,), _, spans = _read(claims, text, whole=False)
    placed = {span[:2] for span in spans}
    for unit in units:
        found = [(claim.fact, claim.qualifier) for claim, _ in unit.claims]
        found += [
            (fact, None)
            for fact in plan.facts
            if unit.subjects and plan.opening and (fact.naming or fact in plan.layout.unspoken)
        ]
        spans += [Span(*each, unit.start, unit.end) for each in found if each not in placed]
        placed.update(found)
    return tuple(sorted(spans, key=lambda span: span.start))


def _report(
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


def _read(claims: Claims, text: str, whole: bool) -> _Reading:
    """Return a text's sentences, its faults and its spans. Unless it is `whole`, it is one planned sentence.

    Where a long mention says nothing, a second reading tries what it hid, as the value "Albanian Police" hides two
    others in "an Albanian police officer".
    """
    first = sentences, faults, spans = _reading(claims, text, whole, set())
    absent = {claim for claim, fault in faults.items() if fault == _ABSENT}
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


def _reading(claims: Claims, text: str, whole: bool, barred: set[tuple[int, int]]) -> _Reading:
    units = read_units(text, claims, short_names=whole, barred=barred)
    sentences = list(split_sentences(units, text)) if whole else [units]
    return sentences, *_judge(claims, sentences)


def _judge(claims: Claims, sentences: list[list[Unit]]) -> tuple[dict[Claim, str], list[Span]]:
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
            wrong[claim] = faults.get(claim, "is only partly in the text" if parts else _ABSENT)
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


def _wording_problems(plan: SentencePlan, units: list[Unit]) -> Iterator[str]:
    """Each clause must keep all the words of one of its wordings, its "or", and the past tense of the dead."""
    stems, words = {unit.stem for unit in units}, {unit.key for unit in units}
    for clause in plan.layout.clauses:
        for n, statement in enumerate(clause):
            wordings = (statement.wording, *statement.alternatives())
            if not (n and is_place(statement)) and not any(
                _is_worded(each.text, each.words, stems, units) for each in wordings
            ):
                yield f"the words of {statement.wording.text!r} are not all in the text"
    statements = list(plan.layout.statements())
    written = " ".join(statement.wording.text for statement in statements).split()
    alternatives = any(len(each.items) > 1 and each.coordinator == "or" for each in statements)
    if "or" not in written and alternatives != ("or" in words):
        yield "'or' is lost" if alternatives else "'or' is added"
    if plan.past and (present := (words & {"is", "are", "has", "does"})) and plan.known:
        yield f"{min(present)!r} is not in the past tense"


def _is_worded(wording: str, inflections: frozenset[str], stems: set[str], units: list[Unit]) -> bool:
    lacking = content_stems(wording) - stems
    changed = {unit.stem for unit in units if unit.key in inflections} - content_stems(wording)
    return len(lacking) <= len(changed)


def _reference_problems(plan: SentencePlan, units: list[Unit]) -> Iterator[str]:
    used = {unit.key for unit in units if unit.key in PRONOUNS}
    written = (
        {key for statement in plan.layout.statements() for each in statement.options for key in keys(each.text)}
        if used
        else ()
    )
    for pronoun in sorted(used):
        if PRONOUNS[pronoun] != plan.entity.pronoun and pronoun not in written:
            yield f"the table gives no ground for {pronoun!r}"
    if plan.pronoun and plan.layout.unspoken and not used:
        yield "the pronoun that says the gender is not in the text"
    if not any(unit.subjects for unit in units) and not (plan.pronoun and used):
        yield f"the subject {plan.subject[:60]!r} {_ABSENT}"


def _value_problems(plan: SentencePlan, units: list[Unit], text: str) -> Iterator[str]:
    low = text.lower()
    for phrase in plan.phrases:
        if phrase.text.lower() not in low and re.sub("[,.]$", "", phrase.text.lower()) not in low:
            yield f"{phrase.slot} {phrase.text[:60]!r} is not written as planned"
    mentions = Counter((unit.claims[0][0], len(unit.claims)) for unit in units if unit.claims and not unit.subjects)
    for (claim, expected), count in mentions.items():
        if (
            count > expected
            and plan.words.isdisjoint(claim.spellings[0])
            and not FUNCTION_WORDS.issuperset(claim.spellings[0])
        ):
            yield f"{claim} is said twice"
