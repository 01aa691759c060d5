"""The grammar as a backend: project a form, search its derivations, and write them out."""

from collections.abc import Sequence
from datetime import date

from realizer.discourse.choice import Choice, Chooser
from realizer.discourse.context import Context
from realizer.discourse.gate import Gate
from realizer.english.lexicon import Lexicon
from realizer.english.orthography import pieces_of
from realizer.english.writing import markup
from realizer.english.writing.style import Style
from realizer.forms.nodes import Clause, LogicalForm
from realizer.realization import Realization
from realizer.tag.derivation import Derivation
from realizer.tag.grammar import Grammar, shipped_grammar
from realizer.tag.preparation import prepared
from realizer.tag.projection.projector import Projector
from realizer.tag.search import Search
from realizer.tag.surface import Surface


class TagBackend:
    """Realizes logical forms with a grammar (None for the shipped one)."""

    def __init__(
        self,
        grammar: Grammar | None,
        lexicon: Lexicon,
        chooser: Chooser,
        genre: str,
        contractions: bool,
        *,
        british: bool = False,
        today: date | None = None,
    ) -> None:
        self.grammar, self.lexicon, self.chooser = grammar, lexicon, chooser
        self.genre, self.style = genre, Style(contractions, british, today)

    def rank(self, item: LogicalForm, n: int, context: Context | None = None) -> list[Realization]:
        grammar = self.grammar or shipped_grammar()
        choices = _Choices(grammar, self.chooser, self.genre, context)
        phrase = Projector(self.lexicon, choices, self.style).sentence(prepared(item, self.lexicon))
        for k in (n, 2 * n + 4):  # two derivations can give one text, as when a modifier is given twice
            found: dict[str, Realization] = {}
            derivations = Search(grammar, self.lexicon, self.genre, k).best(phrase)
            for derived in derivations:
                surface = Surface(derived)
                pieces = pieces_of(surface.tokens, self.lexicon.article, british=self.style.british)
                text = markup.plain(pieces)
                if text not in found:
                    derivation = Derivation(derived, self.lexicon, pieces)
                    found[text] = Realization(text, derived.logprob, derivation, item, tuple(surface.constructions))
            if len(found) >= n or len(derivations) < k:
                break
        return list(found.values())[:n]


class _Choices:
    """Answers a projection's questions from the grammar and the classifier."""

    __slots__ = ("chooser", "context", "genre", "grammar")

    def __init__(self, grammar: Grammar, chooser: Chooser, genre: str, context: Context | None) -> None:
        self.grammar, self.chooser, self.genre, self.context = grammar, chooser, genre, context

    def function_words(
        self, point: str, keys: tuple[str, ...], options: tuple[str, ...]
    ) -> Sequence[tuple[str, float]]:
        return self.grammar.weigh(point, (*keys, f"{keys[-1]}:{self.genre}"), options)

    def construction(self, point: str, clause: Clause) -> Choice:
        return self.chooser.choose(point, clause, self.context)

    def gate(self, point: str, verb: str) -> Gate:
        return self.chooser.gate(point, verb)

    def takes_bare_recipient(self, verb: str) -> bool:
        return self.chooser.takes_bare_recipient(verb)
