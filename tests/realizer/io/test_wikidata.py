import json

import pytest

from realizer import InputError

LABELS = {"P1": "employer", "P2": "born", "P4": "height", "P570": "date of death", "P5102": "nature of statement"}
LABELS |= {"P518": "applies to part", "P9": "motto", "Q2": "Acme", "Q3": "metre", "Q4": "allegedly", "Q6": "Category:A"}
UNKNOWN, NONE = {"snaktype": "somevalue"}, {"snaktype": "novalue"}


def snak(kind, value, **more):
    return {"snaktype": "value", "datavalue": {"type": kind, "value": value}, **more}


def item(code):
    return snak("wikibase-entityid", {"id": code})


def time(stamp, precision=9, **more):
    return snak("time", {"time": f"{stamp}T00:00:00Z", "precision": precision, **more})


def amount(number, unit="1"):
    return snak("quantity", {"amount": f"+{number}", "unit": unit})


def claim(main, rank="normal", **qualifiers):
    return {"mainsnak": main, "rank": rank, "qualifiers": {code: [value] for code, value in qualifiers.items()}}


def labelled(code, label, language="en"):
    return {"id": code, "labels": {language: {"language": language, "value": label}}}


def answer(**claims):
    entities = {code: labelled(code, label) for code, label in LABELS.items()}
    return {"entities": {"Q1": labelled("Q1", "Ada", "mul") | {"claims": claims}} | entities}


JULIAN = "http://www.wikidata.org/entity/Q1985786"
DATES = {
    "1815-12-10": time("+1815-12-10", 11),
    "December 2011": time("+2011-12-01", 10),
    "25 December 800": time("+0800-12-25", 11, calendarmodel=JULIAN),
    "15 March 44 BCE": time("-0044-03-15", 11),
    "1950": time("+1950-01-01"),
    "the 1450s": time("+1453-00-00", 8),
    "the 19th century": time("+1900-00-00", 7),
    "circa 40,000 BCE": time("-40000-00-00", 5),
}


@pytest.mark.parametrize(("text", "value"), DATES.items(), ids=DATES)
def test_dates_keep_their_precision(read, text, value):
    assert read(answer(P2=[claim(value)])).facts == [[("name", "Ada"), ("born", text)]]


Y1, Y2 = time("+1980-00-00"), time("+1990-00-00")
MODEL = {
    "a unit": ({"P4": [claim(amount("1.70", "http://www.wikidata.org/entity/Q3"))]}, [("height", "1.70 metre")], []),
    "ranks": (
        {"P2": [claim(Y1), claim(Y2, "preferred"), claim(Y1, "deprecated")]},
        [("born", "1990")],
        ["a statement below the best rank", "a deprecated statement"],
    ),
    "a series": (
        {"P4": [claim(amount(2), P585=Y2), claim(amount(1), P585=Y1), claim(amount(3), P585=Y1, P518=item("Q2"))]},
        [
            ("height", "2", ("point in time", "1990")),
            ("height", "3", ("point in time", "1980"), ("applies to part", "Acme")),
        ],
        ["an earlier value of a series"],
    ),
    "things with dates are no series": (
        {"P1": [claim(item("Q2"), P585=Y1), claim(item("Q3"), P585=Y2)]},
        [("employer", "Acme", ("point in time", "1980")), ("employer", "metre", ("point in time", "1990"))],
        [],
    ),
    "an unknown death": ({"P570": [claim(UNKNOWN)]}, [("date of death", "unknown")], []),
    "an unknown end": ({"P1": [claim(item("Q2"), P582=UNKNOWN)]}, [("employer", "Acme", ("end time", "unknown"))], []),
    "no end": ({"P1": [claim(item("Q2"), P582=NONE)]}, [("employer", "Acme")], []),
    "an unknown employer": ({"P1": [claim(UNKNOWN)]}, [], ["an unknown value"]),
    "a latest date": ({"P570": [claim(UNKNOWN, P1326=Y2)]}, [("date of death", "before 1990")], []),
    "circa": ({"P2": [claim(Y1, P1480=item("Q5727902"))]}, [("born", "circa 1980")], []),
    "a late Julian date": (
        {"P2": [claim(time("+1799-05-26", 11, calendarmodel=JULIAN))]},
        [("born", "1799-05-26", ("calendar", "Julian"))],
        [],
    ),
    "a hedge": (
        {"P1": [claim(item("Q2"), P5102=item("Q4"), P459=item("Q99"))]},
        [("employer", "Acme", ("nature of statement", "allegedly"))],
        ["a technical qualifier"],
    ),
    "housekeeping": (
        {
            "P373": [claim(snak("string", "Ada"))],
            "P1": [claim(item("Q6"))],
            "P5": [claim(snak("string", "1", datatype="external-id"))],
        },
        [],
        ["a piece of housekeeping", "a piece of housekeeping", "an identifier or a file"],
    ),
    "languages": (
        {"P9": [claim(snak("monolingualtext", {"text": text, "language": text[:2]})) for text in ("de rien", "enjoy")]},
        [("motto", "enjoy")],
        ["a text in another language"],
    ),
}


@pytest.mark.parametrize(("claims", "facts", "reasons"), MODEL.values(), ids=MODEL)
def test_statements_are_read_by_the_data_model(read, claims, facts, reasons):
    reading = read(answer(**claims))
    assert reading.facts == [[("name", "Ada"), *facts]]
    assert ([reason for *_, reason in reading.omitted], reading.warnings) == (reasons, "")


def test_an_unlabelled_value_or_hedge_leaves_out_only_its_statement(read):
    reading = read(answer(P1=[claim(item("Q2")), claim(item("Q77")), claim(item("Q3"), P5102=item("Q88"))]))
    assert reading.facts == [[("name", "Ada"), ("employer", "Acme")]]
    assert [value for _, value, _ in reading.omitted] == ["Q77", "metre"]
    assert "no English label for Q77|Q88" in reading.warnings
    assert "languages=en|mul" in reading.warnings


def test_labels_come_from_anywhere_in_a_dump_or_from_another_file(read, tmp_path):
    ada, *lenders = answer(P1=[claim(item("Q2"))])["entities"].values()
    (tmp_path / "labels.json").write_text(json.dumps(LABELS))
    expected = [[("name", "Ada"), ("employer", "Acme")]]
    assert read([ada, *lenders]).facts == read([*lenders, ada]).facts == expected
    assert read(ada, labels=tmp_path / "labels.json").facts == expected
    with pytest.raises(InputError, match=r"Q1: no English label for Q2.*--labels"):
        read(ada)


def test_another_shape_is_refused(read):
    with pytest.raises(InputError, match="expected Wikidata's entity JSON"):
        read(answer(P2=[claim(time("+1980-00-00", float("inf")))]))
