import pytest

from realizer.english.lexicon import Lexicon

LEXICON = Lexicon()


def pairs(listed):
    return [tuple(pair.strip().split(" > ")) for pair in listed.split(",")]


PLURALS = {
    "regular": "seat > seats, box > boxes, city > cities, day > days, quiz > quizzes, photo > photos, virus > viruses",
    "irregular": "child > children, goose > geese, life > lives, criterion > criteria, potato > potatoes",
    "unchanged": "sheep > sheep, series > series, spacecraft > spacecraft, fish > fish, luggage > luggage, km > km",
    "by ending": "grandchild > grandchildren, doorman > doormen, bookshelf > bookshelves, oasis > oases",
    "false ending": "human > humans, German > Germans, mongoose > mongooses, stomach > stomachs, lens > lenses",
    "new": "snarch > snarches, glorby > glorbies, zorbwoman > zorbwomen, fintech > fintechs",
    "head last": "bus stop > bus stops, check in desk > check in desks, stand-by > stand-bys, end-to-end test > "
    "end-to-end tests, point-of-sale terminal > point-of-sale terminals, major general > major generals",
    "head first": "son-in-law > sons-in-law, point of sale > points of sale, passer-by > passers-by, "
    "attorney general > attorneys general, bag (large) > bags (large)",
    "acronyms and signs": "PIN > PINs, OS > OSes, W-2 > W-2s, x > x's, min. > mins., ° > °",
    "capitals": "Gift Box > Gift Boxes, Child > Children, CITY > CITIES, iPhone > iPhones, Kennedy > Kennedys",
    "plural already": "scissors > scissors, people > people, tickets > tickets, 1970s > 1970s, dynamics > dynamics",
}


@pytest.mark.parametrize("listed", PLURALS.values(), ids=PLURALS)
def test_plural(listed):
    assert [(noun, LEXICON.plural(noun)) for noun, _ in pairs(listed)] == pairs(listed)


VERBS = {
    "regular": "book books booked booked booking",
    "silent e": "save saves saved saved saving",
    "ie": "tie ties tied tied tying",
    "ee": "agree agrees agreed agreed agreeing",
    "y": "try tries tried tried trying",
    "vowel y": "stay stays stayed stayed staying",
    "c": "mimic mimics mimicked mimicked mimicking",
    "one syllable doubles": "tar tars tarred tarred tarring",
    "final stress doubles": "prefer prefers preferred preferred preferring",
    "early stress does not": "offer offers offered offered offering",
    "American l": "refuel refuels refueled refueled refueling",
    "strong": "run runs ran run running",
    "American participle": "get gets got gotten getting",
    "be": "be is was been being",
    "prefix": "overspend overspends overspent overspent overspending",
    "two prefixes": "reunfreeze reunfreezes reunfroze reunfrozen reunfreezing",
    "false prefix": "relay relays relayed relayed relaying",
    "false prefix, no doubling": "debit debits debited debited debiting",
    "new": "glorp glorps glorped glorped glorping",
    "new with a prefix": "deflib deflibs deflibbed deflibbed deflibbing",
    "closed compound": "jailbreak jailbreaks jailbroke jailbroken jailbreaking",
    "closed compound that doubles": "roadmap roadmaps roadmapped roadmapped roadmapping",
    "hyphen": "co-write co-writes co-wrote co-written co-writing",
    "particle": "log_in logs_in logged_in logged_in logging_in",
    "light verb": "take_place takes_place took_place taken_place taking_place",
    "compound": "test_drive test_drives test_drove test_driven test_driving",
    "acronym": "DM DMs DMed DMed DMing",
    "capital": "Skype Skypes Skyped Skyped Skyping",
}


@pytest.mark.parametrize("listed", VERBS.values(), ids=VERBS)
def test_verb_forms(listed):
    forms = [form.replace("_", " ") for form in listed.split()]
    assert [LEXICON.verb_form(forms[0], tag) for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")] == forms


DEGREES = {
    "big": ("bigger", "biggest"),
    "late": ("later", "latest"),
    "easy": ("easier", "easiest"),
    "simple": ("simpler", "simplest"),
    "early": ("earlier", "earliest"),
    "badly": ("worse", "worst"),
    "well-known": ("better-known", "best-known"),
    "Cheap": ("Cheaper", "Cheapest"),
    "snorg": ("snorger", "snorgest"),
    **dict.fromkeys(("comfortable", "quickly", "tired", "fun", "loyal", "French", "user-friendly"), (None, None)),
}


@pytest.mark.parametrize("word", DEGREES)
def test_degrees(word):
    assert (LEXICON.graded(word, "comparative"), LEXICON.graded(word, "superlative")) == DEGREES[word]


ARTICLES = {
    "silent h": ("honest heir herb hourly", "house hotel historic"),
    "u": ("umbrella uninformed unimportant update Uber", "unit usual unanimous uranium utility username"),
    "other glides": ("onerous yttrium", "euro ewe once one-time OneDrive"),
    "letters": ("X-ray F M.D. e-mail L-shaped", "U-turn B U.S. T-shirt"),
    "spelled acronyms": ("FBI HTML SUV NYPD NCAA RSVP MSc mp3 LLMs", "URL USB CPU UCLA usb"),
    "spoken acronyms": ("OPEC IKEA", "NATO FEMA SIM LASER SCUBA SaaS"),
    "words in capitals": ("URGENT HONEST", "FREE SMALL NEW"),
    "digits": ("8 80 8th 11 18 11,000 18.5 1800s 18000000", "1 7 110 180 1,100 0.8 -8 #8"),
    "signs and quotes": ('€80 $11 "old" (optional) &', '$5 £100 "new" (free) %'),
    "names": ("Émile eBay iPad", "McDonald Mr. St. MacBook"),
    "new": ("oobleck unflurbed", "zibble euflorb uniflorb"),
}


@pytest.mark.parametrize(("with_an", "with_a"), ARTICLES.values(), ids=ARTICLES)
def test_article(with_an, with_a):
    wanted = dict.fromkeys(with_an.split(), "an") | dict.fromkeys(with_a.split(), "a")
    assert {word: LEXICON.article(f"{word} thing") for word in wanted} == wanted


LEMMAS = {
    ("written", "VBN"): "write",
    ("founded", "VBN"): "found",
    ("found", "VBD"): "find",
    ("carries", "VBZ"): "carry",
    ("hoping", "VBG"): "hope",
    ("hopping", "VBG"): "hop",
    ("table", "VBD"): None,
}


def test_verb_lemma():
    assert {key: LEXICON.verb_lemma(*key) for key in LEMMAS} == LEMMAS


def test_singular():
    listed = pairs("cities > city, children > child, Gift Boxes > Gift Box, status > status, physics > physics")
    assert [(noun, LEXICON.singular(noun)) for noun, _ in listed] == listed


@pytest.mark.parametrize("word", ["", " ", "-", "/", "(", "a\tb", "İ", "ß", "\ud800", "東京", "re" * 5000, "x-" * 5000])
def test_odd_words_keep_their_start(word):
    assert LEXICON.plural(word).startswith(word[:1])
    assert LEXICON.verb_form(word, "VBZ").startswith(word[:1])
    assert LEXICON.article(word) in ("a", "an")
    assert (LEXICON.graded(word, "superlative") or word).startswith(word[:1])
