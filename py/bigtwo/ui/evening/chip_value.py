"""What a chip is worth, in hundredths of whatever currency the table has in mind."""

import re
import unicodedata
from collections.abc import Callable
from typing import Final

from bigtwo.game.terms import MAX_CHIP_VALUE
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, button, control, el
from bigtwo.ui.widgets import choices

USUAL_VALUES: Final = (10, 50, 100, 200, 500)
LONGEST_ENTRY: Final = 24
# A currency's sign or name may stand at either end, but not a word that changes the amount.
_CURRENCY: Final = r"(?:[a-z]{0,3} ?[$€£¥₱₩₹]|(?!cen|mil)[a-z]{3}|rm|元|圓|圆|蚊|塊|块)?"
_WHOLE: Final = r"[0-9]*|[1-9][0-9]{0,2}(?:[, ][0-9]{3})+"
_AMOUNT: Final = rf"{_CURRENCY} ?({_WHOLE})(?:[.,。]([0-9]{{0,2}}))? ?{_CURRENCY}"


def money(hundredths: int) -> str:
    return f"{hundredths // 100:,}.{hundredths % 100:02}"


def read_value(typed: str) -> int:
    """Raises ValueError, with words for the player."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    found = re.fullmatch(_AMOUNT, text) if len(text) <= LONGEST_ENTRY else None
    if found is None or (text and not any(found.groups())):
        raise ValueError(_("Type an amount with at most two decimals, such as 0.50."))
    whole, decimals = re.sub("[, ]", "", found[1]), found[2] or ""
    value = int(whole or 0) * 100 + int(decimals.ljust(2, "0"))
    if value > MAX_CHIP_VALUE:
        raise ValueError(_("A chip can be worth at most {value}.", value=money(MAX_CHIP_VALUE)))
    return value


class ValueSheet:
    """Nothing changes until a whole, valid amount is chosen."""

    def __init__(self, app: App, value: int, choose: Callable[[int], None]) -> None:
        self._app, self._value, self._choose = app, value, choose
        self._typed, self._problem = money(value) if value else "", ""

    def open(self) -> None:
        self._app.open_sheet(Phrase("The value of a chip"), self._draw)

    def _draw(self) -> Child:
        usual = {0: _("In chips")} | {each: money(each) for each in USUAL_VALUES}
        field = control(
            "input",
            "chip-amount",
            self._type,
            type="text",
            inputmode="decimal",
            value=self._typed,
            maxlength=LONGEST_ENTRY,
            autocomplete="off",
        )
        return (
            choices("usual-value", _("Settle at"), usual, self._value, self._take),
            el("label.field", el("span", _("Or another amount")), field),
            self._problem and el("p.problem", self._problem, role="alert"),
            el("p.quiet", _("The game only does the sums. No money moves through it.")),
            button("save-value", self._save, _("Save"), look="button.primary", key="Enter"),
        )

    def _type(self, text: str) -> None:
        self._typed, self._problem = text, ""

    def _save(self) -> None:
        try:
            self._take(read_value(self._typed))
        except ValueError as problem:
            self._problem = str(problem)

    def _take(self, value: int) -> None:
        self._app.close_sheet()
        self._choose(value)
