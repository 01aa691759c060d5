"""From a form to unordered phrases: which slots each node's tree must have, and the features that they carry.

Nothing here orders words. Induction and realization share this code, so the grammar is asked for the same frames that
it was counted on.
"""
