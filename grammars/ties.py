"""Learn which words people use for each slot, for the faithfulness check: `python -m grammars.ties`.

Each sentence of the training texts is searched for its table's values. A word that is none of the slots' own goes to
the nearest value in its clause: "hails" goes to `birth place` in "She hails from Bremen". It becomes a tie of that slot
if it is seen there often, with different values, and seldom in a sentence that lacks the slot. Texts that were written
to say only their facts need less evidence than those from the web.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import corpora
from corpora import Example
from corpora.index import locate_file
from realizer import InputError, Table
from realizer.documents.text import read_lines
from realizer.english.closed_classes import FUNCTION_WORDS
from realizer.tables.checking.claims import Claim, Claims
from realizer.tables.checking.cues import content_roots
from realizer.tables.checking.faithfulness import claims_of
from realizer.tables.checking.knowledge import FOLDER, TIES_FORMAT, TIES_VERSION, listed_roots, listed_words, signature
from realizer.tables.checking.mentions import Piece, read_pieces, sentences_of
from realizer.tables.checking.scope import Scope
from realizer.tables.frames.words import shipped_words

_REACH = 4.5  # the distance within which a word goes to a value
_MOST_EXAMPLES = 6000  # of one public corpus, taken at even steps
_KIND_NOUNS = 20  # how often "this ..." must call a kind of subject by a noun


@dataclass(frozen=True)
class Evidence:
    """What a tie needs: how many sightings, what share of the slot's values, and how seldom it lacks the slot."""

    count: int
    share: float
    precision: float
    to_use: float  # the share from which a planned sentence may use the word; below it, the word is only a cue
    adjectives: bool = False  # whether a word that is no noun or verb can be tied


EXACT = Evidence(1, 0.0, 0.0, math.inf, adjectives=True)  # one sentence that says one fact
CAREFUL = Evidence(2, 0.01, 0.05, 0.02, adjectives=True)
NOISY = Evidence(5, 0.003, 0.6, 0.04)
UNCHECKED = Evidence(2, 0.0, 0.0, math.inf)
CORPORA = {"e2e-cleaned": NOISY, "viggo": NOISY, "synthbio": NOISY, "wikiperson": NOISY, "wikidata2text": NOISY}


@dataclass
class Counts:
    """The sightings in one corpus. A slot is its frame's signature and its key in the table."""

    mentions: Counter[tuple[str, str]] = field(default_factory=Counter)
    values: defaultdict[tuple[tuple[str, str], str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    together: Counter[tuple[tuple[str, str], str]] = field(default_factory=Counter)  # sentences with slot and word
    sentences: Counter[str] = field(default_factory=Counter)  # with each word
    prepositions: Counter[tuple[tuple[str, str], str]] = field(default_factory=Counter)
    kinds: Counter[tuple[str, str]] = field(default_factory=Counter)
    value_words: defaultdict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))
    spelled: dict[str, str] = field(default_factory=dict)  # a word for each root

    def add(self, claims: Claims, scope: Scope, text: str) -> None:
        placed = [(n, claim) for n, piece in enumerate(scope.pieces) for claim in _only_claim(piece)]
        words = {n: piece for n, piece in enumerate(scope.pieces) if _can_be_tied(piece, text, n)}
        roots = {piece.root for piece in words.values()}
        self.sentences.update(roots)
        self.together.update((slot, word) for slot in {_slot(claim) for _, claim in placed} for word in roots)
        nearest: dict[int, tuple[float, Claim]] = {}
        for position, claim in placed:
            self.mentions[_slot(claim)] += 1
            self.prepositions[_slot(claim), scope.preposition(position)] += 1
            self.value_words[_slot(claim)].update(content_roots(claim.value))
            for cost, n, breaks in scope.neighbors(position, claim.shape == "number"):
                if n in words and not breaks and cost <= nearest.get(n, (_REACH,))[0]:
                    nearest[n] = cost, claim
        own = {word for each in claims.values for word in content_roots(f"{each.facts[0].key} {each.value}")}
        for n, (_, claim) in nearest.items():
            if words[n].root not in own:
                self.values[_slot(claim), words[n].root][claim.value] += 1
                self.spelled.setdefault(words[n].root, words[n].key)
        for n in (n for n in words if scope.key(n - 1) == "this" and scope.key(n + 1) in ("is", "was", "has")):
            self.kinds.update((entity.kind, words[n].key) for entity in claims.entities.values())

    def ties(self, needs: Evidence) -> Iterator[tuple[tuple[str, str], str, bool]]:
        """Yield each slot with a tied word, and whether the evidence is enough for a planned sentence to use it."""
        for (slot, word), values in self.values.items():
            seen, written = values.total(), self.spelled[word]
            goes_with_value = needs is NOISY and (max(values.values()) > 0.6 * seen or word in self.value_words[slot])
            if (
                seen >= max(needs.count, needs.share * self.mentions[slot])
                and self.together[slot, word] >= needs.precision * self.sentences[word]
                and not goes_with_value
                and (needs.adjectives or _is_noun_or_verb(written))
            ):
                yield slot, written, seen >= needs.to_use * self.mentions[slot]

    def governors(self, needs: Evidence) -> Iterator[tuple[tuple[str, str], str]]:
        """Yield the prepositions that often govern a slot's values."""
        for (slot, preposition), seen in self.prepositions.items():
            if preposition and preposition not in listed_words("shifting") | listed_words("vague"):
                if seen >= max(needs.count, 0.1 * self.mentions[slot]):
                    yield slot, preposition


def _slot(claim: Claim) -> tuple[str, str]:
    return signature(claim.frame), claim.qualifier or claim.facts[0].key


def _only_claim(piece: Piece) -> list[Claim]:
    return [piece.claims[0][0]] if len(piece.slots) == 1 and not piece.subjects else []


def _can_be_tied(piece: Piece, text: str, position: int) -> bool:
    """Leave out names, numbers, and the words that praise, guess or shift a claim."""
    written = text[piece.start : piece.end]
    is_word = piece.key.isalpha() and piece.key not in FUNCTION_WORDS and (written.islower() or not position)
    barred = any(piece.root in listed_roots(name) for name in ("never_tied", "hedges", "shifting", "vague", "modals"))
    return is_word and not barred and len(written) > 1 and shipped_words().is_common(piece.key)


def _is_noun_or_verb(word: str) -> bool:
    words = shipped_words()
    is_verb_form = any(words.lexicon.verb_lemma(word, tag) for tag in ("VBZ", "VBD", "VBN"))
    return is_verb_form or words.classes(word).isdisjoint(("adjective", "adverb"))


def count(examples: Iterable[Example]) -> Counts:
    counts = Counts()
    for example in examples:
        claims = claims_of(example.table)
        for text in example.references:
            for pieces in sentences_of(read_pieces(text, claims), text):
                counts.add(claims, Scope(pieces), text)
    return counts


def learn(sources: Iterable[tuple[Iterable[Example], Evidence]]) -> dict[str, dict[str, str]]:
    """Return the ties of some corpora. Each comes with the evidence that a tie needs in it."""
    found: dict[str, defaultdict[str, set[str]]] = {
        name: defaultdict(set) for name in ("frames", "prepositions", "kinds", "slots", "slot_words")
    }
    for examples, needs in sources:
        counts = count(examples)
        for (frame, key), word, licenses in counts.ties(needs):
            found["slots"][key].add(word)
            if licenses:
                found["frames"][frame].add(word)
            for part in content_roots(key) if len(content_roots(key)) <= 2 else ():
                found["slot_words"][part].add(word)
        for (frame, _), preposition in counts.governors(needs) if needs.to_use < 1 else ():
            found["prepositions"][frame].add(preposition)
        for (kind, noun), seen in counts.kinds.items():
            if seen >= _KIND_NOUNS and kind != "any" and not any(noun in each for each in counts.value_words.values()):
                found["kinds"][kind].add(noun)
    return {name: {key: " ".join(sorted(table[key])) for key in sorted(table)} for name, table in found.items()}


def training_sources() -> Iterator[tuple[Iterable[Example], Evidence]]:
    """Yield the shippable training data. A sentence about one slot of an unknown kind gives cues, and no leave."""
    for name, needs in CORPORA.items():
        given = list(corpora.table_split(name, "train"))
        yield given[:: math.ceil(len(given) / _MOST_EXAMPLES)], needs
    yield corpora.descriptions("train"), CAREFUL
    yield _pararel(), EXACT
    yield corpora.table_split("rel2text", "train"), UNCHECKED


def _pararel() -> Iterator[Example]:
    properties = json.loads("".join(read_lines(locate_file("wikidata-properties", "properties.json"))))
    labels = {each["id"]: each["label"] for each in properties}
    for row in map(json.loads, read_lines(locate_file("pararel", "patterns.jsonl"))):
        if slot := labels.get(row["relation"]):
            text = row["pattern"].replace("[X]", "Xavo").replace("[Y]", "Yorba")
            yield Example(Table({"name": "Xavo", slot: "Yorba"}), (text,))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Learn the check's ties between slots and words.")
    parser.add_argument("-o", "--output", type=Path, default=FOLDER / "ties.json")
    output = parser.parse_args(argv).output
    try:
        corpora.require(*CORPORA, "pararel", "wikidata-properties", "rel2text")
    except InputError as error:
        parser.exit(2, f"{error}\n")
    about = {
        "format": TIES_FORMAT,
        "version": TIES_VERSION,
        "licence": "CC BY-SA 4.0",
        "command": "python -m grammars.ties",
    }
    data = about | {
        "training data": [*CORPORA, "descriptions", "pararel", "rel2text"],
        "ties": learn(training_sources()),
    }
    output.write_text(json.dumps(data, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
