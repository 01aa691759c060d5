"""Write a turn with the shipped network, behind the check."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from neural.acts.encoding import Encoded, Part, Tokens, encode
from neural.acts.rules import broken_rules, same_roles, unfounded_claims, unfounded_words
from neural.acts.ties import Ties
from neural.network.runtime import Network
from neural.network.storage import load_network
from neural.search import Hypothesis, Search, beam_search
from realizer.responses.acts.meaning.details import Detail
from realizer.responses.acts.meaning.knowledge import roles
from realizer.responses.acts.meaning.turn import Move, Turn

SHIPPED = Path(__file__).parents[1] / "data" / "acts"
_SEARCH = Search(beam=4, n_best=4, max_length=70, length_penalty=1.4, cover=True)
_MOST_PARTS = 16  # no turn of the training data has more


class TurnWriter:
    """The network and the ties in a folder that `realizer train --shipped acts` wrote."""

    def __init__(self, folder: Path) -> None:
        self.network: Network = load_network(folder)
        self.ties = Ties.load(folder)
        self._nouns = self.ties.nouns()

    def write(self, turn: Turn) -> str | None:
        """Return the best text that passes the check, or None if there is none or training did not cover the turn."""
        encoded = encode(replace(turn, moves=tuple(map(self._as_trained, turn.moves))))
        if turn.is_user or len(encoded.parts) > _MOST_PARTS or not self.ties.covers(encoded):
            return None
        allowed = self.network.vocabulary.mask(self.ties.words(encoded) - unfounded_words(encoded, self._nouns))
        for found in beam_search(self.network, [encoded.source], _SEARCH, [allowed])[0]:
            tokens = _tokens(found, encoded)
            if found.finished and not self.faults(encoded, tokens):
                return encoded.text(tokens)
        return None

    def _as_trained(self, move: Move) -> Move:
        """Give each slot the spelling that training saw, if it saw one that means the same: a hotel's `place_name`."""
        known = self.ties.covered["parts"]

        def seen(detail: Detail) -> bool:
            return Part(move, detail, detail.values[0] if detail.values else "").key in known

        details = (next(filter(seen, _spellings(detail, move)), detail) for detail in move.details)
        return replace(move, details=tuple(details))

    def faults(self, encoded: Encoded, tokens: Tokens) -> list[str]:
        """Return what the check finds wrong with a text."""
        words = [f"{word!r} is unfounded" for word in unfounded_words(encoded, self._nouns) if word in tokens]
        rules = (broken_rules, unfounded_claims, self.ties.broken)
        return [*(fault for rule in rules for fault in rule(encoded, tokens)), *words]


def _spellings(detail: Detail, move: Move) -> Iterator[Detail]:
    yield detail
    if detail.role.id == "name":
        yield from (replace(detail, label=label) for label in (f"{move.noun} name", "title", "name"))
    yield from (replace(detail, role=roles()[name]) for name in same_roles(detail.role.id))


def _tokens(found: Hypothesis, encoded: Encoded) -> Tokens:
    """A word that was copied from a slot's name is still a word."""
    return [
        record if record is not None and encoded.parts[record].value == token else token
        for token, record in zip(found.tokens, found.records, strict=True)
    ]


@cache
def shipped_writer() -> TurnWriter:
    """Return the writer of the shipped model, which is loaded on first use."""
    return TurnWriter(SHIPPED)
