"""Ranked realizations and the reading of a file, as the service returns them."""

from dataclasses import asdict

from realizer.facts.table import Table
from realizer.realization import Realization
from realizer.serve import messages
from realizer.tables.drafting import FileReading

_MOST_EXPLAINED = 10


def ranking(realizations: list[Realization], explain: bool) -> messages.Ranking:
    ranked = [messages.Ranked(text=item.text, logprob=item.logprob) for item in realizations]
    for view, realization in zip(ranked[:_MOST_EXPLAINED] if explain else [], realizations, strict=False):
        view.explanation = _explanation(realization)
    return messages.Ranking(realizations=ranked)


def _explanation(realization: Realization) -> messages.Explanation:
    derivation = realization.derivation
    choices = [
        messages.Choice(
            point=choice.point,
            options=dict(choice.options),
            taken=_taken(realization, choice.point),
            basis=choice.basis,
            reasons=dict(choice.reasons),
        )
        for choice in derivation.choices
    ]
    return messages.Explanation(derivation=str(derivation), svg=derivation.to_svg(), choices=choices)


def _taken(realization: Realization, point: str) -> str | None:
    options = {option for where, option in realization.constructions if where == point}
    return options.pop() if len(options) == 1 else None


def reading(tables: list[Table], read: FileReading, draft: str, warnings: list[str]) -> messages.Reading:
    header = list(dict.fromkeys(slot for table in tables for slot in table.slots))
    return messages.Reading(tables=len(tables), header=header, draft=draft, warnings=warnings, **asdict(read))
