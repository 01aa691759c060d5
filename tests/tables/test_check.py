from dataclasses import replace

import pytest

from realizer import InputError
from realizer.tables import check, check_sentence, plan

IDA = {"name": "Ida Brandt", "birth date": "1890-03-05", "birth place": "Bremen", "death place": "Kiel"}
LIFE = {
    "name": "Ida Brandt",
    "born": "1890-03-05",
    "died": "1961-11-27",
    "citizenship": "Germany",
    "occupation": "Poet",
}
PARENTS = {"name": "Ida Brandt", "father": "Otto Roth", "mother": "Eva Lind"}
PUB = {"name": "Lumo", "eatType": "pub", "food": "Thai", "near": "The Mill", "familyFriendly": False}
CLUBS = {"name": "Jon Aas", "club": [{"value": "Molde", "matches": 20}, {"value": "Viking", "matches": 46}]}
TERM = {"name": "Jon Aas", "employer": {"value": "Acme", "start time": 1989, "end time": 1995}}
CAPITALS = [("Norway", "capital", "Oslo"), ("Peru", "capital", "Lima")]
COURSE = {"name": "Lumo", "start date": "4 May 2020", "end date": "9 June 2020"}
FILM = {"name": "Low Tide", "director": "Ann Lee", "editor": "Bo Chan"}

FAITHFUL = {
    "another date format": (IDA, "Ida Brandt was born in Bremen on the 5th of March, 1890. She died in Kiel."),
    "a short name": (IDA, "A native of Bremen, Brandt was born on March 5, 1890, and passed away at Kiel."),
    "a life in brackets": (LIFE, "Ida Brandt (5 March 1890 – 27 November 1961) was a German poet."),
    "places in those brackets": (IDA | {"died": 1961}, "Ida Brandt (5 March 1890 in Bremen – 1961 in Kiel) wrote."),
    "lower case with spaces": (IDA, "ida brandt ( born 5 march 1890 in bremen ) wrote . she died in kiel ."),
    "one place twice": (
        {"name": "Ida", "birth place": "Kiel", "death place": "Kiel"},
        "Ida was born and died in Kiel.",
    ),
    "values first": (PARENTS, "Otto Roth was Ida Brandt's father, and Eva Lind was her mother."),
    "daughter of": (PARENTS, "Ida Brandt is the daughter of Otto Roth and Eva Lind."),
    "a negation of its own": (PUB, "Lumo, a Thai pub close to The Mill, isn't child friendly."),
    "an opposite": (PUB, "Lumo is an adults only pub near The Mill that serves Thai food."),
    "qualifiers": (CLUBS, "Jon Aas played 20 matches for Molde and 46 matches for Viking."),
    "a range": (TERM, "Jon Aas worked at Acme (1989–1995)."),
    "several subjects": (CAPITALS, "Oslo is the capital of Norway, and Peru's capital is Lima."),
    "active for passive": (FILM, "Ann Lee directed Low Tide, and Bo Chan edited it."),
    "a formatted number": ({"name": "Alta", "population": 18830}, "Alta has 18,830 inhabitants."),
    "a number in words": ({"name": "Ida", "children": 3}, "Ida has three children."),
    "a gender by its pronoun": ({"name": "Ida", "gender": "female", "born": 1950}, "Ida was born in 1950. She sang."),
    "a sentence that ends in an abbreviation": (
        [("Jon Aas", "club", "Rye F.C."), ("Rye F.C.", "ground", "Elm Park"), ("(77) Frigga", "discoverer", "Jon Aas")],
        "Jon Aas has played for Rye F.C. Rye F.C. has its ground at Elm Park. (77) Frigga was discovered by Jon Aas.",
    ),
    "a value that is also a subject with an article": (
        [("Alta", "country", "United States"), ("United States", "capital", "Washington")],
        "Alta is in the United States. The capital of the United States is Washington.",
    ),
    "a value that hides two": (
        {"name": "Ida", "nationality": "Swiss", "occupation": "police officer", "employer": "Swiss Police"},
        "Ida is a Swiss police officer who works for the Swiss Police.",
    ),
}
UNFAITHFUL = {
    "swapped places": (
        IDA,
        "Ida Brandt was born in Kiel on March 5, 1890, and died in Bremen.",
        ["birth place", "death place"],
    ),
    "swapped life dates": (LIFE, "Ida Brandt (27 November 1961 – 5 March 1890) was a German poet.", ["born", "died"]),
    "a place for a life's date": (
        IDA | {"died": 1961},
        "Ida Brandt (5 March 1890 – Kiel) was born in Bremen and died in 1961.",
        ["death place"],
    ),
    "swapped parents": (PARENTS, "Ida Brandt's father is Eva Lind, and her mother is Otto Roth.", ["father", "mother"]),
    "swapped unknown slots": (
        COURSE,
        "Lumo's start date is 9 June 2020. Its end date is 4 May 2020.",
        ["start date", "end date"],
    ),
    "swapped qualifiers": (CLUBS, "Jon Aas played for Molde (46 matches) and Viking (20 matches).", ["club", "club"]),
    "swapped start and end": (TERM, "Jon Aas worked for Acme from 1995 to 1989.", ["employer"]),
    "swapped between subjects": (
        CAPITALS,
        "The capital of Norway is Lima. Peru's capital is Oslo.",
        ["capital", "capital"],
    ),
    "swapped with the subject": (CAPITALS, "Norway is the capital of Oslo. Lima is the capital of Peru.", ["capital"]),
    "swapped doer": (FILM, "Low Tide directed Ann Lee. It was edited by Bo Chan.", ["director"]),
    "two roles made one": (FILM, "Low Tide was directed by Ann Lee and Bo Chan.", ["editor"]),
    "lost negation": (PUB, "Lumo is a family-friendly Thai pub near The Mill.", ["familyFriendly"]),
    "added negation": (
        PUB,
        "Lumo is a pub near The Mill. It does not serve Thai food and is not family-friendly.",
        ["food"],
    ),
    "never": (IDA, "Ida Brandt was born in Bremen on March 5, 1890. She never died in Kiel.", ["death place"]),
    "said and then denied": (
        FILM,
        "Ann Lee directed Low Tide. It was edited by Bo Chan. It was not directed by Ann Lee.",
        ["director"],
    ),
    "a value with no cue": (IDA, "Ida Brandt was born in Bremen on March 5, 1890, and loved Kiel.", ["death place"]),
    "another verb's value": (
        {"name": "Ida", "birth place": "Kiel"},
        "Ida was born poor and died in Kiel.",
        ["birth place"],
    ),
    "another subject": (
        PARENTS | {"born": 1950},
        "Ida Brandt is the child of Otto Roth and Eva Lind. Eva Lind was born in 1950.",
        ["born"],
    ),
    "a missing qualifier": (TERM, "Jon Aas worked for Acme from 1989.", ["employer"]),
    "part of a word": ({"name": "Ida", "birth place": "Kiel"}, "Ida was born in Kielce.", ["birth place"]),
    "a list of the values": (IDA, "Ida Brandt, 1890-03-05, Bremen, Kiel", ["birth date", "birth place", "death place"]),
    "a day without its year": ({"name": "Ida", "birth date": "1890-03-05"}, "Ida was born on March 5.", ["birth date"]),
    "no text": (FILM, "", ["name", "director", "editor"]),
}
UNSUPPORTED = {
    "a year": ("Ida Brandt was elected in 1901.", ("1901",)),
    "a name": ("Ida Brandt met Karl Wolff.", ("Karl Wolff",)),
    "a name at the start": ("Hamburg honored Ida Brandt.", ("Hamburg",)),
    "another day": ("Ida Brandt was born on March 6, 1890.", ("March 6, 1890",)),
    "the day of a date as a count": ("Ida Brandt wrote five books.", ("five",)),
    "the year of a date": ("In 1890, Brandt was born.", ()),
}
PLANNED = {"name": "Ida Brandt", "birth place": "Bremen", "death place": "Kiel"}
STRICT = {
    "another word": ("Ida Brandt was born in Bremen and sadly died in Kiel.", "'sadly' has no support"),
    "a guessed gender": ("Ida Brandt was born in Bremen and she died in Kiel.", "no ground for 'she'"),
    "no subject": ("Born in Bremen and died in Kiel.", "the subject 'Ida Brandt' is not in the text"),
    "a value twice": ("Ida Brandt was born in Bremen and died in Kiel and Kiel.", "is said twice"),
    "the present": ("Ida Brandt is born in Bremen and died in Kiel.", "'is' is not in the past tense"),
    "an alternative": ("Ida Brandt was born in Bremen or died in Kiel.", "'or' is added"),
}


@pytest.mark.parametrize(("table", "text"), FAITHFUL.values(), ids=FAITHFUL)
def test_a_faithful_paraphrase_passes(table, text):
    assert check(table, text).problems == ()


@pytest.mark.parametrize(("table", "text", "missing"), UNFAITHFUL.values(), ids=UNFAITHFUL)
def test_a_fault_makes_its_facts_missing(table, text, missing):
    report = check(table, text)
    assert [fact.slot for fact in report.missing] == missing
    assert not report.ok
    assert set(report.said).isdisjoint(report.missing)


@pytest.mark.parametrize(("text", "unsupported"), UNSUPPORTED.values(), ids=UNSUPPORTED)
def test_names_and_numbers_without_support(text, unsupported):
    assert check(IDA, text).unsupported == unsupported


@pytest.mark.parametrize(("text", "problem"), STRICT.values(), ids=STRICT)
def test_a_planned_sentence_is_held_to_its_plan(text, problem):
    (sentence,) = plan(PLANNED)
    assert check_sentence(sentence, "Born in Bremen, Ida Brandt died in Kiel.").ok
    assert problem in "\n".join(check_sentence(sentence, text).problems)


def test_the_report_gives_spans_and_reasons():
    text = "Ida Brandt was born in Bremen on 5 March 1890."
    report = check(IDA, text)
    assert [text[span.start : span.end] for span in report.spans] == ["Bremen", "5 March 1890"]
    assert str(report) == "3 of 4 facts said\ndeath place 'Kiel' is not in the text"


def test_the_text_must_be_a_string():
    with pytest.raises(InputError, match="text: expected a string, got None"):
        check(IDA, None)


TOWN = {"name": "Lumo", "area (km2)": 4120, "population": 900}
RING = {"name": "Oak Ring", "vendor": "Acme", "price": "$18.50"}
BORN = {"name": "Ida Brandt", "birth place": "Bremen"}
PARAPHRASED = {
    "a unit in words": (TOWN, "Home to 900 people, Lumo covers 4,120 square kilometres."),
    "a scaled number": ({"name": "Salt", "budget ($)": 42000000}, "Salt had a budget of forty-two million dollars."),
    "one verb for two slots": (RING, "The Oak Ring is sold by Acme for 18.50 USD."),
    "a value before a noun": (
        {"title": "Salt", "pages": 384, "author": "Al Roy"},
        "Salt is a 384-page book by Al Roy.",
    ),
    "a time on the other clock": ({"name": "Lumo", "opens": "15:15"}, "Lumo opens at 3:15 p.m. It is Lumo."),
    "days that share a month": (COURSE | {"end date": "9 May 2020"}, "Lumo runs May 4–9, 2020."),
    "a denial in a prefix": ({"name": "Lumo", "furnished": False}, "Lumo is unfurnished."),
    "a denial after its word": ({"name": "Lumo", "pets allowed": False}, "At Lumo, pets are not allowed."),
    "one denial for a list": ({"name": "Lumo", "has pool": False, "has gym": False}, "Lumo has no pool or gym."),
    "none for zero": (
        {"name": "Jon Aas", "club": "Molde", "goals": 0},
        "Jon Aas played for Molde and scored no goals.",
    ),
    "a bound of the slot's own": ({"name": "Lumo", "max users": 10}, "Lumo allows up to 10 users."),
}
CONTRADICTED = {
    "a unit": (TOWN, "Lumo has 900 people and an area of 4,120 square miles.", "has another unit"),
    "a currency": (RING, "Oak Ring is sold by Acme at a price of €18.50.", "has another unit"),
    "a hundredfold": ({"name": "Lumo", "ratio": 0.15}, "Lumo has a ratio of 15.", "is replaced by another value"),
    "a bound": (TOWN, "Lumo has an area of 4,120 km² and at least 900 people.", "has become a bound"),
    "another number": (TOWN, "Lumo has an area of 4,120 km² and a population of 901.", "is replaced by another value"),
    "another name": (BORN, "Ida Brandt was born in Hamburg.", "is replaced by another value"),
    "a preposition": (BORN, "Ida Brandt was born outside of Bremen.", "has another preposition"),
    "a modal": (BORN, "Ida Brandt must have been born in Bremen.", "is put in doubt"),
    "a hedge": (BORN, "Ida Brandt was reportedly born in Bremen.", "is put in doubt"),
    "a direction": ([("Oslo", "country", "Norway")], "Norway is in Oslo.", "has changed places with its subject"),
    "a direction, and the name again": (
        [("Oslo", "country", "Norway"), ("Norway", "ethnic group", "Sami")],
        "Norway is in Oslo. The ethnic groups of Norway include Sami.",
        "has changed places with its subject",
    ),
    "a direction of has": (
        [("Oslo", "has to its west", "Asker")],
        "Asker has Oslo to its west.",
        "has changed places with its subject",
    ),
    "a second mention": (BORN, "Ida Brandt was born in Bremen. She was born near Bremen.", "has another preposition"),
    "a yes for a no": ({"name": "Lumo", "furnished": False}, "Lumo is furnished.", "has lost its negation"),
}
POET = {"name": "Ida Brandt", "occupation": "engineer", "citizenship": "Belgium"}
FREE = {
    "an adjective for a country": (POET, "Ida Brandt is a Belgian engineer."),
    "another structure": (PLANNED, "Ida Brandt, who was born in Bremen, passed away in Kiel."),
    "a noun of the subject's gender": (
        {"name": "Ida Roth", "sex": "female", "father": "Otto"},
        "Ida Roth is the daughter of Otto.",
    ),
}
FLAWED = {
    "agreement": (BORN, "Ida Brandt were born in Bremen.", "does not agree"),
    "a second verb's agreement": (PLANNED, "Ida Brandt died in Kiel and were born in Bremen.", "does not agree"),
    "an article's sound": (POET, "Ida Brandt is a engineer and a citizen of Belgium.", "has the wrong article"),
    "a lost article": (POET, "Ida Brandt is engineer and a citizen of Belgium.", "has lost its article"),
    "an article too many": (BORN, "Ida Brandt was born in the Bremen.", "takes no article"),
    "a country for its adjective": (POET, "Ida Brandt is a Belgium engineer.", "wrong form of the country"),
    "a cut phrase": (BORN, "Ida Brandt was born in Bremen and.", "is no whole phrase"),
    "a stutter": (BORN, "Ida Brandt was born born in Bremen.", "comes twice in a row"),
    "no main verb": (POET, "Ida Brandt, an engineer who is a citizen of Belgium.", "no main verb"),
    "no end": (BORN, "Ida Brandt was born in Bremen", "is not closed"),
    "the past for the living": (POET, "Ida Brandt was a Belgian engineer.", "puts in the past"),
    "the present for the dead": (
        {"name": "Ida Brandt", "place of death": "Kiel", "field of work": "optics"},
        "Ida Brandt died in Kiel and works in the field of optics.",
        "'works' is not in the past tense",
    ),
    "a subject for its possessive": (
        {"name": "Ida Brandt", "notable work": "Salt"},
        "Ida Brandt notable works include Salt.",
        "'notable' cannot follow",
    ),
    "a modal": (BORN, "Ida Brandt can be born in Bremen.", "'can' has no support"),
    "a word that says more": (
        PLANNED,
        "Ida Brandt was born in Bremen and was killed in Kiel.",
        "'killed' has no support",
    ),
    "a guessed gender": (
        {"name": "Ida Roth", "father": "Otto"},
        "Ida Roth is the son of Otto.",
        "'son' has no support",
    ),
}


@pytest.mark.parametrize(("table", "text"), PARAPHRASED.values(), ids=PARAPHRASED)
def test_values_pass_however_they_are_written(table, text):
    assert check(table, text).problems == ()


@pytest.mark.parametrize(("table", "text", "problem"), CONTRADICTED.values(), ids=CONTRADICTED)
def test_a_small_change_contradicts_its_fact(table, text, problem):
    report = check(table, text)
    assert problem in report.problems[0]
    assert len(report.contradicted) == 1
    assert report.contradicted == report.missing


def test_what_is_left_out_is_not_contradicted():
    report = check(TOWN, "Lumo has an area of 4,120.")
    assert ([fact.key for fact in report.missing], report.contradicted) == (["area (km2)", "population"], ())


def test_a_stretch_of_unexplained_words_has_no_support():
    report = check(BORN, "Ida Brandt was born in Bremen and quickly captivated audiences with daring novels.")
    assert report.unsupported == ("quickly captivated audiences with daring novels",)


@pytest.mark.parametrize(("table", "text"), FREE.values(), ids=FREE)
def test_a_planned_sentence_may_be_freely_worded(table, text):
    sentence = replace(plan(table)[-1], pronoun=None)
    assert check_sentence(sentence, text).problems == ()


@pytest.mark.parametrize(("table", "text", "problem"), FLAWED.values(), ids=FLAWED)
def test_a_planned_sentence_must_be_well_formed_and_add_nothing(table, text, problem):
    (sentence,) = plan(table)
    assert problem in "\n".join(check_sentence(sentence, text).problems)


@pytest.mark.parametrize(
    "text", ["", ".", "(", "a", "Ida Brandt", "9" * 5000, "Bremen " * 300, "٣ ² $ -", "0:00 31 May 0"]
)
def test_odd_texts_get_a_report(text):
    assert not check(BORN, text).ok
    assert not check_sentence(plan(BORN)[0], text).ok


def test_an_accent_may_be_stored_apart_from_its_letter():
    assert check({"name": "Caf\u00e9s Nova", "rooms": 4}, "Cafe\u0301s Nova has four rooms.").problems == ()


def test_the_of_inside_a_slots_name_is_not_its_preposition():
    table = {"name": "Al Roe", "place of death": "Tirana", "cause of death": "cirrhosis"}
    assert check(table, "Al Roe died of cirrhosis in Tirana.").ok
    assert len(check(table, "Al Roe died of Tirana in cirrhosis.").missing) == 2
