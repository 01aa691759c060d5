"""From a form to phrases: the leaves that each node's tree must have, and the words in them.

`{"verb": "leave", "agent": "she", "tense": "past", "mood": "question", "modifiers": ["early"]}` becomes a phrase with
the leaves `op:inverted` ("did"), `subj` ("she") and `head` ("leave"), and the adjunct "early".

These rules are written by hand. They inflect the words, choose the construction (here, inversion), and order what
stands within one leaf, such as a chain of auxiliaries or the members of a coordination. The grammar then orders the
leaves and places the adjuncts. Induction runs the same code, so the grammar is asked for what it was counted on.
"""
