"""What a pretrained model reads for one sentence, and stand-ins for words that its tokenizer cannot spell."""

import re
import unicodedata
from typing import Any

from neural.encoding.forms.parts import form_parts
from neural.writers.writer import Job
from realizer.english.lexicon import Lexicon
from realizer.tables import SentencePlan

_WORD = re.compile(r"[\w–—]+")
_STRUCTURE = ("kind:", "at:", "in:", "depth:", "opens:", "closes:", "word:", "member", "joined:")


def prompt(job: Job, lexicon: Lexicon) -> str:
    """Return a plan's subject, slots and values, or a form's words with their roles and features."""
    if isinstance(job, SentencePlan):
        values = (f"{phrase.slot}: {phrase.article} {phrase.text or phrase.type}" for phrase in job.phrases)
        fields = [f"describe: {job.pronoun or job.subject}", "past" if job.past else "present", *values]
    else:
        fields = ["realize:"]
        for part in form_parts(job, lexicon):
            symbols = dict(symbol.partition(":")[::2] for symbol in part.symbols)
            features = [symbol for symbol in part.symbols if not symbol.startswith(_STRUCTURE)]
            fields.append(
                f"{symbols['at'].partition('.')[2]}: {part.text or symbols.get('word', '')} {' '.join(features)}"
            )
    return " ".join(" | ".join(fields).split())


def stand_ins(text: str, tokenizer: Any) -> dict[str, str]:
    """Map each word with a letter that the tokenizer lacks to a plain spelling: T5 has no Ø, so Ørjan is Xrjan."""
    unknown = tokenizer.unk_token_id
    lacking = {c for c in set(text) if not c.isascii() and unknown in tokenizer.encode(c, add_special_tokens=False)}
    words = (word for word in _WORD.findall(text) if lacking.intersection(word))
    return {word: "".join(_plain(c) if c in lacking else c for c in word) for word in words}


def replaced(text: str, words: dict[str, str]) -> str:
    """Return a text with some whole words replaced."""
    return _WORD.sub(lambda word: words.get(word[0], word[0]), text) if words else text


def _plain(letter: str) -> str:
    base = unicodedata.normalize("NFKD", letter)[0]
    return base if base.isascii() else "X" if letter.isupper() else "x"
