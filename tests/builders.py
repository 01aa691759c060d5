"""Short ways to write logical forms in tests."""

GAP = {"gap": True}
WHO, WHAT = {"wh": "who"}, {"wh": "what"}


def verb(lemma, agent=None, theme=None, *modifiers, **keys):
    return {"verb": lemma, "agent": agent, "theme": theme, "modifiers": list(modifiers), **keys}


def past(*arguments, **keys):
    return verb(*arguments, tense="past", **keys)


def be(agent, attribute, *modifiers, **keys):
    return verb("be", agent, None, *modifiers, attribute=attribute, **keys)


def noun(lemma, *modifiers, **keys):
    return {"noun": lemma, "modifiers": list(modifiers), **keys}


def the(lemma, *modifiers, **keys):
    return noun(lemma, *modifiers, det="the", **keys)


def a(lemma, *modifiers, **keys):
    return noun(lemma, *modifiers, det="a", **keys)


def your(lemma, *modifiers, **keys):
    return noun(lemma, *modifiers, owner="you", **keys)


def prep(word, target, **keys):
    return {"prep": word, "object": target, **keys}


def conj(word, clause, **keys):
    return {"conj": word, "clause": clause, **keys}


def money(amount, **keys):
    return {"money": amount, **keys}
