"""Initial trees: those that the treebank attests, and those that metarules derive from them.

A tree is an order of leaves, such as `subj head obj`. Where a clause needs a set of leaves that the treebank never
shows, say `subj op neg head obj beneficiary`, `derive` takes the nearest attested tree, `subj op neg head obj`, and
adds `beneficiary` where it disagrees least with how each pair of leaves stands elsewhere.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from realizer.tag.constraints import LEAF_RANKS, MOBILE

Order = tuple[str, ...]
Precedence = Mapping[str, int]  # "a b" -> how often leaf a stood before leaf b


class InitialTree(NamedTuple):
    """A category over its leaves in order. A derived tree names its source and the metarules that were applied."""

    category: str
    order: Order
    logprob: float
    source: Order = ()
    metarules: tuple[str, ...] = ()

    @property
    def attested(self) -> bool:
        return not self.metarules


def precedes(first: str, second: str, precedence: Precedence) -> float:
    """Return the smoothed probability that one leaf stands before another."""
    prior = 1.5 if LEAF_RANKS.get(first, 0) < LEAF_RANKS.get(second, 0) else 0.0
    before, after = precedence.get(f"{first} {second}", 0), precedence.get(f"{second} {first}", 0)
    return (before + prior) / (before + after + 1.5)


def is_licensed(order: Order, precedence: Precedence) -> bool:
    """Whether every two leaves stand in their commoner order.

    Other orders are annotation noise, or topicalised sentences ("That I like") whose meaning a form cannot state.
    """
    if any(label in MOBILE for label in order[1:-1]):
        return False
    fixed = [label for label in order if label not in MOBILE]
    return all(precedes(first, second, precedence) >= 0.5 for first, second in combinations(fixed, 2))


def derive(category: str, labels: Iterable[str], attested: Mapping[Order, int], precedence: Precedence) -> InitialTree:
    """Make a tree for an unseen set of leaves from the nearest attested one, dropping and adding one at a time."""
    wanted = frozenset(labels)
    source = min(
        attested, key=lambda order: (len(wanted.symmetric_difference(order)), -attested[order], order), default=()
    )
    order = [label for label in source if label in wanted]
    metarules = [f"drop {label}" for label in source if label not in wanted]
    for label in sorted(wanted.difference(source), key=lambda label: LEAF_RANKS.get(label, 0)):
        costs = [_cost(label, order, place, precedence) for place in range(len(order) + 1)]
        order.insert(costs.index(min(costs)), label)
        metarules.append(f"add {label}")
    support = attested.get(source, 0)
    logprob = len(metarules) * math.log((support + 9) / (support + 10))
    return InitialTree(category, tuple(order), logprob, source, tuple(metarules))


def _cost(label: str, order: list[str], place: int, precedence: Precedence) -> float:
    wrong = sum(precedes(label, other, precedence) for other in order[:place])
    return wrong + sum(precedes(other, label, precedence) for other in order[place:])
