"""Adds each finished round to the player's record, and Expert's grade once that is known."""

from contextlib import suppress

from bigtwo.game.match_view import MatchView
from bigtwo.game.terms import Mode
from bigtwo.rules.replay import Round
from bigtwo.storage.record import Match, PastRound, Record, add_round, entries_for, match_id
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _


def record_round(app: App, view: MatchView) -> None:
    """It goes into the record of the person for whom it counts, whoever finished the hand."""
    seat = view.scoring_seat
    if view.revealed and seat is not None:
        match, past = entries_for(view, view.revealed, seat, app.device.now())
        is_own_play = seat == view.seat and not view.stood_in
        app.device.spawn(_record(app, _with_outcome(match, view), past, view.revealed, is_own_play))


def record_end(app: App, view: MatchView) -> None:
    """For a match that ends while the player is on the bench, or after its last round."""

    async def work() -> None:
        record = Record()
        with suppress(OSError):  # The player was told when a round could not be added.
            await record.load(app.device, match_id(view))
            for match in list(record.matches.values())[:1]:
                record.add(_with_outcome(match, view), [])
                await app.device.write_archive(record.entries)
                app.storage_changed()

    app.device.spawn(work())


def _with_outcome(match: Match, view: MatchView) -> Match:
    """With people, the last round's seats cannot tell who has won."""
    if not view.match_over or view.mode is Mode.SOLO:
        return match
    if view.champion is not None:
        return match._replace(won=view.champion == view.me)
    merits = {it.player: it.total if view.rules.chips else it.per_round for it in view.standings}
    leads = view.me is not None and merits.get(view.me) == next(iter(merits.values()), 0)
    return match._replace(won=False, tied=leads)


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
