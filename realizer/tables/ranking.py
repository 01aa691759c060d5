"""Say a table with a realizer of logical forms, and rank whole texts from the alternatives for each sentence."""

import heapq
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from realizer.forms.nodes import LogicalForm
from realizer.realization import Realization
from realizer.tables.build.sentences import capitalized
from realizer.tables.description import assemble
from realizer.tables.frames.catalog import FrameSource
from realizer.tables.sentence import SentencePlan, plan

RankForm = Callable[[LogicalForm, int], list[Realization]]
_NEXT_WORDING = math.log(0.5)  # a frame's wordings are listed best first, each taken as half as likely as the last


def rank_table(
    table: object, rank_form: RankForm, frames: FrameSource = None, n: int = 1, slots: Iterable[str] | None = None
) -> list[Realization]:
    """Return up to `n` texts for a table, best first, each with its `Description` as the derivation."""
    plans = plan(table, frames, slots=slots)
    options = [[(each, "tag") for each in rank_sentence(sentence, rank_form, n)] for sentence in plans]
    return combine(plans, options, n)


def rank_sentence(sentence: SentencePlan, rank_form: RankForm, n: int = 1) -> list[Realization]:
    """Return up to `n` texts for one plan: the grammar's best for each of its wordings."""
    ranked: dict[str, Realization] = {}
    for variant in sentence.variants()[:n] if n > 1 else [sentence]:
        best = rank_form(variant.form, 1)[0]
        logprob = min(each.logprob for each in ranked.values()) + _NEXT_WORDING if ranked else best.logprob
        text = capitalized(best.text, sentence.frames.words)
        ranked.setdefault(text, replace(best, text=text, logprob=logprob))
    return list(ranked.values())


def combine(
    plans: Sequence[SentencePlan], options: Sequence[Sequence[tuple[Realization, str]]], n: int
) -> list[Realization]:
    """Return the `n` best texts. `options` holds, for each plan, its sentences with their backends, best first."""
    best: list[tuple[float, tuple[tuple[int, int], ...]]] = [
        (0.0, ())
    ]  # a loss, and where the first option is not taken
    for place, choices in enumerate(options):
        losses = [max(0.0, choices[0][0].logprob - each.logprob) for each, _ in choices[:n]]
        changed = (
            (loss + more, (*changes, (place, k))) for loss, changes in best for k, more in enumerate(losses) if k
        )
        best = heapq.nsmallest(n, [*best, *changed])
    top = sum(choices[0][0].logprob for choices in options)
    texts = []
    for loss, changes in best:
        taken = dict(changes)
        chosen = [choices[taken.get(place, 0)] for place, choices in enumerate(options)]
        sentences, backends = [each for each, _ in chosen], [backend for _, backend in chosen]
        description = assemble(
            plans, [each.text for each in sentences], backends, [each.derivation for each in sentences]
        )
        texts.append(Realization(description.text, top - loss, description))
    return texts
