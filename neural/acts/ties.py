"""The part of the check that is learned from the training texts.

covered     the parts of turns that training saw. A turn with any other goes to the planner.
licences    for each word, the features of a turn that account for it: "bus" needs the noun bus, and "layover" a
            number of stops. So a text has no other domain's noun, and says nothing that its acts do not.
neighbours  for each slot, the words that stand before and after its value, so that "from" and "to" are not swapped.
cues        for each slot that is asked for, the words that show it to be that slot.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from neural.acts.encoding import Encoded, Part, Tokens
from neural.network.storage import read_header, write_atomically

FORMAT = "realizer-act-ties"
FILE = "ties.json"
_LEAST_COVER = 40  # turns that have a part, or the same moves. With fewer, texts pass the check and still read badly
_LEAST_TURNS = 8  # for a feature to account for a word
_MOST_ASKED = 2  # of more slots in one question, the network drops or garbles one too often
_UNEXPLAINED = 0.02  # the share of a word's uses that is put down to noise
_NEIGHBOUR_SHARE = 0.01
_CUE_PRECISION = 0.75
_FREE = frozenset(  # words that claim nothing
    ". , ? a an the and is are it its that this of to for in on at with you your I be has have there".split()
)

Sets = Mapping[str, frozenset[str]]
Sample = tuple[Encoded, Tokens]


@dataclass(frozen=True, slots=True)
class Ties:
    """See the module."""

    covered: Sets  # "parts", and the moves of "turns"
    licences: Sets  # the words of each feature
    neighbours: Sets
    cues: Sets

    def covers(self, encoded: Encoded) -> bool:
        """Say whether training saw every part of a turn, and its moves together."""
        if len(_asked(encoded)) > _MOST_ASKED:
            return False
        known = self.covered["parts"]
        return _forces(encoded) in self.covered["turns"] and all(part.key in known for part in encoded.parts)

    def nouns(self) -> set[str]:
        """Return the nouns of the things that the training turns found or offered."""
        heads = (key.split("|") for key in self.covered["parts"])
        return {head[2] for head in heads if len(head) == 3 and head[0] in ("count", "offer") and head[2]}

    def words(self, encoded: Encoded) -> set[str]:
        """Return the words that a text of this turn may have."""
        return set(_FREE).union(*(self.licences.get(feature, ()) for feature in _features(encoded)))

    def broken(self, encoded: Encoded, tokens: Tokens) -> Iterator[str]:
        """Yield each tie that a text breaks."""
        said = {token for token in tokens if isinstance(token, str)}
        yield from (f"nothing accounts for {word!r}" for word in said - self.words(encoded))
        for place, word in _neighbours(encoded, tokens):
            if word not in self.neighbours.get(place, ()):
                yield f"{word!r} does not stand {place}"
        asked = _asked(encoded)
        cues = [said.intersection(self.cues.get(part.key, ())) for part in asked]
        for index, part in enumerate(asked):
            own = cues[index].difference(*cues[:index], *cues[index + 1 :])  # one word cannot ask for two slots
            if not own and not said.issuperset(part.words.split()):
                yield f"nothing asks for {part.words!r}"

    def save(self, folder: Path) -> None:
        """Write the ties beside a model's files."""
        tables = {field.name: getattr(self, field.name) for field in fields(self)}
        listed = {name: {key: sorted(table[key]) for key in sorted(table)} for name, table in tables.items()}
        write_atomically(folder / FILE, json.dumps({"format": FORMAT, "version": 1, **listed}, indent=0).encode())

    @classmethod
    def load(cls, folder: Path) -> "Ties":
        """Read the ties in a model's folder."""
        stored = read_header((folder / FILE).read_bytes(), FORMAT, folder / FILE, "install realizer again", 1)
        return cls(*({key: frozenset(words) for key, words in stored[field.name].items()} for field in fields(cls)))


def _forces(encoded: Encoded) -> str:
    return ", ".join(f"{move.force} {move.domain.kind.id if move.details else ''}" for move in encoded.turn.moves)


def _features(encoded: Encoded) -> set[str]:
    found = set()
    for part in encoded.parts:
        force, kind = part.move.force, part.move.domain.kind.id
        if part.detail is None:
            found |= {
                force,
                f"domain {kind}",
                f"noun {part.move.noun}",
                f"{force} in {kind}",
                f"{force} of {part.words}",
            }
        else:
            found |= {f"slot {part.slot}", f"slot {part.slot} in {kind}", f"{force} slot {part.slot} in {kind}"}
    return found


def _neighbours(encoded: Encoded, tokens: Tokens) -> Iterator[tuple[str, str]]:
    """Yield the word on each side of each value, with that place's name. An article is looked past."""
    words = ["", *(token for token in tokens if token not in ("the", "a", "an")), ""]
    names = [word if isinstance(word, str) else f"@{encoded.parts[word].slot}" for word in words]
    for index, word in enumerate(words):
        if isinstance(word, int):
            part = encoded.parts[word]
            yield f"before {part.slot} {part.shape}", names[index - 1]
            if part.shape in ("one", "zero", "number"):
                yield f"after {part.slot} {part.shape}", names[index + 1]


def _asked(encoded: Encoded) -> list[Part]:
    return [part for part in encoded.parts if part.move.force == "request" and part.detail and not part.value]


def learn_ties(samples: Sequence[Sample]) -> Ties:
    """Count the ties in texts that keep the rules."""
    parts = Counter(key for encoded, _ in samples for key in {part.key for part in encoded.parts})
    turns = Counter(_forces(encoded) for encoded, _ in samples)
    covered = {
        name: frozenset(key for key, count in counts.items() if count >= _LEAST_COVER)
        for name, counts in (("parts", parts), ("turns", turns))
    }
    beside: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for encoded, tokens in samples:
        for place, word in _neighbours(encoded, tokens):
            beside[place][word] += 1
    neighbours = {
        place: frozenset(word for word, count in counts.items() if count >= max(2, _NEIGHBOUR_SHARE * counts.total()))
        for place, counts in beside.items()
    }
    return Ties(covered, _licences(samples), neighbours, _cues(samples))


def _licences(samples: Sequence[Sample]) -> Sets:
    """Take for each word the widest of the features that predict it well, then one for the uses left, and so on.

    A feature that only goes with the true one, as a departure point goes with buses, is then never taken.
    """
    turns: defaultdict[str, set[int]] = defaultdict(set)
    uses: defaultdict[str, set[int]] = defaultdict(set)
    for index, (encoded, tokens) in enumerate(samples):
        for feature in _features(encoded):
            turns[feature].add(index)
        for token in tokens:
            if isinstance(token, str):
                uses[token].add(index)
    licences: defaultdict[str, set[str]] = defaultdict(set)
    for word, used in uses.items():
        left, rivals = set(used), sorted(turns)
        while word not in _FREE and len(left) > _UNEXPLAINED * len(used):
            hits = {feature: count for feature in rivals if (count := len(left & turns[feature])) >= _LEAST_TURNS}
            if not (rivals := list(hits)):
                break
            rates = {feature: count / (len(turns[feature]) + 10 * _LEAST_TURNS) for feature, count in hits.items()}
            bar = max(rates.values()) / 2
            best = max((feature for feature in hits if rates[feature] >= bar), key=hits.__getitem__)
            licences[best].add(word)
            left -= turns[best]
    return {feature: frozenset(words) for feature, words in licences.items()}


def _cues(samples: Sequence[Sample]) -> Sets:
    """A cue of a slot is a word that a domain's requests seldom have unless they ask for that slot."""
    anywhere: Counter[tuple[str, str]] = Counter()
    asking: Counter[tuple[str, str, str]] = Counter()
    for encoded, tokens in samples:
        if asked := _asked(encoded):
            kind, words = asked[0].move.domain.kind.id, {t for t in tokens if isinstance(t, str) and t.isalpha()}
            anywhere.update((kind, word) for word in words)
            asking.update((part.key, kind, word) for part in asked for word in words)
    cues: defaultdict[str, set[str]] = defaultdict(set)
    for (key, kind, word), count in asking.items():
        if count >= max(_LEAST_TURNS, _CUE_PRECISION * anywhere[kind, word]):
            cues[key].add(word)
    return {key: frozenset(words) for key, words in cues.items()}
