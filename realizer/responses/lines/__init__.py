"""One-line responses: text whose slots take part in the grammar.

    I found {count} <flight>[ to {cities:or}]. <It> <costs> {price:money}.

A line is read once, when its file loads: `parsing` cuts it into `pieces`, and `agreement` settles which slot each
<word> agrees with. Saying it is then a walk over the pieces: `filling` turns them into tokens with the help of
`formats`, and `writing` joins the tokens, choosing a or an and the capitals. With 3, ["Oslo", "Lima"] and 89.5:

    I found three flights to Oslo or Lima. They cost $89.50.

A slot's value is only ever a token, so nothing in it is read as notation.
"""

from realizer.api import Realizer
from realizer.responses.lines.agreement import link
from realizer.responses.lines.filling import Filler, uses_of
from realizer.responses.lines.parsing import Phrases, parse_line
from realizer.responses.lines.writing import Token, written
from realizer.responses.slots import Slots

__all__ = ["QUOTING", "Line", "Phrases"]

QUOTING = "in YAML, a line needs quotes if it starts with {, [ or >, holds ': ', or stands inside {...}"


class Line:
    """A checked line. `phrases` are what `{@name}` stands for."""

    def __init__(self, text: str, phrases: Phrases) -> None:
        self._pieces = parse_line(text, phrases)
        link(self._pieces)
        self.uses = list(uses_of(self._pieces))

    def fill(self, slots: Slots, realizer: Realizer) -> tuple[list[Token], list[str]]:
        """Return the tokens, none if every part is left out, and the slots that they say."""
        filler = Filler(slots, realizer)
        return filler.line(self._pieces), filler.said

    def text(self, slots: Slots, realizer: Realizer) -> str:
        return written(self.fill(slots, realizer)[0], realizer)
