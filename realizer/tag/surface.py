"""Read the words and marks off a derived tree."""

from realizer.english import orthography as marks
from realizer.tag.phrases import Adjunct, Phrase
from realizer.tag.search import Derived

_OPENERS = ("comp", "rel")
_CHOICE_POINTS = ("dative", "beneficiary", "particle")


class Surface:
    """The tokens of a derivation, and the constructions that it chose, both in sentence order."""

    def __init__(self, derived: Derived) -> None:
        self.tokens: list[str] = []
        self.constructions: list[tuple[str, str]] = []
        self._read(derived)

    def _read(self, derived: Derived) -> None:
        tokens, phrase = self.tokens, derived.phrase
        tokens += phrase.opening
        for option in derived.options:
            if option.point in _CHOICE_POINTS and getattr(phrase.node, "theme", None) is not None:
                self.constructions.append((option.point, option.name))
        in_front = True
        sisters = derived.arrangement.sisters
        for index, sister in enumerate(sisters, 1):
            if isinstance(sister, Adjunct):
                # Where a statement has dropped its subject, an adverb stays with the verb: "Greatly appreciate it."
                of_verb = sister.sense == "ly" and index < len(sisters) and sisters[index].label == "head"
                of_verb = of_verb and phrase.kind != "command"
                before, after = _pauses(sister, phrase, in_front=in_front and not of_verb)
                tokens += before
                self._read(derived.children[id(sister.phrase)])
                tokens += after
                continue
            in_front = in_front and sister.label in _OPENERS
            for part in sister.parts:
                if isinstance(part, Phrase):
                    self._read(derived.children[id(part)])
                else:
                    tokens.append(part)
        tokens += phrase.closing


def _pauses(adjunct: Adjunct, host: Phrase, *, in_front: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the marks before and after an adjunct."""
    if adjunct.commas == "colon":
        return (marks.COLON,), (marks.COMMA,)
    if adjunct.commas == "never":
        before_question = in_front and host.kind == "question" and adjunct.label == "adv" and adjunct.word != "so"
        return (), (marks.COMMA,) if before_question else ()
    if in_front:
        in_sentence = host.category == "S" and host.kind not in (
            "infinitive",
            "gerund",
            "participle",
            "bare",
            "conjunct",
        )
        return (), (marks.COMMA,) if in_sentence or adjunct.commas != "front" else ()
    if adjunct.commas == "front":
        return (), ()
    return (marks.SEMICOLON if adjunct.commas == "semicolon" else marks.COMMA,), (marks.COMMA,)
