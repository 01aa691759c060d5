"""The state of one projection, and the dispatch from a node to the code for its kind."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from realizer.english import orthography as marks
from realizer.english.lexicon import Lexicon
from realizer.forms import nodes
from realizer.forms.nodes import Clause, LogicalForm, is_clausal
from realizer.tag.phrases import Leaf, Option, Phrase
from realizer.tag.projection import clauses, coordination, entities, movement, small_phrases
from realizer.tag.projection.places import ROOT, Place

if TYPE_CHECKING:
    from realizer.tag.projection.choices import Choices

_PROJECTIONS: dict[type[LogicalForm], Callable[["Projector", Any, Place], Phrase | None]] = {
    nodes.Clause: clauses.clause,
    nodes.Coordination: coordination.coordination,
    nodes.Noun: entities.entity,
    nodes.Name: entities.entity,
    nodes.Pronoun: entities.entity,
    nodes.Gap: entities.gap,
    nodes.Adjective: small_phrases.gradable,
    nodes.Adverb: small_phrases.gradable,
    nodes.Prep: small_phrases.prep,
    nodes.Conj: small_phrases.conj,
    nodes.Aside: small_phrases.aside,
}


class Projector:
    """Projects one form. `choices` weighs the options of each alternation."""

    def __init__(self, lexicon: Lexicon, choices: "Choices", *, contractions: bool = False) -> None:
        self.lexicon = lexicon
        self.choices = choices
        self.contractions = contractions
        self.has_wh = False
        self.moved: set[int] = set()  # the ids of nodes that are said elsewhere
        self.antecedents: dict[int, LogicalForm] = {}  # what each gap stands for
        self.gap_words: dict[int, str] = {}  # the relative pronoun of a gap inside a fronted phrase

    def sentence(self, form: LogicalForm) -> Phrase:
        """Project a whole form. A clause gets its capital and end mark."""
        self.has_wh = any(map(movement.is_wh, form.walk()))
        return self.phrase(form, ROOT) or Phrase("NP", "", form, ())

    def phrase(self, node: LogicalForm, place: Place, *, fronted: bool = False) -> Phrase | None:
        """Project a node. None means that it is not said here: a gap, or a phrase that was fronted."""
        if self.moved and not fronted and id(node) in self.moved:
            return None
        is_sentence = (place is ROOT or (node.quoted and place.role == "complement")) and is_clausal(node)
        phrase = _PROJECTIONS.get(type(node), small_phrases.atom)(self, node, ROOT if is_sentence else place)
        if phrase is None:
            return None
        if is_sentence:
            end = self._end_mark(node)
            phrase.enclose((marks.CAPITAL,), () if end is marks.FULL_STOP and place is not ROOT else (end,))
        if node.quoted:
            phrase.enclose((marks.OPEN_QUOTE,), (marks.CLOSE_QUOTE,))
        if node.bracketed:
            phrase.enclose((marks.OPEN_BRACKET,), (marks.CLOSE_BRACKET,))
        return phrase

    def leaf(self, label: str, node: LogicalForm | None, place: Place) -> tuple[Leaf, ...]:
        """Return the substitution node for a child, or none where the child is absent or not said here."""
        phrase = None if node is None else self.phrase(node, place)
        return () if phrase is None else (Leaf(label, (phrase,)),)

    def marked_leaf(self, label: str, preposition: str, phrase: Phrase | None) -> Leaf:
        """Return the leaf of a role that a preposition marks. Without a phrase, the preposition is stranded."""
        return Leaf(label, (self.marked_phrase(preposition, phrase),))

    def marked_phrase(self, preposition: str, phrase: Phrase | None) -> Phrase:
        leaves = [Leaf("head", (preposition,))]
        if phrase is not None:
            leaves.append(Leaf("obj", (phrase,)))
        return Phrase("PP", preposition, None, leaves)

    def alternation(self, point: str, keys: tuple[str, ...], options: Mapping[str, tuple[Leaf, ...]]) -> list[Option]:
        """Weigh the function words that a phrase can take. `keys` go from the most general context to the least."""
        weighed = self.choices.function_words(point, keys, tuple(options))
        return [Option(point, name, logprob, options[name], None, keys) for name, logprob in weighed]

    def _end_mark(self, node: LogicalForm) -> str:
        clauses_in = [node]
        while isinstance(last := clauses_in[-1], nodes.Coordination):
            clauses_in += last.members
        found = [clause for clause in clauses_in if isinstance(clause, Clause | nodes.Coordination)]
        found += [m.content for m in node.modifiers if isinstance(m, nodes.Aside) and isinstance(m.content, Clause)]
        if any(clause.mood == "question" or clause.tag for clause in found):
            return marks.QUESTION_MARK
        if self.has_wh and movement.find(node, movement.asks) is not None:
            return marks.QUESTION_MARK
        return marks.EXCLAMATION_MARK if any(clause.exclaim for clause in found) else marks.FULL_STOP
