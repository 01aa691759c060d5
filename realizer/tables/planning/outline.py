"""The parts of a sentence, and the choice of the opening that says who or what the subject is.

The opening takes in the statements that fit around its noun:

    Ida Brandt (1890 – 1961) was a German geologist who worked for Acme.
               life                before nouns     clauses

The statements that remain are merged into clauses: "was born in Bremen" and "was born in 1890" share their verb.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from realizer.facts.table import Fact
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import word_list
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

    They stand in this order: "Ada (`life`) was a `before` `nouns` `after` and `also` who `clauses`."
    """

    clauses: tuple[ClausePlan, ...] = ()
    life: tuple[Statement, ...] = ()
    before: tuple[Statement, ...] = ()
    nouns: tuple[Statement, ...] = ()
    after: tuple[ClausePlan, ...] = ()
    also: tuple[Statement, ...] = ()
    unspoken: tuple[Fact, ...] = ()  # facts that another value, or the subject's name, says already

    @property
    def start(self) -> str:
        """What comes first, unless something is fronted: "subject", "owner", "noun" or "value"."""
        return "subject" if self.nouns or self.also or not self.clauses else self.clauses[0][0].wording.start

    def statements(self) -> Iterator[Statement]:
        """Yield the statements in the order of the sentence."""
        yield from (*self.life, *self.before, *self.nouns)
        yield from (statement for clause in self.after for statement in clause)
        yield from self.also
        yield from (statement for clause in self.clauses for statement in clause)


@dataclass(frozen=True)
class PlannedSentence:
    """An outline, and how it starts. `opening` marks the first sentence about its subject."""

    outline: Outline = field(repr=False)
    entity: Entity
    opening: bool = False
    pronoun: str | None = None  # stands for the subject's name
    device: str = ""  # what goes before the subject: a "participle", an "apposition", a "date" or a "connective"


def goes_by_name(entity: Entity) -> bool:
    """Say whether the subject is a person whom no pronoun can stand for."""
    return entity.kind == "person" and entity.pronoun is None


def shares_subject(clause: ClausePlan) -> bool:
    return clause[0].wording.start == "subject"


def can_be_participle(clause: ClausePlan) -> bool:
    """Say whether a clause can do without "was": "born in London", "directed by Lee"."""
    first = clause[0]
    plain = first.wording.passive and first.wording.modified and first.wording.asserts
    fronts = first.frame.topic in _FRONTED_TOPICS or first.frame.role in _FRONTED_ROLES
    return plain and shares_subject(clause) and fronts and first.answer is None


def can_be_apposition(clause: ClausePlan, entity: Entity) -> bool:
    """Say whether a clause can do without "is": "a member of the Green Party"."""
    first, wording = clause[0], clause[0].wording
    if len(clause) > 1 or first.qualified or first.answer is not None or not first.frame.known:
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


def split_opening(
    statements: list[Statement], entity: Entity, in_brackets: bool
) -> tuple[Outline | None, list[ClausePlan]]:
    """Return the opening, if the statements give one, and the other clauses in order."""
    nouns = _nouns(statements)
    before, after = _modifiers(statements, nouns)
    taken = {
        id(statement.items[0].facts) for statement in (*nouns, *before, *(each for clause in after for each in clause))
    }
    rest = [statement.as_clause(not nouns) for statement in statements if id(statement.items[0].facts) not in taken]
    also = tuple(each for each in _citizenship(rest, nouns, before) if entity.past or not each.has_lapsed)
    implied = [statement for statement in rest if entity.kind == "person" and _is_in_noun(statement, nouns)]
    rest = [statement for statement in rest if statement not in also and statement not in implied]
    life = _life(rest) if in_brackets and entity.kind == "person" else ()
    tells_death = any(map(_tells_how_life_ended, rest))
    only_in_brackets = life[:1] if tells_death else life  # "died in Kiel" tells the day again, as encyclopedias do
    clauses = _merged([statement for statement in rest if statement not in only_in_brackets])
    lead = _lead(clauses, entity, nouns or also, bool(after))
    if not (nouns or also or (lead and life)):
        return None, _merged(rest)
    unspoken = tuple(fact for statement in implied for fact in statement.items[0].facts)
    remaining = [clause for clause in clauses if clause is not lead]
    return Outline((lead,) if lead else (), life, before, nouns, after, also, unspoken), remaining


def _tells_how_life_ended(statement: Statement) -> bool:
    """Say whether a statement is a plain clause about the place or the cause of a death."""
    role, wording = statement.frame.role, statement.wording
    is_place = role is Role.DEATH_PLACE or (role is Role.DEATH and wording.type != "date")
    is_cause = role is Role.DEATH_CAUSE and not wording.passive
    return (is_place or is_cause) and wording.start == "subject" and not statement.qualified


def _nouns(statements: list[Statement]) -> tuple[Statement, ...]:
    """Return what the subject is: its occupations or types, or else what its sport makes it."""
    clauses = (
        each.as_clause() for each in statements if any(o.classifies for o in each.options) and not each.qualified
    )
    nouns = [each for each in clauses if each.wording.classifies]
    stated = [each for each in nouns if each.frame.topic == "identity"]
    chosen = (stated or nouns[:1])[:2]
    return tuple(chosen if sum(len(each.items) for each in chosen) <= MAX_VALUES else chosen[:1])


def _modifiers(
    statements: list[Statement], nouns: tuple[Statement, ...]
) -> tuple[tuple[Statement, ...], tuple[ClausePlan, ...]]:
    """Return the statements that stand before and after the opening's noun."""
    if not nouns or not (nouns[0].wording.type == "game" or all(item.shown.article for item in nouns[0].items)):
        return (), ()
    others = [each for each in statements if all(each.frame is not noun.frame for noun in nouns)]
    plain = [each for each in others if not each.qualified and each.answer is not False]
    before: dict[str, Statement] = {}
    for each in plain:
        if (
            each.wording.start == "before"
            and len(each.items) == 1
            and not each.items[0].shown.plural
            and _adds_to(each, nouns)
        ):
            before.setdefault(each.wording.type, each)
    named = nouns[-1].items[-1].shown.text  # not "a municipality of Peru in Peru"
    fresh = (each for each in plain if not named.endswith(f" {each.items[0].shown.text}"))
    after = _merged([each for each in fresh if each.wording.start == "after" and len(each.items) <= 3])
    second = [clause for clause in after[1:2] if clause[0].frame.role is Role.NEARBY]
    return tuple(before.values())[:3], (*after[:1], *second)


def _adds_to(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """Say whether a word before the noun adds to it. A genre does so only before one noun that it does not repeat."""
    if statement.wording.type != "genre":
        return True
    genre, noun = statement.items[0].shown.text, nouns[0].items[0].shown.text
    alone = len(nouns) == len(nouns[0].items) == 1
    return alone and (
        genre.endswith(f" {noun}") or set(genre.split()).isdisjoint([*noun.split(), *word_list("broad_genres")])
    )


def _is_in_noun(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """Say whether the noun says this statement already, as "a chess player" says the sport."""
    if statement.frame.role is not Role.SPORT or statement.qualified:
        return False
    sports = [f"{item.shown.text} " for item in statement.items]
    return len(sports) == 1 and any(item.shown.text.startswith(sports[0]) for each in nouns for item in each.items)


def _citizenship(
    rest: list[Statement], nouns: tuple[Statement, ...], before: tuple[Statement, ...]
) -> tuple[Statement, ...]:
    shown = [item.shown for statement in nouns for item in statement.items]
    if before or len(shown) > 3 or any(noun.plural for noun in shown):
        return ()
    citizen = (
        each
        for each in rest
        if each.frame.role is Role.CITIZENSHIP and each.wording.attribute_noun and shares_subject((each,))
    )
    return tuple(each for each in citizen if not each.qualified and len(each.items) <= 3)[:1]


def _life(rest: list[Statement]) -> tuple[Statement, ...]:
    dated = [each for each in rest if each.wording.type == "date" and not each.qualified and len(each.items) <= 2]
    born = [each for each in dated if each.is_birth_date]
    died = [each for each in dated if each.is_death_date]
    return (*born, *died) if len(born) == 1 and len(died) <= 1 else ()


def _lead(clauses: list[ClausePlan], entity: Entity, nouns: tuple[Statement, ...], modified: bool) -> ClausePlan | None:
    """Return the clause that finishes the opening: "who played for Ajax", "directed by Lee"."""
    usable = [
        clause for clause in clauses if shares_subject(clause) and clause[0].frame.known and clause[0].answer is None
    ]
    if entity.kind == "person":
        topics = DEFINING if nouns else ("identity", *DEFINING)
        usable.sort(
            key=lambda clause: clause[0].frame.role in (Role.GENDER, Role.SPORT) or clause[0].wording.type == "national"
        )
        ranked = (clause for topic in topics for clause in usable if clause[0].frame.topic == topic)
        return next((clause for clause in ranked if clause[0].wording.verb != "be" or not nouns), None)
    if modified or sum(len(each.items) for each in nouns) != 1:
        return None
    return next((clause for clause in usable if can_be_participle(clause) and not clause[0].qualified), None)


def _merged(statements: list[Statement]) -> list[ClausePlan]:
    """Join the statements of a topic that differ only in their prepositional phrases."""
    clauses: list[list[Statement]] = []
    open_clauses: dict[object, list[Statement]] = {}
    for statement in statements:
        is_address = statement.frame.role is Role.ADDRESS and statement.wording.bare_verb and not statement.qualified
        locates = statement.is_place or is_address
        verb = "place" if locates and statement.frame.topic == "location" else _verb(statement)
        clause = open_clauses.get((statement.frame.topic, verb)) if verb else None
        if clause is not None and len(clause) < 4 and _fits(clause, statement):
            clause.append(statement)
        else:
            clauses.append([statement])
            open_clauses[statement.frame.topic, verb] = clauses[-1]
    return [tuple(clause) for clause in clauses]


def _verb(statement: Statement) -> tuple[object, ...] | None:
    """Return the verb that a statement can share with others, if any."""
    timed = statement.qualified and len(statement.items) == 1
    return statement.wording.bare_verb if statement.frame.known and statement.wording.type and not timed else None


def _fits(clause: list[Statement], statement: Statement) -> bool:
    """Say whether a statement can join a clause that has its verb."""
    if statement.is_place and clause[-1].is_place:
        return statement.frame is not clause[-1].frame
    if statement.frame.topic == "service" and any(
        len(each.items) > 1 for each in (*clause, statement) if each.frame.kind == "person"
    ):
        return False  # which of two armies served in which war is not known
    if statement.frame.topic == "office" and statement.frame is clause[-1].frame:
        return False  # "served as Speaker" and "served in the Ministry" are two offices
    return _link(statement) not in map(_link, clause)


def _link(statement: Statement) -> tuple[str, bool]:
    """Return how a value hangs on its verb. A clause has one phrase of each sort: "in" a place, "in" a year."""
    return statement.wording.first_preposition, statement.wording.type == "date"
