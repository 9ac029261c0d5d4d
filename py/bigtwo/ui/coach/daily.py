"""A daily deal's first result: Expert's beside it, and a line to share."""

from datetime import date
from typing import Final

from bigtwo.ai.coach.play_outs import play_out
from bigtwo.ai.review import Steps
from bigtwo.game.deal_link import Deal
from bigtwo.storage.grades import GradedRound, Mark, grade_of
from bigtwo.storage.streak import Dailies
from bigtwo.ui.app import App
from bigtwo.ui.coach.tiles import moment_of
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.sending import copy
from bigtwo.ui.words.dates import day_name

SQUARES: Final = {Mark.GOOD: "🟩", Mark.MISTAKE: "🟨", Mark.BLUNDER: "🟥", Mark.HINTED: "💡"}


def experts_score(deal: Deal) -> Steps[int]:
    """With the player's cards, against the same machines."""
    levels = ["expert" if seat == deal.seat else deal.level for seat in range(len(deal.hands))]
    last = deal.start()
    for played in play_out(deal.start(), levels):
        last = played
        yield
    return last.changes()[deal.seat]


def first_grade(app: App, day: date) -> GradedRound | None:
    deal = Deal.daily(str(day))
    return grade_of(app.device.store, deal.start(), deal.seat)


def line_to_share(app: App, day: date) -> str:
    """It names no card and no score, since even a score tells whether the hand can be won."""
    graded, dailies = first_grade(app, day), Dailies(app.device.store, moment_of(app.device))
    parts = [_("Big Two, daily deal of {date}", date=day_name(day))]
    if graded and graded.marks:
        parts.append("".join(SQUARES[Mark(mark)] for mark in graded.marks))
    if graded and graded.marks and Mark.HINTED not in graded.marks:
        parts.append(_("Play quality {quality}", quality=graded.quality))
    if dailies.streak > 1 and day == max(dailies.finished):
        parts.append("🔥 " + ngettext("{n} day in a row", "{n} days in a row", dailies.streak))
    return " · ".join(parts)


def share_daily(app: App, day: date) -> None:
    line, link = line_to_share(app, day), f"{app.device.site}#daily"

    async def work() -> None:
        if not await app.device.share(line, link):
            copy(app, f"{line}\n{link}")

    app.device.spawn(work())
