"""Judge a text against a table's statements. This stage knows nothing of how the text was made.

    claims     what must be said: one claim for each value, with its spellings and the cues of its slot
    mentions   the text as sentences of words and mentions of values
    placement  whether each mention stands where its own slot fits best
    meaning    whether its unit, polarity, preposition and direction are the table's
    support    the names, numbers and sentences that the table does not hold

`faithfulness.check` runs these on any text. `sentence` and `fluency` add what is asked of a network's sentence.
"""
