"""The parts of a planned sentence, and what can be done with a clause."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from realizer.facts.table import Fact
from realizer.tables.frames.roles import Role
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Qualifier, Statement

ClausePlan = tuple[Statement, ...]  # statements that share a verb: "was born in London" and "was born in 1815"

MAX_VALUES = 8  # in a sentence of several clauses
DEFINING = ("sport", "office", "career", "service", "events")  # topics that can finish a person's opening
_FRONTED_ROLES = (Role.SPOUSE, Role.PARENT, Role.FATHER, Role.MOTHER)
_FRONTED_TOPICS = ("birth", "education", "location", "making", "release")


@dataclass(frozen=True, slots=True)
class Outline:
    """The statements of one sentence. An opening can use all fields, and any other sentence only `clauses`.

    They stand in this order: "`setting`, Ada (`life`, `asides`) was a `before` `nouns` `after` and `also` with `having`
    who `clauses`." Where no statement gives a noun, `noun` is that of the kind of record.
    """

    clauses: tuple[ClausePlan, ...] = ()
    life: tuple[Statement, ...] = ()
    before: tuple[Statement, ...] = ()
    nouns: tuple[Statement, ...] = ()
    after: tuple[ClausePlan, ...] = ()
    also: tuple[Statement, ...] = ()
    unspoken: tuple[Fact, ...] = ()  # facts that another value, or the subject's name, says already
    setting: tuple[Statement, ...] = ()
    asides: tuple[Statement, ...] = ()
    noun: str = ""
    having: ClausePlan = ()

    @property
    def defines(self) -> bool:
        """Whether it says what the subject is, as "X is a ..."."""
        return bool(self.nouns or self.also or self.noun or self.before)

    @property
    def start(self) -> str:
        """What comes first, unless something is fronted: "subject", "owner", "noun", "value" or "headline"."""
        return "subject" if self.defines or not self.clauses else self.clauses[0][0].wording.start

    def statements(self) -> Iterator[Statement]:
        """Yield the statements in the order of the sentence."""
        parts = (self.setting, self.life, self.asides, self.before, self.nouns, *self.after, self.also, self.having)
        for part in (*parts, *self.clauses):
            yield from (each for statement in part for each in (statement, *statement.partners))


@dataclass(frozen=True)
class PlannedSentence:
    """An outline, and how it starts. `opening` marks the first sentence about its subject."""

    outline: Outline = field(repr=False)
    entity: Entity
    opening: bool = False
    pronoun: str | None = None  # stands for the subject's name
    device: str = ""  # what goes before the subject: a "participle", an "apposition" or a "date"
    short: bool = False  # without a pronoun, the entity's short name stands for its name


def goes_by_name(entity: Entity) -> bool:
    """Say whether the subject is a person whom no pronoun can stand for."""
    return entity.kind == "person" and entity.pronoun is None


def shares_subject(clause: ClausePlan) -> bool:
    return clause[0].wording.start == "subject"


def can_be_participle(clause: ClausePlan) -> bool:
    """Say whether a clause can do without "was": "born in London", "directed by Lee"."""
    first = clause[0]
    plain = first.wording.passive and first.wording.modified and first.wording.asserts and not first.ended_items
    fronts = first.frame.topic in _FRONTED_TOPICS or first.frame.role in _FRONTED_ROLES
    return plain and shares_subject(clause) and fronts and first.answer is None


def can_be_apposition(clause: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause can do without "is": "a member of the Green Party"."""
    first, wording = clause[0], clause[0].wording
    if len(clause) > 1 or first.qualified or first.ended_items or first.answer is not None or not first.frame.known:
        return False
    if any(", " in name.text for name in (entity.name, *(item.shown for item in first.items))):
        return False  # the commas would not show where one name ends and the next begins
    holds = (entity.past or not wording.perfect) and wording.asserts and not wording.modified
    return shares_subject(clause) and wording.verb == "be" and holds and bool(wording.attribute_determiner)


def leading_date(clause: ClausePlan, entity: Entity) -> Statement | Qualifier | None:
    """Return the date that can go before a clause: "In 1903, she received...", "On 4 May 1950, X died in Kiel"."""
    first = clause[0]
    if not shares_subject(clause):
        return None
    if len(clause) > 1:
        dates = [each for each in clause if each.is_death_date and each.wording.preposition]
        fronts = len(dates) == 1 and goes_by_name(entity) and not any(each.qualified for each in clause)
        return dates[0] if fronts else None
    dated = first.qualifies_the_verb and [each.frame.role for each in first.items[0].qualifiers] == [Role.MOMENT]
    return first.items[0].qualifiers[0] if dated else None
