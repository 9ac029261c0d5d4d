import json
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigtwo.storage import backup as module
from bigtwo.storage.backup import HEADING, Backup, BackupProblem, BadBackupError
from bigtwo.storage.record import Record, rules_of
from support.releases import MADE_BY_1_1


def read(text):
    backup = Backup()
    list(backup.read(text if isinstance(text, bytes) else text.encode()))
    return backup


def written(backup):
    return "".join(line + "\n" for line in backup.lines())


OLD = (MADE_BY_1_1 / "export.txt").read_text("utf-8")
NEW = written(read(OLD))


def wrapped(text, **options):
    return "\n".join(textwrap.fill(line, 72, **options) for line in text.splitlines())


def in_mail(text):
    return f"Hi Mum,\n\nhere it is:\n\n{text}\n\n-- \nSent from my phone 📱\nround 2 was fun\n"


RESAVED = {
    "with a byte order mark": lambda text: text.encode("utf-8-sig"),
    "as Notepad's Unicode": lambda text: text.encode("utf-16"),
    "with Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "with blank lines": lambda text: text.replace("\n", " \n\n").strip(),
    "with curly quotes": lambda text: text.replace('["', "[“").replace('"]', "”]"),
    "with unbreakable spaces": lambda text: text.replace(" ", "\xa0"),
    "in a mail": in_mail,
    "in a mail in Windows-1252": lambda text: f"Voilà\n{text}".encode("cp1252"),
    "wrapped at spaces": lambda text: wrapped(text, break_long_words=False, break_on_hyphens=False),
    "in a reply": lambda text: textwrap.indent(in_mail(text), "> "),
}


def test_a_file_of_version_1_opens_whole():
    backup = read(OLD)
    assert [len(rounds) for rounds in backup.rounds.values()] == [1, 2]
    assert [len(texts) for texts in backup.texts.values()] == [1, 1, 0]
    for key, match in backup.matches.items():
        for past in backup.rounds[key]:
            assert past.replayed(rules_of(match.rules)).changes() == past.changes


def test_a_file_is_written_as_it_was_read():
    assert written(read(NEW)) == NEW


@pytest.mark.parametrize("way", RESAVED)
@pytest.mark.parametrize("file", [OLD, NEW], ids=["version 1", "version 2"])
def test_a_file_reads_the_same_however_it_was_saved(file, way):
    resaved, clean = read(RESAVED[way](file)), read(file)
    for backup in (resaved, clean):
        backup.texts["settings"] = [json.dumps(json.loads(*backup.texts["settings"]))]
    assert written(resaved) == written(clean)


@pytest.mark.parametrize("width", range(30, 80, 7))
def test_a_line_may_be_broken_anywhere(width):
    lines = NEW.splitlines()
    pieces = (line[at : at + width] for line in lines for at in range(0, len(line), width))
    assert written(read("\n> ".join(pieces))) == NEW


def test_a_file_that_lacks_any_line_is_refused():
    lines = NEW.splitlines()
    for missing in range(1, len(lines)):
        with pytest.raises(BadBackupError) as refusal:
            read("\n".join(lines[:missing] + lines[missing + 1 :]))
        assert refusal.value.problem is BackupProblem.CUT


def test_a_record_too_large_for_one_file_makes_several_that_each_import(monkeypatch):
    monkeypatch.setattr(module, "PART_BYTES", 700)
    whole = written(read(NEW))
    parts = [read(HEADING + part) for part in whole.split(HEADING)[1:]]
    rounds = [past for part in parts for each in part.rounds.values() for past in each]
    assert len(parts) > 3
    assert rounds == [past for each in read(NEW).rounds.values() for past in each]
    assert read(whole).rounds == read(NEW).rounds


def test_an_item_of_an_unknown_kind_or_a_useless_one_is_counted_and_left_out():
    backup = read(f'{HEADING}2\ntrophy {{"a":1}}\nplayed {{"code":"d2-"}}\nend 2')
    assert (backup.unknown, backup.items) == (2, {})


def take_in(file):
    """As an import and then a look at each round does. Anything but a refusal is a fault."""
    with suppress(BadBackupError):
        backup, record = read(file), Record()
        for key, match in backup.matches.items():
            record.add(match, backup.rounds[key])
            for past in backup.rounds[key]:
                with suppress(ValueError):
                    assert past.replayed(rules_of(match.rules)).position.winner is not None


@settings(max_examples=300)
@given(
    st.sampled_from([OLD, NEW]), st.integers(0, len(NEW)), st.integers(0, 4), st.binary(max_size=4)
)
def test_damaged_bytes_are_read_or_refused(text, place, removed, inserted):
    take_in(text.encode()[:place] + inserted + text.encode()[place + removed :])


small = st.integers(-2, 14)
values = st.none() | st.integers() | small | st.text(max_size=8) | st.lists(small, max_size=5)


@settings(max_examples=300)
@given(st.integers(3, 7), st.integers(0, 12), values)
def test_any_value_in_any_field_is_read_or_refused(line, field, value):
    lines = NEW.splitlines()
    kind, record = lines[line].split(" ", 1)
    fields = json.loads(record)
    fields[list(fields)[field % len(fields)]] = value
    lines[line] = f"{kind} {json.dumps(fields)}"
    take_in("\n".join(lines))
