"""Links and codes as they come out of chat apps, e-mail and redirectors."""

import re
import unicodedata
from urllib.parse import unquote


def unescaped(text: str) -> str:
    """In lower case, without percent escapes, wide letters, fancy dashes or invisible marks."""
    text = unicodedata.normalize("NFKC", unquote(re.sub("%(25)+", "%", text)))
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    return "".join(filter(str.isprintable, " ".join(text.split()))).lower()


def squeezed(text: str) -> str:
    """The same without the spaces, quotation marks and emphasis that wrapping a link leaves."""
    return re.sub(r"[^!-~]|[>*_`=]", "", unescaped(text))
