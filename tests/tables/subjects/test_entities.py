import pytest

from realizer import Table
from realizer.tables import check

CASES = {
    "a publisher named by digits": ("video game", {"publisher": "4711"}, "publisher is 4711"),
    "an event in a history": ("stadium", {"significant event": "1950 Dalby Cup"}, "history includes the 1950 Dalby"),
    "a heritage list": ("road", {"heritage designation": "Dalby Heritage List"}, "listed on the Dalby Heritage List"),
    "a holiday is observed": ("holiday", {"country": "Peru"}, "observed in Peru"),
    "a day with its article": ("holiday", {"day in year for periodic occurrence": "last Friday in May"}, "on the last"),
    "the model before": ("car model", {"follows": "Lumo 3"}, "preceded by the Lumo 3"),
    "a name that ends in a common noun": ("tower", {"part of": "Dalby Wall"}, "part of the Dalby Wall"),
    "a person who ends in one": ("painting", {"creator": "Ann Wall"}, "by Ann Wall"),
    "a species is no description": ("epidemic", {"has cause": "Yersinia pestis"}, "by Yersinia pestis"),
    "a class is what it is": ("type of musical instrument", {"subclass of": "frame drum"}, "Lumo is a frame drum."),
    "paint and support": ("painting", {"made from material": ["tempera", "panel"]}, "painted in tempera on panel"),
    "a newspaper's language": ("newspaper", {"language of work or name": "Czech"}, "a Czech-language newspaper"),
    "an edition": ("marathon", {"edition number": 22}, "the 22nd edition"),
    "a decade": ("music genre", {"inception": "1920s"}, "in the 1920s"),
    "a fossil is gone": ("fossil taxon", {"taxon rank": "genus", "main food source": "plant"}, "genus that fed on"),
    "a site still stands": (["ancient city", "archaeological site"], {}, "Lumo is an ancient city and"),
    "a repealed law": ("statute", {"repealed by": "Dalby Act", "applies to jurisdiction": "Peru"}, "applied to Peru"),
    "owners in turn": (
        "diamond",
        {"collection": "Dalby Museum", "color": "red", "owned by": ["Ann Lee", "Bo Chan"]},
        "has been owned by Ann",
    ),
    "one maker of two parts": ("song", {"composer": "Ann Lee", "lyricist": "Ann Lee"}, "music and lyrics by Ann Lee"),
    "a unit in the plural": ("opera", {"number of parts of this work": "3 act"}, "3 acts"),
}


@pytest.mark.parametrize(("types", "statements", "phrase"), CASES.values(), ids=CASES)
def test_a_property_is_worded_for_its_sort_of_subject(say, types, statements, phrase):
    table = {"name": "Lumo", "instance of": types} | statements
    text = say(table)
    assert phrase in text
    assert check(Table(table), text).problems == ()
