"""Normal splits its hand into the fewest plays, spends the cheapest, and keeps sure winners."""

from bigtwo.ai.blocking import blocking
from bigtwo.ai.odds import odds_of
from bigtwo.ai.plan import Planner
from bigtwo.rules import PASS, Play, View


def choose(view: View) -> Play:
    return cheapest(view, Planner(view.hand, view.position.ranking))


def cheapest(view: View, planner: Planner) -> Play:
    position, hand = view.position, view.hand
    odds = odds_of(view)
    legal = blocking(view, view.legal_among(planner.plays))
    plays = [play for play in legal if play.size]
    if not plays:
        return PASS

    def left_after(play: Play) -> list[Play]:
        return planner.split(hand ^ play.cards)

    def price(play: Play) -> tuple[int, bool, int, int]:
        return len(left_after(play)), not odds.answers(play), -play.size, play.strength

    play = min(plays, key=price)
    if PASS not in legal or min(position.counts) <= 3:
        return play
    breaks_plan = len(left_after(play)) > len(left_after(PASS))
    too_soon = not odds.answers(play) and len(left_after(play)) > 5
    return PASS if breaks_plan or too_soon else play
