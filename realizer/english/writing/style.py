"""The settings that change how a sentence is written, and not what it says."""

from datetime import date
from typing import NamedTuple

LOCALES = ("en-US", "en-GB")


class Style(NamedTuple):
    contractions: bool = False
    british: bool = False
    today: date | None = None  # what relative dates go by; None for the day of each call
