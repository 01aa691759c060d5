"""Line a projected form up with its sentence, and count the trees, options and adjunctions that built it.

"Yesterday we left" is extracted to a form, with traces that say where each word stood. The projection gives the leaves
`subj` and `head` and the adjunct "yesterday". Sorted by their traces, the leaves count once for the tree `subj head`,
and the adjunct is one training case: of the three open sites it took the first.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from grammars.extraction.traces import Trace
from grammars.induction.sites import Sites
from realizer import LogicalForm
from realizer.discourse.choice import Choice
from realizer.discourse.gate import Gate
from realizer.english.lexicon import Lexicon
from realizer.english.writing.style import Style
from realizer.forms.nodes import Clause
from realizer.tag.constraints import MOBILE, in_turn, sites
from realizer.tag.grammar import family_name
from realizer.tag.phrases import Leaf, Option, Phrase, Sister
from realizer.tag.projection.projector import Projector
from realizer.tag.search import children, tree_contexts
from realizer.tag.trees import Order

_OPTIONS = {"dative": ("np", "pp"), "beneficiary": ("np", "pp"), "particle": ("joined", "split")}
_PREPOSITIONS = {"dative": "to", "beneficiary": "for", "particle": ""}


class Observations:
    """The counts and training cases from which a grammar is estimated."""

    def __init__(self) -> None:
        self.sentences = self.skipped = 0
        self.trees: Counter[tuple[str, Order]] = Counter()
        self.precedence: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.choices: defaultdict[str, defaultdict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self.sites: defaultdict[str, Sites] = defaultdict(Sites)
        self._lexicon = Lexicon()

    def add(self, form: LogicalForm, traces: dict[int, Trace], genre: str) -> None:
        contracted = any(trace.options.get("contracted") == "yes" for trace in traces.values())
        offer = _EveryOption(marked_recipient=any(trace.options.get("dative") == "pp" for trace in traces.values()))
        pending = [Projector(self._lexicon, offer, Style(contracted)).sentence(form)]
        while pending:
            phrase = pending.pop()
            trace = traces.get(id(phrase.node))
            leaves = list(phrase.leaves)
            for options in phrase.alternations:
                leaves += self._option(options, trace, genre).leaves
            pending += children(phrase, leaves)
            if trace is not None:
                self._phrase(phrase, leaves, trace, traces, genre)
        self.sentences += 1

    def _option(self, options: Sequence[Option], trace: Trace | None, genre: str) -> Option:
        name = trace.options.get(options[0].point) if trace else None
        taken = next((option for option in options if option.name == name), None)
        if taken is not None and len(options) > 1:
            for context in (*taken.contexts, f"{taken.contexts[-1]}:{genre}") if taken.contexts else ():
                self.choices[taken.point][context][taken.name] += 1
        return taken or options[0]

    def _phrase(self, phrase: Phrase, leaves: list[Leaf], trace: Trace, traces: dict[int, Trace], genre: str) -> None:
        members: list[Sister] = [*leaves, *phrase.adjuncts]
        places = {id(sister): _place(sister, trace, traces) for sister in members}
        if any(places[id(leaf)] is None for leaf in leaves):
            return
        sisters: list[Sister] = sorted(leaves, key=lambda leaf: places[id(leaf)] or 0)
        order = tuple(leaf.label for leaf in sisters)
        if len(set(order)) == len(order) > 0:
            self.trees[phrase.category, order] += 1
            self.precedence[phrase.category].update(f"{a} {b}" for a, b in combinations(order, 2))
            if MOBILE.intersection(order):
                for context in tree_contexts(phrase, genre, self._lexicon):
                    self.choices[family_name(order)][context][" ".join(order)] += 1
        for adjunct in in_turn(phrase.adjuncts):
            place = places[id(adjunct)]
            if place is None or len(sisters) > 16:
                continue
            index = sum((places[id(sister)] or 0) < place for sister in sisters)
            self.sites[phrase.category].add(adjunct, phrase, genre, sisters, sites(adjunct, phrase, sisters), index)
            sisters.insert(index, adjunct)


def _place(sister: Sister, host: Trace, traces: dict[int, Trace]) -> int | None:
    """Return where a sister's head stood: a phrase by its own node, a function word by its label."""
    label = sister.label
    parts = sister.parts if isinstance(sister, Leaf) else (sister.phrase,)
    for part in parts if label not in ("op", "members", "head") else ():
        if isinstance(part, Phrase):
            if id(part.node) in traces:
                return traces[id(part.node)].anchor
            inside = [leaf for leaf in part.leaves if leaf.label == "obj"]
            if inside:
                return _place(inside[0], host, traces) if isinstance(inside[0].parts[0], Phrase) else None
    return host.positions.get({"op:inverted": "op", "pro": "head", "members": "head"}.get(label, label))


class _EveryOption:
    """Offers both sides of every alternation, so that the one in the sentence is among them."""

    def __init__(self, *, marked_recipient: bool) -> None:
        self.marked_recipient = marked_recipient

    def function_words(self, point: str, keys: tuple[str, ...], options: tuple[str, ...]) -> list[tuple[str, float]]:
        return [(option, 0.0) for option in options]

    def construction(self, point: str, clause: Clause) -> Choice:
        return Choice(point, tuple((option, 0.5) for option in _OPTIONS[point]), _PREPOSITIONS[point])

    def gate(self, point: str, verb: str) -> Gate:
        return Gate(_OPTIONS[point], _PREPOSITIONS[point])

    def takes_bare_recipient(self, verb: str) -> bool:
        return not self.marked_recipient
