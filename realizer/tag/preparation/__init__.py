"""Rewrite a form, as a user may write it, into the narrower one that the projection expects.

`{"verb": "sent", "theme": {"noun": "advice", "plural": True}}` becomes `{"verb": "send", "theme": {"noun": "advice"}}`.
No rewrite changes what is meant. Forms that are extracted from a treebank need none, so induction skips this step.
"""

from realizer.english.lexicon import Lexicon
from realizer.forms.editing import rebuilt
from realizer.forms.nodes import Clause, Coordination, Gradable, LogicalForm, Noun
from realizer.tag.preparation import clauses, nouns, words


def prepared(form: LogicalForm, lexicon: Lexicon) -> LogicalForm:
    """Return the form to project. It is the same object where nothing had to change."""

    def change(node: LogicalForm, host: LogicalForm | None, key: str) -> LogicalForm:
        if isinstance(node, Clause):
            return clauses.prepared(words.with_verb_lemma(node, lexicon), lexicon, is_root=host is None)
        if isinstance(node, Noun):
            return nouns.prepared(node, lexicon, in_compound=key == "modifiers" and isinstance(host, Noun))
        if isinstance(node, Coordination):
            return nouns.with_shared_words_inside(node)
        return words.with_plain_degree(node, lexicon) if isinstance(node, Gradable) else node

    return rebuilt(form, change)
