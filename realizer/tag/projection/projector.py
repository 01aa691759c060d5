"""The state of one projection, and the dispatch from a node to the code for its kind."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from realizer.english import orthography as marks
from realizer.english.lexicon import Lexicon
from realizer.english.writing.british import respelled
from realizer.english.writing.style import Style
from realizer.forms import nodes
from realizer.forms.nodes import Clause, Determined, Entity, LogicalForm, is_focused, is_sentence
from realizer.tag.constraints import PINS
from realizer.tag.phrases import Adjunct, Leaf, Option, Phrase
from realizer.tag.projection import clauses, coordination, entities, movement, sentences, small_phrases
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
    nodes.Possessive: entities.possessive,
    nodes.Fragment: sentences.fragment,
    nodes.Proportion: sentences.proportion,
}


class Projector:
    """Projects one form. `choices` weighs the options of each alternation."""

    def __init__(self, lexicon: Lexicon, choices: "Choices", style: Style) -> None:
        self.lexicon = lexicon
        self.choices = choices
        self.style = style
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
        alone = (place is ROOT or (node.quoted and place.role == "complement")) and is_sentence(node)
        phrase = _PROJECTIONS.get(type(node), small_phrases.atom)(self, node, ROOT if alone else place)
        if phrase is None:
            return None
        if self.style.british:
            _respell(phrase, node)
        if isinstance(node, Determined) and (node.det or node.owner) and not isinstance(node, Entity):
            phrase = entities.as_noun(self, node, phrase)
        if node.focus or node.strong or node.corrects or node.colon:
            phrase = self._highlighted(node, phrase, place)
        if alone:
            end = sentences.end_mark(self, node)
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

    def _highlighted(self, node: LogicalForm, phrase: Phrase, place: Place) -> Phrase:
        """Add a node's emphasis, what it corrects ("to me, not to Ana"), and what follows its colon."""
        if is_focused(node) and not isinstance(node, Clause):  # a clause's focus is its verb
            phrase.enclose((marks.OPEN_FOCUS,), (marks.CLOSE_FOCUS,))
        if node.strong:
            phrase.enclose((marks.OPEN_STRONG,), (marks.CLOSE_STRONG,))
        if node.corrects and (
            wrong := self.phrase(node.corrects, place._replace(role="root") if place is ROOT else place)
        ):
            parts = (phrase, marks.COMMA, "not", wrong, marks.COMMA)
            phrase = Phrase(phrase.category, phrase.word, node, (Leaf("head", parts),), kind=phrase.kind)
        if node.colon and (listed := self.phrase(node.colon, Place("root"))):
            phrase.adjuncts = [*phrase.adjuncts, Adjunct("colon", listed, position=PINS["colon"], commas="colon")]
        return phrase


def _respell(phrase: Phrase, node: LogicalForm) -> None:
    """Give a phrase's own words their British spelling. Marks and users' text are subclasses of str, and stay."""
    kind = "unit" if getattr(node, "count", None) is not None else node.kind
    phrase.leaves = [
        Leaf(label, tuple(respelled(part, kind) if type(part) is str else part for part in parts))
        for label, parts in phrase.leaves
    ]
