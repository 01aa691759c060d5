"""`realizer frames`."""

from realizer.api import Realizer
from realizer.cli import options
from realizer.documents.text import display_name
from realizer.errors import InputError
from realizer.inputs.files import table_records
from realizer.tables import load_frames
from realizer.tables.drafting import draft, read_file


def frames(argv: list[str]) -> int:
    """Print a frames file drafted from a table file."""
    about = "Print a frames file that shows how a table file is read. Edit it, and pass it as --frames."
    parser = options.Parser(prog="realizer frames", description=about)
    parser.add_argument("file", metavar="FILE", help="any file that realizer describe reads; - for standard input")
    parser.add_argument("--lexicon", metavar="FILE", help="your own words, in YAML or JSON")
    options.add_table_options(parser)
    args = parser.parse_args(argv)
    realizer = Realizer(genre="text", lexicon=args.lexicon)
    tables = (record.checked() for record in table_records(args.file, **options.table_options(args)))
    try:
        shipped = load_frames(None, realizer.lexicon)
        reading = read_file(tables, shipped, lambda table, slots: realizer.realize(table, slots=slots))
    except InputError as error:
        raise (error if error.path else error.within(display_name(args.file))) from None
    print(draft(reading), end="")
    return 0
