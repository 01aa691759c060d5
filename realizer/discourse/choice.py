"""The choice points: dative, beneficiary and particle. A gate allows options, and a classifier weighs them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import exp, log
from typing import TYPE_CHECKING

from realizer.discourse.features import OPTIONS, Features, Situation, features_of, situation_of
from realizer.discourse.gate import Gate, Gatekeeper
from realizer.discourse.weights import ChoiceModel, shipped_model
from realizer.errors import InputError, shown
from realizer.forms.nodes import Clause, Entity

if TYPE_CHECKING:
    from realizer.discourse.context import Context
    from realizer.english.lexicon import Lexicon

__all__ = ["Choice", "Chooser", "Gate"]

_SUREST = 30.0  # log-odds; keeps the logarithm of either probability finite
_DOUBT = "no double object on record"
_LEAST_OFFERED = 0.001  # the probability below which such a double object counts as ungrammatical


@dataclass(frozen=True)
class Choice:
    """The grammatical options at a choice point with their probabilities, best first.

    `basis` says what decided: "classifier", "corpus frequency", "gate" or "form". `reasons` holds what each feature
    added to the log-odds of the point's first option, "np" or "joined".
    """

    point: str
    options: tuple[tuple[str, float], ...]
    preposition: str
    reasons: Mapping[str, float] = field(default_factory=dict, compare=False)
    basis: str = "gate"
    theme_preposition: str | None = None

    @property
    def doubtful(self) -> bool:
        """Whether the second option is a double object that the verb is not known to take."""
        return _DOUBT in self.reasons

    def __str__(self) -> str:
        odds = ", ".join(f"{option} {probability:.3f}" for option, probability in self.options)
        lines = [f"{self.point}: {odds} (by the {self.basis})"]
        first, second = OPTIONS[self.point]
        for name, amount in sorted(self.reasons.items(), key=lambda reason: (-abs(reason[1]), reason[0])):
            lines.append(f"  {abs(amount):5.2f} for {first if amount > 0 else second}: {name}")
        return "\n".join(lines)


class Chooser:
    """Weighs the options at each choice point of a clause.

    With `classifier=False` the gate still holds, and what it allows gets its corpus frequency. `model` is a
    `ChoiceModel`, or a file from `realizer dative train`; the default is the shipped one.
    """

    def __init__(
        self,
        lexicon: "Lexicon",
        genre: str,
        classifier: bool = True,
        model: ChoiceModel | str | os.PathLike[str] | None = None,
    ) -> None:
        if genre not in ("dialog", "text"):
            raise InputError(f"expected 'dialog' or 'text', found {shown(genre)}", "genre")
        self._lexicon = lexicon
        self._genre = genre
        self._classifier = classifier
        self._given_model = model if model is None or isinstance(model, ChoiceModel) else ChoiceModel.load(model)

    @cached_property
    def _model(self) -> ChoiceModel:
        return self._given_model or shipped_model()

    @cached_property
    def _gatekeeper(self) -> Gatekeeper:
        return Gatekeeper(self._lexicon, {point: model.attested for point, model in self._model.points.items()})

    def choose(self, point: str, clause: Clause, context: "Context | None" = None) -> Choice:
        """Weigh a clause's options at "dative", "beneficiary" or "particle". Its `dative` key overrules the gate."""
        situation = situation_of(point, clause, self._genre, self._lexicon, context)
        if _is_reflexive_theme(clause):
            situation = situation._replace(theme=situation.theme._replace(kind="personal"))
        if point == "beneficiary" and clause.recipient is not None:  # a verb has one indirect object
            return Choice(point, (("pp", 1.0),), "for")
        if clause.dative and point != "particle":
            gate = self.gate(point, clause.word)
            return Choice(point, ((clause.dative, 1.0),), gate.preposition, {}, "form", gate.theme_preposition)
        return self.weigh(situation)

    def weigh(self, situation: Situation) -> Choice:
        """Weigh the options in a situation that is already described."""
        situation = situation if self._model.profiles else situation._replace(profile=None)
        point = situation.point
        gate = self._gatekeeper.of_situation(situation)
        if len(gate.options) == 1:
            closed = Choice(point, ((gate.options[0], 1.0),), gate.preposition, {}, "gate", gate.theme_preposition)
            doubtful = self._classifier and self._gatekeeper.is_doubtful(situation)
            return (self._doubted(situation) if doubtful else None) or closed
        if not self._classifier:
            rate = self._model.points[point].rates[self._genre]
            return Choice(point, _ranked(point, rate), gate.preposition, {}, "corpus frequency")
        reasons = self._reasons(situation)
        return Choice(point, _ranked(point, _probability(reasons)), gate.preposition, reasons, "classifier")

    def _doubted(self, situation: Situation) -> Choice | None:
        """Weigh a double object that is not on record. It never comes first, and is not offered if it is very unlikely.

        The classifier's probability serves as its odds, which hardly changes a small one and keeps any under a half.
        """
        reasons = self._reasons(situation)
        reasons[_DOUBT] = log(_probability(reasons)) - sum(reasons.values())
        if (probability := _probability(reasons)) < _LEAST_OFFERED:
            return None
        return Choice(situation.point, (("pp", 1 - probability), ("np", probability)), "to", reasons, "classifier")

    def _reasons(self, situation: Situation) -> dict[str, float]:
        model = self._model.points[situation.point]
        weights = model.weights
        reasons = {name: weights[name] * x for name, x in self.features(situation).items() if x and name in weights}
        return reasons | {"bias": model.bias}

    def features(self, situation: Situation) -> Features:
        """Return the features that the model's weights belong to."""
        return features_of(situation)

    def gate(self, point: str, verb: str) -> Gate:
        """Return what a verb allows whatever its arguments are, as a passive or a question needs to know."""
        return self._gatekeeper.of_verb(point, verb)

    def takes_bare_recipient(self, verb: str) -> bool:
        """Say whether a recipient with no theme stands bare ("tell him") or takes its preposition ("say to him")."""
        return self._gatekeeper.takes_bare_recipient(verb)


def _is_reflexive_theme(clause: Clause) -> bool:
    agent, theme = clause.agent, clause.theme
    return isinstance(agent, Entity) and isinstance(theme, Entity) and theme.id is not None and theme.id == agent.id


def _probability(reasons: Mapping[str, float]) -> float:
    return 1 / (1 + exp(-max(-_SUREST, min(sum(reasons.values()), _SUREST))))


def _ranked(point: str, probability: float) -> tuple[tuple[str, float], ...]:
    first, second = OPTIONS[point]
    options = ((first, probability), (second, 1 - probability))
    return options if probability >= 0.5 else options[::-1]
