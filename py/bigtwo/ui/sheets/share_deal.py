"""The sheet that sends a finished round's cards to someone else."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.deal_link import Deal
from bigtwo.game.match_view import MatchView
from bigtwo.storage.deals import played_deal
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.sending import copy, share
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.widgets import choices


def _own_score(app: App, match: MatchView, deal: Deal) -> int | None:
    """A link claims only what its sender scored alone, at their first try with those cards."""
    if match.is_practice:
        first = played_deal(app.device.store, deal).first
        return first.score if first else None
    is_own = deal.seat == match.seat and not match.stood_in
    return match.revealed.changes()[deal.seat] if is_own and match.revealed else None


def open_sharing(app: App, match: MatchView) -> None:
    finished, seat = match.revealed, match.seat or 0
    if finished is None:
        return

    def choose(chosen: int) -> None:
        nonlocal seat
        seat = chosen

    def draw() -> Iterator[Child]:
        deal = Deal.of(finished, seat, match.level)
        deal = deal._replace(score=_own_score(app, match, deal))
        link = f"{app.device.site}#deal/{deal.to_code()}"
        seats = range(len(deal.hands))
        names: dict[int, Child] = {each: el("bdi", name_of(match, each)) for each in seats}
        yield el(
            "p",
            _(
                "Whoever opens this link gets the same cards and rules, against machines, and "
                "sees how they compare with your first result and with Expert."
            )
            if deal.score is not None
            else _(
                "Whoever opens this link gets these cards and rules, against machines, and "
                "sees how they compare with Expert."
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
