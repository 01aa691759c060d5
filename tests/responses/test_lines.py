import datetime
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import InputError, Realizer
from realizer.responses import Conversation, Responses

REALIZER = Realizer(today="2027-03-03")
SENT = {"verb": "send", "tense": "past", "agent": "I", "recipient": "you", "theme": {"noun": "$what", "det": "a"}}
DEFINE = {"route": "[from {origin}] [to {city}]", "sent": SENT, "loop": "{@loop}"}


def one(line, realizer=REALIZER):
    return Responses({"version": 2, "define": DEFINE, "responses": {"r": line}}, realizer=realizer)


# Each line with n = 0, 1 and 3. The other slots are there to be agreed with by mistake.
OTHERS = {"cities": ["Oslo", "Lima"], "city": "Oslo", "user": "Ana", "price": 20, "m": 2, "cabin": "economy"}
COUNTED = {
    "{n} <flight> <matches>.": "No flights match.|One flight matches.|Three flights match.",
    "{n} <flights> <match>.": "No flights match.|One flight matches.|Three flights match.",
    "There <is> {n} <child>.": "There are no children.|There is one child.|There are three children.",
    "<Is> there {n} <box>?": "Are there no boxes?|Is there one box?|Are there three boxes?",
    "{user}, there <was> {n} new <city>": "Ana, there were no new cities|Ana, there was one new city|",
    "{n} <bus> to {cities} <leaves>.": "|One bus to Oslo and Lima leaves.|Three buses to Oslo and Lima leave.",
    "{n} <guest> with {m} <bag> <has> paid": "|One guest with two bags has paid|Three guests with two bags have paid",
    "{n} <bus> from {city} and {cities} <is>": "|One bus from Oslo and Oslo and Lima is|",
    "I sent {user} {n} {cabin} <ticket>.": "|I sent Ana one economy ticket.|I sent Ana three economy tickets.",
    "I see {n} <fee>. <It> <totals> {price:money}.": "|I see one fee. It totals $20.|I see three fees. They total $20.",
    "{n} <fee> for {m} <day>. Pay <it>?": "|One fee for two days. Pay it?|Three fees for two days. Pay them?",
    "{n} <fee>. <Is> <it> yours?": "|One fee. Is it yours?|Three fees. Are they yours?",
    "{n} <fee>, and <it> will go": "|One fee, and it will go|Three fees, and they will go",
    "{n} <fee>. <This> <fee> <is> new.": "|One fee. This fee is new.|Three fees. These fees are new.",
    "{n} <fee>. <This> <includes> tax.": "|One fee. This includes tax.|Three fees. These include tax.",
    "{n} <bus>. The <fare> to {city} <rises>": "|One bus. The fare to Oslo rises|Three buses. The fares to Oslo rise",
    "{user} paid for {n} <seat> that <is> free": "||Ana paid for three seats that are free",
    "{n} <seat> still <remains>": "|One seat still remains|Three seats still remain",
    "{n} of your cards <has> expired": "|1 of your cards has expired|3 of your cards have expired",
    "your {n} <guest>'s bags": "your zero guests' bags|your one guest's bags|your three guests' bags",
    "{n} <child>'s": "|One child's|Three children's",
    "{n:number} <point>": "0 points|1 point|3 points",
    "I found <a:n> <error:n>.": "I found errors.|I found an error.|I found errors.",
    "<Nobody|One person|Some people:n> came": "Nobody came|One person came|Some people came",
    "{n} <person|persons>": "No persons|One person|Three persons",
    "{n} <mother-in-law> <doesn't> know": "|One mother-in-law doesn't know|Three mothers-in-law don't know",
    "{n} <business day>": "|One business day|Three business days",
    "{n} <fee> [{city}] <of|totalling> $5": "|One fee Oslo of $5|Three fees Oslo totalling $5",
    "{n} <fee> in {city} <of|totalling> $5": "|One fee in Oslo of $5|Three fees in Oslo totalling $5",
    "{m} <bus> with {n} <halt|stops>": "|Two buses with one halt|Two buses with three stops",
    "{n} <{cabin}> <is> listed": "No economies are listed|One economy is listed|Three economies are listed",
    "No. {m} has {n} <item>, which <ships>": "|No. 2 has one item, which ships|No. 2 has three items, which ship",
    "In {price} {n} <storm> <was> seen": "|In 20 one storm was seen|In 20 three storms were seen",
    "{n} new {cabin} <seat>": "|One new economy seat|Three new economy seats",
    "{user} and {n} <other> <likes> it": "|Ana and one other like it|Ana and three others like it",
    "It takes approx. {n} <day>.": "|It takes approx. one day.|",
}


@pytest.mark.parametrize(("line", "texts"), COUNTED.items(), ids=COUNTED)
def test_words_agree_with_a_count(line, texts):
    for n, text in zip((0, 1, 3), texts.split("|"), strict=True):
        assert not text or one(line).say("r", OTHERS | {"n": n}).text == text


FLIGHTS = [{"airline": "Delta", "at": "06:45", "price": 120}, {"airline": "easyJet", "price": "1,250.00"}]
SAID = [
    ("{x} <flies> there.", ["Delta", "KLM", "SAS"], "Delta, KLM, and SAS fly there."),
    ("{x} <flies> there.", "easyJet", "easyJet flies there."),
    ("{x:or} <is> fine.", ["Tea", "milk"], "Tea or milk is fine."),
    ("Your <seat> {x} <is> free.", 12, "Your seat 12 is free."),
    ("Your <seat> <is> {x}.", [12, 14], "Your seats are 12 and 14."),
    ("{x} <seat>", "2.0", "Two seats"),
    ("{x} <seat>", "One", "One seat"),
    ("{x} <mile>", 1.5, "1.5 miles"),
    ("{x} <mile>", "1,250", "1,250 miles"),
    ("Code {x}.", 1234.0, "Code 1234."),
    ("a {x} delay", "8-hour", "an 8-hour delay"),
    ("An {x} seat.", "business", "A business seat."),
    ("a {x:money} fee", 80, "an $80 fee"),
    ('a "{x}" badge', "expert", 'an "expert" badge'),
    ("an [{x}] seat", None, "a seat"),
    ("a[ {x}] seat", "aisle", "an aisle seat"),
    ("Terminal A {x}", "opens", "Terminal A opens"),
    ("It has a {x}.", ["pool", "airport shuttle", "parking"], "It has a pool, an airport shuttle, and parking."),
    ("It has a {x}.", ["towels", "oven"], "It has towels and an oven."),
    ("{x}'s card", "James", "James's card"),
    ("{x}'s menu", "McDonald's", "McDonald's menu"),
    ("Paid to {x}.", "Acme Inc.", "Paid to Acme Inc."),
    ("{x:money}", "1,250.00", "$1,250"),
    ("{x:money}", "-€3.5", "-€3.50"),
    ("overdrawn by {x:abs money}", -12.5, "overdrawn by $12.50"),
    ("{x:title}", "mary-jo McKay", "Mary-Jo McKay"),
    ("your {x:lower} card", "GOLD", "your gold card"),
    ("Paid [{x}] today.", " at Target", "Paid at Target today."),
    ("Your {x} <card> <has> expired.", "Visa", "Your Visa card has expired."),
    ("Your {x} <card> <has> expired.", ["Visa", "Amex"], "Your Visa and Amex cards have expired."),
    ("Pick:\n{x:bullets}\n[Or {y}.]\nBye", ["Ana"], "Pick:\n- Ana\nBye"),
    ("It takes {x:to} <business day>.", [3, 5], "It takes three to five business days."),
    ("It takes {x:to} <day>.", 1, "It takes one day."),
    ("{x:or} <day>", [1, 2], "One or two days"),
    ("from {x:to money}", [20, 35.5], "from $20 to $35.50"),
    ("{x:words} <day>", "twenty-one", "Twenty-one days"),
    ("in {x:duration minutes}", "90", "in 1 hour and 30 minutes"),
    ("in {x:duration}", "P2D", "in two days"),
    ("We leave on {x:day}.", "2027-03-04", "We leave tomorrow."),
    ("On {x:day}, we leave.", "2027-03-05T09:00:00", "On Friday, we leave."),
    ("Due by {x:day}.", "2027-04-20", "Due by April 20."),
    ("Wait {(:duration $x :unit minute)}.", 5, "Wait five minutes."),
    ("{x:money GBP}", 3, "£3"),
    ("{x.value:money x.unit}", {"value": 9.9, "unit": "$"}, "$9.90"),
    ("{x:or money}", [5, 10], "$5 or $10"),
    ("{x:number 1} km", 1234.56, "1,234.6 km"),
    ("the {x:ordinal}", "22", "the 22nd"),
    ("{x:date} at {x:time}", "2027-03-05T14:30:00.000-08:00", "March 5, 2027 at 2:30 PM"),
    ("{x:date EEEE, MMMM d}", datetime.date(2027, 3, 5), "Friday, March 5"),
    ("{x:time HH:mm}", "9:05", "09:05"),
    ("{x:count} <flight>", FLIGHTS, "Two flights"),
    ("{x:count} <flight>", [], "No flights"),
    ("{x.airline:or}; {x.1.price:money}", FLIGHTS, "Delta or easyJet; $1,250"),
    (
        "{x:or each {airline} [at {at:time}] for {price:money}}?",
        FLIGHTS,
        "Delta at 6:45 AM for $120 or easyJet for $1,250?",
    ),
    ("Pick: {x:bullets}", ["Ana", "Lee"], "Pick:\n- Ana\n- Lee"),
    ("Bring {x:each your {item}}.", ["ID", "card"], "Bring your ID and your card."),
    ("Hello, [{x}]!", None, "Hello!"),
    ("[{x}], how are you?", " ", "How are you?"),
    ("Hi [{x}|there].", None, "Hi there."),
    ("Go [to {x} [on {y}]] now.", "Oslo", "Go to Oslo now."),
    ("[Go to {x}.] Then rest. [At {x}.]", None, "Then rest."),
    ("Fly {@route}.", None, "Fly."),
    ("[sic] <b>{x}</b><br> [{x}](https://example.org)", "Hi", "[sic] <b>Hi</b><br> [Hi](https://example.org)"),
    ("{{x}} [[{x}]] <<a> $$x $5 ${x} 1 < 2", 7, "{x} [7] <a> $x $5 $7 1 < 2"),
    ("Say {x}.", "{y} <is> [a {b}] $c", "Say {y} <is> [a {b}] $c."),
    ("News: {(:verb send :tense past :agent we :recipient you :theme $x)}!", "Box 2", "News: we sent you Box 2!"),
    ("So {(:verb arrive :tense past :agent $x)} at last.", "Ana", "So Ana arrived at last."),
    ("{(:noun $x :det a)} is free.", "oven", "An oven is free."),
]


@pytest.mark.parametrize(("line", "value", "text"), SAID, ids=[f"{line} {value}"[:60] for line, value, _ in SAID])
def test_a_line_says(line, value, text):
    assert one(line).say("r", {"x": value, "at": "23:59"}).text == text


def test_money_takes_the_currency_slot():
    assert one("{x:money}").say("r", {"x": 5, "currency": "€"}).text == "€5"


def test_a_line_uses_the_realizers_lexicon():
    realizer = Realizer(lexicon={"nouns": {"octopus": {"plural": "octopodes"}}})
    assert one("{n} <octopus>", realizer).say("r", {"n": 3}).text == "Three octopodes"


def test_a_line_follows_the_locale():
    slots = {"x": ["tea", "milk", "jam"], "day": "2027-03-05"}
    assert (
        one("{x} on {day:date}", Realizer(locale="en-GB")).say("r", slots).text == "tea, milk and jam on 5 March 2027"
    )


OUTPUTS = {
    "html": "<p>Q&amp;A: <b>&lt;i&gt;*Ana* &amp; Co</b>, $5. I sent you a list.</p>",
    "ssml": "<speak>Q&amp;A: <b>&lt;i&gt;*Ana* &amp; Co</b>, $5. I sent you a list.</speak>",
    "markdown": r"Q&A: <b>\<i\>\*Ana\* & Co</b>, $5. I sent you a list.",
}


@pytest.mark.parametrize(("output", "text"), OUTPUTS.items(), ids=OUTPUTS)
def test_values_are_escaped_for_the_output_format(output, text):
    responses = one("Q&A: <b>{x}</b>, {y:money}. {@sent}", Realizer(output=output))
    assert responses.say("r", {"x": "<i>*Ana* & Co", "y": 5, "what": "list"}).text == text


def test_a_form_in_a_line_follows_the_conversation():
    gift = "(:verb give :tense past :agent we :recipient $who :theme (:noun ticket :det a))"
    texts = []
    for heard in ("What did you do for Maria?", "Did you give any tickets to the guests?"):
        context = Conversation()
        context.hear(heard)
        texts.append(one(f"Yes, {{{gift}}}.").say("r", {"who": "Maria"}, context=context).text)
    assert texts == ["Yes, we gave Maria a ticket.", "Yes, we gave a ticket to Maria."]


def test_a_form_in_a_line_can_become_a_pronoun():
    ana = "(:name $who :gender female)"
    line = f"Done. {{(:verb arrive :tense past :agent {ana})}} {{(:verb smile :tense past :agent {ana})}}"
    assert (
        one(line).say("r", {"who": "Ana"}, context=Conversation(pronouns=True)).text == "Done. Ana arrived. She smiled."
    )


def test_fill_gives_a_line_as_a_form():
    reply = one("{n} <flight> [to {city}]. {@sent}").fill("r", {"n": 2, "what": "list", "other": 1})
    assert (REALIZER.realize(reply.forms), reply.slots) == ("Two flights. I sent you a list.", {"n", "what"})


BAD_LINES = {
    "Hi {user": "expected a slot such as {name}",
    "Hi {user:money": "this { is not closed (column 4)",
    "Hi [{user}": "this [ is not closed",
    "Hi $user": "a slot is written {user}",
    "{x:mony}": "unknown format 'mony'; did you mean 'money'? (column 4)",
    "{x:money XYZ}": "ISO 4217",
    "{x:date HH}": "needs a time",
    "{x:count or}": "'or' goes before a format",
    "{x:each thing}": "a line with a slot after 'each'",
    "The <flight> left.": "<flight> has no slot to agree with",
    "{n} <a|b|c|d>": "expected <word>",
    "{@rout}": "did you mean 'route'",
    "{@loop}": "does a phrase contain itself?",
    "{(:vrb go)}": "the form at column 1",
}


@pytest.mark.parametrize(("line", "message"), BAD_LINES.items(), ids=BAD_LINES)
def test_a_bad_line_is_refused_when_it_loads(line, message):
    with pytest.raises(InputError, match=f"^responses.r.*{re.escape(message)}"):
        one(line)


BAD_VALUES = [
    ("{x}", None, "r: needs a value for {x}"),
    ("{x} <seat>", "several", "r: {x}: expected a number for <seat> to agree with, got 'several'"),
    ("{x:date}", "soon", "r: {x}: expected an ISO date"),
    ("{x:money}", "1.250,00", "r: {x}: expected a number"),
    ("{x}", {"name": "Ana"}, "name a field: {x.name}"),
    ("{x:each {at:time}}", FLIGHTS, "r: needs a value for {x.1.at}"),
    ("{x:each {airline:money}}", FLIGHTS, "r: {x}[0].{airline}: expected a number, got 'Delta'"),
]


@pytest.mark.parametrize(("line", "value", "message"), BAD_VALUES)
def test_a_bad_value_names_its_slot(line, value, message):
    with pytest.raises(InputError, match=re.escape(message)):
        one(line).say("r", {"x": value})


BITS = "{x} {y} {x:count} {y:or} {x.a:money} {x:each } [ ] | <is> <it> <a> <seat> <a|> <is:y> a 's . , to { {@sent}"
LINES = st.lists(st.sampled_from([*BITS.split(), " ", " ", " "]), min_size=1, max_size=9).map("".join)
VALUES = st.sampled_from([None, 0, 1, "2", "oven", "?", [], ["tea", "oven"], [{"a": 1}], {"a": 2}, True, [None]])


@settings(max_examples=300, deadline=None, derandomize=True)
@given(LINES, VALUES, VALUES)
def test_any_line_gives_text_or_an_input_error(line, x, y):
    try:
        responses = one(line)
        responses.examples("r")
        text = responses.say("r", {"x": x, "y": y, "what": "list"}).text
    except InputError as error:
        assert error.reason
    else:
        assert isinstance(text, str)
