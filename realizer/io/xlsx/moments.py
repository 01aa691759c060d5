"""Show as much of a date, a time or a duration as its format does.

A whole date becomes ISO text whatever the order of its parts, since 03/04/20 could not be read back. Any other shows
its own parts: `yyyy` is "2020", and `mmm-yy` is "March 2020".
"""

import datetime
from collections.abc import Sequence

from realizer.english.dates import MONTHS
from realizer.io.xlsx.formats import Token, sections

Moment = datetime.date | datetime.time | datetime.timedelta

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS = {"hour": 3600, "minute": 60, "second": 1}


def shown_moment(value: Moment, pattern: str) -> str:
    """Return the text of a cell that openpyxl has read as a moment."""
    tokens = sections(pattern)[0].tokens
    parts = _parts(tokens)
    if isinstance(value, datetime.timedelta):
        return _written(tokens, parts, _DAY_ZERO + abs(value), value)
    if isinstance(value, datetime.time):
        moment = datetime.datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
    if not any(parts):  # a date stored as ISO text may have no format
        return str(value).removesuffix(" 00:00:00")
    clock = f"{moment:%H:%M:%S}" if "second" in parts and moment.second else f"{moment:%H:%M}"
    has_clock = "hour" in parts and clock != "00:00"
    month = MONTHS[moment.month - 1]
    if {"year", "month", "day"} <= set(parts):
        day = moment.date().isoformat()
    elif any(character.isalpha() for token in tokens for character in token.text):  # "FY"yyyy
        return _written(tokens, parts, moment)
    elif "month" in parts:
        day = f"{month} {moment.day}" if "day" in parts else f"{month} {moment.year}" if "year" in parts else month
    elif set(parts) == {"", "year"} or set(parts) == {"year"}:
        day = str(moment.year)
    elif "hour" in parts and {"year", "day", "weekday"}.isdisjoint(parts) and Token("0") not in tokens:
        return clock
    else:
        return _written(tokens, parts, moment)
    return f"{day} {clock}" if has_clock else day


def _parts(tokens: Sequence[Token]) -> list[str]:
    """Name what each token shows. `m` is the minute after an hour or before a second, and else the month."""
    names = {"y": "year", "m": "month", "d": "day", "h": "hour", "s": "second"}
    parts = [
        "weekday" if token.code.startswith("ddd") else names.get(token.code.strip("[]")[:1], "") for token in tokens
    ]
    timed = [i for i, part in enumerate(parts) if part]
    for position, i in enumerate(timed):
        after_hour = position > 0 and parts[timed[position - 1]] == "hour"
        before_second = position + 1 < len(timed) and parts[timed[position + 1]] == "second"
        code = tokens[i].code
        if code.startswith("[m") or (code in ("m", "mm") and (after_hour or before_second)):
            parts[i] = "minute"
    return parts


def _written(
    tokens: Sequence[Token], parts: list[str], moment: datetime.datetime, span: datetime.timedelta | None = None
) -> str:
    """Write each token in turn. A part in square brackets counts the whole `span`, so `[h]` may pass 24."""
    texts = ["-"] if span is not None and span.total_seconds() < 0 else []
    twelve = any(token.code in ("am/pm", "a/p") for token in tokens)
    decimals = iter(f"{moment.microsecond:06}")
    for (code, text), part in zip(tokens, parts, strict=True):
        if code.startswith("["):
            text = str(int(abs(span or moment - _DAY_ZERO).total_seconds()) // _SECONDS[part]).zfill(len(code) - 2)
        elif part == "weekday":
            text = _WEEKDAYS[moment.weekday()]
        elif part == "month" and len(code) > 2:
            text = MONTHS[moment.month - 1]
        elif part == "year":
            text = f"{moment.year % 100:02}" if len(code) < 3 else str(moment.year)
        elif part:
            number = (moment.hour - 1) % 12 + 1 if part == "hour" and twelve else getattr(moment, part)
            text = str(number).zfill(min(len(code), 2))
        elif code in ("am/pm", "a/p"):
            text = "AM" if moment.hour < 12 else "PM"
        elif code == "0":
            text = next(decimals, "0")
        texts.append(text or code)
    return " ".join("".join(texts).split())
