"""Fixed expressions, whose first word heads the others: "because of", "as well as"."""

from grammars.penn.phrases import attach
from grammars.words import Word

_EXPRESSIONS = (
    "according to, as if, as of, as though, as to, as well, as well as, at least, at most, because of, due to, each"
    " other, in case, in order, instead of, kind of, less than, more than, of course, one another, prior to, rather"
    " than, so that, sort of, such as, up to"
)
_BY_FIRST_WORD: dict[str, list[list[str]]] = {}
for _expression in sorted(map(str.split, _EXPRESSIONS.split(",")), key=len, reverse=True):
    _BY_FIRST_WORD.setdefault(_expression[0], []).append(_expression)


def join_fixed_expressions(words: list[Word]) -> None:
    """Rebuild each fixed expression that stands as a unit in the tree."""
    parents = {child: word for word in words for child in word.children}
    for first in words:
        for expression in _BY_FIRST_WORD.get(first.form.lower(), ()):
            parts = words[first.index : first.index + len(expression)]
            if [part.form.lower() for part in parts] == expression and _is_unit(parts, parents):
                _join(parts, parents)
                break


def _is_unit(parts: list[Word], parents: dict[Word, Word]) -> bool:
    """The parts must have one head outside, and no dependents but each other."""
    if any(part not in parents or part.relation == "fixed" for part in parts):
        return False
    if parts[0].lemma in ("up", "kind", "sort", "more", "less") and parts[-1].relation in ("case", "mark"):
        return False
    closed = all(child in parts for part in parts for child in part.children)
    return closed and len({parents[part] for part in parts} - set(parts)) == 1


def _join(parts: list[Word], parents: dict[Word, Word]) -> None:
    first, *rest = parts
    top = next(part for part in reversed(parts) if parents[part] not in parts)
    head, relation = parents[top], top.relation
    for part in parts:
        parents[part].children.remove(part)
    link = "fixed"
    if first.lemma == "at":  # "at least" counts as a prepositional phrase
        first, rest, link = parts[-1], [first], "case"
        relation = "nmod" if head.xpos.startswith(("CD", "NN", "$")) else "obl"
    attach(head, first, "advmod" if first.lemma in ("of", "kind", "sort") else relation)
    parents[first] = head
    for part in rest:
        attach(first, part, link)
        parents[part] = first
