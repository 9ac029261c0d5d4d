"""Adds each finished round to the player's record, and Expert's grade once that is known."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules.replay import Round
from bigtwo.storage.record import Match, PastRound, add_round, entries_for
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _


def record_round(app: App, view: MatchView) -> None:
    if view.revealed and view.seat is not None:
        match, past = entries_for(view, view.revealed, view.seat, app.device.now())
        app.device.spawn(_record(app, match, past, view.revealed, not view.stood_in))


async def _record(
    app: App, match: Match, past: PastRound, finished: Round, is_own_play: bool
) -> None:
    async def grade() -> None:
        quality = await lazy.grade_round(app, finished, past.seat, is_own_play)
        if is_added:
            await _add(app, match, past._replace(quality=quality))

    is_added = await _add(app, match, past)
    app.expert.when_ready(lambda loaded: app.device.spawn(grade()) if loaded else None)
    if is_added and past.number == 2:  # Not after a single round, since Firefox asks the player.
        app.device.keep_storage()


async def _add(app: App, match: Match, past: PastRound) -> bool:
    try:
        await add_round(app.device, match, past)
    except OSError:
        app.toast(_("This round could not be added to your record: storage is full or blocked."))
        return False
    app.storage_changed()
    return True
