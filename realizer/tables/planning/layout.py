"""The shape of a sentence, the opening that says who or what the subject is, and the clauses that remain."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from realizer.facts.table import Fact
from realizer.tables.interpret.entity import Entity
from realizer.tables.interpret.statements import Statement, is_noun

Clause = tuple[Statement, ...]  # statements that share a verb: "was born in London" and "was born in 1815"

_PLACE_WORDING = re.compile(r"(is|is located|was born|\{kind\}) in \{(value|county)\}")
MAX_VALUES = 8  # in a sentence of several clauses
_DEATHS = ("died in {value}", "died from {cause}")
DEFINING = ("sport", "office", "career", "service", "events")  # topics that can finish a person's opening
_FRONTED_TOPICS = ("birth", "education", "location", "making", "release")


@dataclass(frozen=True, slots=True)
class Layout:
    """One sentence. The opening uses all fields, and every other sentence only `clauses`.

    Ada (`life`) was a `before` `nouns` `after` and `also`, who `clauses`.
    """

    clauses: tuple[Clause, ...] = ()
    life: tuple[Statement, ...] = ()
    before: tuple[Statement, ...] = ()
    nouns: tuple[Statement, ...] = ()
    after: tuple[Clause, ...] = ()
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


def goes_by_name(entity: Entity) -> bool:
    """Say whether the subject is a person whom no pronoun can stand for."""
    return entity.kind == "person" and entity.pronoun is None


def shares_subject(clause: Clause) -> bool:
    return clause[0].wording.start == "subject"


def can_be_participle(clause: Clause) -> bool:
    """Say whether a clause can do without "was": "born in London", "directed by Lee"."""
    first = clause[0]
    form = first.wording.form
    plain = form.get("voice") == "passive" and "modifiers" in form and not form.keys() & {"negated", "modal"}
    fronts = first.frame.topic in _FRONTED_TOPICS or form["verb"] in ("bear", "marry")
    return plain and shares_subject(clause) and fronts and first.answer is None


def can_be_apposition(clause: Clause, entity: Entity) -> bool:
    """Say whether a clause can do without "is": "a member of the Green Party"."""
    first, form = clause[0], clause[0].wording.form
    if len(clause) > 1 or first.qualified or first.answer is not None or not first.frame.known:
        return False
    if any(", " in name.text for name in (entity.name, *(item.shown for item in first.items))):
        return False  # the commas would not show where one name ends and the next begins
    holds = (entity.past or not form.get("perfect")) and not form.keys() & {"negated", "modal", "modifiers"}
    return shares_subject(clause) and form["verb"] == "be" and holds and "det" in form.get("attribute", ())


def is_place(statement: Statement) -> bool:
    """Say whether a statement is "in" one place, so that a larger place can follow it after a comma."""
    inside = _PLACE_WORDING.fullmatch(statement.wording.text) and statement.frame.topic in ("location", "birth")
    return bool(inside) and len(statement.items) == 1 and not statement.qualified


def split_opening(statements: list[Statement], entity: Entity, in_brackets: bool) -> tuple[Layout | None, list[Clause]]:
    """Return the opening, if the statements give one, and the other clauses in order."""
    nouns = _nouns(statements)
    before, after = _modifiers(statements, nouns)
    taken = {
        id(statement.items[0].facts) for statement in (*nouns, *before, *(each for clause in after for each in clause))
    }
    rest = [statement.as_clause(not nouns) for statement in statements if id(statement.items[0].facts) not in taken]
    also = tuple(each for each in _citizenship(rest, nouns, before) if entity.past or not each.has_lapsed)
    implied = [statement for statement in rest if _is_in_noun(statement, nouns)]
    rest = [statement for statement in rest if statement not in also and statement not in implied]
    life = _life(rest) if in_brackets and entity.kind == "person" else ()
    tells_death = any(each.wording.text in _DEATHS and not each.qualified for each in rest)
    only_in_brackets = life[:1] if tells_death else life  # "died in Kiel" tells the day again, as encyclopedias do
    clauses = _merged([statement for statement in rest if statement not in only_in_brackets])
    lead = _lead(clauses, entity, nouns or also, bool(after))
    if not (nouns or also or (lead and life)):
        return None, _merged(rest)
    unspoken = tuple(fact for statement in implied for fact in statement.items[0].facts)
    remaining = [clause for clause in clauses if clause is not lead]
    return Layout((lead,) if lead else (), life, before, nouns, after, also, unspoken), remaining


def _nouns(statements: list[Statement]) -> tuple[Statement, ...]:
    """Return what the subject is: its occupations or types, or else what its sport makes it."""
    clauses = (each.as_clause() for each in statements if any(map(is_noun, each.options)) and not each.qualified)
    nouns = [each for each in clauses if is_noun(each.wording)]
    stated = [each for each in nouns if each.frame.topic == "identity"]
    chosen = (stated or nouns[:1])[:2]
    return tuple(chosen if sum(len(each.items) for each in chosen) <= MAX_VALUES else chosen[:1])


def _modifiers(
    statements: list[Statement], nouns: tuple[Statement, ...]
) -> tuple[tuple[Statement, ...], tuple[Clause, ...]]:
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
    second = [clause for clause in after[1:2] if clause[0].frame.name == "near"]
    return tuple(before.values())[:3], (*after[:1], *second)


def _adds_to(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """A genre can stand before a single noun that it does not repeat."""
    if statement.wording.type != "genre":
        return True
    genre, noun = statement.items[0].shown.text, nouns[0].items[0].shown.text
    alone = len(nouns) == len(nouns[0].items) == 1
    return alone and (
        genre.endswith(f" {noun}") or set(genre.split()).isdisjoint([*noun.split(), "film", "novel", "game", "music"])
    )


def _is_in_noun(statement: Statement, nouns: tuple[Statement, ...]) -> bool:
    """A chess player's sport needs no words of its own."""
    if statement.frame.name != "sport" or statement.frame.kind != "person" or statement.qualified:
        return False
    sports = [f"{item.shown.text} " for item in statement.items]
    return len(sports) == 1 and any(item.shown.text.startswith(sports[0]) for each in nouns for item in each.items)


def _citizenship(
    rest: list[Statement], nouns: tuple[Statement, ...], before: tuple[Statement, ...]
) -> tuple[Statement, ...]:
    shown = [item.shown for statement in nouns for item in statement.items]
    if before or len(shown) > 3 or any(noun.plural for noun in shown):
        return ()
    citizen = (each for each in rest if each.wording.text.startswith(("is a citizen of", "is a national of")))
    return tuple(each for each in citizen if not each.qualified and len(each.items) <= 3)[:1]


def _life(rest: list[Statement]) -> tuple[Statement, ...]:
    dated = [each for each in rest if each.wording.type == "date" and not each.qualified and len(each.items) <= 2]
    born = [each for each in dated if each.wording.text == "was born on {date}"]
    died = [each for each in dated if each.wording.text == "died on {date}"]
    return (*born, *died) if len(born) == 1 and len(died) <= 1 else ()


def _lead(clauses: list[Clause], entity: Entity, nouns: tuple[Statement, ...], modified: bool) -> Clause | None:
    """Return the clause that finishes the opening: "who played for Ajax", "directed by Lee"."""
    usable = [
        clause for clause in clauses if shares_subject(clause) and clause[0].frame.known and clause[0].answer is None
    ]
    if entity.kind == "person":
        topics = DEFINING if nouns else ("identity", *DEFINING)
        usable.sort(
            key=lambda clause: clause[0].frame.name in ("gender", "sport") or clause[0].wording.type == "national"
        )
        ranked = (clause for topic in topics for clause in usable if clause[0].frame.topic == topic)
        return next((clause for clause in ranked if clause[0].wording.form["verb"] != "be" or not nouns), None)
    if modified or sum(len(each.items) for each in nouns) != 1:
        return None
    return next((clause for clause in usable if can_be_participle(clause) and not clause[0].qualified), None)


def _merged(statements: list[Statement]) -> list[Clause]:
    """Join the statements of a topic that differ only in their prepositional phrases."""
    clauses: list[list[Statement]] = []
    open_clauses: dict[object, list[Statement]] = {}
    for statement in statements:
        locates = is_place(statement) or (statement.wording.text == "is located at {name}" and not statement.qualified)
        verb = "place" if locates and statement.frame.topic == "location" else _verb(statement)
        clause = open_clauses.get((statement.frame.topic, verb)) if verb else None
        if clause is not None and len(clause) < 4 and _fits(clause, statement):
            clause.append(statement)
        else:
            clauses.append([statement])
            open_clauses[statement.frame.topic, verb] = clauses[-1]
    return [tuple(clause) for clause in clauses]


def _verb(statement: Statement) -> tuple[object, ...] | None:
    form = statement.wording.form
    timed = statement.qualified and len(statement.items) == 1
    if statement.wording.start != "subject" or not statement.frame.known or timed or not statement.wording.type:
        return None
    idiom = form.get("theme") == {"noun": "place"}  # "took place"
    if (form.keys() & {"theme", "attribute", "complement"} and not idiom) or any(
        "prep" not in each for each in form.get("modifiers", ())
    ):
        return None
    return tuple(sorted((key, value) for key, value in form.items() if isinstance(value, str | bool)))


def _fits(clause: list[Statement], statement: Statement) -> bool:
    if is_place(statement) and is_place(clause[-1]):
        return statement.frame is not clause[-1].frame
    if statement.frame.topic == "service" and any(
        len(each.items) > 1 for each in (*clause, statement) if each.frame.kind == "person"
    ):
        return False  # which of two armies served in which war is not known
    if statement.frame.topic == "office" and statement.frame is clause[-1].frame:
        return False  # "served as Speaker" and "served in the Ministry" are two offices
    return _role(statement) not in map(_role, clause)


def _role(statement: Statement) -> tuple[str, bool]:
    phrases = statement.wording.form.get("modifiers")
    return phrases[0]["prep"] if phrases else statement.wording.preposition, statement.wording.type == "date"
