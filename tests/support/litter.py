"""What chat apps, e-mail and people do to a link."""

import textwrap
from urllib.parse import quote

LITTER = [
    lambda text: text,
    lambda text: f"Join me for Big Two: {text}. See you at 7",
    lambda text: f"<{text}>",
    lambda text: f"「{text}」快啲嚟",
    lambda text: f"*_{text}_*",
    lambda text: f"{text}?utm_source=chat&fbclid=AB23",
    lambda text: f"https://l.example.test/?u={quote(quote(text, safe=''))}&h=AT",
    lambda text: "\ufeff" + "\r\n> ".join(textwrap.wrap(text, 23)),
    lambda text: "\u200b".join(textwrap.wrap(text, 9)).lower(),
    lambda text: text.replace("-", "\u2011"),
    lambda text: "".join(chr(ord(letter) + 0xFEE0) for letter in text),
    lambda text: f"{text[:-9]}… {text}",
]
