"""Keep each output, and each message, on one line."""

import json
import re

_BREAKS = re.compile(r" *[\x00-\x1f\x7f-\x9f\u2028\u2029][\x00-\x20\x7f-\x9f\u2028\u2029]*")
_UNESCAPED = re.compile(r"[\x7f-\x9f\u2028\u2029]")


def one_line(text: str) -> str:
    """Turn line breaks, tabs and the characters that steer a terminal into spaces."""
    return text if text.isprintable() else _BREAKS.sub(" ", text)


def json_line(data: object) -> str:
    """Return JSON that no reader takes for several lines."""
    return _UNESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(data, ensure_ascii=False))
