import json
import re
import subprocess

import pytest

from bigtwo.ui.scene import el
from builder import messages
from builder.languages import in_every_language, manifest_with, read_languages
from builder.tools import ROOT
from support.screens import FakeDevice, Person, compiled_catalogue


def test_no_translation_is_missing_or_misfits():
    template = messages.all_texts()
    problems = {path.stem: messages.problems(path, template) for path in messages.catalogues()}
    assert problems == {"zh-CN": [], "zh-HK": [], "zh-TW": []}


@pytest.mark.parametrize(
    ("browser", "language"),
    [
        (["zh-HK"], "zh-HK"),
        (["fr", "zh-Hant-TW", "en"], "zh-TW"),
        (["zh-Hant-MO"], "zh-HK"),
        (["zh-Hant"], "zh-TW"),
        (["zh-Hans-HK"], "zh-CN"),
        (["zh"], "zh-CN"),
        (["yue"], "zh-HK"),
        (["en-US", "zh"], "en"),
        (["de"], "en"),
        (["de", "ja-JP"], "ja"),
    ],
)
def test_the_browser_chooses_the_language(browser, language):
    source = (ROOT / "static/js/page/language.js").read_text("utf-8")
    offered = ["en", "ja", "zh-CN", "zh-HK", "zh-TW"]
    script = f"{source} console.log(preferredLanguage({json.dumps(browser)}, {offered}))"
    chosen = subprocess.check_output(["node", "--input-type=module", "--eval", script], text=True)
    assert chosen.strip() == language


def test_no_screen_keeps_an_english_word_in_chinese():
    person = Person("", FakeDevice(language="zh-HK"), tracker=True)
    english = set()

    def look(*taps):
        for tap in taps:
            person.tap(*tap.split())
            labels = (e.get(name, "") for e in person.elements for name in ("aria-label", "title"))
            text = " ".join([person.text, *labels, re.sub("<.*?>", "", person.scene.spoken)])
            without_codes = re.sub(r"https\S+|[0-9a-f]{64}", "", text)
            english.update(re.findall(r"[A-Za-z]*[a-z]{2,}", without_codes))

    for sheet in ("profile", "settings", "open-deal"):
        look(sheet, "close-sheet")
    look("new-match", "preset None", "close-sheet", "learn", "rules", "close-sheet", "menu")
    look("start")
    person.wait("turn")
    look("hint", "history", "close-sheet", "menu", "keys", "close-sheet")
    person.finish_round()
    look("scores", "close-sheet", "fairness", "close-sheet", "share-deal", "close-sheet")
    look("review", "forward", "retry", "menu", "leave", "record", "learn", "tour")
    while person.device.fragment.startswith("#tour"):
        look("forward")
    assert english <= {"Big", "Two", "English", "Enter", "Shift"}


def test_a_language_that_is_not_offered_gives_way_to_the_browsers():
    assert Person("", FakeDevice(language="zh-HK"), language="xx").scene.language == "zh-HK"


def test_the_first_screen_and_the_manifest_come_from_the_catalogues():
    languages = read_languages({"zh-HK.mo": compiled_catalogue("zh-HK")})
    page = in_every_language('<b><span class="words">Play</span></b>', languages)
    assert re.findall('lang="(.*?)">(.*?)<', page) == [("en", "Play"), ("zh-HK", "開始")]
    assert manifest_with(languages["zh-HK"].pgettext)["short_name"] == "鋤大弟"


def test_text_stays_text():
    hostile = '"><img src=x onerror=alert(1)>'
    assert "<img" not in el("p", hostile, [hostile], title=hostile).html
