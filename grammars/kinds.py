"""`python -m grammars.kinds`: rebuild the index of the shipped kinds of record, after one of their files changes."""

from realizer.english.word_table import write_table
from realizer.tables.frames.kinds import INDEX, all_kinds, index_rows
from realizer.tables.frames.words import shipped_words

if __name__ == "__main__":
    write_table(INDEX, index_rows(all_kinds(shipped_words())), {"source": "the files of this folder"})
