"""English words: inflection, a/an, numbers and dates."""
