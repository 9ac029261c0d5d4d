"""An evening's result as a text or a picture, to send to the group."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bigtwo.storage.evenings import Evening
from bigtwo.ui.app import App
from bigtwo.ui.evening.reckoning import Reckoning, debt_text, machines_text, reckoning_of
from bigtwo.ui.language import Phrase, _, current_language
from bigtwo.ui.picture import Art, Box, Label, Picture
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.sending import share

WIDTH: Final = 390
MARGIN: Final = 14
LEFT: Final = MARGIN + 14
RIGHT: Final = WIDTH - LEFT
# The page's own colours.
FELT: Final = "#0f4537"
PANEL: Final = "#092c24"
RED: Final = "#c22b1b"
TEXT: Final = "#f6f2e4"
QUIET: Final = "#b5cfc4"
GOLD: Final = "#e8c069"
BY_SIGN: Final = {1: "#8fe0b4", 0: TEXT, -1: "#ff9d8c"}

Shape = Box | Label | Art


def open_sending(app: App, evening: Evening) -> None:
    def draw() -> Child:
        reckoning = reckoning_of(evening)
        date = app.device.date(evening.started, current_language())
        text = as_text(reckoning, date)

        def send_picture() -> None:
            app.device.spawn(app.device.share_picture("big-two.png", as_picture(reckoning, date)))

        return el("p.code.result-text", text), el(
            "div.actions.pinned",
            button("send-text", partial(share, app, text), _("As text"), look="button.play"),
            button("send-picture", send_picture, _("As a picture"), look="button.primary.play"),
        )

    app.open_sheet(Phrase("Send the result"), draw)


def as_text(reckoning: Reckoning, date: str) -> str:
    parts = [[_("Big Two 鋤大弟"), f"{date} · {reckoning.length}"]]
    for title, rows in reckoning.rankings:
        parts.append([title, *(f"{row.who.name}  {row.total}" for row in rows)])
    if reckoning.debts is not None:
        debts = [f"{debt_text(each)}  {each.amount}" for each in reckoning.debts]
        parts.append([_settling_title(reckoning), *debts, *_notes(reckoning)])
    if reckoning.mentions:
        parts.append([_("Highlights"), *(f"{it.names} · {it.feat}" for it in reckoning.mentions)])
    return "\n\n".join("\n".join(lines) for lines in parts)


def as_picture(reckoning: Reckoning, date: str) -> Picture:
    page = _Page()
    page.shapes += [
        Box(MARGIN, 18, 72, 36, RED, 7),
        Label(MARGIN + 36, 37, "鋤大弟", 19, "#fff", 64, bold=True, align="center"),
        Label(MARGIN + 84, 28, date, 16, TEXT, 270, bold=True),
        Label(MARGIN + 84, 47, reckoning.length, 13, QUIET, 270),
    ]
    for title, rows in reckoning.rankings:
        for row, y in zip(rows, page.panel(title, len(rows), 52), strict=True):
            page.shapes += [
                Art(LEFT + 20, y, 40, f"avatar {row.who.face}"),
                *_two_lines(LEFT + 52, y, row.who.name, row.detail, 210),
                Label(RIGHT, y, row.total, 20, BY_SIGN[row.sign], 66, bold=True, align="right"),
            ]
    if reckoning.debts is not None:
        debts, notes = reckoning.debts, list(_notes(reckoning))
        heights = page.panel(_settling_title(reckoning), len(debts) + len(notes), 36)
        for debt, y in zip(debts, heights, strict=False):
            page.shapes += [
                Art(LEFT + 14, y, 28, f"avatar {debt.payer.face}"),
                Art(LEFT + 38, y, 28, f"avatar {debt.payee.face}"),
                Label(LEFT + 62, y, debt_text(debt), 15, TEXT, 190),
                Label(RIGHT, y, debt.amount, 16, TEXT, 76, bold=True, align="right"),
            ]
        for note, y in zip(notes, heights[len(debts) :], strict=True):
            page.shapes.append(Label(LEFT, y, note, 13, QUIET, RIGHT - LEFT))
    if mentions := reckoning.mentions:
        for each, y in zip(mentions, page.panel(_("Highlights"), len(mentions), 44), strict=True):
            page.shapes.append(Art(LEFT + 20, y, 38, each.picture))
            page.shapes += _two_lines(LEFT + 52, y, each.names, each.feat, 280)
    return Picture(WIDTH, page.bottom, (Box(0, 0, WIDTH, page.bottom, FELT), *page.shapes))


class _Page:
    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.bottom = 70

    def panel(self, title: str, rows: int, row_height: int) -> range:
        """Add one at the bottom, and give the middle of each of its rows."""
        top, height = self.bottom, 48 + rows * row_height
        self.shapes.append(Box(MARGIN, top, WIDTH - 2 * MARGIN, height, PANEL, 18))
        self.shapes.append(Label(LEFT, top + 23, title, 14, GOLD, RIGHT - LEFT, bold=True))
        self.bottom += height + MARGIN
        first = top + 38 + row_height // 2
        return range(first, first + rows * row_height, row_height)


def _two_lines(x: int, y: int, first: str, second: str, widest: int) -> list[Shape]:
    return [
        Label(x, y - 9, first, 15, TEXT, widest, bold=True),
        Label(x, y + 10, second, 12, QUIET, widest),
    ]


def _settling_title(reckoning: Reckoning) -> str:
    return f"{_('Settle up')} · {reckoning.value}"


def _notes(reckoning: Reckoning) -> Iterator[str]:
    if not reckoning.debts:
        yield _("Nobody owes anything.")
    if reckoning.has_machines:
        yield machines_text()
