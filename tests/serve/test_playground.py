"""The playground in headless Chromium, at a desktop's width and at a phone's."""

import json
import os
import shutil
from importlib.resources import files
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from benchmarks.load import running_server

webdriver = pytest.importorskip("selenium.webdriver")
waiting = pytest.importorskip("selenium.webdriver.support.wait")

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync
--disable-component-update --disable-dev-shm-usage"""
MARKUP = "<img src=x onerror=alert(1)><b>😀</b>"
ROBOTS = "name,maker,wobble,notes\nArlo,Acme,3,N/A\nBix,Zenit,4,N/A\n"
EXPECTED_LOG = ("status of 422", "ERR_INTERNET_DISCONNECTED")


class Page:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def find(self, selector):
        return self.browser.find_elements("css selector", selector)

    def click(self, selector):
        self.find(selector)[0].click()

    def until(self, condition):
        return waiting.WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def texts(self, selector):
        """The text of each visible element that the selector finds."""
        visible = "[...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())"
        return self.browser.execute_script(f"return {visible}.map((each) => each.textContent)", selector)

    def settle(self):
        self.until(lambda: self.texts(".page") and "Working…" not in self.texts(".page")[0])

    def open(self, tab):
        self.click(f"nav a[href='#{tab}']")
        self.until(lambda: self.texts(f"#{tab}-page"))
        self.settle()

    def fill(self, selector, text, settle=True):
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
        self.browser.execute_script(script, self.find(selector)[0], text)
        if settle:
            self.settle()

    def paste(self, tab, text):
        self.open(tab)
        self.fill(f"#{tab}-input", text)

    def value(self, selector):
        return self.find(selector)[0].get_property("value")

    def resize(self, width):
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def network(self, offline=False, latency=0):
        self.browser.set_network_conditions(offline=offline, latency=latency, throughput=-1)

    def call(self, module, expression, *arguments):
        """Evaluate an expression in which `module` is one of the page's scripts."""
        script = f"return import('{self.address}static/{module}').then((module) => {expression})"
        return self.browser.execute_script(script, *arguments)


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    chromium, driver = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
    if not chromium or not driver:
        pytest.skip("chromium and chromedriver are not on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in [*FLAGS.split(), *as_root, f"--user-data-dir={tmp_path_factory.mktemp('profile')}"]:
        options.add_argument(flag)
    with running_server() as (port, _), webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        page = Page(browser, f"http://127.0.0.1:{port}/")
        browser.get(page.address)
        yield page


@pytest.fixture
def page(session):
    """The playground as a newcomer finds it. It may load nothing from elsewhere, and no script may fail."""
    session.resize(1280)
    session.network()
    session.browser.execute_script("sessionStorage.clear()")
    session.browser.get(session.address)
    session.settle()
    yield session
    loaded = session.browser.execute_script("return performance.getEntriesByType('resource').map((each) => each.name)")
    assert all(name.startswith(session.address) for name in loaded)
    log = [entry["message"] for entry in session.browser.get_log("browser")]
    assert [line for line in log if not any(expected in line for expected in EXPECTED_LOG)] == []


@pytest.fixture(params=[1280, 390])
def width(page, request):
    page.resize(request.param)
    return request.param


def test_every_tab_fits_the_window_and_every_example_has_an_answer(page, width):
    for tab in ("form", "table", "acts", "responses"):
        page.open(tab)
        for index in range(min(4, len(page.find(f"#{tab}-menu button")))):
            page.click(f"#{tab}-menu summary")
            page.find(f"#{tab}-menu button")[index].click()
            page.settle()
            assert (page.texts(".status"), page.texts(".error")) == (["Up to date"], [])
            assert page.browser.execute_script("return document.documentElement.scrollWidth") <= width


def test_a_form_shows_sentences_reasons_and_tree(page):
    expected = {"Air Porto sent Maria a new ticket.", "Air Porto sent a new ticket to Maria."}
    assert set(page.texts(".sentence")) >= expected
    assert "The receiver is a name" in [each.get_property("textContent") for each in page.find(".reason > span")]
    first = page.texts(".odds")
    page.find("#ranking button")[1].click()
    assert page.texts(".odds") != first
    page.until(lambda: page.find("#tree")[0].get_property("naturalWidth"))


def test_every_shipped_feature_has_plain_words(page):
    points = json.loads(files("realizer").joinpath("data/choices.json").read_bytes())["points"]
    features = ["bias", *(feature for point in points.values() for feature in point["weights"])]
    reasons = page.call("reasons.js", "arguments[0].map(module.inPlainWords)", features)
    assert [each for each in reasons if each in features or "undefined" in each] == []


def test_a_mistake_takes_the_place_of_the_old_answer(page):
    page.paste("form", '{"verb": "go", "tense": "pest"}')
    assert "did you mean 'past'" in page.texts("#form-error")[0]
    assert (page.texts(".status"), page.texts(".sentence")) == (["No answer"], [])


def test_a_request_shows_that_it_is_pending_or_has_failed(page):
    page.network(latency=1000)
    page.fill("#form-input", '{"verb": "go", "agent": "we"}', settle=False)
    assert page.texts(".status") == ["Working…"]
    page.network(offline=True)
    page.fill("#form-input", '{"verb": "stay", "agent": "we"}')
    assert "The server does not answer" in page.texts("#form-error")[0]
    assert page.texts(".sentence") == []
    page.network()
    page.click("#form-error button")
    page.until(lambda: page.texts(".sentence") == ["We stay."])


SLIPS = {
    '{"a": 1,\n}': "Line 1: remove the comma before }.",
    '{"a": 1\n "b": 2}': "Line 1: add a comma after 1.",
    "{\n'a': 1}": 'Line 2: use straight double quotes, as in "word".',
    '{"a": “b”}': 'Line 1: use straight double quotes, as in "word".',
    "{\n\nverb: 1}": "Line 3: put double quotes around verb.",
    '{"a": True}': "Line 1: write true in place of True.",
    '{"a" 1}': 'Line 1: add a colon after "a".',
    '{"a":\n[1, 2}': "Line 2: expected a ] before this }.",
    '{"a": {"b": 1}\n': "Line 1: close this { with a }.",
    '{"a": "b\n}': "Line 1: close the text with a double quote.",
    '{"a": 1 // one\n}': "Line 1: remove the comment, since JSON has none.",
    '{"a": }': "Line 1: something is missing before the }.",
}


def test_json_slips_get_a_line_and_a_fix(page):
    check = "arguments[0].map((text) => { try { module.checkJson(text) } catch (slip) { return slip.message } })"
    assert page.call("json-slips.js", check, list(SLIPS)) == list(SLIPS.values())
    page.paste("table", '{"name": "Arlo"}\n{"name": Bix}')
    assert page.texts("#table-error")[0].startswith("Line 2: put double quotes around Bix.")
    page.click("#table-error button")
    assert page.browser.execute_script("return getSelection().toString()") == "Bix"


def test_typed_input_survives_a_reload_back_and_the_menu(page):
    page.paste("table", ROBOTS)
    page.browser.refresh()
    page.settle()
    assert page.value("#table-input") == ROBOTS
    page.browser.get("about:blank")
    page.browser.back()
    page.settle()
    assert page.value("#table-input") == ROBOTS

    page.find("#table-menu summary")[0].send_keys(webdriver.Keys.DOWN * 2)
    assert page.value("#table-input") == ROBOTS
    page.browser.switch_to.active_element.send_keys(webdriver.Keys.ENTER)
    page.until(lambda: page.value("#table-input") != ROBOTS)
    page.click("#table-menu summary")
    page.click("#table-menu button")
    page.until(lambda: page.value("#table-input") == ROBOTS)


def test_a_table_shows_how_it_was_read_and_both_backends(page, width):
    page.paste("table", ROBOTS)
    assert page.texts("#reading-header code") == ["name", "maker", "wobble", "notes"]
    assert page.texts("#reading-subject") == ["name"]
    rows = {row.split("|")[0]: row for row in map("|".join, zip(*[iter(page.texts("#columns td"))] * 3, strict=True))}
    assert rows["wobble"].startswith("wobble|number|") and rows["wobble"].endswith("guessed wording")
    assert "Left out" in rows["notes"]
    for column in (".by-grammar", ".by-network"):
        assert ["Bix" in text for text in page.texts(f"{column} .prose")] == [False, True]
    grammar, network = page.find(".by-grammar")[0].rect, page.find(".by-network")[0].rect
    assert (grammar["y"] == network["y"]) == (width == 1280)


def test_a_long_table_is_shown_a_part_at_a_time(page):
    page.paste("table", "name,wobble\n" + "".join(f"Robot {index},{index}\n" for index in range(5)))
    assert page.texts("#texts-count") == ["3 of 5 records"]
    page.click("#texts-more")
    page.until(lambda: page.texts("#texts-count") == ["5 records"])


def test_the_subject_can_be_changed(page):
    page.paste("table", ROBOTS)
    page.fill("#table-subject", "maker")
    assert page.texts("#reading-subject") == ["maker"]
    page.fill("#table-input", "name,wobble\nArlo,3")
    assert page.texts("#reading-subject") == ["name"]


def test_the_frames_can_be_edited_downloaded_and_discarded(page, tmp_path):
    page.paste("table", ROBOTS)
    page.click("#frames-open")
    draft = page.value("#frames-input")
    lines = ["  wobble: wobbles by {number}" if line.startswith("  wobble:") else line for line in draft.split("\n")]
    page.fill("#frames-input", "\n".join(lines))
    assert "wobbles by 3" in page.texts(".by-grammar .prose")[0]

    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.click("#frames-download")
    page.until(lambda: (tmp_path / "frames.yaml").exists() and (tmp_path / "frames.yaml").stat().st_size)
    assert (tmp_path / "frames.yaml").read_text().split("\n") == lines

    page.fill("#frames-input", "a: b\n c: [d")
    assert page.texts("#frames-error")[0].startswith("Line 2")
    page.click("#frames-discard")
    page.browser.switch_to.alert.accept()
    page.until(lambda: page.value("#frames-input") == draft)


def test_messages_name_the_controls_and_first_advise_a_header(page):
    page.open("table")
    for rows in ("Ada,36,London\nBob,41,Paris", "Ada Lovelace,writer,London\nBob Ray,painter,Paris", "Ada,36"):
        page.fill("#table-input", rows)
        [message] = page.texts("#table-error")
        assert "--" not in message
        assert message.index("add ") < message.index("Layout to “A record a row”")
    page.fill("#table-input", "Ada\tLondon\nBob\tParis")
    assert "is read as the header" in page.texts(".warning")[0]


def test_a_tapped_value_shows_its_fact_inside_the_window(page, width):
    page.paste("table", f"name\tplace of birth\t<b>motto</b>\n{MARKUP}\tLondon\t<i>Onward</i>\n")
    assert set(page.texts(".prose mark")) >= {"London", "<i>Onward</i>"}
    next(mark for mark in page.find(".prose mark") if mark.text == "London").click()
    assert page.texts("#fact div")[0] == "place of birth: London"
    box = page.browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", page.find("#fact")[0])
    assert 0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= 800
    assert page.find("#table-page :is(img, b, i)") == []


def test_markup_in_a_form_stays_text(page):
    page.paste("form", json.dumps({"verb": "see", "agent": "I", "theme": {"text": MARKUP}}))
    assert page.texts(".sentence")[0] == f"I see {MARKUP}."
    assert page.find("main img:not(#tree), main b") == []
    svg = ElementTree.fromstring(unquote(page.find("#tree")[0].get_attribute("src").partition(",")[2]))
    assert MARKUP in "".join(svg.itertext())


def test_acts_are_said_for_either_speaker(page):
    page.paste("acts", '[["inform", "hotel", "area", "east"]]')
    as_assistant = page.texts("#acts-planner, #acts-network")
    assert ["east" in text for text in as_assistant] == [True, True]
    page.fill("#acts-role", "user")
    assert page.texts("#acts-planner") == ["I would like a hotel in the east."] != as_assistant[:1]


def test_a_response_follows_its_slots(page):
    page.paste("responses", json.dumps({"user": MARKUP}))
    assert MARKUP in page.texts("#reply")[0]


def test_each_route_has_a_readable_request_and_its_answer(page, width):
    page.open("api")
    routes = page.texts(".route .chip")
    assert {"POST /acts", "POST /frames", "POST /nlg", "GET /health"} <= set(routes)
    assert len([each for each in page.texts(".route h3") if each.startswith("Answer: 20")]) == len(routes)
    assert page.texts(".answer")[0] == '{"text": "I sent you a receipt."}'
    assert page.texts(".request")[0].startswith(f"curl {page.address}realize")
    page.click(".route summary")
    assert min(each.rect["width"] for each in page.find(".route pre, details[open] dd")) > 250
    assert page.browser.execute_script("return document.documentElement.scrollWidth") <= width
