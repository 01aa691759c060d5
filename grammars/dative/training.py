"""Fits the choice points' logistic regressions. The run time only reads the weights."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import log
from typing import Any

from grammars.dative.examples import Example, widespread
from realizer.discourse.features import OPTIONS, Features, Situation, features_of
from realizer.discourse.gate import Gatekeeper
from realizer.discourse.weights import ChoiceModel, PointModel
from realizer.english.lexicon import Lexicon
from realizer.errors import require

RAREST = 2  # examples that a feature needs
STRENGTH = 1.0  # scikit-learn's C: the inverse of the L2 penalty


def regress(
    rows: Sequence[Features], labels: Sequence[bool], strength: float = STRENGTH
) -> tuple[float, dict[str, float]]:
    """Return the bias and the weights of an L2-regularized logistic regression."""
    counts = Counter(name for row in rows for name in row)
    rows = [{name: value for name, value in row.items() if counts[name] >= RAREST} for row in rows]
    if len(set(labels)) < 2 or not any(rows):
        rate = _smoothed_rate(labels)
        return log(rate / (1 - rate)), {}
    vectorizer = require("sklearn.feature_extraction", "induce").DictVectorizer()
    regression = require("sklearn.linear_model", "induce").LogisticRegression(C=strength, max_iter=1000)
    regression.fit(vectorizer.fit_transform(rows), labels)
    weights = (round(float(weight), 4) for weight in regression.coef_[0])
    return round(float(regression.intercept_[0]), 4), dict(zip(vectorizer.feature_names_, weights, strict=True))


def _smoothed_rate(labels: Sequence[bool]) -> float:
    """Return the share of true labels, kept off 0 and 1."""
    return (sum(labels) + 0.5) / (len(labels) + 1)


def train(
    examples: Sequence[Example],
    lexicon: Lexicon,
    provenance: Mapping[str, Any] | None = None,
    features: Callable[[Situation], Features] = features_of,
) -> ChoiceModel:
    """Train every choice point.

    A classifier learns from the examples in which the arguments leave a choice. Those of a verb that refuses the double
    object count too, since they teach what such verbs are like.
    """
    by_point = {point: [each for each in examples if each.situation.point == point] for point in OPTIONS}
    attested = {point: _attested(group) for point, group in by_point.items()}
    gatekeeper = Gatekeeper(lexicon, attested)
    points = {}
    for point, group in by_point.items():
        first = OPTIONS[point][0]
        free = [each for each in group if _teaches(each.situation, gatekeeper)]
        bias, weights = regress([features(each.situation) for each in free], [each.option == first for each in free])
        usual = [each for each in group if each.alternating]
        rates = {
            genre: round(_smoothed_rate([each.option == first for each in usual if each.situation.genre == genre]), 6)
            for genre in ("dialog", "text")
        }
        points[point] = PointModel(bias, weights, rates, attested[point])
    return ChoiceModel(points, provenance or {}, profiles=any(each.situation.profile for each in examples))


def _teaches(situation: Situation, gatekeeper: Gatekeeper) -> bool:
    return len(gatekeeper.of_situation(situation).options) > 1 or gatekeeper.only_the_verb_objects(situation)


def _attested(examples: Sequence[Example]) -> frozenset[str]:
    return frozenset(widespread((each.situation.verb, each.document) for each in examples if each.option == "np"))
