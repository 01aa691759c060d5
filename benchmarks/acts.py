"""Dialog acts: score the system turns of SGD or MultiWOZ, or print turns to read.

    python -m benchmarks.acts score sgd test --every 5       BLEU and lost slots, beside the templates of SGD's authors
    python -m benchmarks.acts sample sgd test -n 100         random turns that carry slots, as JSON Lines
    python -m benchmarks.acts say turns.jsonl --backend neural

A line for `say` is {"acts": [[intent, domain, slot, value], ...]}, with "is_user" and "schema" (a list) if wanted.
"""

import argparse
import json
import random
import re
import sys
import time
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import sacrebleu

from benchmarks.data import need
from corpora import DialogTurn, dialog_split, locate
from corpora.members import open_members
from realizer import InputError, Realizer
from realizer.responses.acts import ActRealizer
from realizer.responses.acts.speaker import SaidTurn

_NO_VALUE = ("", "?", "none", "dontcare", "true", "false", "yes", "no")
_ORDER = "notify_success notify_failure inform_count inform offer confirm offer_intent request req_more goodbye"
_INTENT_IN_KEY = re.compile(r"(?<=^NOTIFY_SUCCESS)!!\w+|(?<=^NOTIFY_FAILURE)!!\w+|(?<=^INFORM_COUNT)!!\w+(?=!!count)")
Writer = Callable[[DialogTurn], SaidTurn]


def lost_values(turn: DialogTurn, text: str) -> int:
    """Count the values that a text does not hold as typed, in any case. Intents and yes-or-no slots have none."""
    values = {value for _, _, slot, value in turn.acts if slot != "intent" and value.lower() not in _NO_VALUE}
    squeezed = text.lower().replace(" ", "")
    return sum(value.lower().replace(" ", "") not in squeezed for value in values)


def authors_templates() -> Writer:
    """Return the templates of Kale and Rastogi (2020): a sentence for each act, written for each service.

    Some are by intent, which a turn's acts do not show. Of those, the last is taken.
    """
    templates = {}
    with open_members(locate("sgd") / "utterance_templates.tar.gz") as members:
        for member in members:
            for key, _, template in (line.strip().partition("\t") for line in member.lines()):
                templates[member.path.stem, _INTENT_IN_KEY.sub("", key)] = template

    def write(turn: DialogTurn) -> SaidTurn:
        sentences = []
        acts = sorted(turn.acts, key=lambda act: _ORDER.split().index(act[0]))
        for (intent, service, slot), same in groupby(acts, key=lambda act: act[:3]):
            values = [act[3] for act in same if act[3]]
            start = "!!".join(part for part in (intent.upper(), slot) if part not in ("", "intent"))
            keys = [f"{start}!!{marks}" for marks in (*values[:1], "@" * len(values))] if values else [start]
            sentence = next((templates[service, key] for key in keys if (service, key) in templates), "")
            for value in values:
                sentence = sentence.replace("@", value, 1)
            sentences.append(sentence)
        return SaidTurn(" ".join(sentences), "templates")

    return write


def _ours(backend: str, schema: Path | None) -> Writer:
    speaker = ActRealizer(realizer=Realizer(backend=backend), schema=schema)
    return lambda turn: speaker.say(turn.acts)


def _schema(corpus: str, split: str) -> Path | None:
    return locate(corpus) / split / "schema.json" if corpus == "sgd" else None


def _domain(service: str) -> str:
    return re.sub(r"_\d+$", "", service)


def _row(name: str, writer: Writer, turns: Sequence[DialogTurn], unseen: Sequence[int]) -> str:
    writer(turns[0])  # loads what it needs
    began, said, errors = time.process_time(), [], 0
    for turn in turns:
        try:
            said.append(writer(turn))
        except InputError:
            said.append(SaidTurn("", ""))
            errors += 1
    milliseconds = 1000 * (time.process_time() - began) / len(turns)

    def bleu(places: Sequence[int]) -> str:
        texts, references = [said[at].text for at in places], [turns[at].text for at in places]
        return f"{sacrebleu.corpus_bleu(texts, [references]).score:.1f}" if places else ""

    lost = sum(lost_values(turn, each.text) > 0 for turn, each in zip(turns, said, strict=True))
    network = sum(each.writer == "network" for each in said) / len(turns)
    cells = (name, bleu(range(len(turns))), bleu(unseen), errors, lost, f"{network:.0%}", f"{milliseconds:.1f}")
    return f"| {' | '.join(map(str, cells))} |"


def score(options: argparse.Namespace) -> None:
    """Print a table with a row for each writer."""
    if options.corpus == "sgd":
        need("sgd-templates")
    turns = [turn for turn in dialog_split(options.corpus, options.split) if turn.acts and not turn.is_user]
    turns = turns[:: options.every]
    schema = _schema(options.corpus, options.split)
    writers = {backend: _ours(backend, None) for backend in options.backend or ("tag", "neural")}
    unseen = []
    if schema:
        trained = json.loads((locate("sgd") / "train" / "schema.json").read_bytes())
        domains = {_domain(service["service_name"]) for service in trained}
        unseen = [at for at, turn in enumerate(turns) if _domain(turn.acts[0][1]) not in domains]
        writers |= {f"{backend}, with the schema": _ours(backend, schema) for backend in writers}
        writers["the authors' templates"] = authors_templates()
    print(f"{len(turns):,} turns, {len(unseen):,} of them in domains that train lacks\n")
    print("| Writer | BLEU | In those domains | Errors | Turns that lose a value | By the network | CPU ms a turn |")
    print("|---" * 7 + "|")
    for name, writer in writers.items():
        print(_row(name, writer, turns, unseen), flush=True)


def sample(options: argparse.Namespace) -> None:
    """Print random turns that carry slots."""
    turns = [turn for turn in dialog_split(options.corpus, options.split) if turn.is_user == options.user]
    turns = [turn for turn in turns if any(slot.lower() not in ("", "none") for _, _, slot, _ in turn.acts)]
    for turn in random.Random(options.seed).sample(turns, min(options.n, len(turns))):
        print(json.dumps({"acts": turn.acts, "is_user": turn.is_user, "reference": turn.text}))


def say(options: argparse.Namespace) -> None:
    """Print each line of a file again, with its text and what wrote that."""
    realizer = Realizer(backend=options.backend)
    lines = sys.stdin.read() if options.file == "-" else Path(options.file).read_text("utf-8")
    for turn in map(json.loads, filter(str.strip, lines.splitlines())):
        schema = turn.pop("schema", options.schema)
        said = ActRealizer(realizer=realizer, schema=schema, is_user=turn.get("is_user", False)).say(turn["acts"])
        print(json.dumps(turn | said._asdict(), ensure_ascii=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    scoring, sampling, saying = (commands.add_parser(each.__name__, help=each.__doc__) for each in (score, sample, say))
    for command, run in ((scoring, score), (sampling, sample), (saying, say)):
        command.set_defaults(run=run)
    for command in (scoring, sampling):
        command.add_argument("corpus", choices=("sgd", "multiwoz"))
        command.add_argument("split", choices=("train", "dev", "test"))
    scoring.add_argument("--every", type=int, default=1, help="take one turn in so many")
    scoring.add_argument("--backend", action="append", choices=("tag", "neural"), help="by default, both")
    sampling.add_argument("-n", type=int, default=100)
    sampling.add_argument("--seed", type=int, default=1)
    sampling.add_argument("--user", action="store_true", help="the user's turns, and not the system's")
    saying.add_argument("file", help="JSON Lines, or - for standard input")
    saying.add_argument("--backend", choices=("tag", "neural"), default="tag")
    saying.add_argument("--schema", type=Path, help="for the lines that have none of their own")
    options = parser.parse_args()
    if "corpus" in options:
        need(options.corpus)
    options.run(options)


if __name__ == "__main__":
    main()
