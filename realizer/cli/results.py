"""How the ranked realizations of one input are printed."""

from collections.abc import Sequence
from typing import Any

from realizer.cli.lines import json_line, one_line
from realizer.facts.table import Fact
from realizer.realization import Realization
from realizer.tables import Description


def as_text(ranked: Sequence[Realization], explain: bool) -> str:
    """Return one line, with tabs between the alternatives. An explanation follows it, indented."""
    lines = ["\t".join(one_line(realization.text) for realization in ranked)]
    for realization in ranked if explain else ():
        lines.append(f"  {realization.logprob:z.2f}  {one_line(realization.text)}")
        lines += [f"    {one_line(line)}" for line in _explanation(realization).splitlines()]
    return "\n".join(lines)


def as_json(ranked: Sequence[Realization], explain: bool, alternatives: bool) -> str:
    """Return the best realization as one line of JSON, which lists the runners-up if they were asked for."""
    best, *others = (_details(realization, explain) for realization in ranked)
    return json_line(best | {"alternatives": others} if alternatives else best)


def _explanation(realization: Realization) -> str:
    derivation = realization.derivation
    if isinstance(derivation, tuple):  # a paragraph's sentences
        return "\n".join(map(_explanation, derivation))
    return "" if derivation is None else str(derivation)


def _details(realization: Realization, explain: bool) -> dict[str, Any]:
    details: dict[str, Any] = {"text": realization.text, "logprob": round(realization.logprob, 4)}
    if realization.constructions:
        details["constructions"] = realization.constructions
    if sentences := getattr(realization.derivation, "sentences", None):
        details["sentences"] = [_sentence(sentence) for sentence in sentences]
    if isinstance(realization.derivation, Description):
        details |= realization.derivation.reading()
    if explain:
        details["explanation"] = _explanation(realization)
    return details


def _sentence(sentence: Any) -> dict[str, Any]:
    facts = [
        _fact(fact, [[span.start, span.end] for span in sentence.spans if span.fact == fact]) for fact in sentence.facts
    ]
    return {"text": sentence.text, "backend": sentence.backend, "facts": facts}


def _fact(fact: Fact, spans: list[list[int]]) -> dict[str, Any]:
    qualifiers = {"qualifiers": fact.qualifiers} if fact.qualifiers else {}
    return {"subject": fact.subject, "slot": fact.slot, "value": fact.value, **qualifiers, "spans": spans}
