"""Output formats and British English."""

import pickle
from xml.etree import ElementTree

import pytest

from realizer import InputError, Realizer, Table
from realizer.english.writing.british import respelled
from tests.builders import a, be, money, noun, past, the, verb, your

PAY = verb("pay", None, money(20, strong=True), recipient={"name": "A&B <Ltd>", "focus": True}, mood="command")
NEED = verb("need", "you", {"and": [a("visa"), a("ticket"), noun("cash")], "bulleted": True})
STEPS = {"list": [verb("open", None, the("app")), verb("wait")], "mood": "command", "numbered": True}
LATE = be("it", "late")

FORMATTED = {
    "plain emphasis": ("plain", PAY, "Pay $20 to A&B <Ltd>."),
    "markdown emphasis": ("markdown", PAY, r"Pay **$20** to *A&B \<Ltd\>*."),
    "html emphasis": ("html", PAY, "<p>Pay <strong>$20</strong> to <em>A&amp;B &lt;Ltd&gt;</em>.</p>"),
    "ssml emphasis": (
        "ssml",
        PAY,
        '<speak>Pay <emphasis level="strong">$20</emphasis> to <emphasis>A&amp;B &lt;Ltd&gt;</emphasis>.</speak>',
    ),
    "plain bullets": ("plain", [NEED, LATE], "You need:\n- a visa\n- a ticket\n- cash\n\nIt is late."),
    "markdown bullets": ("markdown", [LATE, NEED], "It is late. You need:\n\n- a visa\n- a ticket\n- cash"),
    "html bullets": ("html", NEED, "<p>You need:</p>\n<ul>\n<li>a visa</li>\n<li>a ticket</li>\n<li>cash</li>\n</ul>"),
    "spoken bullets": ("ssml", NEED, "<speak>You need: a visa, a ticket, and cash.</speak>"),
    "steps": ("markdown", STEPS, "1. Open the app.\n2. Wait."),
    "spoken steps": ("ssml", STEPS, "<speak>Open the app. Wait.</speak>"),
    "a choice keeps its or": (
        "plain",
        verb("want", "you", {"wh": "which"}, colon={"or": [noun("tea"), noun("soup")], "bulleted": True}),
        "Which do you want?\n- tea, or\n- soup",
    ),
    "plain paragraphs": ("plain", [[LATE, LATE], [LATE]], "It is late. It is late.\n\nIt is late."),
    "html paragraphs": ("html", [[LATE], [LATE]], "<p>It is late.</p>\n<p>It is late.</p>"),
    "ssml paragraphs": ("ssml", [[LATE], [LATE]], "<speak><p>It is late.</p><p>It is late.</p></speak>"),
    "a value that looks like a list": ("markdown", {"text": "1. x\n\n# y"}, r"1\. x # y"),
    "a value that looks like a link": ("markdown", {"text": "[a](b) &amp; `c`"}, r"\[a\](b) \&amp; \`c\`"),
    "emphasis and a/an": ("markdown", a("seat", {"adj": "empty", "focus": True}), "an *empty* seat"),
    "emphasis in a quote": (
        "markdown",
        past("say", "I", {"text": "hi", "quoted": True, "strong": True}),
        'I said "**hi**."',
    ),
    "emphasis in emphasis": ("markdown", the("seat", {"adj": "red", "focus": True}, focus=True), "*the red seat*"),
}
BRITISH = {
    "spelling": (past("cancel", "we", your("catalog", "favorite")), "We cancelled your favourite catalogue."),
    "names stay": (past("organize", "Pearl Harbor Center", {"text": "color"}), "Pearl Harbor Center organised color."),
    "a noun and a verb": (verb("license", "we", the("license")), "We license the licence."),
    "a unit and a device": ({"and": [{"value": 5, "unit": "meter"}, the("meter")]}, "5 metres and the meter"),
    "got": (verb("get", "it", attribute="late", perfect=True), "It has got late."),
    "no serial comma": ({"and": ["A", "B", "C"]}, "A, B and C"),
    "a date": ({"date": "2027-03-05"}, "5 March 2027"),
    "a range of days": ({"date": ["2027-03-03", "2027-03-05"]}, "3 to 5 March 2027"),
    "a named pattern": ({"date": "2027-03-05", "format": "short"}, "05/03/2027"),
    "a time": ({"time": "14:30"}, "2:30 pm"),
    "hundreds": ({"value": 1105, "spelled": True}, "one thousand one hundred and five"),
    "the stop outside the quote": (past("type", "I", {"text": "hi", "quoted": True}), 'I typed "hi".'),
}
SPELLINGS = """
colored:coloured centering:centring neighborhoods:neighbourhoods traveler:traveller analyzed:analysed
emphasizes:emphasises organization:organisation unfavorable:unfavourable milliliters:millilitres maneuvering:manoeuvring
resized:resized prize:prize seize:seize humorous:humorous laboratory:laboratory literal:literal color.com:color.com
""".split()


@pytest.mark.parametrize(("output", "form", "text"), FORMATTED.values(), ids=FORMATTED)
def test_format(output, form, text):
    realizer = Realizer(output=output)
    assert realizer.realize(form) == text
    assert pickle.loads(pickle.dumps(realizer.rank(form)))[0].text == text


@pytest.mark.parametrize("output", ["html", "ssml"])
def test_a_tables_values_stay_text(output):
    table = Table({"name": "<b>Fish & Co</b>", "city": "Oslo"})
    root = ElementTree.fromstring(Realizer(output=output).rank_many([table])[0][0].text)
    assert (len(root), root.text) == (0, Realizer().realize(table))


@pytest.mark.parametrize(("form", "text"), BRITISH.values(), ids=BRITISH)
def test_british(form, text):
    assert Realizer(locale="en-GB").realize(form) == text


@pytest.mark.parametrize("pair", SPELLINGS)
def test_british_spelling(pair):
    american, british = pair.split(":")
    assert respelled(american) == british


@pytest.mark.parametrize(("option", "value", "hint"), [("output", "htm", "html"), ("locale", "en_GB", "en-GB")])
def test_an_unknown_setting_names_the_known_ones(option, value, hint):
    with pytest.raises(InputError, match=f"{option}: expected one of .*{hint}"):
        Realizer(**{option: value})


def test_another_backend_keeps_emphasis_and_the_locale():
    assert (
        Realizer(backend="neural", output="markdown").rank_many([PAY])[0][0].text == FORMATTED["markdown emphasis"][2]
    )
    assert Realizer(backend="neural", locale="en-GB").realize(be("it", "gray")) == "It is grey."
