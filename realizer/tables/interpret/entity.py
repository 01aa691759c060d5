"""What a table tells about its subject: what it is called, at first and later, and whether the past tense is due."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from realizer.english.closed_classes import ARTICLES, FUNCTION_WORDS
from realizer.english.date_reading import read_date
from realizer.facts.table import Fact
from realizer.tables.frames.catalog import Frames
from realizer.tables.frames.columns import column_words, read_column
from realizer.tables.frames.frame import Frame, RecordKind, ValueType
from realizer.tables.frames.placeholders import Shown, as_subject, in_lower_case, is_description, show, without_gloss
from realizer.tables.frames.roles import Role
from realizer.tables.frames.vocabulary import pattern, vocabulary, word_list, word_map
from realizer.tables.frames.words import Words
from realizer.tables.interpret.cells import Cell
from realizer.tables.interpret.names.naming import UNNAMED, Naming
from realizer.tables.interpret.names.surnames import surname
from realizer.tables.interpret.recognition import Recognition
from realizer.tables.interpret.rows import Row
from realizer.tables.interpret.tense import is_ahead, is_behind
from realizer.tables.interpret.values import with_capitals

_OLDEST_AGE = 116  # nobody born longer ago is spoken of as living
_LONG_LIFE = 90  # years, before which only a death shows that a life is over
_OLDEST_PLAYER = 50
_YOUNGEST_AGE = 15  # at which one takes part in an event
_CLASS_SLOT = "instance of"
_NAMED_KINDS = ("product", "species", "event", "organization", "work", "restaurant", "place")


@dataclass(frozen=True, slots=True)
class Entity:
    """A subject. `kind` is its broad kind, "any" when the table leaves it open.

    `noun` is what it is ("hotel"), where the kind of record or a column's name tells. A name that is `introduced`
    holds that noun already, as "order A-1029" does. `short` stands for it later: "the hotel", or a surname.
    """

    name: Shown
    kind: str
    pronoun: str | None
    past: bool
    ahead: bool = False  # an event or a release that is still to come
    today: date = date.max
    current: bool = False  # its status says that it has not ended, whatever its dates say
    noun: str = ""
    introduced: bool = False
    short: Shown | None = None
    happened: bool = False  # its kind is told in the past tense, and so are the columns that the kind lacks
    retired: bool = False  # a person whose playing or service is over
    neutral: bool = False  # it is only "the record", so what it lists is "the size" and not "its size"
    loose: bool = False  # it is a guess, so a column that nothing knows is "the size" too
    veteran: bool = False  # a person too old to be playing still
    unhappened: bool = False  # it is of a sort that is told in the past tense, but is to come or was called off
    lapsed: tuple[str, ...] = ()  # patterns for the wordings that hold no longer, as "is listed at" after a sale

    def has_outlived(self, wording: str) -> bool:
        return any(re.match(each, wording) for each in self.lapsed)

    @property
    def full_name(self) -> str:
        """The name, with "the" where it needs one."""
        return f"{self.name.article} {self.name.text}".lstrip()


def broad_kind(facts: Sequence[Fact], recognition: Recognition, frames: Frames) -> str:
    """Return the class of the kind of record, or else let each slot vote for the kinds of subject that have it."""
    if given := frames.own.kind or (recognition.kind and recognition.kind.kind):
        return given
    words = frames.words
    votes: Counter[str] = Counter()
    for key, fact in {fact.key: fact for fact in facts}.items():
        column = read_column(fact.slot, words)
        if fact.naming and column.is_("names"):
            continue
        kinds = frames.kinds(key) or frames.kinds(" ".join(column.head))
        for kind in kinds:
            votes[kind] += (9 if kinds == ["person"] else 6) // len(kinds)
        frame = frames.find(key, "any")
        if frame and frame.role is Role.TYPE and key != _CLASS_SLOT and (named := _kind_of_noun(fact.value, words)):
            votes[named] += 12 if key != "type" or not votes["person"] else 0
    stated = [fact for fact in facts if fact.key == _CLASS_SLOT]
    if classes := [named for fact in stated if (named := _kind_of_class(fact.value, words))]:
        if "person" in classes:
            return "person"
        plain = (each.value for each in stated if each.value.rpartition(" ")[2] not in word_list("ambiguous_types"))
        if listed := next(filter(None, (_listed_kind(each, words) for each in plain)), None):
            return listed
        votes[next((named for named in classes if named != "product"), "product")] += 12
        if not any(fact.value.lower() in word_map("genders") for fact in facts):
            del votes["person"]  # a horse has parents too, and a people has a religion
    if recognition.own_noun and (named := _kind_of_noun(recognition.own_noun, words, None)):
        votes[named] += 12
    if pattern("event_names").match(facts[0].subject):
        votes["event"] += 9
    if facts[0].subject.lower() in vocabulary().nationalities:
        votes["place"] += 3
    is_animal = facts[0].naming and words.lexicon.noun_class(facts[0].key) == "animal"
    person = votes.pop("person", 0) * (not is_animal or words.lexicon.is_person(facts[0].key))
    person *= not (facts[0].naming and facts[0].key in word_list("impersonal_firsts"))
    person += 6 * bool(person and has_personal_name(facts[0], words))
    if not stated and votes["organization"] <= 6 and (is_profile(facts, words) or _has_slots_of_people(facts, frames)):
        return "person"
    if person == votes.total():
        return "any"
    return "person" if person > votes.total() else votes.most_common(1)[0][0]


def _has_slots_of_people(facts: Sequence[Fact], frames: Frames) -> bool:
    """Say whether a person's name is followed mostly by slots that people have, though things may have them too."""
    if not has_personal_name(facts[0], frames.words):
        return False
    found = [frames.find(key, "person") for key in {fact.key for fact in facts[1:]}]
    return sum(frame is not None and frame.kind == "person" for frame in found) >= max(3, len(found) / 2)


def has_personal_name(first: Fact, words: Words) -> bool:
    """Say whether a row starts with a given name and then what may be a surname: not so "Rose Cottage"."""
    tokens = first.value.lower().split() if first.naming and first.key in ("name", "full name") else []
    tokens = tokens[bool(tokens[2:]) and tokens[0].rstrip(".") in word_list("personal_titles") :]
    is_name = 1 < len(tokens) < 4 and tokens[0] in word_list("given_names") and first.value.istitle()
    is_name = is_name and (not words.is_common(tokens[-1]) or tokens[-1] in word_list("common_surnames"))
    return is_name and not any(map(str.isdigit, first.value))


def is_profile(facts: Sequence[Fact], words: Words) -> bool:
    """Say whether a row has what may be a person's name, and columns that a team or a product would not have."""
    plain = " ".join(each for each in facts[0].value.split() if each.lower() not in word_list("name_particles"))
    if not (facts[0].naming and facts[0].key == "name" and _may_be_person(plain, words)):
        return False
    keys, (_, space, last) = {fact.key for fact in facts}, facts[0].value.lower().rpartition(" ")
    posts = (fact.value for fact in facts if fact.key in word_list("post_slots"))
    has_post = any(show(each, "post", words) for each in posts)
    if has_post and plain.lower().partition(" ")[0] in word_list("given_names") and "proper" in words.classes(last):
        return bool(space)
    has_sign = has_post or any(keys.issuperset(sign.split(" + ")) for sign in word_list("personal_signs"))
    return has_sign and bool(space) and (not words.is_common(last) or last in word_list("common_surnames"))


def _kind_of_class(value: str, words: Words) -> str | None:
    """Return the kind that a class of Wikidata shows. Its people are "human", so a publisher or a bomber is none."""
    named = _kind_of_noun(value, words)
    if named == "person" and re.search("(?<!charact)[eo]r$|people$", value):
        return "organization" if pattern("organization_types").search(value) else "product"
    return named


def _kind_of_noun(value: str, words: Words, otherwise: str | None = "product") -> str | None:
    noun = _bare_type(value, words)
    if noun in word_list("human") or noun.endswith((" character", " figure")):
        return "person"
    if named := _listed_kind(value, words) or ("person" if words.lexicon.is_person(noun) else None):
        return named
    noun_class = words.lexicon.noun_class(noun)
    return noun_class and word_map("kinds_of_noun").get(noun_class, otherwise)


def _listed_kind(value: str, words: Words) -> str | None:
    """Return the kind whose pattern in words.toml has a type, or its head: "war of succession", "festival edition"."""
    noun = _bare_type(value, words)
    for text in (noun.removesuffix(" edition"), noun, re.split(" (?:of|with) ", noun)[0]):
        if named := next((kind for kind in _NAMED_KINDS if pattern(f"{kind}_types").search(text)), None):
            return named
    return None


def _bare_type(value: str, words: Words) -> str:
    return re.sub(r" (of|in) (the )?[A-Z].*", "", without_gloss(value, words)).lower()


def read_entity(
    naming: Naming, cells: Sequence[Cell], row: Row, kind: str, record: RecordKind, noun: str, frames: Frames
) -> Entity:
    """Return the subject. `cells` are those that do not name it, and `record` is its kind of record, if any."""
    words, today = frames.words, frames.today or date.today()
    told = [(frame, cell) for cell in cells if (frame := _told(cell, kind, frames))]
    telling = [(frame, cell) for frame, cell in told if frame.role or frame.topic != "record"]  # of its tense
    types = [cell.value.text for frame, cell in told if frame.role is Role.TYPE]
    name = (
        _phrase(naming.text, words)
        if naming.phrase
        else _name(naming.text, kind, " | ".join(types or [noun]).lower(), words)
    )
    name = _with_the(name, words) if naming.guess and not naming.phrase and kind != "person" else name
    name = _as_common(name, words) if not naming.phrase and _lists_things(naming) else name
    name = _as_vernacular(name, told, words) if kind == "species" and not naming.phrase else name
    genders = {word_map("genders").get(cell.fact.value.lower()) for frame, cell in told if frame.role is Role.GENDER}
    if kind == "person":
        pronoun = genders.pop() if len(genders) == 1 else None
    elif (
        kind == "any"
        and not (naming.phrase or noun or naming.noun)
        and (not naming.cells or _may_be_person(name.text, words))
    ):
        pronoun = None
    else:
        pronoun = "they" if name.plural else "it"
    statuses = {cell.value.text.lower() for frame, cell in told if frame.role is Role.STATUS}
    current = not statuses.isdisjoint(column_words("unfinished"))
    dated = next((found[0].value.text for key in record.dated_by if (found := row.find(key))), "")
    if record.dated_by and not dated:  # a `time` may hold the day too
        dated = next((cell.value.text for cell in row.find("time") if cell.value.type is ValueType.DATE), "")
    if kind == "person" and any(_is_recent_birth(frame, cell, today) for frame, cell in told):  # no age can outweigh it
        telling = [(frame, cell) for frame, cell in telling if frame.topic == "death" or frame.role is Role.STATUS]
    if kind == "place" and _lives_on(types):
        telling = [(frame, cell) for frame, cell in telling if not cell.value.text.startswith("former ")]
    if kind == "place" and _tells_its_building(told):
        telling = [(frame, cell) for frame, cell in telling if frame.role is not Role.END]
    past = any(_is_over(frame, cell, kind, today) for frame, cell in telling) or is_behind(dated, today)
    past |= any(map(pattern("ending_works").search, types)) and any(
        frame.role is Role.END and is_behind(cell.value.text, today) for frame, cell in telling
    )
    past |= (
        kind == "event"
        and bool(types or pattern("event_names").match(name.text))
        and is_behind(_year_in(name.text), today)
    )
    past &= not any(map(pattern("remains").search, types))
    ahead = kind != "person" and (is_ahead(dated, today) or any(_is_to_come(*each, today) for each in telling))
    introduced = naming.phrase and bool(
        re.search(rf"\b({'|'.join(map(re.escape, (noun, *record.words)))})\b", name.text, re.IGNORECASE)
    )
    introduced |= naming.phrase and not naming.cells
    if kind == "person":
        short = None if noun and pronoun and not naming.phrase else _short_name(naming, name, cells, noun, words)
        noun = noun or _calling(naming, cells)
    else:
        short = _short(types, noun or naming.noun, words)
    is_due = ahead or current
    is_planned = any(is_ahead(cell.value.text, today) for cell in row.find("date") if record.is_past)
    is_off = not statuses.isdisjoint(word_list("unhappened_statuses"))
    unhappened = (record.is_past or (kind == "event" and is_off)) and (is_planned or is_off)
    return Entity(
        name,
        kind,
        pronoun,
        past and not is_due,
        ahead,
        today,
        current,
        noun,
        introduced,
        short,
        happened=record.is_past and not (is_due or unhappened),
        retired=kind == "person" and any(_is_retirement(frame, cell, today) for frame, cell in told),
        veteran=kind == "person" and any(_age(frame, cell, today) > _OLDEST_PLAYER for frame, cell in told),
        unhappened=unhappened,
    )


def neutral_entity(naming: Naming, frames: Frames) -> Entity:
    """Return the subject of a row that is only known to be a record."""
    name, short, today = _phrase(naming.text, frames.words), Shown(UNNAMED, "the"), frames.today or date.today()
    return Entity(name, "record", "it", False, today=today, noun=UNNAMED, introduced=True, short=short, neutral=True)


def _tells_its_building(told: Sequence[tuple[Frame, Cell]]) -> bool:
    """Say whether a start and an end are those of the building work, as they are beside an architect."""
    roles = {frame.role for frame, _ in told}
    return Role.START in roles and any(frame.name == "architect" for frame, _ in told)


def _lives_on(types: list[str]) -> bool:
    """Say whether a place is still something: a former parish may be a village, but a former lake is no salt lake."""
    gone = {each.rpartition(" ")[2] for each in types if pattern("past_types").search(each)}
    return any(each.rpartition(" ")[2] not in gone for each in types)


def _told(cell: Cell, kind: str, frames: Frames) -> Frame | None:
    """Return the frame that tells what a cell means, also where none of its wordings fits, as for "unknown"."""
    return cell.frame if cell.frame.known else frames.find(cell.fact.key, kind)


def _phrase(text: str, words: Words) -> Shown:
    if (listed := re.match(r"[^,\s]+, (\w+)[\w .]*?(?='s )", text)) and listed[1].lower() in word_list("given_names"):
        text = _in_order(listed[0], words) + text[listed.end() :]  # "Tran, Kim's payslip"
    text = re.sub(r"^([Tt]he [^']*[^s']s)'s\b", r"\1'", text)  # "The Owls' entry"
    if (owner := re.match(r"(\S+) (?:\S+ )*?(\w+s)'s\b", text)) and owner[1].lower() not in word_list("given_names"):
        is_plural = words.lexicon.singular(owner[2].lower()) != owner[2].lower() and "." not in owner[1]
        text = text.replace("s's", "s'", 1) if is_plural else text  # "Elm Landscapes' order"
    return Shown(text[4:], "the") if text.startswith("the ") else Shown(text)


def _name(subject: str, kind: str, types: str, words: Words) -> Shown:
    """Return the subject's name, with the article and the number that its kind or its types call for."""
    name = as_subject(_in_order(subject, words) if kind == "person" else subject, words, kind == "person")
    first, last = name.text.partition(" ")[0], name.text.rpartition(" ")[2]
    if kind != "person" and _takes_the(name.text, kind, types, words):
        name = name._replace(article="the")
    elif kind == "person" and _is_couple(name.text):
        return name._replace(article="", plural=True)
    elif kind in ("person", "work", "restaurant") and not pattern("newspapers").search(types):
        return name._replace(article="")
    if kind == "species" and first.lower() not in ARTICLES and _is_common_name(name.text, words):
        return name._replace(text=in_lower_case(name.text, words), article="the")
    if types and pattern("teams").search(types) and not name.article and (team := show(name.text, "team", words)):
        name = name._replace(article=team.article)
    head = name.text.partition(" of ")[0]
    is_group = bool(pattern("groups").search(types) or pattern("plural_names").search(head))
    is_group &= head.endswith("s") and not head.endswith("ss")
    is_group = is_group or last == "people" or types == "ethnic group" or _is_plural_of_type(name.text, types, words)
    is_pairs = kind == "product" and last.lower() in word_list("plural_goods")
    is_pairs |= kind in ("product", "any") and types in word_list("stock_types") and _are_goods(name.text, words)
    return name._replace(plural=True) if ((name.article or first == "The") and is_group) or is_pairs else name


def _is_couple(name: str) -> bool:
    pair = re.fullmatch(r"(\S+)(?: [A-Z]\S+){0,2} (?:and|&) (\S+)(?: [A-Z]\S+){0,2}", name)
    firsts = word_list("given_names") | word_list("familiar_titles") if pair else frozenset()
    is_pair = pair is not None and all(w.lower() in firsts or pattern("addressed").match(w) for w in pair.groups())
    return is_pair or bool(pattern("couples").match(name))


def _are_goods(name: str, words: Words) -> bool:
    """Say whether a name is a plain plural of things, as "Front brake pads" is, and "Box of nails" is not."""
    *first, last = name.split()
    singular = words.lexicon.singular(last)
    if not first or not last.islower() or singular == last or not FUNCTION_WORDS.isdisjoint(first) or "," in name:
        return False
    return words.is_count_noun(singular) and words.lexicon.noun_class(singular) in word_list("goods_classes")


def _is_plural_of_type(name: str, types: str, words: Words) -> bool:
    """Say whether a name ends in the plural of its type, as "the 2002 Orlava floods" does."""
    last = name.rpartition(" ")[2]
    singular = words.lexicon.singular(last)
    return last not in (name, singular) and last.islower() and not name.islower() and singular in types.split()


def _with_the(name: Shown, words: Words) -> Shown:
    """Give its article to a thing that goes by a common noun: "the kettle", "the gold bracelets"."""
    tokens = name.text.split()
    if name.article or not name.text[0].islower() or not FUNCTION_WORDS.isdisjoint(tokens):
        return name
    noun = words.lexicon.singular(name.text)
    is_thing = words.is_count_noun(noun) and words.lexicon.noun_class(noun) in word_list("counted_classes")
    is_thing = is_thing and tokens[-1].isalpha() and words.classes(tokens[0]) != {"verb"}
    return name._replace(article="the") if is_thing else name


def _lists_things(naming: Naming) -> bool:
    return len(naming.cells) == 1 and naming.cells[0].column.text in word_list("plain_things")


def _as_common(name: Shown, words: Words) -> Shown:
    """Return "Torque wrench" as "the torque wrench". Capitals on its other words would show a name."""
    tokens = name.text.lower().split()
    is_plain = 1 < len(tokens) <= 4 and name.text[1:].islower() and FUNCTION_WORDS.isdisjoint(tokens)
    if name.article or not is_plain or not all(word.isalpha() and words.is_common(word) for word in tokens):
        return name
    noun = words.lexicon.singular(tokens[-1])
    is_thing = words.is_count_noun(noun) and words.classes(tokens[0]) != {"verb"}
    return name._replace(text=name.text.lower(), article="the", plural=noun != tokens[-1]) if is_thing else name


def _takes_the(name: str, kind: str, types: str, words: Words) -> bool:
    """Say whether what a thing is gives its name an article: "the Elbe", "the 1987 Dalby Open", "the Northern line"."""
    first, last = name.partition(" ")[0], name.rpartition(" ")[2]
    if first.lower() in ARTICLES or first.endswith("'s") or kind == "restaurant" or last in word_list("bare_heads"):
        return False
    head = re.split(" (?:of|for|on|to) ", name)[0].rpartition(" ")[2].lower()
    is_own_type = head in types.split() and head in word_list("definite_heads")  # "the Concordat of Worms"
    is_occasion = kind == "event" and head in word_list("event_heads") and FUNCTION_WORDS.isdisjoint(name.split())
    if (first != last and (is_own_type or is_occasion)) or _is_plural_of_type(name, types, words):
        return True
    if kind != "work" and _is_headed_by_a_noun(name, kind, types, words):
        return True
    ends_in_type = last != first and last.islower() and last in types.split() and words.is_count_noun(last)
    if kind == "work":
        is_described = ends_in_type or (last != first and last in word_list("definite_heads") and bool(types))
        return bool(pattern("definite_works").search(name)) or (is_described and name.count(" ") == 1)
    if kind == "event" and re.match(r"\d{4}\b|\d+(st|nd|rd|th) |(\w+ ){1,2}(?<![^s]s )of ", name):
        return True
    is_described = bool(types) and kind != "species" and (ends_in_type or is_description(name, words))
    return is_described or pattern("definite_types").search(types) is not None


def _is_headed_by_a_noun(name: str, kind: str, types: str, words: Words) -> bool:
    """Say whether a body or an event is called by a common noun: "the Golden Horde", "the Ring of Brodgar"."""
    start, of, _ = re.sub(r" \d{4}$", "", name).partition(" of ")
    first, _, head = start.rpartition(" ")
    if not (types and head.istitle() and words.is_count_noun(head.lower()) and words.is_common(head.lower())):
        return False
    if kind == "event" and types.rpartition(" ")[2] in word_list("titled_events"):
        return False  # "Beginner Pottery"
    if not of and "adjective" in words.classes(head.lower()) and "verb" not in words.classes(head.lower()):
        return False  # "Tate Modern"
    if of:
        is_given = head.lower() in word_list("given_names")
        return kind in ("place", "event", "organization") and not (is_given or pattern("towns").match(name))
    is_named_event = kind == "event" and not pattern("bare_events").search(name) and not pattern("storms").search(types)
    return bool(first) and "'s" not in first and (is_named_event or pattern("public_bodies").search(types) is not None)


def _in_order(name: str, words: Words) -> str:
    """Return a person's name as it is said: "Brandt, Ida" and "ida brandt" give "Ida Brandt"."""
    family, comma, given = name.partition(", ")
    first = given.lower().partition(" ")[0]
    is_two_names = " " in given and not words.is_common(first) and given.lower() not in vocabulary().nationalities
    is_given = is_two_names or first in word_list("given_names")
    if words.lexicon.noun_class(given) == "location" and not is_given:
        return name  # "Cork, Ireland"
    is_name = (
        re.fullmatch(r"([^\W\d][\w'’.-]* ?){1,3}", given)
        and " of " not in given
        and given.lower() not in column_words("name_suffixes")
    )
    if (
        comma
        and is_name
        and family.count(" ") < 2
        and not (" " in family and any(map(words.is_common, given.lower().split())))
    ):
        name = f"{given} {family}"
    return with_capitals(name.lower(), words) if " " in name and (name.islower() or name.isupper()) else name


def _as_vernacular(name: Shown, told: Sequence[tuple[Frame, Cell]], words: Words) -> Shown:
    """Give "the" to a name of one word where the scientific name is another, of two words: "the dodo"."""
    latin = [cell.value.text for frame, cell in told if frame.name == "taxon name" and " " in cell.value.text]
    is_other = latin and name.text.isalpha() and not name.article and not latin[0].startswith(name.text)
    is_animal = words.lexicon.noun_class(name.text.lower()) == "animal" or not words.classes(name.text.lower())
    return name._replace(text=name.text.lower(), article="the") if is_other and is_animal else name


def _is_common_name(name: str, words: Words) -> bool:
    """Tell "Snow leopard" from "Panthera uncia"."""
    *start, last = name.split() or [""]
    first = start[0] if start else last
    is_latin = pattern("latin").search(first) or first.lower() == last
    is_english = any(words.is_common(each.lower()) for each in (first, *start)) or not is_latin
    return last.islower() and words.is_count_noun(last) and is_english


def _may_be_person(name: str, words: Words) -> bool:
    """Say whether "it" could be wrong for a subject of which nothing shows whether it is a thing."""
    tokens = name.lower().split()
    if not re.fullmatch(r"([A-Z][^\W\d]*[-'’.]? ?){1,6}", name):
        return False
    is_kin = tokens[0] in word_list("relatives") and tokens[-1] in word_list("given_names")  # "Uncle Joe"
    return (
        is_kin
        or tokens[0] in word_list("given_names")
        or (1 < len(tokens) < 4 and not any(map(words.is_common, tokens)))
    )


def _short_name(naming: Naming, name: Shown, cells: Sequence[Cell], noun: str, words: Words) -> Shown | None:
    """Return what a person is called later: the surname, or "the patient" for one who has no name."""
    if naming.phrase:
        return Shown(noun, "the") if noun else None
    found = naming.cells[-1].value.text if naming.cells[1:] and noun else surname(name.text, cells, words)
    return Shown(found) if found else None


def _calling(naming: Naming, cells: Sequence[Cell]) -> str:
    """Return what a person of no stated occupation is, where the name's column or two of the others show it."""
    names = {cell.frame.name for cell in cells if cell.frame.known}
    if not names.isdisjoint(word_list("calling_slots")):
        return ""
    named_as = [cell.column.tokens[0] for cell in naming.cells]
    callings = word_map("callings")
    shown = (noun for noun, slots in callings.items() if len(names.intersection(slots.split(" | "))) > 1)
    return next(filter(callings.__contains__, named_as), "") or next(shown, "")


def _year_in(name: str) -> str:
    """Return 1987 for "1987 Dalby Open", 1988 for "1987–88 season", and nothing for a name with no year."""
    years = re.search(r"\b((?:1\d|20)\d\d)([–-]\d{2,4})?\b", name)
    return str(int(years[1]) + bool(years[2])) if years else ""


def _short(types: list[str], noun: str, words: Words) -> Shown | None:
    """Return "the" with the last word of the subject's one type, or with its noun."""
    head = in_lower_case(types[0], words).rpartition(" ")[2] if len(types) == 1 and " of " not in types[0] else ""
    is_plain = head.islower() and words.classes(head) <= {"noun", "verb", "proper"} and words.is_count_noun(head)
    return Shown(noun or head, "the") if noun or (is_plain and head not in word_list("bare_types")) else None


def is_in_name(cell: Cell, entity: Entity) -> bool:
    """Say whether naming the subject says this cell: a given name, the name again, or that a person is human."""
    role = cell.frame.role
    if cell.fact.qualifiers or (role is None and cell.fact.key != "country"):
        return False
    value = without_gloss(cell.fact.value, cell.frame.words).lower()
    if role is Role.TYPE:
        is_human = entity.kind == "person" and value in word_list("human")
        is_named = cell.fact.key == "@type" and cell.value.text.lower() in (entity.noun, *word_list("bare_types"))
        in_name = re.search(rf"(^| ){re.escape(value)}s?( |$)", entity.name.text.lower())
        is_named |= entity.kind == "event" and in_name is not None  # "the Siege of Dalby"
        return is_human or is_named or (entity.introduced and value == entity.noun)
    name = entity.name.text.lower()
    if cell.fact.key == "country" and value == name:  # a country is its own, but there is a city of Luxembourg
        return entity.short is None or entity.short.text in ("country", "state")
    return value == name if role is Role.NAME else role is Role.NAME_PART and f" {value} " in f" {name} "


def is_in_pronoun(fact: Fact, frame: Frame) -> bool:
    """Say whether "he" or "she" says this fact, as it does the subject's gender."""
    return frame.role is Role.GENDER and not fact.qualifiers and fact.value.lower() in word_map("genders")


def _is_recent_birth(frame: Frame, cell: Cell, today: date) -> bool:
    born = read_date(cell.value.text) if frame.topic == "birth" else None
    return born is not None and today.year - born.year < _LONG_LIFE and " bc" not in cell.value.text.lower()


def _age(frame: Frame, cell: Cell, today: date) -> int:
    born = read_date(cell.value.text) if frame.topic == "birth" else None
    return today.year - born.year if born and born.year else 0


def _is_retirement(frame: Frame, cell: Cell, today: date) -> bool:
    if frame.name not in word_list("retiring_slots"):
        return False
    span = show(cell.value.text, "span", frame.words)
    end = span.text.rpartition(" to ")[2] if span else cell.value.text
    is_end = span or not any(each.type == "span" for each in frame.wordings)  # one year of activity is no end
    return bool(is_end and (cell.value.answer or is_behind(end, today)))


def _is_to_come(frame: Frame, cell: Cell, today: date) -> bool:
    if frame.role is Role.STATUS:
        return cell.value.text.lower() in word_list("coming_statuses")
    return frame.role in (Role.MOMENT, Role.START) and is_ahead(cell.value.text, today)


def _is_over(frame: Frame, cell: Cell, kind: str, today: date) -> bool:
    text = cell.value.text
    value, is_date = text.lower(), read_date(text) is not None
    if frame.role is Role.TYPE:
        return pattern("past_types").search(without_gloss(value, frame.words)) is not None
    if kind == "event" and frame.role in (Role.MOMENT, Role.END) and frame.topic != "record":
        return is_date and not is_ahead(text, today)
    if kind == "species" and value == "extinct":
        return True
    if frame.role is Role.STATUS or frame.name in word_list("status_slots"):
        return value in word_list("ended_statuses")
    if (
        frame.name == "significant event"
        and kind in ("product", "organization")
        and pattern("last_events").fullmatch(value)
    ):
        return True
    is_end = frame.role is Role.END or frame.name in word_list("ending_slots")
    if kind in ("place", "organization", "product", "species") and is_end and frame.topic != "record":
        return is_behind(text, today)
    if word_map("closing_slots").get(frame.name) == kind and frame.topic != "record":
        is_denied = cell.value.answer is False or is_ahead(text, today)
        return not is_denied and value not in word_list("absent") | word_list("unknown")
    if kind == "person" and frame.topic not in ("birth", "death", "record") and _is_long_ago(cell, today):
        return True
    if frame.topic == "death":
        stated = value not in (*word_list("absent"), "no") and (value == "unknown" or value not in word_list("unknown"))
        return stated and (kind == "person" or value == "unknown" or (is_date and not is_ahead(text, today)))
    if kind == "person" and (frame.role is Role.CITIZENSHIP or frame.topic in ("events", "service", "office")):
        year = _year_in(text[:7]) if frame.topic == "events" else ""
        return bool(pattern("bygone").match(text) or (year and int(year) < today.year - _OLDEST_AGE + _YOUNGEST_AGE))
    if frame.topic == "birth" and (born := read_date(text)):
        return 0 != born.year < today.year - _OLDEST_AGE or " bc" in value
    return False


def _is_long_ago(cell: Cell, today: date) -> bool:
    """Say whether a date, a period or a century is earlier than anyone alive can have done anything."""
    dates = [value for _, value in cell.fact.qualifiers if re.match(r"\d{4}-\d\d-", value)]
    dates += [value for slot, value in cell.fact.qualifiers if slot.endswith((" time", " date"))]
    text, frame = cell.value.text, cell.frame
    dates += re.findall(r"\((\d{4})\)$", text) if frame.topic in ("events", "honors", "office") else []
    is_dated = cell.value.type in (ValueType.DATE, ValueType.YEAR) or show(text, "span", frame.words)
    dates += re.findall(r"^(?:c\. ?)?(1\d\d0)s\b", text) if frame.known and frame.topic != "works" else []
    is_phone = re.fullmatch(r"\d{3}-\d{4}", text)
    years = [_year_in(each) for each in (*dates, text if is_dated and not is_phone else "")]
    if frame.known and frame.topic != "works" and frame.wordings[0].type == "date" and (when := read_date(text)):
        years.append(str(when.year or ""))
    earliest = today.year - _OLDEST_AGE + _YOUNGEST_AGE
    is_of_an_age = frame.name in word_list("dating_slots") and pattern("bygone_ages").search(text)
    return any(year and int(year) < earliest for year in years) or bool(
        is_of_an_age or pattern("bygone_times").match(text)
    )
