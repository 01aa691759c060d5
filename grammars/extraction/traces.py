"""What the treebank shows of a node beyond its meaning, and the words that are still to be accounted for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from grammars.words import Word
from realizer.forms.schema import COORDINATORS

Form = dict[str, Any]


@dataclass(slots=True)
class Trace:
    """Where a node's head and function words stood, by leaf label, and the option it took at each choice point."""

    form: Form  # held so that its id stays its own
    anchor: int
    positions: dict[str, int] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)


class Dependents:
    """A word's dependents. Each rule takes those that it explains, and the rest become modifiers."""

    def __init__(self, words: Iterable[Word]) -> None:
        self.words = list(words)

    def __iter__(self) -> Iterator[Word]:
        return iter(tuple(self.words))

    def __bool__(self) -> bool:
        return bool(self.words)

    def has(self, *relations: str) -> bool:
        return any(word.relation in relations for word in self.words)

    def take_all(self, *relations: str, where: Callable[[Word], object] | None = None) -> list[Word]:
        """Remove and return the words that bear one of the relations (any, if none is given) and pass the test."""
        taken = [w for w in self.words if (not relations or w.relation in relations) and (where is None or where(w))]
        if taken:
            self.words = [word for word in self.words if word not in taken]
        return taken

    def take(self, *relations: str, where: Callable[[Word], object] | None = None) -> Word | None:
        """Remove and return the first such word."""
        for word in self.words:
            if (not relations or word.relation in relations) and (where is None or where(word)):
                self.words.remove(word)
                return word
        return None


def first_member(form: Form) -> Form:
    while (key := next((key for key in COORDINATORS if key in form), None)) is not None:
        form = form[key][0]
    return form


def lower(word: Word) -> str:
    return (word.lemma or word.form).lower()


def with_fixed(word: Word) -> str:
    """Return a function word with the rest of its fixed expression: "because of"."""
    rest = word.dependents("fixed")
    spelled_out = rest or word.upos == "VERB"  # "including" is not its lemma
    return " ".join(part.form.lower() for part in (word, *rest)) if spelled_out else lower(word)


def first_index(word: Word) -> int:
    return min(below.index for below in word.walk() if below is word or below.relation != "punct")


def preposition_of(word: Word) -> str:
    return " ".join(with_fixed(case) for case in word.dependents("case", "mark"))
