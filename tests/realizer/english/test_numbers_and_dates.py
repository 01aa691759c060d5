import re

import pytest
from babel.numbers import format_currency

from realizer.english.dates import format_date, format_time
from realizer.english.numbers import format_money, format_number, spell_count, spell_ordinal
from realizer.errors import InputError

WRITTEN = {
    "zero": (spell_count, (0,), "zero"),
    "whole float": (spell_count, (9.0,), "nine"),
    "ten": (spell_count, (10,), "10"),
    "fraction": (spell_count, (1.5,), "1.5"),
    "negative count": (spell_count, (-3,), "-3"),
    "ninth": (spell_ordinal, (9,), "ninth"),
    "teens": (spell_ordinal, (112,), "112th"),
    "twenty-second": (spell_ordinal, (1022,), "1,022nd"),
    "binary noise": (format_number, (0.1 + 0.2,), "0.3"),
    "no exponent": (format_number, (1e-7,), "0.0000001"),
    "large float": (format_number, (2e21,), "2,000,000,000,000,000,000,000"),
    "long integer": (format_number, (10**30 + 1,), "1" + ",000" * 9 + ",001"),
    "negative zero": (format_number, (-0.0,), "0"),
    "cents": (format_money, (1999.9,), "$1,999.90"),
    "no cents": (format_money, (700.0,), "$700"),
    "free": (format_money, (0,), "$0"),
    "debt": (format_money, (-7.25, "GBP"), "-£7.25"),
    "a price finer than a cent": (format_money, (3.459,), "$3.459"),
    "a quotient": (format_money, (10 / 3,), "$3.33"),
    "never rounded to nothing": (format_money, (0.000001,), "$0.000001"),
    "no minor unit": (format_money, (1200, "JPY"), "¥1,200"),
    "a code for a sign": (format_money, (20.5, "CHF"), "CHF 20.50"),
    "three decimals": (format_money, (1.5, "KWD"), "KWD 1.500"),
    "day": (format_date, ("2031-11-09",), "November 9, 2031"),
    "month": (format_date, ("2031-11",), "November 2031"),
    "early year": (format_date, ("0476",), "476"),
    "no year": (format_date, ("--02-29",), "February 29"),
    "date of a timestamp": (format_date, ("2031-11-09T23:10:00Z",), "November 9, 2031"),
    "pattern": (format_date, ("2031-11-09", "EEE d MMM ''yy"), "Sun 9 Nov '31"),
    "named pattern": (format_date, ("2031-11-09", "full"), "Sunday, November 9, 2031"),
    "midnight": (format_time, ("00:05",), "12:05 AM"),
    "end of day": (format_time, ("24:00",), "12:00 AM"),
    "noon": (format_time, ("12:00:00",), "12:00 PM"),
    "seconds": (format_time, ("7:04:30",), "7:04:30 AM"),
    "offset": (format_time, ("19:00-03:30",), "7:00 PM UTC-3:30"),
    "time of a timestamp": (format_time, ("2031-11-09T23:10Z",), "11:10 PM UTC"),
    "24 hours": (format_time, ("19:00", "HH:mm"), "19:00"),
    "plain spaces": (format_time, ("19:00", "short"), "7:00 PM"),
}


@pytest.mark.parametrize(("write", "arguments", "wanted"), WRITTEN.values(), ids=WRITTEN)
def test_written(write, arguments, wanted):
    assert write(*arguments) == wanted


@pytest.mark.parametrize("code", "AUD BRL CAD CNY EUR GBP INR JPY KRW MXN USD".split())
def test_common_currencies_agree_with_cldr(code):
    amount = 1234 if code in ("JPY", "KRW") else 1234.5
    assert format_money(amount, code) == format_currency(amount, code, locale="en_US")


REFUSED = {
    "not a number": (format_number, (float("nan"),), "expected a finite number"),
    "negative ordinal": (spell_ordinal, (-1,), "from 0 up"),
    "currency": (format_money, (1, "eur"), "did you mean 'EUR'?"),
    "no such day": (format_date, ("2031-02-30",), "expected an ISO date"),
    "ambiguous order": (format_date, ("01/02/2031",), "expected an ISO date"),
    "no such hour": (format_time, ("25:00",), "expected an ISO time"),
    "a date as a time": (format_time, ("2031-11",), "expected an ISO time"),
    "an invented day": (format_date, ("2031-11", "MMMM d"), "needs a day"),
    "an invented time": (format_date, ("2031-11-09", "h:mm"), "needs a time"),
    "strftime": (format_date, ("2031-11-09", "%d %B"), "expected a CLDR pattern"),
    "unquoted word": (format_date, ("2031-11-09", "d of MMMM"), "put plain words in single quotes"),
    "field too long": (format_date, ("2031-11-09", "ddddd"), "expected a CLDR pattern"),
}


@pytest.mark.parametrize(("write", "arguments", "message"), REFUSED.values(), ids=REFUSED)
def test_refused(write, arguments, message):
    with pytest.raises(InputError, match=re.escape(message)):
        write(*arguments)
