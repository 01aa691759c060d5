"""From a headed tree to its logical form. The form says nothing of word order; only induction sees the traces."""

from corpora import Sentence
from grammars.extraction.extractor import Extractor
from grammars.extraction.traces import Trace
from grammars.headed import headed_tree
from grammars.words import Word
from realizer import LogicalForm
from realizer.forms.parsing import parse_form

__all__ = ["extract_form", "extract_phrase", "extract_traced"]


def extract_form(sentence: Sentence) -> LogicalForm:
    """Return the logical form of a treebank sentence."""
    return parse_form(Extractor(headed_tree(sentence)).sentence())


def extract_phrase(word: Word) -> LogicalForm:
    """Return the form of the subtree under any word."""
    return parse_form(Extractor(word).unit(word))


def extract_traced(root: Word) -> tuple[LogicalForm, dict[int, Trace]]:
    """Return a sentence's form, and for the id of each node where its words stood and which options it took."""
    extractor, traces = Extractor(root, compounds=False), {}

    def observe(mapping: object, node: LogicalForm) -> None:
        if trace := extractor.traces.get(id(mapping)):
            traces[id(node)] = trace

    return parse_form(extractor.sentence(), observe), traces
