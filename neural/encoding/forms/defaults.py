"""The features that a written form may leave out. Extracted forms state them, so the network expects them."""

from realizer.english.lexicon import Lexicon
from realizer.english.pronouns import ASKING_DETERMINERS
from realizer.forms.nodes import Clause, Conj, Entity, LogicalForm, Predication, Prep, Wh
from realizer.tag.projection.embedding import embedding
from realizer.tag.projection.places import Place


def implied_features(clause: Clause, host: LogicalForm | None, role: str, lexicon: Lexicon) -> tuple[str, ...]:
    """Return the verb form, tense, voice and mood that a clause has by default, below a host in some role."""
    if clause.form not in (None, "finite") or clause.mood in ("command", "suggestion"):
        return ()
    relative = isinstance(host, Entity) and role == "modifier"
    form = embedding(clause, _place(host, role), lexicon, relative=relative).form
    if form != "finite":
        return (f"form:{form}",)
    implied = {
        "tense:present": not (clause.tense or clause.modal),
        "voice:passive": clause.voice is None and clause.agent is None and clause.theme is not None and host is None,
        "mood:question": clause.mood is None and host is None and _asks(clause),
    }
    return tuple(feature for feature, holds in implied.items() if holds)


def _place(host: LogicalForm | None, role: str) -> Place:
    if host is None:
        return Place("root")
    if role == "complement":
        has_object = getattr(host, "theme", None) or getattr(host, "recipient", None)
        return Place(role, governor=host.word, governor_kind="transitive" if has_object else host.kind)
    if isinstance(host, Conj | Prep):
        return Place("subordinate" if isinstance(host, Conj) else "object", governor=host.word)
    return Place({"modifier": "adverbial", "agent": "subject"}.get(role, "root"))


def _asks(node: LogicalForm) -> bool:
    """Whether a wh-word stands below a node, and not inside an embedded question."""
    if isinstance(node, Wh) or getattr(node, "det", None) in ASKING_DETERMINERS:
        return True
    return any(_asks(child) for _, child in node.children() if not (isinstance(child, Predication) and child.mood))
