"""How large an input may be. Each limit is far above real use, and keeps a mistake from exhausting time or memory."""

MAX_DEPTH = 60  # nesting of a logical form
MAX_NODES = 20_000  # nodes of a logical form
MAX_ACTS = 200  # dialog acts of a turn, one for each value
MAX_FACTS = 20_000  # facts of a table, qualifiers included
MAX_CELLS = 100_000  # cells of a table: empty ones make no facts, but still take time
MAX_VALUE_LENGTH = 10_000  # characters of one word, name, text or table value
MAX_ALTERNATIVES = 1_000  # the `n` of `rank`
MAX_REQUEST_BYTES = 1_000_000  # the body of an HTTP request
MAX_RECORD_BYTES = 16_000_000  # one record of a file
