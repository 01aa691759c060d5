"""Plan a table as a short encyclopedia entry: which statements share a sentence, and how each sentence starts.

For each subject, `outline` picks an opening, and `joining` gathers the other statements in sentences. `variety` then
chooses between name, pronoun and fronted phrase over the whole text.
"""

from dataclasses import replace

from realizer.tables.interpret import Interpretation, Statement, Subject
from realizer.tables.interpret.entity import is_in_pronoun
from realizer.tables.planning.joining import lay_out
from realizer.tables.planning.outline import Outline, PlannedSentence
from realizer.tables.planning.variety import varied


def plan_sentences(interpretation: Interpretation) -> list[PlannedSentence]:
    """Return the sentences that say all statements, in order."""
    sentences = []
    for subject in interpretation.subjects:
        outlines = _entry(subject, in_brackets=not interpretation.triples)
        sentences += [PlannedSentence(outline, subject.entity, n == 0) for n, outline in enumerate(outlines)]
    return varied(sentences)


def _entry(subject: Subject, in_brackets: bool) -> list[Outline]:
    """Plan one subject. A pronoun says the gender, unless the entry is too short to have one."""
    entity, statements = subject.entity, list(subject.statements or subject.about_name)
    in_pronoun = [each for each in statements if entity.pronoun in ("he", "she") and _is_in_pronoun(each)]
    outlines = lay_out([each for each in statements if each not in in_pronoun], entity, in_brackets)
    carrier = next((n for n, outline in enumerate(outlines) if n and _takes_pronoun(outline)), None)
    if in_pronoun and carrier is None:
        outlines = lay_out(statements, entity, in_brackets)
    elif in_pronoun and carrier is not None:
        unspoken = tuple(fact for each in in_pronoun for item in each.items for fact in item.facts)
        outlines[carrier] = replace(outlines[carrier], unspoken=unspoken)
    outright = {id(fact) for each in subject.about_name for item in each.items for fact in item.facts}
    in_name = (fact for fact in subject.in_name if id(fact) not in outright)
    outlines[0] = replace(outlines[0], unspoken=(*in_name, *outlines[0].unspoken))
    return outlines


def _is_in_pronoun(statement: Statement) -> bool:
    return all(is_in_pronoun(fact, statement.frame) for item in statement.items for fact in item.facts)


def _takes_pronoun(outline: Outline) -> bool:
    return outline.clauses[0][0].wording.start in ("subject", "owner")
