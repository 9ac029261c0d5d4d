"""The sheet that sends a finished round's cards to someone else."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.deal_link import Deal
from bigtwo.game.match_view import MatchView
from bigtwo.rules.cards import SEATS
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import choices


def open_sharing(app: App, match: MatchView) -> None:
    finished, seat = match.revealed, match.seat or 0
    if finished is None:
        return

    def choose(chosen: int) -> None:
        nonlocal seat
        seat = chosen

    def draw() -> Iterator[Child]:
        link = f"{app.device.site}#deal/{Deal.of(finished, seat, match.level).to_code()}"
        names: dict[int, Child] = {each: el("bdi", name_of(match, each)) for each in range(SEATS)}
        yield el(
            "p",
            _(
                "Whoever opens this link gets the same cards and rules, against machines, and "
                "sees how they compare with this result and with Expert."
            ),
        )
        yield choices("seat", _("Whose cards"), names, seat, choose)
        yield el("p.code", link, data_deal=link)
        yield el(
            "div.actions",
            button("copy", partial(copy, app, link), _("Copy")),
            button(
                "send",
                partial(share, app, _("Can you do better with these Big Two cards?"), link),
                _("Send the link"),
                look="button.primary.play",
            ),
        )

    app.open_sheet(Phrase("Share this deal"), draw)
