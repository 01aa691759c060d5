"""How faithful the TAG path is, how many planted faults the faithfulness check finds, and how it treats people's texts.

python -m benchmarks.table_check
python -m benchmarks.table_check --split dev --limit 200 --show-misses
"""

import argparse
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence

import corpora
from realizer import Realizer, Table
from realizer.tables import Description, Span, check, plan

CORPORA = ("wikiperson", "webnlg2020", "rel2text", "synthbio", "e2e-cleaned")
Fault = Callable[[Description, random.Random], str | None]


def value_spans(description: Description) -> list[Span]:
    spans = (span for sentence in description.sentences for span in sentence.spans)
    worded = {phrase.fact for each in description.sentences for phrase in each.plan.phrases if phrase.text}
    return [span for span in spans if span.fact in worded]


def swap_values(description: Description, chance: random.Random) -> str | None:
    """Exchange the values of two slots."""
    text, spans = description.text, value_spans(description)
    pairs = [
        (one, other)
        for n, one in enumerate(spans)
        for other in spans[n + 1 :]
        if (one.fact.key, one.qualifier) != (other.fact.key, other.qualifier)
        and one.end < other.start
        and text[one.start : one.end] != text[other.start : other.end]
    ]
    if not pairs:
        return None
    one, other = chance.choice(pairs)
    first, between, second = text[one.start : one.end], text[one.end : other.start], text[other.start : other.end]
    return text[: one.start] + second + between + first + text[other.end :]


def add_negation(description: Description, chance: random.Random) -> str | None:
    """Put "not" after one "is" or "was" that is in no value and has none."""
    verbs = [
        verb.end()
        for verb in re.finditer(r" (is|was)(?= )(?! not)", description.text)
        if not any(span.start <= verb.start() < span.end for each in description.sentences for span in each.spans)
    ]
    place = chance.choice(verbs) if verbs else None
    return None if place is None else f"{description.text[:place]} not{description.text[place:]}"


def lose_negation(description: Description, chance: random.Random) -> str | None:
    text = re.sub(r"\b(is|was|does|did) not ", r"\1 ", description.text, count=1)
    denied = any(phrase.type == "no" for each in description.sentences for phrase in each.plan.phrases)
    return text if denied and text != description.text else None


def drop_sentence(description: Description, chance: random.Random) -> str | None:
    sentences = [sentence.text for sentence in description.sentences]
    del sentences[chance.randrange(len(sentences))]
    return " ".join(sentences) or None


def invent(description: Description, chance: random.Random) -> str | None:
    addition = chance.choice(("with Orla Quennell", "in 1417", "near Zabrodna", "for 7,431 days"))
    return f"{description.text.removesuffix('.')} {addition}."


FAULTS: dict[str, Fault] = {
    "swapped values": swap_values,
    "added negation": add_negation,
    "lost negation": lose_negation,
    "dropped sentence": drop_sentence,
    "outside name or number": invent,
}


def holds_verbatim(description: Description) -> Counter[str]:
    """Count, without the check, the planned values that stand in their sentences letter for letter."""
    phrases = [
        (phrase.text.lower(), each.text.lower()) for each in description.sentences for phrase in each.plan.phrases
    ]
    return Counter(values=len(phrases), verbatim=sum(value in text for value, text in phrases))


def measure(references: dict[Table, list[str]], show_misses: bool) -> Counter[str]:
    realizer, chance = Realizer(genre="text"), random.Random(0)
    counts: Counter[str] = Counter()
    for table, texts in references.items():
        description = realizer.rank(table, n=1)[0].derivation
        started = time.process_time()
        plan(table)
        counts["planning"] += round(1e6 * (time.process_time() - started))
        started = time.process_time()
        report = check(table, description.text)
        counts["checking"] += round(1e6 * (time.process_time() - started))
        counts.update(tables=1, facts=len(table), said=len(report.said), unsupported=len(report.unsupported))
        counts += holds_verbatim(description)
        if show_misses and not report.ok:
            print(f"  refused: {description.text}\n    {report.problems}")
        for name, plant in FAULTS.items():
            if (text := plant(description, chance)) is not None:
                found = not check(table, text).ok
                counts.update({name: 1, f"{name} found": found})
                if show_misses and not found:
                    print(f"  {name}: {text}\n    was: {description.text}")
        for text in texts[:3]:
            stated = [fact for fact in table if not fact.naming]
            counts.update(stated=len(stated), accepted=len(set(stated).intersection(check(table, text).said)))
    return counts


def share(counts: Counter[str], part: str, whole: str) -> str:
    return f"{100 * counts[part] / counts[whole]:.2f}% of {counts[whole]:,}" if counts[whole] else "none"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--split", default="test")
    parser.add_argument("--limit", type=int, help="tables of each corpus")
    parser.add_argument("--show-misses", action="store_true")
    options = parser.parse_args(argv)
    for name in options.corpora:
        references: dict[Table, list[str]] = {}
        for example in corpora.table_split(name, options.split):
            references.setdefault(example.table, []).extend(example.references)
        counts = measure(dict(list(references.items())[: options.limit]), options.show_misses)
        print(f"{name} {options.split}: {counts['tables']:,} tables")
        print(f"  facts said: {share(counts, 'said', 'facts')}; outside names and numbers: {counts['unsupported']}")
        print(f"  values letter for letter: {share(counts, 'verbatim', 'values')}")
        for fault in FAULTS:
            print(f"  {fault} found: {share(counts, f'{fault} found', fault)}")
        print(f"  facts accepted in people's texts: {share(counts, 'accepted', 'stated')}")
        for step in ("planning", "checking"):
            print(f"  CPU time of {step}: {counts[step] / counts['tables'] / 1000:.2f} ms a table")


if __name__ == "__main__":
    main()
