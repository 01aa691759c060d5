"""Whether a word negates its clause, as "never", "nothing" and "no seat" do without the key `negated`."""

from realizer.english import usage
from realizer.forms.nodes import Adverb, Coordination, Determined, LogicalForm, Prep, Pronoun, is_clausal

_NEGATIVE_WORDS = frozenset({"no", "nobody", "nothing", "none", "no one", "neither", "nowhere"})


def is_negative(node: LogicalForm | None) -> bool:
    """Whether a role or a modifier negates the clause that holds it."""
    if isinstance(node, Adverb):
        return node.word in usage.words("adverbs.negative") or node.word in ("nowhere", "not", "neither", "nor")
    if isinstance(node, Pronoun):
        return node.word in _NEGATIVE_WORDS
    if isinstance(node, Prep):
        return node.word in ("to", "from", "by") and is_negative(node.object)  # "with no delay" negates nothing
    if isinstance(node, Coordination):
        return not is_clausal(node) and (node.word == "nor" or all(map(is_negative, node.members)))
    return isinstance(node, Determined) and node.det in _NEGATIVE_WORDS
