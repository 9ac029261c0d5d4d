"""The preset that a first visit picks."""

import re
from collections.abc import Iterable
from typing import Final

_BY_REGION: Final = {"hk": "canton", "mo": "canton", "tw": "taiwan", "ph": "philippines"}
_BY_LANGUAGE: Final = {
    "yue": "canton",
    **dict.fromkeys(("fil", "tl", "ceb", "ilo", "hil", "war", "pam", "pag", "bik"), "philippines"),
}
# The start of a BCP 47 tag: a language (Cantonese is also zh-yue), any script, and any region.
_TAG: Final = r"(?:zh-(?=yue))?([a-z]*)(?:-[a-z]{4}\b)?(?:-([a-z]{2})\b)?"


def preset_for_languages(tags: Iterable[str]) -> str:
    """The preset of the first of a browser's languages that has one, or else `classic`."""
    for tag in tags:
        language, region = re.findall(_TAG, tag.strip().lower().replace("_", "-"))[0]
        if preset := _BY_LANGUAGE.get(language) or _BY_REGION.get(region):
            return preset
    return "classic"
