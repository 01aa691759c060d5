"""Check one sentence against its plan, and find where it says each value."""

import re
from collections import Counter
from collections.abc import Iterator

from realizer.english.closed_classes import FUNCTION_WORDS, PRONOUNS
from realizer.tables.checking.claims import Claims, sentence_claims
from realizer.tables.checking.cues import content_stems
from realizer.tables.checking.faithfulness import ABSENT, Report, Span, make_report, read_text
from realizer.tables.checking.mentions import Piece
from realizer.tables.checking.tokens import keys
from realizer.tables.frames.wording import content_words
from realizer.tables.frames.words import stem
from realizer.tables.sentence import SentencePlan


def check_sentence(plan: SentencePlan, text: str) -> Report:
    """Check one sentence against its plan, strictly: it may hold only the plan's values, words and pronoun."""
    claims = _claims(plan)
    (units,), faults, spans = read_text(claims, text, whole=False)
    reasons = {claim.fact: f"{claim} {fault}" for claim, fault in reversed(faults.items())}
    allowed = {stem(key) for word in plan.words for key in keys(word)}
    extra = [
        text[unit.start : unit.end]
        for unit in units
        if unit.key[-1:].isalnum() and unit.stem and unit.stem not in allowed
    ]
    problems = [*_wording_problems(plan, units), *_reference_problems(plan, units), *_value_problems(plan, units, text)]
    return make_report(plan.facts, reasons, extra, problems, spans)


def sentence_spans(plan: SentencePlan, text: str) -> tuple[Span, ...]:
    """Return the spans of a planned sentence's values, and of its subject where the sentence carries its name."""
    claims = _claims(plan)
    (units,), _, spans = read_text(claims, text, whole=False)
    placed = {span[:2] for span in spans}
    for unit in units:
        found = [(claim.fact, claim.qualifier) for claim, _ in unit.claims]
        found += [
            (fact, None)
            for fact in plan.facts
            if unit.subjects and plan.opening and (fact.naming or fact in plan.outline.unspoken)
        ]
        spans += [Span(*each, unit.start, unit.end) for each in found if each not in placed]
        placed.update(found)
    return tuple(sorted(spans, key=lambda span: span.start))


def _claims(plan: SentencePlan) -> Claims:
    return sentence_claims(plan.facts[0].subject, plan.entity, plan.outline.statements(), plan.frames.words)


def _wording_problems(plan: SentencePlan, units: list[Piece]) -> Iterator[str]:
    """Each clause must keep all the words of one of its wordings, its "or", and the past tense of the dead."""
    stems, words = {unit.stem for unit in units}, {unit.key for unit in units}
    for clause in plan.outline.clauses:
        for n, statement in enumerate(clause):
            wordings = (statement.wording, *statement.alternatives())
            if not (n and statement.is_place) and not any(
                _is_worded(each.text, content_words(each, plan.frames.words), stems, units) for each in wordings
            ):
                yield f"the words of {statement.wording.text!r} are not all in the text"
    statements = list(plan.outline.statements())
    written = " ".join(statement.wording.text for statement in statements).split()
    alternatives = any(len(each.items) > 1 and each.coordinator == "or" for each in statements)
    if "or" not in written and alternatives != ("or" in words):
        yield "'or' is lost" if alternatives else "'or' is added"
    if plan.past and (present := (words & {"is", "are", "has", "does"})) and plan.known:
        yield f"{min(present)!r} is not in the past tense"


def _is_worded(wording: str, inflections: frozenset[str], stems: set[str], units: list[Piece]) -> bool:
    lacking = content_stems(wording) - stems
    changed = {unit.stem for unit in units if unit.key in inflections} - content_stems(wording)
    return len(lacking) <= len(changed)


def _reference_problems(plan: SentencePlan, units: list[Piece]) -> Iterator[str]:
    used = {unit.key for unit in units if unit.key in PRONOUNS}
    written = (
        {key for statement in plan.outline.statements() for each in statement.options for key in keys(each.text)}
        if used
        else ()
    )
    for pronoun in sorted(used):
        if PRONOUNS[pronoun] != plan.entity.pronoun and pronoun not in written:
            yield f"the table gives no ground for {pronoun!r}"
    if plan.pronoun and plan.outline.unspoken and not used:
        yield "the pronoun that says the gender is not in the text"
    if not any(unit.subjects for unit in units) and not (plan.pronoun and used):
        yield f"the subject {plan.subject[:60]!r} {ABSENT}"


def _value_problems(plan: SentencePlan, units: list[Piece], text: str) -> Iterator[str]:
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
