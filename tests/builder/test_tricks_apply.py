"""The build stops when Pyodide or PyScript has changed under a trick."""

import pytest

from builder.runtime import stdlib, tricks
from builder.tools import write_tree


@pytest.mark.parametrize("trick", list(tricks.RELIES_ON))
def test_a_trick_is_named_if_what_it_relies_on_has_gone(trick, tmp_path, monkeypatch):
    write_tree(tmp_path, dict.fromkeys(tricks.RELIES_ON[trick], b"rewritten"))
    monkeypatch.setattr(tricks, "NODE_MODULES", tmp_path)
    with pytest.raises(SystemExit, match=f"--without {trick}"):
        tricks.check(frozenset({trick}))


def test_a_standard_library_that_has_changed_is_not_cut(built_site):
    with pytest.raises(SystemExit, match=r"copyreg.*--without small-stdlib"):
        stdlib.check({})
