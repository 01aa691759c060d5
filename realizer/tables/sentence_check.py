"""Judge a network's sentence against its plan, and find where a sentence says each value."""

from realizer.english.closed_classes import PRONOUNS
from realizer.errors import InputError, shown
from realizer.tables.checking.claims import Claims, sentence_claims
from realizer.tables.checking.findings import read_text
from realizer.tables.checking.fluency import fluency_problems
from realizer.tables.checking.report import Report, Span
from realizer.tables.checking.sentence import reference_problems, untied, wording_problems
from realizer.tables.interpret.tense import is_ahead
from realizer.tables.sentence import SentencePlan


def check_sentence(plan: SentencePlan, text: str) -> Report:
    """Check one sentence against its plan, strictly.

    It must be well formed, copy each value beside a cue of its slot, and use no word that its slots do not explain.
    """
    if not isinstance(text, str):
        raise InputError(f"expected a string, got {shown(text)}", "text")
    claims, entity, statements = _claims(plan), plan.entity, list(plan.outline.statements())
    findings = read_text(claims, text)
    pieces = list(findings.pieces)
    problems = [
        *reference_problems(claims, entity, pieces, by_pronoun=plan.pronoun is not None or not plan.opening),
        *wording_problems(claims, entity, statements, pieces),
        *fluency_problems(claims, entity, statements, pieces, text),
    ]
    if plan.pronoun and plan.outline.unspoken and not any(piece.key in PRONOUNS for piece in pieces):
        problems.append("the pronoun that says the gender is not in the text")
    extra = untied(claims, entity, findings, _planned_words(plan))
    return findings.report(plan.facts, {}, [text[piece.start : piece.end] for piece in extra], problems)


def sentence_spans(plan: SentencePlan, text: str) -> tuple[Span, ...]:
    """Return the spans of a planned sentence's values, and of its subject where the sentence carries its name."""
    findings = read_text(_claims(plan), text)
    spans = findings.spans()
    placed = {span[:2] for span in spans}
    in_name = [(fact, None) for fact in plan.facts if plan.opening and fact in plan.outline.unspoken]
    for piece in findings.pieces:
        found = [(claim.facts[0], claim.qualifier) for claim, _ in piece.claims] + (in_name if piece.subjects else [])
        spans += [Span(fact, slot, piece.start, piece.end) for fact, slot in found if (fact, slot) not in placed]
        placed.update(found)
    return tuple(sorted(spans, key=lambda span: span.start))


def _claims(plan: SentencePlan) -> Claims:
    return sentence_claims(plan.facts[0].subject, plan.entity, plan.outline.statements(), plan.frames.words)


def _planned_words(plan: SentencePlan) -> list[str]:
    """Return the words of the plan's wordings and of its opening's noun, and "will" for what is to come."""
    entity = plan.entity
    is_coming = entity.ahead or any(is_ahead(phrase.text, entity.today) for phrase in plan.phrases)
    return [*plan.words, *["will"] * is_coming]
