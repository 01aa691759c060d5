"""The plan of one sentence: its facts, the display strings of its values, and its logical form."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from realizer.errors import InputError
from realizer.facts.table import Fact, Table
from realizer.forms.nodes import LogicalForm
from realizer.tables.build.long_texts import within_limits
from realizer.tables.build.sentences import sentence_form
from realizer.tables.frames.catalog import Frames, FrameSource, load_frames
from realizer.tables.frames.wording import content_words
from realizer.tables.interpret import Interpretation, interpret
from realizer.tables.interpret.subjects import refuse_guesses
from realizer.tables.planning.outline import PlannedSentence
from realizer.tables.planning.planner import plan_sentences


class Phrase(NamedTuple):
    """One value as a sentence says it.

    `qualifier` is the qualifier's slot when the value is a qualifier's. `slot` is the frame's name, and `wording` the
    frame's wording in use. `type` is "date" (a day), "year" (or a month), "time", "number", "text", "yes" or "no";
    the last two have no `text`.
    """

    fact: Fact
    qualifier: str | None
    slot: str
    wording: str
    text: str
    article: str
    type: str


@dataclass(frozen=True)
class SentencePlan(PlannedSentence):
    """What one sentence says and how, as a backend needs it: facts, displayed values and a logical form."""

    frames: Frames = field(repr=False, compare=False, kw_only=True)
    interpretation: Interpretation = field(repr=False, compare=False, kw_only=True)  # of the whole table

    @property
    def subject(self) -> str:
        """The subject's name, with "the" where it needs one."""
        return self.entity.full_name

    @property
    def kind(self) -> str:
        return {"person": "person", "any": "unknown"}.get(self.entity.kind, "thing")

    @property
    def past(self) -> bool:
        return self.entity.past

    @property
    def known(self) -> bool:
        """False for the sentence of a slot whose frame was guessed from its name."""
        return all(statement.frame.known for statement in self.outline.statements())

    @property
    def start(self) -> str:
        """What comes first: "subject", "owner", "noun", "value", "headline" or "fronted"."""
        return "fronted" if self.device or self.outline.setting else self.outline.start

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Every fact that the sentence carries, also those that its pronoun or the subject's name says."""
        items = (item for statement in self.outline.statements() for item in statement.items)
        implied = dict.fromkeys(fact for statement in self.outline.statements() for fact in statement.implied)
        return (*self.outline.unspoken, *(fact for item in items for fact in item.facts), *implied)

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        """The values, each followed by those of its qualifiers."""
        phrases = []
        for statement in self.outline.statements():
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
        words = set(f"{self.outline.noun} {self.entity.noun}".split())
        for statement in self.outline.statements():
            words.update(*(content_words(option, self.frames.words) for option in statement.options))
            words.update(
                *(
                    content_words(each.wording, self.frames.words)
                    for item in statement.items
                    for each in item.qualifiers
                )
            )
        return frozenset(words)

    @cached_property
    def form(self) -> LogicalForm:
        form = sentence_form(self)
        try:
            return LogicalForm.from_dict(form)
        except InputError:  # only now is it worth a walk through the whole form
            return LogicalForm.from_dict(within_limits(form))

    def variants(self) -> list["SentencePlan"]:
        """Return this plan, then the same facts with one clause in another of its frame's wordings."""
        outline, plans = self.outline, [self]
        free = len(outline.clauses) == 1 and not (
            outline.defines or outline.life or outline.asides or self.device or self.pronoun
        )
        is_participle = self.device in ("participle", "apposition") or (outline.defines and self.kind != "person")
        for n, (statement, *merged) in enumerate(outline.clauses):
            if merged or (n == 0 and is_participle):
                continue
            for wording in statement.alternatives():
                if free or wording.start == statement.wording.start:
                    clauses = (*outline.clauses[:n], (statement.reworded(wording),), *outline.clauses[n + 1 :])
                    plans.append(replace(self, outline=replace(outline, clauses=clauses)))
        return plans


def plan(table: object, frames: FrameSource = None, *, slots: Iterable[str] | None = None) -> list[SentencePlan]:
    """Return the sentences that say a table, in order. With `slots`, they say only those slots."""
    table = table if isinstance(table, Table) else Table(table)
    frames = load_frames(frames)
    interpretation = interpret(table, frames, slots)
    if frames.strict:
        refuse_guesses(interpretation)
    return [
        SentencePlan(**vars(each), frames=frames, interpretation=interpretation)
        for each in plan_sentences(interpretation)
    ]
