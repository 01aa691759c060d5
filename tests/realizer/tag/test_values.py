"""Ranges, alternatives, durations, relative dates, numbers in words, and the units of measures."""

import datetime
import re

import pytest

from realizer import InputError, LogicalForm, Realizer
from tests.builders import a, be, money, noun, past, prep, the, verb, your

TODAY = "2027-03-03"  # a Wednesday


def day(iso, **keys):
    return {"date": iso, "relative": True, **keys}


def arrives(*modifiers):
    return verb("arrive", "it", None, *modifiers)


WRITTEN = {
    "range of counts": (noun("day", count=[3, 5]), "three to five days"),
    "one style for both ends": (noun("day", count=[5, 12]), "5 to 12 days"),
    "equal ends": (noun("day", count=[1, 1]), "one day"),
    "alternative counts": (noun("seat", count={"or": [1, 2]}), "one or two seats"),
    "between as a bound": (money([20, 30], bound="between"), "between $20 and $30"),
    "between as a preposition": (prep("between", noun("day", count=[3, 5])), "between three and five days"),
    "a unit once": ({"value": [3, 5], "unit": "km"}, "3 to 5 km"),
    "a sign twice": ({"value": [10, 15], "unit": "%"}, "10% to 15%"),
    "three alternatives": ({"time": {"or": ["09:00", "11:30", "14:00"]}}, "9:00 AM, 11:30 AM, or 2:00 PM"),
    "days of a month": ({"date": ["2027-03-03", "2027-03-05"]}, "March 3 to 5, 2027"),
    "days of a year": ({"date": {"or": ["2027-03-03", "2027-04-05"]}}, "March 3 or April 5, 2027"),
    "years": (prep("between", {"date": [2019, 2023]}), "between 2019 and 2023"),
    "hours of opening": (verb("open", "we", None, {"time": ["09:00", "17:00"]}), "We open from 9:00 AM to 5:00 PM."),
    "a range before a noun": (a("delay", noun("day", count=[3, 5])), "a three- to five-day delay"),
    "ISO duration": ({"duration": "PT1H30M"}, "1 hour and 30 minutes"),
    "timedelta": ({"duration": datetime.timedelta(days=2, hours=3)}, "two days and three hours"),
    "minutes carry": ({"duration": 125, "unit": "minutes"}, "two hours and five minutes"),
    "hours do not": ({"duration": 48, "unit": "hour"}, "48 hours"),
    "range of durations": ({"duration": [45, 90], "unit": "minute"}, "45 to 90 minutes"),
    "duration before a noun": (a("walk", {"duration": "PT1H30M"}), "a 90-minute walk"),
    "duration of a clause": (past("wait", "we", None, {"duration": "PT2H"}), "We waited for two hours."),
    "tomorrow": (arrives(day("2027-03-04")), "It arrives tomorrow."),
    "no 'on' before tomorrow": (arrives(prep("on", day("2027-03-04"))), "It arrives tomorrow."),
    "this week": (arrives(day("2027-03-05")), "It arrives on Friday."),
    "a week on is no weekday": (arrives(day("2027-03-10")), "It arrives on March 10."),
    "another year": (arrives(day("2028-01-02")), "It arrives on January 2, 2028."),
    "last week": (past("leave", "it", None, day("2027-02-26")), "It left last Friday."),
    "a deadline": (arrives(prep("by", day("2027-03-04"))), "It arrives by tomorrow."),
    "near alternatives": (arrives(day({"or": ["2027-03-03", "2027-03-04"]})), "It arrives today or tomorrow."),
    "a noun's day": (your("flight", day("2027-03-05")), "your flight on Friday"),
    "a bare month": (arrives({"date": "2027-05"}), "It arrives in May 2027."),
    "a bounded time": (arrives({"time": "15:00", "bound": "about"}), "It arrives at about 3:00 PM."),
    "count in words": (noun("guest", count=121, spelled=True), "one hundred twenty-one guests"),
    "count in digits": (noun("guest", count=3, spelled=False), "3 guests"),
    "money in words": (money(1020.5, spelled=True), "one thousand twenty dollars and fifty cents"),
    "another currency in words": (money(2, currency="CHF", spelled=True), "two Swiss francs"),
    "a share in words": ({"value": -2.5, "unit": "%", "spelled": True}, "minus two point five percent"),
    "ordinal in words": ({"ordinal": 40, "spelled": True}, "fortieth"),
    "millions": (money(2_500_000, compact=True), "$2.5 million"),
    "counted billions": (noun("user", count=1_234_000_000, compact=True), "1.23 billion users"),
    "a unit word": ({"value": 90, "unit": "minute", "bound": "about"}, "about 90 minutes"),
    "one of a unit": ({"value": 1, "unit": "hours"}, "1 hour"),
    "a unit of several words": ({"value": 60, "unit": "mile per hour"}, "60 miles per hour"),
    "a unit with no plural": ({"value": 5, "unit": "percent"}, "5 percent"),
    "an age": ({"value": 5, "unit": "years old"}, "5 years old"),
    "a unit word before a noun": (a("walk", {"value": 90, "unit": "minute"}), "a 90-minute walk"),
    "a bound before a noun": (a("wait", noun("minute", count=90, bound="about")), "a wait of about 90 minutes"),
    "a numeral counts": (noun("minute", {"numeral": "90", "modifiers": ["about"]}), "about 90 minutes"),
    "a year does not": (the("budget", {"numeral": "2027"}), "the 2027 budget"),
    "a determined sum": (verb("owe", "you", money(20, det="a", modifiers=["extra"])), "You owe an extra $20."),
    "a range as the subject": (be(noun("seat", count=[0, 1]), "free"), "Zero to one seat is free."),
}
BAD = {
    "three ends": (noun("day", count=[1, 2, 3]), "count: expected one value, a range [low, high]"),
    "a bad end": ({"date": ["2027-03-01", "soon"]}, "date: expected an ISO date"),
    "prose for a duration": ({"duration": "2 hours"}, "duration: expected an ISO duration"),
    "an unknown unit": ({"duration": 2, "unit": "moon"}, "duration: expected a unit of year"),
    "time running back": ({"duration": -5}, "duration: expected a length of time from 0 up"),
}


@pytest.mark.parametrize(("form", "text"), WRITTEN.values(), ids=WRITTEN)
def test_written(form, text):
    assert Realizer(today=TODAY).realize(form) == text
    typed = LogicalForm.from_dict(form)
    assert LogicalForm.from_dict(typed.to_dict()) == typed


@pytest.mark.parametrize(("form", "message"), BAD.values(), ids=BAD)
def test_bad_values_name_their_key(form, message):
    with pytest.raises(InputError, match=re.escape(message)):
        LogicalForm.from_dict(form)


def test_today_is_by_default_the_day_of_the_call():
    before = datetime.date.today()
    text = Realizer().realize(day(before))
    assert text == "today" or datetime.date.today() != before


def test_spans_in_s_expressions():
    assert Realizer().realize("(:noun day :count (3 5))") == "three to five days"
    assert Realizer().realize("(:value (:or (2 3)) :unit km)") == "2 or 3 km"
