"""Plan a table's text: which statements share a sentence, and how each sentence starts.

A life, and triples, are told as an encyclopedia entry: `opening` picks the first sentence, `joining` gathers the other
statements by theme, and `variety` chooses how each sentence starts. Any other table is packed by `records`.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from realizer.tables.frames.roles import Role
from realizer.tables.interpret import Interpretation, Statement, Subject
from realizer.tables.interpret.entity import is_in_pronoun
from realizer.tables.planning.joining import lay_out
from realizer.tables.planning.outline import Outline, PlannedSentence
from realizer.tables.planning.records import lay_out_record, referring
from realizer.tables.planning.variety import varied


def plan_sentences(interpretation: Interpretation) -> list[PlannedSentence]:
    """Return the sentences that say all statements, in order."""
    first = interpretation.subjects[0]
    if not interpretation.triples and not _is_life(first):
        nouns = first.record.words if first.record else ()
        return referring(_outlines(first, lambda told: lay_out_record(told, first.entity, nouns)), first.entity)
    sentences = []
    for subject in interpretation.subjects:
        outlines = _outlines(subject, partial(lay_out, entity=subject.entity, in_brackets=not interpretation.triples))
        sentences += [PlannedSentence(outline, subject.entity, n == 0) for n, outline in enumerate(outlines)]
    return varied(sentences)


def _is_life(subject: Subject) -> bool:
    """Say whether a table is a person's, and mostly of the slots that an encyclopedia has."""
    told = subject.statements
    is_record = subject.record or subject.naming.phrase or any(each.wording.start == "qualifier" for each in told)
    others = sum(not each.frame.known or each.frame.topic == "record" for each in told)
    return subject.entity.kind == "person" and not is_record and 3 * others <= len(told)


def _outlines(subject: Subject, laid_out: Callable[[list[Statement]], list[Outline]]) -> list[Outline]:
    """Plan one subject. A pronoun says the gender, unless the text is too short to have one."""
    statements = [each for each in subject.statements or subject.about_name if not each.is_partner]
    in_pronoun = [each for each in statements if subject.entity.pronoun in ("he", "she") and _is_in_pronoun(each)]
    outlines = laid_out([each for each in statements if each not in in_pronoun])
    outlines = _in_two(outlines[0]) if in_pronoun and len(outlines) == 1 else outlines
    carrier = next((n for n, outline in enumerate(outlines) if n and _takes_pronoun(outline)), None)
    if in_pronoun and carrier is None:
        outlines = laid_out(statements)
    elif in_pronoun and carrier is not None:
        unspoken = tuple(fact for each in in_pronoun for item in each.items for fact in item.facts)
        outlines[carrier] = replace(outlines[carrier], unspoken=unspoken)
    outright = {id(fact) for each in subject.about_name for item in each.items for fact in item.facts}
    in_name = (fact for fact in subject.in_name if id(fact) not in outright)
    outlines[0] = replace(outlines[0], unspoken=(*in_name, *outlines[0].unspoken))
    return outlines


def _in_two(outline: Outline) -> list[Outline]:
    """Give a text's last clause or its nationality a sentence of its own, whose pronoun can then say the gender."""
    if len(outline.clauses) + outline.defines < 2:
        nations = tuple(each.as_clause() for each in outline.before if each.frame.role is Role.CITIZENSHIP)
        others = tuple(each for each in outline.before if each.frame.role is not Role.CITIZENSHIP)
        return [replace(outline, before=others), Outline((nations,))] if len(nations) == 1 else [outline]
    return [replace(outline, clauses=outline.clauses[:-1]), Outline(outline.clauses[-1:])]


def _is_in_pronoun(statement: Statement) -> bool:
    return all(is_in_pronoun(fact, statement.frame) for item in statement.items for fact in item.facts)


def _takes_pronoun(outline: Outline) -> bool:
    return outline.clauses[0][0].wording.start in ("subject", "owner")
