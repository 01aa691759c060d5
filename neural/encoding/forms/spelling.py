"""Go between text and the network's output, which is a sequence of words, verb tags and pointers to parts."""

import re
from collections.abc import Collection, Sequence

from neural.encoding.forms.parts import Part
from realizer.english import orthography as marks
from realizer.english.lexicon import Lexicon

Step = str | int  # a generated word or tag, or the index of the part to copy

VERB_TAGS = {"<s>": "VBZ", "<ed>": "VBD", "<en>": "VBN", "<ing>": "VBG"}
GRAMMAR_WORDS = frozenset(
    """
    a the this that these those and or but nor both either neither not there please let
    of in on at to for by with from as than more most less least too enough whether if who whom whose which where when
    I me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
    we us our ours ourselves they them their theirs themselves
    be am is are was were been being have has had having do does did done doing
    can cannot could may might must shall should will would ought need needs needed
    isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't can't couldn't won't wouldn't shouldn't
    's 'm 're 've 'll 'd , . ? ! ; : ( ) “ ” –
    """.split()
) | frozenset(VERB_TAGS)

_WORD = re.compile(r"\w+n't\b|'(?:s|m|re|ve|ll|d)\b|\w+|\S")
_MARKS = {
    **{str(mark): (mark,) for mark in (marks.COMMA, marks.SEMICOLON, marks.OPEN_BRACKET, marks.CLOSE_BRACKET)},
    **{str(mark): (mark,) for mark in (marks.FULL_STOP, marks.QUESTION_MARK, marks.EXCLAMATION_MARK, marks.ARTICLE)},
    "“": (marks.OPEN_QUOTE,),
    "”": (marks.CLOSE_QUOTE,),
}
_SAME = str.maketrans({"“": '"', "”": '"', "’": "'"})
_SLIGHT = re.compile(r"(?<=\ba)n\b|(?<=s')s\b|\s")


def spell(steps: Sequence[Step], parts: Sequence[Part], lexicon: Lexicon) -> str:
    """Return the text of an output: copy, inflect, and leave the rest to English orthography."""
    tokens: list[str] = [marks.CAPITAL] if steps and steps[-1] in (".", "?", "!") else []
    tag = None
    for step in steps:
        if isinstance(step, int):
            part = parts[step]
            text = lexicon.verb_form(part.text, tag) if tag and part.kind == "verb" else part.text
            tokens.append(marks.Verbatim(text) if part.kind in ("name", "text") else text)
        elif step not in VERB_TAGS:
            tokens += _MARKS.get(step) or (marks.Mark(step) if step[0] in "':" else step,)
        tag = VERB_TAGS.get(step) if isinstance(step, str) else None
    return marks.write(tokens, lexicon.article)


def wording(text: str) -> str:
    """Return a key that two texts share when they differ only in case, spacing, quote style or a and an."""
    return _SLIGHT.sub("", text.translate(_SAME).casefold())


def point(text: str, parts: Sequence[Part], lexicon: Lexicon, words: Collection[str]) -> tuple[Step, ...] | None:
    """Return the output that spells a text, or None if the text needs a word that is in neither `words` nor a part."""
    text = text.replace("’", "'")
    unused = {index: _spellings(part, lexicon) for index, part in enumerate(parts) if part.text}
    steps: list[Step] = []
    end = 0
    while word := _WORD.search(text, end):
        copies = [
            (len(spelling), -index, tag)
            for index, spellings in unused.items()
            for spelling, tag in spellings.items()
            if _stands_at(spelling, text, word.start())
        ]
        if copies:
            length, index, tag = max(copies)
            steps += [tag, -index] if tag else [-index]
            end = word.start() + length
            del unused[-index]
        elif (generated := _generated(word[0], steps)) in words:
            steps.append(generated)
            end = word.end()
        else:
            return None
    if steps and text.endswith(".") and isinstance(steps[-1], int):  # the stop of "D.C." also ends the sentence
        steps.append(".")
    return tuple(steps)


def _spellings(part: Part, lexicon: Lexicon) -> dict[str, str]:
    """Map each way to write a part to the tag that asks for it. Where two tags agree, the features settle it."""
    if part.kind != "verb":
        return {part.text.replace("’", "'"): ""}
    symbols = set(part.symbols)
    participle = symbols & {"perfect", "voice:passive", "form:participle", "agentless"}
    past = "tense:past" in symbols and not symbols & {"negated", "mood:question", "emphatic"}
    likely = "<en>" if participle else "<ed>" if past else ""
    tags = ["<en>", "<ed>", "<ing>", "<s>", "", likely]
    return {lexicon.verb_form(part.text, VERB_TAGS[tag]) if tag else part.text: tag for tag in tags}


def _stands_at(spelling: str, text: str, start: int) -> bool:
    end = start + len(spelling)
    return text[start:end].lower() == spelling.lower() and not (
        spelling[-1].isalnum() and text[end : end + 1].isalnum()
    )


def _generated(word: str, before: Sequence[Step]) -> str:
    if word == '"':
        return "”" if before.count("“") > before.count("”") else "“"
    return {"i": "I", "an": "a", "'": "'s"}.get(word.lower(), word.lower())
