"""Find the sentences of a reference that say some facts of its table and nothing else.

Training on whole noisy texts teaches a model to invent. Here a sentence keeps only the facts that it says, and one
that says more is cut back to a clause that does not, or dropped.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpora import Example
from neural.writers.surface import is_sound
from realizer.facts.table import Fact, Table
from realizer.tables import SentencePlan, check_sentence, plan
from realizer.tables.checking.faithfulness import find_values
from realizer.tables.checking.report import Span

_MAX_CHARACTERS = 300
_BOUNDARY = re.compile(r"(?<=[\w)\"]{2}[.!?])(?<!\bSt\.)(?<!\b[DJMS]r\.)\s+(?=[A-Z])|(?<= \.) ")
_LOOSE = re.compile(r"\s+(?=[,.;:)]|'s\b)|(?<=\()\s+")
_CUT = re.compile(r"[,;] | (?:and|where|but|who|which|before|after|while) |\.?$")
_PRONOUN = r"(?i:\b(?P<subject>he|she|it)\b|\b(?P<owner>his|her|its)\b)"
_OWNERS = {"he": "his", "she": "her", "it": "its"}
_PAST = re.compile(r"\b(?:was|were|had)\b")


def aligned_sentences(example: Example) -> Iterator[tuple[SentencePlan, str]]:
    """Yield plans with the real sentences that say them, with values and subject written as the plan has them."""
    plans: dict[frozenset[Fact], SentencePlan | None] = {}
    for reference in example.references:
        for sentence in (_LOOSE.sub("", each)[:_MAX_CHARACTERS] for each in _BOUNDARY.split(reference)):
            spans = [span for span in find_values(example.table, sentence) if not span.fact.naming]
            yield from _longest_faithful(example.table, sentence, spans, plans)


def _longest_faithful(
    table: Table, sentence: str, spans: list[Span], plans: dict[frozenset[Fact], SentencePlan | None]
) -> list[tuple[SentencePlan, str]]:
    cuts = {cut.start() for cut in _CUT.finditer(sentence)}
    for end in sorted(cuts, reverse=True):
        inside = [span for span in spans if span.end <= end]
        if not inside or any(span.start < end < span.end for span in spans):
            continue
        facts = frozenset(span.fact for span in inside)
        if facts not in plans:
            plans[facts] = _single_plan(table, facts)
        if (planned := plans[facts]) is not None:
            text = _with_values(sentence[:end], inside, planned).rstrip(".") + "."
            pairs = [(each, _with_subject(text, each)) for each in _mentions(planned)]
            if pairs := [pair for pair in pairs if _passes(*pair)]:
                return pairs
    return []


def _single_plan(table: Table, facts: frozenset[Fact]) -> SentencePlan | None:
    """Plan some facts, if they fit one sentence. The other slots stay in the table to tell gender and tense."""
    slots = {fact.key for fact in facts}
    plans = plan(table.subset(fact for fact in table if fact in facts or fact.key not in slots), slots=slots)
    return plans[0] if len(plans) == 1 else None


def _mentions(planned: SentencePlan) -> Iterator[SentencePlan]:
    """Yield the plan with the subject's name, and with its pronoun if it has one."""
    yield planned
    if planned.entity.pronoun and planned.start in ("subject", "owner"):
        yield replace(planned, pronoun=planned.entity.pronoun, opening=False)


def _with_values(text: str, spans: Sequence[Span], planned: SentencePlan) -> str:
    shown = {(phrase.fact, phrase.qualifier): phrase.text for phrase in planned.phrases}
    several = len(shown) < len(planned.phrases)  # a value that is a list is left as the text has it
    limit = len(text)
    for span in () if several else sorted(spans, key=lambda span: -span.start):
        if span.end <= limit and (value := shown.get((span.fact, span.qualifier))):
            text, limit = text[: span.start] + value + text[span.end :], span.start
    return text


def _with_subject(text: str, planned: SentencePlan) -> str:
    """Replace the first mention of the subject, by name, surname or pronoun, with the plan's own."""
    name = planned.entity.name.text
    names = [name, *name.split()[-1:]] if planned.kind == "person" else [name]
    found = re.search(rf"(?i:(?:\bthe )?\b(?:{'|'.join(map(re.escape, names))}))(?!\w)(?P<has>['’]s)?|{_PRONOUN}", text)
    if found is None:
        return text
    if found["owner"] or found["has"]:
        mention = _OWNERS[planned.pronoun] if planned.pronoun else f"{planned.subject}'s"
    else:
        mention = planned.pronoun or planned.subject
    text = text[: found.start()] + mention + text[found.end() :]
    return text[0].upper() + text[1:]


def _passes(planned: SentencePlan, text: str) -> bool:
    """Whether a sentence passes the check, and does not put in the past what the frames say in the present."""
    present = not planned.past and not any(_is_past(node) for node in planned.form.walk())
    return is_sound(planned, text) and not (present and _PAST.search(text)) and check_sentence(planned, text).ok


def _is_past(node: object) -> bool:
    return getattr(node, "tense", None) == "past" or bool(getattr(node, "perfect", None))
