"""`realizer corpora`: list the public corpora, find local copies, and download those with a pinned address."""

from corpora.download import download
from corpora.index import catalogue, entry, locate
from realizer.cli.options import Parser


def main(argv: list[str]) -> int:
    parser = Parser(prog="realizer corpora", description="List, find and download the public corpora.")
    actions = parser.add_subparsers(dest="action")
    actions.add_parser("list", help="each corpus with its licence and place (the default)")
    actions.add_parser("find", help="print a local copy's folder").add_argument("name")
    fetch = actions.add_parser("download", help="fetch corpora into $REALIZER_DATA, or else the cache")
    fetch.add_argument("names", nargs="+", metavar="name")
    fetch.add_argument("--mirror", metavar="URL", help="another folder with the same files; checksums still apply")
    fetch.add_argument("--missing", action="store_true", help="pass over any corpus of which there is a whole copy")
    args = parser.parse_args(argv)
    if args.action == "find":
        print(locate(args.name))
    elif args.action == "download":
        for corpus in [entry(name) for name in args.names]:
            print(corpus.find() if args.missing and corpus.is_whole() else download(corpus, args.mirror))
    else:
        _list()
    return 0


def _list() -> None:
    rows = [("NAME", "KIND", "SHIPS", "LICENCE", "PLACE")]
    for corpus in catalogue().values():
        place = str(corpus.find()) if corpus.is_whole() else f"absent: {corpus.advice.removeprefix('run: ')}"
        rows.append((corpus.name, corpus.kind, "yes" if corpus.ships else "no", corpus.licence, place))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
