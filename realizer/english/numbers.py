"""Counts, ordinals, numbers and sums of money, in digits or in words."""

from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from realizer.english import usage
from realizer.errors import InputError, shown

_COUNTS = "zero one two three four five six seven eight nine".split()
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_IRREGULAR_ORDINALS = dict(zip(_COUNTS, _ORDINALS, strict=True)) | {"twelve": "twelfth"}
_LARGEST_IN_WORDS = 10**15
_LARGEST = 10**309  # just above the largest float
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)  # holds any float, whatever the caller's decimal context is
_PRICE_DECIMALS = 4  # "$0.0025" is a price; more decimals than this are left over from arithmetic

# CLDR's sign and number of decimals for the common currencies, so that they need no Babel.
_CURRENCIES = {
    "AUD": ("A$", 2),
    "BRL": ("R$", 2),
    "CAD": ("CA$", 2),
    "CNY": ("CN¥", 2),
    "EUR": ("€", 2),
    "GBP": ("£", 2),
    "INR": ("₹", 2),
    "JPY": ("¥", 0),
    "KRW": ("₩", 0),
    "MXN": ("MX$", 2),
    "USD": ("$", 2),
}


def spell_count(number: float) -> str:
    """Return a count: in words from zero to nine, else in digits."""
    return _COUNTS[int(number)] if 0 <= number <= 9 and number == int(number) else format_number(number)


def spell_ordinal(number: int) -> str:
    """Return an ordinal: in words up to ninth, then "10th", "21st"."""
    if number < 0:
        raise InputError(f"expected a whole number from 0 up, got {shown(number)}")
    return _ORDINALS[number] if number <= 9 else ordinal_in_digits(number)


def ordinal_in_digits(number: int) -> str:
    """Return "1st", "12th", "1,022nd"."""
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return format_number(number) + ending


def format_number(number: float) -> str:
    """Return a number in digits, with commas between thousands and never with an exponent."""
    return f"{_decimal(number):,f}"


def format_pattern(number: Decimal, pattern: str) -> str:
    """Return a number in a CLDR pattern such as "#,##0.0" or "0%"."""
    from babel.numbers import format_decimal

    if not set(pattern) & set("0#@"):
        raise InputError(f"expected a CLDR number pattern such as '#,##0.0' or '0%', got {shown(pattern)}")
    return format_decimal(number, pattern, "en_US")


def in_words(number: float, *, british: bool = False) -> str:
    """Return "twenty-one", "minus two point five" or "one hundred five". From a quadrillion up it stays in digits."""
    if abs(number) >= _LARGEST_IN_WORDS:
        return format_number(number)
    whole, _, decimals = f"{_decimal(number).copy_abs():f}".partition(".")
    fraction = ["point", *(_COUNTS[int(digit)] for digit in decimals)] if decimals else []
    return " ".join(["minus"] * (number < 0) + [_whole_in_words(int(whole), british), *fraction])


def _whole_in_words(number: int, british: bool) -> str:
    for size, name in _SCALES:
        if number >= size:
            high, rest = divmod(number, size)
            start = f"{_whole_in_words(high, british)} {name}"
            link = " and " if british and rest < 100 else " "
            return start + link + _whole_in_words(rest, british) if rest else start
    if number < 20:
        return [*_COUNTS, *_TEENS][number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_COUNTS[units]}" if units else "")


def ordinal_in_words(number: int, *, british: bool = False) -> str:
    """Return "twelfth", "twenty-first", "one hundredth"."""
    if number >= _LARGEST_IN_WORDS:
        return ordinal_in_digits(number)
    words = in_words(number, british=british)
    last = words.replace("-", " ").rpartition(" ")[2]
    regular = last[:-1] + "ieth" if last.endswith("y") else last + "th"
    return words.removesuffix(last) + _IRREGULAR_ORDINALS.get(last, regular)


def compacted(number: float) -> tuple[float, str]:
    """Return 2,534,000 as (2.53, "million"), rounded to two decimals. A number below a million has no such word."""
    for size, name in _SCALES[:3]:
        if abs(number) >= size:
            return float(_rounded(_EXACT.divide(_decimal(number), size), 2)), name
    return number, ""


def money_in_words(amount: float, currency: str = "USD", *, british: bool = False) -> str:
    """Return "twenty dollars and fifty cents". A currency whose units are not listed goes by its CLDR name."""
    size = _decimal(amount).copy_abs()
    units = usage.split(usage.entries("currency_units").get(currency, ""))
    if not units or _rounded(size, 2) != size:
        from babel import numbers

        name = units[size != 1] if units else numbers.get_currency_name(currency, float(size), "en")
        return f"{in_words(amount, british=british)} {name}"
    whole, cents = divmod(int(_EXACT.multiply(size, 100)), 100)
    parts = [f"{in_words(whole, british=british)} {units[whole != 1]}"] if whole or not cents else []
    parts += [f"{in_words(cents)} {units[2 + (cents != 1)]}"] if cents else []
    return "minus " * (amount < 0) + " and ".join(parts)


def currency_sign(currency: str) -> str:
    """Return what stands before a sum: "$", "CHF "."""
    return _currency(currency)[0]


def format_money(amount: float, currency: str = "USD") -> str:
    """Return "$1,234.50", "$50", "-€3.20" or "CHF 20"."""
    sign, decimals = _currency(currency)
    size = _decimal(amount).copy_abs()
    price = _rounded(size, _PRICE_DECIMALS)
    if _rounded(size, 9) != price:
        price = _rounded(size, decimals)
    size = (price or size).normalize(_EXACT)
    if size != _rounded(size, 0) and size == _rounded(size, decimals):
        size = _rounded(size, decimals)
    return f"{'-' if amount < 0 else ''}{sign}{size:,f}"


def check_currency(code: str) -> None:
    """Raise InputError unless this is an ISO 4217 code."""
    _currency(code)


@lru_cache(maxsize=512)
def _currency(code: str) -> tuple[str, int]:
    if code in _CURRENCIES:
        return _CURRENCIES[code]
    from babel import numbers

    known = numbers.list_currencies()
    if code not in known:
        hint = f"; did you mean {code.upper()!r}?" if code.upper() in known else ""
        raise InputError(f"expected an ISO 4217 currency code such as 'USD', got {shown(code)}{hint}")
    sign = " ".join(numbers.get_currency_symbol(code, "en_US").split())
    return sign + " " * sign[-1].isalpha(), numbers.get_currency_precision(code)


def _decimal(number: float) -> Decimal:
    if not -_LARGEST < number < _LARGEST:  # also true of NaN
        raise InputError(f"expected a finite number of at most 309 digits, got {shown(number)}")
    if isinstance(number, int):
        return Decimal(number)
    return Decimal(f"{number + 0.0:.15g}")  # 15 digits hide binary noise (0.1 + 0.2); adding zero clears -0.0


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return number.quantize(_step(decimals), None, _EXACT)


@lru_cache(maxsize=64)
def _step(decimals: int) -> Decimal:
    return Decimal(f"1e-{decimals}")
