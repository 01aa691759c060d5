"""Bottom-up k-best search for the derivations of a phrase.

For "give" with an agent, a theme, a recipient and "today", the search multiplies four choices:

1. the set of leaves, from the alternations: `subj head iobj obj` or `subj head obj dative`;
2. the initial tree, which is an order of those leaves;
3. the site where each modifier adjoins;
4. a derivation of each child phrase, which was found in the same way.

A derivation's log-probability is the sum of the four, and only the `k` best are kept for each phrase.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import Any, NamedTuple

from realizer.english.lexicon import Lexicon
from realizer.tag.adjunction import Scorer
from realizer.tag.constraints import in_turn, keeps_its_place
from realizer.tag.grammar import Grammar, family_name
from realizer.tag.phrases import Adjunct, Leaf, Option, Phrase, Sister
from realizer.tag.trees import InitialTree

_EXACT_ADJUNCTS = 5  # with more, only a beam of partial orders is extended
_BEAM = 8
_INTERACTING_ADJUNCTS = 10  # later ones are placed among these and the leaves, so that time stays linear
_LEAST_ODDS = math.log(0.25)  # a site this much less likely than the best one is not offered

Steps = tuple[tuple[Adjunct, float], ...]


class Arrangement(NamedTuple):
    """An initial tree with all of a phrase's adjuncts adjoined."""

    logprob: float
    tree: InitialTree
    sisters: tuple[Sister, ...]
    steps: Steps  # each adjunction with its log-probability


class Derived(NamedTuple):
    """One derivation of a phrase. `children` maps the id of each phrase inside it to that phrase's derivation."""

    logprob: float
    phrase: Phrase
    options: tuple[Option, ...]
    arrangement: Arrangement
    children: dict[int, "Derived"]


class Search:
    """Finds the `k` best derivations of the phrases of one form."""

    def __init__(self, grammar: Grammar, lexicon: Lexicon, genre: str, k: int) -> None:
        self.grammar, self.lexicon, self.genre, self.k = grammar, lexicon, genre, k
        self._found: dict[int, list[Derived]] = {}

    def best(self, phrase: Phrase) -> list[Derived]:
        found = self._found.get(id(phrase))
        if found is None:
            found = self._found[id(phrase)] = self._derive(phrase)
        return found

    def _derive(self, phrase: Phrase) -> list[Derived]:
        leaves = phrase.leaves
        if len(leaves) == 1 == len(leaves[0].parts) and not (phrase.adjuncts or phrase.alternations):
            if isinstance(leaves[0].parts[0], str):  # half of all phrases are one word, which leaves nothing to choose
                tree = self.grammar.family(phrase.category, (leaves[0].label,))[0]
                return [Derived(tree.logprob, phrase, (), Arrangement(tree.logprob, tree, (leaves[0],), ()), {})]
        scorer = Scorer(phrase, self.grammar, self.genre) if phrase.adjuncts else None
        if self.k == 1 and not phrase.alternations:  # the usual case: the best of each choice
            picks, filled = {}, 0.0
            for child in children(phrase, leaves):
                picks[id(child)] = best = self.best(child)[0]
                filled += best.logprob
            arrangement = self._arrangements(phrase, leaves, scorer)[0]
            return [Derived(arrangement.logprob + filled, phrase, (), arrangement, picks)]
        found: list[Derived] = []
        for chosen, options, leaves in leaf_sets(phrase):
            fillings = self._fillings(children(phrase, leaves))
            if len(found) == self.k and chosen + fillings[0][0] <= found[-1].logprob:
                continue
            for rank, arrangement in enumerate(self._arrangements(phrase, leaves, scorer), 1):
                for filled, picks in fillings[: self.k // rank]:
                    found.append(Derived(chosen + arrangement.logprob + filled, phrase, options, arrangement, picks))
            if len(found) > 1:
                found = sorted(found, key=lambda derived: -derived.logprob)[: self.k]
        return found

    def _fillings(self, phrases: list[Phrase]) -> list[tuple[float, dict[int, Derived]]]:
        """Return the k best ways to derive all the children at once."""
        picks, total, varying = {}, 0.0, []
        for phrase in phrases:
            derivations = self.best(phrase)
            picks[id(phrase)] = derivations[0]
            total += derivations[0].logprob
            if len(derivations) > 1:
                varying.append(derivations)
        changes: list[tuple[float, tuple[Derived, ...]]] = [(total, ())]
        for first, *others in varying:
            grown = [
                (score + (other.logprob - first.logprob), (*changed, other))
                for rank, (score, changed) in enumerate(changes, 1)
                for other in others[: self.k // rank]
            ]
            changes = heapq.nlargest(self.k, changes + grown, key=lambda change: change[0])
        return [(score, picks | {id(d.phrase): d for d in changed} if changed else picks) for score, changed in changes]

    def initial_trees(self, phrase: Phrase, leaves: Sequence[Leaf]) -> list[Arrangement]:
        """Return each initial tree that has these leaves."""
        labels = tuple([leaf.label for leaf in leaves])
        family = self.grammar.family(phrase.category, labels)
        if len(family) > 1:
            by_order = {" ".join(tree.order): tree for tree in family}
            weighed = self.grammar.weigh(
                family_name(labels), tree_contexts(phrase, self.genre, self.lexicon), list(by_order)
            )
            family = tuple(by_order[order]._replace(logprob=logprob) for order, logprob in weighed)
        if len(leaves) == 1:
            return [Arrangement(family[0].logprob, family[0], (leaves[0],), ())]
        return [
            Arrangement(tree.logprob, tree, tuple(sorted(leaves, key=lambda leaf: tree.order.index(leaf.label))), ())
            for tree in family
        ]

    def _arrangements(self, phrase: Phrase, leaves: Sequence[Leaf], scorer: Scorer | None) -> list[Arrangement]:
        """Best-first search: no step raises the probability, so whole arrangements come out best first."""
        starts = self.initial_trees(phrase, leaves)
        if scorer is None:
            return starts if len(starts) == 1 else sorted(starts, key=lambda start: -start.logprob)[: self.k]
        adjuncts = in_turn(phrase.adjuncts)
        early, late = adjuncts, []
        if len(adjuncts) > _INTERACTING_ADJUNCTS:
            early, late = adjuncts[:_INTERACTING_ADJUNCTS], adjuncts[_INTERACTING_ADJUNCTS:]
        room = [_BEAM if len(early) > _EXACT_ADJUNCTS else math.inf] * len(early)
        ties = count()
        agenda: list[tuple[float, int, Arrangement]] = sorted((-start.logprob, next(ties), start) for start in starts)
        done: list[Arrangement] = []
        while agenda and len(done) < self.k:
            state = heapq.heappop(agenda)[2]
            turn = len(state.steps)
            if turn == len(early):
                done.append(state)
            elif room[turn] > 0:
                room[turn] -= 1
                for successor in adjoin(state, early[turn], scorer):
                    heapq.heappush(agenda, (-successor.logprob, next(ties), successor))
        return [_adjoin_all(done[0], late, scorer)] if late else done


def tree_contexts(phrase: Phrase, genre: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return what the choice between a family's trees depends on, from the most general context to the least."""
    return "", f":{genre}", f"~{lexicon.verb_class(phrase.word)}", phrase.word


def leaf_sets(phrase: Phrase) -> Iterator[tuple[float, tuple[Option, ...], Sequence[Leaf]]]:
    """Yield each way to take the alternations, the likeliest first: its log-probability, options and leaves."""
    if not phrase.alternations:
        yield 0.0, (), phrase.leaves
        return
    scored: list[tuple[float, Any]] = [(sum(o.logprob for o in each), each) for each in product(*phrase.alternations)]
    for logprob, options in sorted(scored, key=lambda way: -way[0]):
        yield logprob, options, [*phrase.leaves, *(leaf for option in options for leaf in option.leaves)]


def children(phrase: Phrase, leaves: Sequence[Leaf]) -> list[Phrase]:
    found = [part for leaf in leaves for part in leaf.parts if isinstance(part, Phrase)]
    return found + [adjunct.phrase for adjunct in phrase.adjuncts] if phrase.adjuncts else found


def adjoin(state: Arrangement, adjunct: Adjunct, scorer: Scorer) -> list[Arrangement]:
    """Return the arrangements that adjoining one more auxiliary tree can give."""
    scored = scorer.logprobs(adjunct, state.sisters)
    least = max([logprob for _, logprob in scored]) + (0.0 if keeps_its_place(adjunct, scorer.host) else _LEAST_ODDS)
    return [
        Arrangement(
            state.logprob + logprob,
            state.tree,
            (*state.sisters[:index], adjunct, *state.sisters[index:]),
            (*state.steps, (adjunct, logprob)),
        )
        for index, logprob in scored
        if logprob >= least
    ]


def _adjoin_all(state: Arrangement, adjuncts: list[Adjunct], scorer: Scorer) -> Arrangement:
    """Put each adjunct at its best site in `state`, without regard to the others."""
    at_site: list[list[Sister]] = [[] for _ in range(len(state.sisters) + 1)]
    steps = []
    for adjunct in adjuncts:
        index, logprob = max(scorer.logprobs(adjunct, state.sisters), key=lambda site: site[1])
        at_site[index].insert(0 if adjunct.position == "first" else len(at_site[index]), adjunct)
        steps.append((adjunct, logprob))
    for site, sister in zip(at_site, state.sisters, strict=False):
        site.append(sister)
    sisters = tuple(sister for site in at_site for sister in site)
    return Arrangement(state.logprob + sum(step[1] for step in steps), state.tree, sisters, (*state.steps, *steps))
