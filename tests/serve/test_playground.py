import json
import os
import shutil
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from benchmarks.load import running_server

webdriver = pytest.importorskip("selenium.webdriver")
waiting = pytest.importorskip("selenium.webdriver.support.wait")

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync
--disable-component-update --disable-dev-shm-usage --window-size=1280,900"""
MARKUP = "<img src=x onerror=alert(1)><b>😀</b>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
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
        browser.get(f"http://127.0.0.1:{port}/")
        yield browser
        origins = "return performance.getEntriesByType('resource').map((entry) => new URL(entry.name).host)"
        assert set(browser.execute_script(origins)) == {f"127.0.0.1:{port}"}
        assert [entry for entry in browser.get_log("browser") if "status of 422" not in entry["message"]] == []


def find(browser, selector):
    return browser.find_elements("css selector", selector)


def shows(browser, selector, text):
    """Wait until the text is visible, and return that of every element that the selector finds."""
    read = "return [...document.querySelectorAll(arguments[0])].filter((e) => e.offsetParent).map((e) => e.textContent)"
    waiting.WebDriverWait(browser, 30, 0.1).until(lambda _: text in "".join(browser.execute_script(read, selector)))
    return browser.execute_script(read, selector)


def paste(browser, page, text):
    find(browser, f"nav a[href='#{page}']")[0].click()
    waiting.WebDriverWait(browser, 30, 0.1).until(lambda _: find(browser, f"#{page}-page:not([hidden])"))
    script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    browser.execute_script(script, find(browser, f"#{page}-input")[0], text)


def test_a_form_shows_sentences_reasons_and_tree(browser):
    sentences = shows(browser, ".sentence", "Maria")
    assert set(sentences) >= {
        "The airline sent Maria a new ticket.",
        "The airline sent a new ticket to Maria.",
    }
    assert find(browser, ".reason")
    first = shows(browser, ".odds", "✓")
    find(browser, "#ranking button")[1].click()
    assert shows(browser, ".odds", "✓") != first
    waiting.WebDriverWait(browser, 30, 0.1).until(lambda _: find(browser, "#tree")[0].get_property("naturalWidth"))


def test_a_mistake_is_shown_with_its_place(browser):
    paste(browser, "form", '{"verb": "go", "tense": "pest"}')
    assert "did you mean 'past'" in shows(browser, "#form-error", "tense: ")[0]


def test_markup_in_a_form_stays_text(browser):
    paste(browser, "form", json.dumps({"verb": "see", "agent": "I", "theme": {"text": MARKUP}}))
    assert shows(browser, ".sentence", MARKUP)[0] == f"I see {MARKUP}."
    assert find(browser, "main img:not(#tree), main b") == []
    svg = ElementTree.fromstring(unquote(find(browser, "#tree")[0].get_attribute("src").partition(",")[2]))
    assert MARKUP in "".join(svg.itertext())


def test_a_pasted_value_is_tied_to_its_fact_and_stays_text(browser):
    paste(browser, "table", f"name\tplace of birth\t<b>motto</b>\n{MARKUP}\tLondon\t<i>Onward</i>\n")
    assert set(shows(browser, ".prose mark", "<i>Onward</i>")) >= {"London", "<i>Onward</i>"}
    assert find(browser, "#table-output :is(img, b, i)") == []
    (london,) = [mark for mark in find(browser, ".prose mark") if mark.text == "London"]
    webdriver.ActionChains(browser, duration=0).move_to_element(london).perform()
    assert shows(browser, "tr.lit td", "London")[:2] == ["place of birth", "London"]


def test_a_response_follows_its_slots(browser):
    paste(browser, "responses", json.dumps({"user": MARKUP}))
    assert "help you" in shows(browser, "#reply", MARKUP)[0]


def test_the_api_is_listed(browser):
    find(browser, "nav a[href='#api']")[0].click()
    assert "GET /health" in shows(browser, "#routes .chip", "POST /nlg")
