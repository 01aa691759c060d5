"""`realizer responses check`: say every response of a file, and look for slips in its slots."""

from textwrap import indent

from realizer.api import Realizer
from realizer.cli.lines import one_line
from realizer.cli.options import Parser, add_realizer_options, realizer_options
from realizer.responses import Responses
from realizer.responses.check import check


def responses(argv: list[str]) -> int:
    """Return 1 if a problem was found."""
    description = "Say each response with none, one and many, and find slots that are misspelt or unused."
    parser = Parser(prog="realizer responses", description=description)
    parser.add_argument("action", choices=("check",))
    parser.add_argument("files", nargs="+", metavar="FILE", help="a response file or Rasa domain, then its overlays")
    parser.add_argument("--quiet", action="store_true", help="print only the problems")
    add_realizer_options(parser)
    args = parser.parse_args(argv)
    findings = check(Responses(*args.files, realizer=Realizer(**realizer_options(args))))
    if not args.quiet:
        for name, texts in findings.said.items():
            print(name, *(indent(text, "  ") for text in texts), sep="\n")
        for note in findings.notes:
            print(f"note: {one_line(note)}")
    for problem in findings.problems:
        print(f"problem: {one_line(problem)}")
    return 1 if findings.problems else 0
