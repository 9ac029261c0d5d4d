"""The game without the tricks that speed its start."""

import pytest

from builder.pyodide import asset
from builder.runtime.tricks import ALL_TRICKS, STOCK, Trick
from builder.site import make_site
from builder.tools import NODE_MODULES
from support import playing

WHEEL = """
from bigtwo.web.load import install_wheel
import pyscript
[(await install_wheel("segno")).make("1").designator, pyscript.config["type"]]
"""


def test_a_round_is_played_on_the_stock_runtime(phone, site, tmp_path):
    site.folder = make_site(tmp_path, STOCK)
    stock = NODE_MODULES / "pyodide"
    for served, name in (("wasm", "wasm"), ("js", "mjs")):
        content = asset(site.folder, f"pyodide.asm.{served}").read_bytes()
        assert content == (stock / f"pyodide.asm.{name}").read_bytes()
    phone.open("#solo")
    playing.hurry(phone)
    assert playing.finish_round(phone) in ("round-over", "match-over")
    assert phone.python(WHEEL) == ["M1", "py"]
    assert phone.python("'一'.encode('big5').hex()") == "a440"
    assert phone.python("import pyscript; pyscript.__file__").endswith(".py")


@pytest.mark.rebuilds
@pytest.mark.parametrize("trick", list(Trick))
def test_each_trick_can_be_left_out_alone(phone, site, built_site, tmp_path, trick):
    site.folder = make_site(tmp_path, ALL_TRICKS - {trick})
    assert (site.folder / "sw.js").read_bytes() != (built_site / "sw.js").read_bytes()
    phone.open("#solo")
    assert len(playing.hand(phone)) == 13
