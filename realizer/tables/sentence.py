"""The plan of one sentence: its facts, the display strings of its values, and its logical form."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from realizer.facts.table import Fact
from realizer.forms.nodes import LogicalForm
from realizer.tables.build.sentences import sentence_form
from realizer.tables.frames.catalog import Frames
from realizer.tables.interpret.entity import Entity
from realizer.tables.planning.layout import Layout


class Phrase(NamedTuple):
    """One value as a sentence says it.

    `qualifier` is the qualifier's slot when the value is a qualifier's. `slot` is the frame's name, and `wording` the
    frame's wording in use. `type` is "date" (a day), "year" (or a month), "number", "text", "yes" or "no"; the last
    two have no `text`.
    """

    fact: Fact
    qualifier: str | None
    slot: str
    wording: str
    text: str
    article: str
    type: str


@dataclass(frozen=True)
class SentencePlan:
    """What one sentence says and how. `opening` marks the first sentence about its subject."""

    layout: Layout = field(repr=False)
    entity: Entity
    frames: Frames = field(repr=False, compare=False)
    opening: bool = False
    pronoun: str | None = None  # stands for the subject's name
    device: str = ""  # what goes before the subject: a "participle", an "apposition", a "date" or a "connective"

    @property
    def subject(self) -> str:
        """The subject's name, with "the" where it needs one."""
        return f"{self.entity.name.article} {self.entity.name.text}".lstrip()

    @property
    def kind(self) -> str:
        return {"person": "person", "any": "unknown"}.get(self.entity.kind, "thing")

    @property
    def past(self) -> bool:
        return self.entity.past

    @property
    def known(self) -> bool:
        """False for the sentence of a slot whose frame was guessed from its name."""
        return all(statement.frame.known for statement in self.layout.statements())

    @property
    def start(self) -> str:
        """What comes first: "subject", "owner", "noun", "value", "fronted" or "connective"."""
        if self.device:
            return "connective" if self.device == "connective" else "fronted"
        return self.layout.start

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Every fact that the sentence carries, also those that its pronoun or the subject's name says."""
        items = (item for statement in self.layout.statements() for item in statement.items)
        return (*self.layout.unspoken, *(fact for item in items for fact in item.facts))

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        """The values, each followed by those of its qualifiers."""
        phrases = []
        for statement in self.layout.statements():
            for facts, _, shown, qualifiers in statement.items:
                parts = [(None, statement.frame, statement.wording, shown), *qualifiers]
                phrases += [
                    Phrase(facts[0], slot, frame.name, wording.text, value.text, value.article, value.type)
                    for slot, frame, wording, value in parts
                ]
        return tuple(phrases)

    @cached_property
    def words(self) -> frozenset[str]:
        """The content words that the sentence may use beside its values, in lower case."""
        words: set[str] = set()
        for statement in self.layout.statements():
            words.update(*(option.words for option in statement.options))
            words.update(*(each.wording.words for item in statement.items for each in item.qualifiers))
        return frozenset(words)

    @cached_property
    def form(self) -> LogicalForm:
        return LogicalForm.from_dict(sentence_form(self.layout, self.entity, self.pronoun is not None, self.device))

    def variants(self) -> list["SentencePlan"]:
        """Return this plan, then the same facts with one clause in another of its frame's wordings."""
        layout, plans = self.layout, [self]
        free = len(layout.clauses) == 1 and not (
            layout.nouns or layout.also or layout.life or self.device or self.pronoun
        )
        is_participle = self.device in ("participle", "apposition") or (layout.nouns and self.kind != "person")
        for n, (statement, *merged) in enumerate(layout.clauses):
            if merged or (n == 0 and is_participle):
                continue
            for wording in statement.alternatives():
                if free or wording.start == statement.wording.start:
                    clauses = (*layout.clauses[:n], (statement.reworded(wording),), *layout.clauses[n + 1 :])
                    plans.append(replace(self, layout=replace(layout, clauses=clauses)))
        return plans
