import pickle
import re
from itertools import product

import pytest

from realizer import InputError, Realizer, Table
from realizer.tables import check, check_sentence, plan

ENTRIES = {
    "life dates and an opening noun": (
        {
            "name": "Ida Brandt",
            "occupation": ["Geologist", "Writer"],
            "birth date": "1890-03-05",
            "death date": "1961-11-27",
            "citizenship": "United States",
        },
        "Ida Brandt (March 5, 1890 – November 27, 1961) was an American geologist and writer.",
    ),
    "nationality before the noun": (
        {"name": "Ida Brandt", "nationality": "German", "occupation": "poet, novelist"},
        "Ida Brandt is a German poet and novelist.",
    ),
    "a pronoun where the gender is given": (
        {
            "name": "Ida Brandt",
            "gender": "female",
            "occupation": "poet",
            "birthPlace": "Bremen",
            "father": "Otto Brandt",
            "mother": "Eva Roth",
        },
        "Ida Brandt is a poet. She was born in Bremen to Otto Brandt and Eva Roth.",
    ),
    "gender in words where no pronoun fits": (
        {"name": "Ida Brandt", "gender": "female", "occupation": "poet"},
        "Ida Brandt is a female poet.",
    ),
    "no pronoun without a gender": (
        {
            "name": "Mary Brandt",
            "occupation": "poet",
            "birthPlace": "Bremen",
            "alma mater": "University of Bonn",
            "place of death": "Kiel",
            "cause of death": "Heart attack",
        },
        "Mary Brandt was a poet. Born in Bremen, Brandt attended the University of Bonn. "
        "Brandt died of a heart attack in Kiel.",
    ),
    "a death is told with its date": (
        {"name": "Ida Brandt", "occupation": "poet", "born": 1901, "died": 1980, "death place": "Kiel"},
        "Ida Brandt (1901 – 1980) was a poet. Brandt died in Kiel.",
    ),
    "a state with a start and no end": (
        {"name": "Jon Aas", "spouse": {"value": "Bo Lind", "start time": 1997}},
        "Jon Aas has been married to Bo Lind since 1997.",
    ),
    "members that hold commas": (
        {"name": "Jon Aas", "alma mater": ["Balliol College, Oxford", "Eton College", "Yale University"]},
        "Jon Aas attended Balliol College, Oxford; Eton College; and Yale University.",
    ),
    "a town and its country are no alternatives": (
        {"name": "Jon Aas", "place of birth": ["Norway", "Moss"]},
        "Jon Aas was born in Moss in Norway.",
    ),
    "names that take an article": (
        {"name": "Jon Aas", "club": "Minnesota Vikings", "member of": "Worshipful Company of Mercers"},
        "Jon Aas has played for the Minnesota Vikings and is a member of the Worshipful Company of Mercers.",
    ),
    "a footballer": (
        {
            "name": "Jon Aas",
            "sport": "Association football",
            "position played": "Defender (association football)",
            "club": ["Molde FK", {"value": "Viking FK", "matches": 1, "goals": 0}],
        },
        "Jon Aas is an association football player who has played as a defender "
        "for Molde FK and Viking FK (1 match, 0 goals).",
    ),
    "two birth dates": (
        {"name": "Jon Aas", "date of birth": ["4 May 1950", "5 May 1950"]},
        "Jon Aas was born on 4 May 1950 or 5 May 1950.",
    ),
    "one birth date written twice": (
        {"name": "Jon Aas", "date of birth": ["4 May 1950", "May 4 1950"]},
        "Jon Aas was born on 4 May 1950.",
    ),
    "born too long ago to be living": (
        {"name": "Jon Aas", "occupation": "farmer", "born": 1850},
        "Jon Aas (born 1850) was a farmer.",
    ),
    "an ambiguous date stays as typed": ({"name": "Jon Aas", "born": "03/04/1950"}, "Jon Aas was born on 03/04/1950."),
    "a clear date goes into words": ({"name": "Jon Aas", "born": "25/04/1950"}, "Jon Aas was born on April 25, 1950."),
    "a gloss is dropped": (
        {"name": "Victor Gold (chemist)", "party": "Green Party (Ireland)", "occupation": "chemist"},
        "Victor Gold is a chemist. Gold is a member of the Green Party.",
    ),
    "other brackets stay": (
        {"name": "Lumo", "opening hours": "9-5 (weekdays only)"},
        "The opening hours of Lumo are 9-5 (weekdays only).",
    ),
    "qualifiers on the verb": (
        {"name": "Jon Aas", "employer": {"value": "Acme", "start time": 1989, "end time": "1995-06-30"}},
        "Jon Aas worked for Acme from 1989 to June 30, 1995.",
    ),
    "an unknown qualifier": (
        {"name": "Jon Aas", "employer": {"value": "Acme", "desk": "4B"}},
        "Jon Aas has worked for Acme (desk: 4B).",
    ),
    "a qualifier of a yes-or-no fact": (
        {"name": "Lumo", "has parking": {"value": True, "fee": "$4"}},
        "Lumo has parking (fee: $4).",
    ),
    "a place": (
        {
            "name": "Alta",
            "type": "City",
            "state": "Iowa",
            "country": "United States",
            "population": 1883,
            "zip": "02139",
        },
        "Alta is a city in Iowa, United States, with a population of 1,883. Its postal code is 02139.",
    ),
    "a closed company": (
        {"name": "Acme", "company type": "bank", "founder": "Ann Lee", "founded": 1901, "dissolved": 1933},
        "Acme was a bank founded by Ann Lee in 1901. It was dissolved in 1933.",
    ),
    "a film": (
        {"title": "Low Tide", "genre": "drama film", "director": "Ann Lee", "publication date": "1999"},
        "Low Tide is a 1999 drama film directed by Ann Lee.",
    ),
    "a species": (
        {"name": "Sand cat", "taxon rank": "species", "genus": "Felis", "diet": "carnivore"},
        "The sand cat is a species in the genus Felis. It is a carnivore.",
    ),
    "a restaurant": (
        {
            "name": "Lumo",
            "eatType": "pub",
            "area": "riverside",
            "near": "The Mill",
            "food": "Thai",
            "familyFriendly": "no",
        },
        "Lumo is a pub in the riverside area near The Mill. It serves Thai food and is not family-friendly.",
    ),
    "a unit in the header": ({"name": "Rex", "weight (kg)": 11}, "Rex weighs 11 kg."),
    "zero and none": (
        {"name": "Jon Aas", "siblings": 0, "children": "none"},
        "Jon Aas has no children and no siblings.",
    ),
    "triples": (
        [("Norway", "capital", "Oslo"), ("Moss Airport", "cityServed", "Moss"), ("Moss", "country", "Norway")],
        "Moss Airport serves Moss. Moss is in Norway. The capital of Norway is Oslo.",
    ),
    "a value that looks like a form": (
        {"name": "I", "nickname": "{subject}", "code": "{'verb': 'be'}"},
        "I is nicknamed {subject} and has the code {'verb': 'be'}.",
    ),
    "a name alone": ({"name": "Lumo"}, "Lumo is the subject of this entry."),
}
SHAPES = {
    "funded by": ("Acme", "Lumo is funded by Acme."),
    "rebuilt by": ("Acme", "Lumo was rebuilt by Acme."),
    "is adjacent to": ("Elm Park", "Lumo is adjacent to Elm Park."),
    "competed at": ("Rio", "Lumo competed at Rio."),
    "overlies": ("Zechstein", "Lumo overlies Zechstein."),
    "decays to": ("lead", "Lumo decays to lead."),
    "quotes work": ("Emma", "Lumo quotes the work Emma."),
    "dialect of": ("Dutch", "Lumo is a dialect of Dutch."),
    "similar to": ("Emma", "Lumo is similar to Emma."),
    "foreword by": ("Ann Lee", "Lumo has a foreword by Ann Lee."),
    "found in region": ("Elbia", "Lumo is found in the region Elbia."),
    "numberOfElevators": (3, "Lumo has three elevators."),
    "item_count": (1, "Lumo has one item."),
    "boiling point": (78, "Lumo has a boiling point of 78."),
    "IUCN_category": ("II", "The IUCN category of Lumo is II."),
    "Favourite Colour": ("green", "The favourite colour of Lumo is green."),
    "known hazards": ("nausea", "The known hazards of Lumo are nausea."),
    "created_at": ("2024-01-05", "Lumo was created on January 5, 2024."),
    "order id": ("2024-01-05", "The order ID of Lumo is 2024-01-05."),
    "level above": ("Serie A", 'Lumo\'s "level above" value is Serie A.'),
    "surface raced on": ("grass", 'Lumo\'s "surface raced on" value is grass.'),
    "jury member": ("Ann Lee", "Ann Lee is a jury member of Lumo."),
    "acknowledged": ("Ann Lee", 'Lumo\'s "acknowledged" value is Ann Lee.'),
    "% water?": (60, "Lumo has a water content of 60%."),
    "has garden": (True, "Lumo has a garden."),
    "isRefundable": (False, "Lumo is not refundable."),
    "smoking allowed": (False, "Lumo does not allow smoking."),
    "can swim": (True, "Lumo can swim."),
    "accepts cards": (False, "Lumo does not accept cards."),
    "smoker": (False, "Lumo is not a smoker."),
    "default": (True, "Lumo is default."),
}
NAMES = [
    f"{first}{last} Rovers" for first, last in product("Al Bo Ca De El Fa Gi Ho Ir Ju".split(), "abcdefghijklmnopqrst")
]
LARGE = {
    "one slot": {"name": "Ann Lee", "birth date": "1950-01-02", "club": NAMES},
    "unknown slots": {"name": "Lumo", **{f"{name.lower()} level": 5 for name in NAMES}},
    "yes or no": {"name": "Lumo", **{f"has {name.lower()}": n % 2 == 0 for n, name in enumerate(NAMES)}},
    "subjects": [(name, "country", "Norway") for name in NAMES],
}
IDA = {"name": "Ida Brandt", "occupation": "poet", "born": 1901, "died": 1980, "employer": "Acme", "spouse": "Bo Lind"}


@pytest.mark.parametrize(("table", "text"), ENTRIES.values(), ids=ENTRIES)
def test_entry(say, table, text):
    assert say(table) == text
    assert check(table, text).problems == ()


@pytest.mark.parametrize("slot", SHAPES)
def test_unknown_slot(say, slot):
    value, text = SHAPES[slot]
    table = {"name": "Lumo", slot: value}
    assert say(table) == text
    assert check(table, text).problems == ()


@pytest.mark.parametrize("table", [table for table, _ in ENTRIES.values()], ids=ENTRIES)
def test_each_fact_is_in_a_sentence_that_passes_its_own_check(table):
    sentences = Realizer().rank(Table(table), n=1)[0].derivation.sentences
    assert {fact for each in sentences for fact in each.facts} == set(Table(table))
    assert [check_sentence(each.plan, each.text).problems for each in sentences] == [()] * len(sentences)


@pytest.mark.parametrize("table", LARGE.values(), ids=LARGE)
def test_two_hundred_facts_are_all_said_and_no_three_sentences_start_alike(table):
    description = Realizer().rank(Table(table), n=1)[0].derivation
    starts = [re.split("[ ']", sentence.text)[0] for sentence in description.sentences]
    assert check(table, description.text).problems == ()
    assert all(len(set(starts[n : n + 3])) > 1 for n in range(len(starts) - 2))


def test_a_plan_tells_whether_its_slots_are_known():
    plans = plan({"name": "Lumo", "type": "film", "gaffer": "Ann Lee", "key grip": "Bo Chan"})
    assert [(each.known, [phrase.text for phrase in each.phrases]) for each in plans] == [
        (True, ["film"]),
        (False, ["Ann Lee", "Bo Chan"]),
    ]


def test_chosen_slots_keep_the_tense_of_the_whole_table(say):
    assert say(IDA, slots=["Occupation"]) == "Ida Brandt was a poet."
    assert say(IDA, slots=["married to"]) == "Ida Brandt was married to Bo Lind."


BAD_SLOTS = {
    "absent": (["spose"], "slots[0]: the table has no value in the slot 'spose'; did you mean 'spouse'?"),
    "a string": ("spouse", "slots: expected a list of slots"),
    "empty": ([], "slots: expected at least one slot"),
}


@pytest.mark.parametrize(("slots", "message"), BAD_SLOTS.values(), ids=BAD_SLOTS)
def test_bad_slots(slots, message):
    with pytest.raises(InputError, match=re.escape(message)):
        plan(IDA, slots=slots)


def test_the_n_best_differ_are_ranked_and_are_faithful():
    ranked = Realizer().rank(Table(IDA), n=3)
    assert len({each.text for each in ranked}) == 3
    assert [each.logprob for each in ranked] == sorted((each.logprob for each in ranked), reverse=True)
    assert ranked[0].text == Realizer().realize(Table(IDA))
    assert all(check(IDA, each.text).ok for each in ranked)


def test_details_give_facts_spans_and_backend_and_survive_pickling():
    description = pickle.loads(pickle.dumps(Realizer().rank(Table(IDA), n=1)[0].derivation))
    spans = {
        span.fact.slot: description.text[span.start : span.end] for each in description.sentences for span in each.spans
    }
    assert spans == {slot: str(value) for slot, value in IDA.items()}
    last = description.to_dict()["sentences"][-1]
    assert (last["backend"], last["facts"][last["spans"][0]["fact"]]["slot"]) == ("tag", "spouse")
    assert description.text[last["start"] :] == last["text"]


def test_contractions_pass_the_check():
    table = {"name": "Lumo", "eatType": "pub", "near": "The Mill", "familyFriendly": False, "can seat": False}
    text = Realizer(contractions=True).realize(Table(table))
    assert "n't" in text
    assert check(table, text).ok


def test_people_of_a_corpus_come_out_whole(shared, say):
    import corpora

    for example in list(corpora.read_tables(shared / "data/tables/wikiperson/valid.jsonl.gz"))[:40]:
        assert check(example.table, say(example.table)).problems == ()


def test_a_nationality_licenses_no_occupation():
    [planned] = plan({"name": "Ana Bek", "nationality": "Kyrgyzstani"})
    assert check_sentence(planned, "Ana Bek is Kyrgyzstani.").ok
    assert not check_sentence(planned, "Ana Bek is a Kyrgyzstani mountaineer.").ok
