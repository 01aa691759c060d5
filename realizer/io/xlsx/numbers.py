"""Show a number as its format does: 25 with `0"%"` is "25%", and 21391234 with `00000-0000` is "02139-1234"."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import takewhile

from realizer.io.xlsx.formats import Token, section_for

Tokens = Sequence[Token]

_DIGITS = ("0", "#", "?")
_PADDING = {"0": "0", "#": "", "?": " "}
_EXACT = Context(prec=999, rounding=ROUND_HALF_UP)


def shown_number(number: Decimal, pattern: str) -> str:
    """Return a number's text, without the spaces that only align it."""
    section, is_negative = section_for(number, pattern)
    tokens, size = list(section.tokens), abs(number)
    codes = [token.code for token in tokens]
    if "general" in codes:
        text = "".join(format(size, "f") if token.code == "general" else _literal(token) for token in tokens)
    elif exponent := next((i for i, code in enumerate(codes) if code in ("e+", "e-")), None):
        text = _scientific(size, tokens[:exponent], codes[exponent], tokens[exponent + 1 :])
    elif bar := next((i for i, code in enumerate(codes) if code == "/" and i and codes[i - 1] in _DIGITS), None):
        text = _fraction(size, tokens[:bar], tokens[bar + 1 :])
    else:
        text = _fixed(size.scaleb(2 * codes.count("%")), tokens)
    text = " ".join(text.split())
    return f"-{text}" if is_negative and any(digit in text for digit in "123456789") else text


def _literal(token: Token) -> str:
    return token.text or token.code


def _places(tokens: Tokens) -> list[int]:
    return [i for i, token in enumerate(tokens) if token.code in _DIGITS]


def _split(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """Return the tokens before the decimal point, and those from it on."""
    point = next((i for i, token in enumerate(tokens) if token.code == "."), len(tokens))
    return tokens[:point], tokens[point:]


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)


def _fixed(size: Decimal, tokens: Tokens) -> str:
    """A comma between digits groups thousands, and each one after the digits divides by a thousand."""
    if not _places(tokens):
        return "".join(map(_literal, tokens))
    kept: list[Token] = []
    grouped = after_digit = False
    for i, token in enumerate(tokens):
        if token.code == "," and after_digit:
            if i + 1 < len(tokens) and tokens[i + 1].code in _DIGITS:
                grouped = True
            else:
                size = size.scaleb(-3)
        else:
            kept.append(token)
            after_digit = token.code in _DIGITS
    before, after = _split(kept)
    whole, _, decimals = format(_rounded(size, len(_places(after))), "f").partition(".")
    fraction = _decimals(decimals, after)
    return _whole(whole, before, grouped) + fraction


def _whole(digits: str, tokens: Tokens, grouped: bool = False) -> str:
    """Fill the places from the right. The first takes any digits left over, and zero is shown even by `#`."""
    parts = list(map(_literal, tokens))
    places = _places(tokens)
    if not places:
        return "".join(parts) + digits
    position = 0
    for place in reversed(places):
        parts[place] = ""
        while True:
            digit = digits[-1 - position] if position < len(digits) else _PADDING[tokens[place].code]
            comma = "," if grouped and position and not position % 3 and digit.isdigit() else ""
            parts[place] = digit + comma + parts[place]
            position += 1
            if place != places[0] or position >= len(digits):
                break
    return "".join(parts)


def _decimals(digits: str, tokens: Tokens) -> str:
    """Fill the places from the left. A point with no digit after it is dropped."""
    parts = list(map(_literal, tokens))
    digits = digits.rstrip("0")
    places = _places(tokens)
    for position, place in enumerate(places):
        parts[place] = digits[position] if position < len(digits) else _PADDING[tokens[place].code].strip()
    return "".join(parts if any(parts[place] for place in places) else parts[1:])


def _scientific(size: Decimal, mantissa: Tokens, code: str, exponent: Tokens) -> str:
    """With several places before the point, as in `##0.0E+0`, the power is a multiple of their number."""
    before, after = _split(mantissa)
    step = max(len(_places(before)), 1)
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), len(_places(after))) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" if code == "e+" else ""
    return f"{_fixed(size.scaleb(-power), mantissa)}E{sign}{_whole(str(abs(power)), exponent)}"


def _fraction(size: Decimal, above: Tokens, below: Tokens) -> str:
    """Show `# ?/?` as "1 1/2". The denominator is given, as in `?/8`, or is the best with that many digits."""
    numerator = len(list(takewhile(lambda token: token.code in _DIGITS, reversed(above))))
    start = above[:-numerator]
    denominator = "".join(takewhile(lambda code: code in _DIGITS or code.isdigit(), (token.code for token in below)))
    end = "".join(map(_literal, below[len(denominator) :]))
    if denominator.isdigit() and int(denominator):
        parts, unit = int(_rounded(size * int(denominator), 0)), int(denominator)
    else:
        parts, unit = Fraction(size).limit_denominator(10 ** max(len(denominator), 1) - 1).as_integer_ratio()
    if not (places := _places(start)):
        return f"{''.join(map(_literal, start))}{parts}/{unit}{end}"
    whole, parts = divmod(parts, unit)
    if not parts:
        return _fixed(Decimal(whole), start[: places[-1] + 1]) + end
    opening = _fixed(Decimal(whole), start) if whole else "".join(map(_literal, start[: places[0]]))
    return f"{opening}{parts}/{unit}{end}"
