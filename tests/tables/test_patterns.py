"""A row that is said by a pattern gets exactly the text that it would get with a plan of its own."""

import random

import pytest

from realizer import Realizer, Table
from realizer.cli import main
from realizer.io.records import Record
from realizer.io.sampling import sampled
from realizer.tables.frames.kinds import FOLDER, shipped_kind
from realizer.tables.frames.words import shipped_words
from realizer.tables.patterns.writer import RowWriter

# Most cells of a column are usual for it, so that patterns are learned. The others try to slip through them.
USUAL = {
    "name": "Oak Lamp|Iris Rug|Nova Kettle|Ann Lee|Bo Chan|Lumo|Vela|Ida Brandt",
    "place": "Oslo|Dalby|Lisk Harbor|Moss|Norway|Austin|Texas",
    "word": "red|blue|orange|oak|steel|wool|active|open",
    "count": "2|3|4|8|11|12|18|45|80|120",
    "amount": "2.5|8.25|19.99|18.5|45.75|310.4|7.125",
    "date": "2024-03-01|2023-11-18|2025-08-08|2031-03-01|2019-12-31",
    "flag": "yes|yes|yes|no",
    "code": "A-17|B-2|F-80|X-1100",
}
ODD = (
    "0|1|1.0|-3|1999|1850|250000|1,200|007|8|11|one|no|none|unknown|The Times|the hague|a lamp|An Owl|Acme, Inc.|"
    "Portland, Oregon|McDonald's|Boots|Yahoo!|Jr.|eBay|é|United States|France|French|hotel|former club|hour|May|Monday|"
    'addition|Victor Gold (chemist)|a, b, and c|{value}|\ue000|"q"|12 kg|$5|40%|10:30|18:05|2026-06-15|2031-03|'
    "around 1450|March 1, 2024|2031-03-01T10:00:00|fell off|We liked it very much indeed.|in_review|ACME|female|x|"
    "Royal Society of Arts|Very Long Name Of Some Sort That Goes On And On And On|Oak|Lee|is|3-5|this"
).split("|")
BY_PLACEHOLDER = {"date": "date", "count": "count", "number": "count", "amount": "amount", "measure": "amount"}
BY_PLACEHOLDER |= {"": "flag", "code": "code", "value": "place", "term": "word", "adjective": "word", "noun": "word"}
KINDS = sorted(path.stem for path in FOLDER.glob("*/*.yaml"))
GENERAL = {"city": "place", "country": "place", "born": "date", "color": "word", "price": "amount", "zork": "count"}
GENERAL |= {"employer": "name", "status": "word", "date": "date", "blip": "name", "weight_kg": "amount"}
REALIZER = Realizer(genre="text", today="2026-06-15")


def random_file(seed, rows=40):
    rng = random.Random(seed)
    kind = shipped_kind(KINDS[seed % len(KINDS)], shipped_words())
    columns = rng.choice([{"name": "name"}, {"name": "name"}, {f"{kind.noun} id": "code"}, {}])
    start = rng.randrange(3)
    for frame in kind.frames[start : start + rng.randint(0, 6)]:
        columns.setdefault(frame.name, BY_PLACEHOLDER.get(frame.wordings[0].type if frame.wordings else "", "name"))
    columns |= dict(rng.sample(sorted(GENERAL.items()), rng.randint(1, 2)))
    usual = {slot: rng.sample(USUAL[sort].split("|"), 3) for slot, sort in columns.items()}
    odd = 0.4 / len(columns)
    tables = [
        Table({slot: rng.choice(ODD if rng.random() < odd else values) for slot, values in usual.items()})
        for _ in range(rows)
    ]
    return [record.item for record in sampled((Record("", table) for table in tables), kind.noun)]


def in_full(table):
    description = REALIZER.rank(table, 1)[0].derivation
    return description.text, description.guesses, description.omitted


@pytest.mark.parametrize("start", range(3))
def test_patterns_give_the_full_text_on_odd_rows(start):
    writer = RowWriter(REALIZER.for_rows())
    for seed in range(start, len(KINDS), 30):
        for table in random_file(seed):
            assert writer.say(table) == in_full(table), (seed, table)
    assert writer.by_pattern > 20


def test_each_odd_value_in_each_column_of_a_learned_row():
    writer = RowWriter(REALIZER.for_rows())
    rows = [
        {"name": name, "city": city, "stars": stars, "rooms": rooms, "owner": owner}
        for name, city, stars, rooms, owner in [("Lumo", "Oslo", 4, 120, "Ann Lee"), ("Vela", "Moss", 3, 45, "Bo Chan")]
    ]
    for row in [*rows, *(rows[0] | {slot: value} for slot in rows[0] for value in ODD)]:
        assert writer.say(Table(row)) == in_full(Table(row)), row
    assert writer.by_pattern > 20


def test_the_command_prints_the_same_as_without_patterns(tmp_path, capsys):
    path = tmp_path / "products.csv"
    rows = [f"{n},Lamp {n},{['red', 'blue'][n % 2]},{n * 97.5},{n % 3}\n" for n in range(1, 40)]
    path.write_text("".join(["id,name,color,price_usd,zork\n", *rows]))
    slots = "name,color,price_usd,zork"  # choosing slots takes the full path
    printed = [
        (main(["describe", str(path), "--backend", "tag", *more]), capsys.readouterr())
        for more in ([], ["--slots", slots])
    ]
    assert printed[0] == printed[1]
    assert printed[0][1].out.count("\n") == 39


def test_only_plain_text_from_the_grammar_has_patterns():
    assert Realizer(output="html").for_rows() is None
