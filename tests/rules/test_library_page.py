import doctest

from builder.tools import ROOT


def test_the_examples_run():
    page = str(ROOT / "docs" / "library.md")
    results = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)
