import pytest

from bigtwo.ui.language import ENGLISH, use_language


@pytest.fixture(autouse=True)
def _english():
    yield
    use_language(ENGLISH)
