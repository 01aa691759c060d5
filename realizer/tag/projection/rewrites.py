"""Where a user can write one clause in two ways, rewrite it to the one that the rest of the projection expects."""

from dataclasses import replace

from realizer.english import usage
from realizer.forms.nodes import Clause


def plain_clause(node: Clause) -> Clause:
    """Take the particle out of "turn off", and give "start" the subject of what it starts."""
    verb, _, particle = node.word.partition(" ")
    if particle in usage.words("verbs.particles") and node.particle is None:
        node = replace(node, word=verb, particle=particle)
    below = node.complement
    if (
        node.word in usage.words("verbs.raising")
        and node.agent is None
        and node.theme is None
        and isinstance(below, Clause)
    ):
        if below.agent is not None and node.mood in (None, "statement", "question") and below.voice != "passive":
            node = replace(node, agent=below.agent, complement=replace(below, agent=None))
    return node


def lowered_pivot(node: Clause) -> Clause:
    """Move the noun that "there" introduces from "seem" down to "be": "there seems to be a problem"."""
    below = node.complement
    if not isinstance(below, Clause) or below.word != "be" or below.agent or below.theme or node.agent is None:
        return node
    return replace(node, complement=replace(below, theme=node.agent, voice="active", form=below.form or "infinitive"))
