"""`realizer check`."""

import argparse
import sys
from itertools import zip_longest

from realizer.cli import options
from realizer.cli.lines import json_line, one_line
from realizer.cli.texts import read_texts
from realizer.documents.text import display_name
from realizer.english.lexicon import Lexicon
from realizer.errors import InputError
from realizer.inputs.files import load_tables
from realizer.tables import Report, load_frames
from realizer.tables import check as check_text


def check(argv: list[str]) -> int:
    """Print what is wrong with each text. The status is 1 if anything is."""
    parser = _parser()
    args = parser.parse_args(argv)
    if args.tables == args.texts == "-":
        parser.error("only one of TABLES and TEXTS can be standard input")
    frames = load_frames(args.frames, Lexicon(args.lexicon) if args.lexicon else None)
    texts, tables = read_texts(args.texts), load_tables(args.tables, **options.table_options(args))
    checked = failed = 0
    for table, text in zip_longest(tables, texts):
        if table is None and not "".join(texts[checked:]).strip():
            break
        if table is None or text is None:
            count = checked + (table is not None) + sum(1 for _ in tables)
            raise InputError(
                f"expected {count:,} texts, one for each table, got {len(texts):,}", display_name(args.texts)
            )
        checked += 1
        report = check_text(table, text, frames)
        passes = _passes(report, args.allow_omissions)
        failed += not passes
        if args.jsonl:
            print(json_line(report.to_dict() | {"ok": passes}))
        elif not passes:
            print("\n".join(one_line(f"text {checked}: {problem}") for problem in report.problems))
    sys.stdout.flush()
    print(f"{checked - failed:,} of {checked:,} texts pass", file=sys.stderr)
    return 1 if failed else 0


def _passes(report: Report, allow_omissions: bool) -> bool:
    return not (report.contradicted or report.unsupported) if allow_omissions else report.ok


def _parser() -> argparse.ArgumentParser:
    parser = options.Parser(
        prog="realizer check",
        description="Check texts against their tables. The status is 1 if any fails, and 2 for bad input.",
    )
    add = parser.add_argument
    add("tables", metavar="TABLES", help="the tables, in any file that realizer describe reads")
    add("texts", metavar="TEXTS", help="one text a line, or JSON Lines from --jsonl; - for standard input")
    add("--allow-omissions", action="store_true", help="fail a text only for what it contradicts or adds")
    add("--jsonl", action="store_true", help="print a line of JSON with each text's report")
    add("--frames", metavar="FILE", help="your own slot frames, in YAML or JSON")
    add("--lexicon", metavar="FILE", help="your own words, in YAML or JSON")
    options.add_table_options(parser)
    return parser
