import json
import re
import subprocess
from collections import defaultdict
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.extract import extract_from_file

from bigtwo.ui.scene import el
from builder import messages
from builder.languages import in_every_language, manifest_with, read_languages
from builder.tools import LOCALES, ROOT
from support.screens import FakeDevice, Person, compiled_catalogue

NAMES_OF_KEYS = {"Enter", "Shift"}
NAMES_OF_PRODUCTS = {"GitHub", "Pages", "WebRTC"}


def translations(language):
    catalogue = messages.read(LOCALES / f"{language}.po")
    return [text for each in catalogue if each.id for text in messages.forms(each.string)]


def test_no_translation_is_missing_or_misfits():
    template = messages.all_texts()
    problems = {path.stem: messages.problems(path, template) for path in messages.catalogues()}
    assert problems == {"zh-CN": [], "zh-HK": [], "zh-TW": []}


def test_texts_with_one_singular_have_one_plural():
    """gettext looks a text up by its singular, so two such would share a translation."""
    plurals = defaultdict(set)
    for path in messages.SOURCE.rglob("*.py"):
        for _, text, _, context in extract_from_file(messages.marked_calls, path, messages.MARKERS):
            plurals[context, messages.forms(text)[0]].add(text)
    assert [texts for texts in plurals.values() if len(texts) > 1] == []


@pytest.mark.parametrize(
    ("language", "script", "foreign_terms"),
    [
        ("zh-HK", "big5hkscs", "方塊 黑桃 順子 葫蘆 鐵支 桌 檯 中繼 出清 際遇 網路"),
        ("zh-TW", "cp950", "階磚 葵扇 俘虜 四條 炒 枱 網絡 鋤大"),
        ("zh-CN", "gbk", "阶砖 葵扇 红心 俘虏 铁支 炒 网路 连结 装置 大老二 們 這 張 個"),
    ],
)
def test_each_catalogue_keeps_to_its_own_script_and_terms(language, script, foreign_terms):
    text = re.sub(r"{.*?}|QR code", "", "\n".join(translations(language)))
    characters = set(re.findall(r"[\u3400-\u9fff]", text))
    assert {each for each in characters if not each.encode(script, "ignore")} == set()
    assert [term for term in foreign_terms.split() if term in text] == []
    assert set(re.findall("[A-Za-z]*[a-z]{2,}[A-Z]*", text)) <= NAMES_OF_KEYS | NAMES_OF_PRODUCTS


@pytest.mark.parametrize("language", ["zh-HK", "zh-TW", "zh-CN"])
def test_a_hint_to_pass_says_how_many_of_the_highest_cards_a_play_would_spend(language):
    texts = GNUTranslations(BytesIO(compiled_catalogue(language)))
    one = "Your highest cards are {cards}, and {worse} spends one of them."
    reason = texts.ngettext(one, "", 1).format(cards="J♦ J♠ A♣", worse="J♦", n=1)
    assert re.search("其中 1 [張张]", reason)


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
    assert english <= {"Big", "Two", "English", *NAMES_OF_KEYS}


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
