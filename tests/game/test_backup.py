import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bigtwo.rules import Rules
from bigtwo.storage.backup import Backup, BadBackupError
from bigtwo.storage.record import merged
from builder.tools import ROOT

FILE = (ROOT / "tests/ui/record-version-1.txt").read_bytes()


def take_in(file):
    """As an import and then a look at each round does. Anything but a refusal is a fault."""
    backup = Backup()
    with suppress(BadBackupError):
        list(backup.read(file))
        for key, match in backup.matches.items():
            assert len(merged(match, [], backup.rounds[key])) <= len(backup.rounds[key]) + 1
            for past in backup.rounds[key]:
                with suppress(ValueError):
                    assert past.replayed(Rules.from_code(match.rules)).position.winner is not None
    return backup


def test_a_file_is_written_as_it_was_read():
    assert list(take_in(FILE).lines()) == FILE.decode().splitlines()


@settings(max_examples=300)
@given(st.integers(0, len(FILE)), st.integers(0, 4), st.binary(max_size=4))
def test_damaged_bytes_are_read_or_refused(place, removed, inserted):
    take_in(FILE[:place] + inserted + FILE[place + removed :])


small = st.integers(-2, 14)
values = st.none() | st.integers() | small | st.text(max_size=8) | st.lists(small, max_size=5)


@settings(max_examples=300)
@given(st.integers(2, 4), st.integers(0, 6), values)
def test_any_value_in_any_field_is_read_or_refused(line, field, value):
    lines = FILE.decode().splitlines()
    kind, record = lines[line].split(" ", 1)
    fields = json.loads(record)
    fields[field] = value
    lines[line] = f"{kind} {json.dumps(fields)}"
    take_in("\n".join(lines).encode())
