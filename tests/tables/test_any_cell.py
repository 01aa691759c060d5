"""Whatever stands in a known column, the table is said, and each fact is in a sentence or left out on record."""

import random

import pytest

from realizer import Realizer, Table
from realizer.tables.frames.kinds import FOLDER, shipped_kind
from realizer.tables.frames.words import shipped_words

CELLS = [
    *(0, 1, 7, 2.5, -3, 1999, 250000, True, False, None),
    *"yes|N|none|unknown|TBD|n/a|red|Ann Lee|Oslo|ACME|in_review|12 kg|$5|40%|10:30|18:05|2024-03-01|2031-03".split(
        "|"
    ),
    *("2031-03-01T10:00:00", "a, b, and c", "{value}", "(x)", '"q"', "We liked it very much indeed.", "-", "3-5", "é"),
    ["Ann Lee", "Bo Chan"],
    [1, "red", "2024-03-01"],
    [True, False],
    {"value": "Acme", "start time": 1999, "qty": 2},
    {"value": 3, "note": "about"},
]
ENDINGS = ["", "", "", "", "_usd", "_kg", "_count", "_date", " 2024", "?"]
KINDS = sorted(path.stem for path in FOLDER.glob("*/*.yaml"))
REALIZER = Realizer(genre="text", today="2026-06-15")


def random_table(seed):
    rng = random.Random(seed)
    kind = shipped_kind(KINDS[seed % len(KINDS)], shipped_words())
    frames = rng.sample(kind.frames, min(len(kind.frames), rng.randint(1, 9)))
    first = rng.choice([{"name": "Lumo"}, {f"{kind.noun} id": "A-1"}, {"name": "Lumo", "gender": "F"}, {"x": 1}])
    return Table(first | {rng.choice(each.spellings) + rng.choice(ENDINGS): rng.choice(CELLS) for each in frames})


@pytest.mark.parametrize("start", range(0, 330, 110))
def test_every_fact_is_said_or_on_record(start):
    for seed in range(start, start + 110):
        table = random_table(seed)
        for ranked in REALIZER.rank(table, n=2):
            description = ranked.derivation
            said = {fact for sentence in description.sentences for fact in sentence.facts}
            assert said | {fact for fact, _ in description.omitted} == set(table), (seed, table)
            assert "{@" not in description.text and "{kind}" not in description.text, (seed, table)
