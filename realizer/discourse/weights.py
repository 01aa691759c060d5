"""The trained part of the choice points: logistic-regression weights and corpus counts, kept as JSON."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any

from realizer.discourse import stored
from realizer.discourse.features import OPTIONS
from realizer.errors import InputError

SHIPPED = Path(__file__).parent.parent / "data" / "choices.json"
_FORMAT = "realizer-choices"
_VERSION = 2
_FIX = "make the file with: realizer dative train"


@dataclass(frozen=True, slots=True)
class PointModel:
    """One choice point. Weights and rates favour its first option, "np" or "joined"."""

    bias: float
    weights: Mapping[str, float]
    rates: Mapping[str, float]  # the first option's relative frequency in each genre, among verbs that alternate
    attested: frozenset[str] = frozenset()  # verbs seen often enough with the first option to open the gate


@dataclass(frozen=True, slots=True)
class ChoiceModel:
    """A model of every choice point, and a record of how it was made."""

    points: Mapping[str, PointModel]
    provenance: Mapping[str, Any] = field(default_factory=dict)
    profiles: bool = True  # whether the dative's weights are for a `VerbProfile`; those of version 1 are not

    def save(self, path: str | os.PathLike[str]) -> None:
        content = {"format": _FORMAT, "version": _VERSION, **asdict(self)}
        stored.write(path, json.dumps(content, indent=1, default=sorted))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "ChoiceModel":
        return stored.load(path, cls._from_dict, _FIX)

    @classmethod
    def _from_dict(cls, content: object) -> "ChoiceModel":
        fields = stored.checked(content, _FORMAT, _VERSION, _FIX)
        points = {point: _point_model(fields, point) for point in OPTIONS}
        return cls(points, fields.get("provenance", {}), fields.get("profiles") is True)


@cache
def shipped_model() -> ChoiceModel:
    """Return the model that comes with the package."""
    return ChoiceModel.load(SHIPPED)


def _point_model(content: Mapping[str, Any], point: str) -> PointModel:
    try:
        entry = content["points"][point]
        model = PointModel(entry["bias"], entry["weights"], entry["rates"], frozenset(entry["attested"]))
        finite = isfinite(model.bias) and all(map(isfinite, model.weights.values()))
        if finite and all(0 < model.rates[genre] < 1 for genre in ("dialog", "text")):
            return model
    except (KeyError, TypeError, AttributeError, OverflowError):
        pass
    raise InputError(f"expected a finite bias, weights, rates and attested verbs; {_FIX}", f"points.{point}")
