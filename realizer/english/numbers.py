"""Counts, ordinals, numbers and sums of money, as American English writes them."""

from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from realizer.errors import InputError, shown

__all__ = ["check_currency", "format_money", "format_number", "format_pattern", "spell_count", "spell_ordinal"]

_COUNTS = "zero one two three four five six seven eight nine".split()
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split()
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
    if number <= 9:
        return _ORDINALS[number]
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
    return number.quantize(Decimal(f"1e-{decimals}"), context=_EXACT)
