"""Extracting texts for translation, and finding translations that would not do."""

import pytest

from builder import messages

SOURCE = """
_("{name} plays {cards}", name=_("Tiger"), cards=f"{pgettext('play', 'Pass')}!")
ngettext("a card", "{n} cards", count)
Phrase("Pass"), Phrase("Hand", "cards"), Plural("a round", "{n} rounds")
"""
GOOD = {
    "{name} plays {cards}": "{name}出{cards}",
    "Tiger": "虎",
    "Pass": "過",
    "Hand": "手牌",
    "a card": ("{n} 張",),
    "a round": ("{n} 局",),
}


@pytest.fixture
def template(tmp_path):
    (tmp_path / "screen.py").write_text(SOURCE)
    return messages.extract(tmp_path)


def translated(folder, template, translations):
    path = folder / "zh-HK.po"
    messages.update(path, template)
    catalogue = messages.read(path)
    for message in list(catalogue)[1:]:
        message.string = translations[messages.forms(message.id)[0]]
    messages.write(path, catalogue)
    return path


def test_every_marker_is_found_even_inside_another(template):
    assert {(message.id, message.context) for message in template if message.id} == {
        ("{name} plays {cards}", None),
        ("Tiger", None),
        ("Pass", "play"),
        ("Pass", None),
        ("Hand", "cards"),
        (("a card", "{n} cards"), None),
        (("a round", "{n} rounds"), None),
    }


def test_updating_a_complete_catalogue_changes_nothing(tmp_path, template):
    path = translated(tmp_path, template, GOOD)
    before = path.read_bytes()
    messages.update(path, template)
    assert (messages.problems(path, template), path.read_bytes()) == ([], before)


@pytest.mark.parametrize(
    ("text", "translation", "problem"),
    [
        ("Tiger", "", "is missing"),
        ("Tiger", "{name}", "needs the fields []"),
        ("Tiger", "虎{", "has a stray brace"),
        ("{name} plays {cards}", "{name}出牌", "needs the fields ['cards', 'name']"),
        ("a card", ("一張",), "needs the fields ['n']"),
    ],
)
def test_a_bad_translation_is_named(tmp_path, template, text, translation, problem):
    path = translated(tmp_path, template, GOOD | {text: translation})
    [line] = messages.problems(path, template)
    assert text in line and line.endswith(problem)


def test_a_text_that_left_the_source_is_reported_and_then_dropped(tmp_path, template):
    path = translated(tmp_path, template, GOOD)
    template.delete("Tiger")
    assert messages.problems(path, template) == ["zh-HK.po: 'Tiger' is unused"]
    messages.update(path, template)
    assert "Tiger" not in path.read_text("utf-8")
