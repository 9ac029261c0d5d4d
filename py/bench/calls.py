"""Times calls of the library. `library` runs this file in CPython, and its text in the page."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from bigtwo import View, settle
from bigtwo.game.deal import hands_of
from bigtwo.game.deal_link import Deal, read_deal
from bigtwo.game.terms import Mode, Terms
from bigtwo.net.invitations import Invitation, Preview
from bigtwo.rules import CLASSIC
from bigtwo.storage.backup import Backup

HAND = "3C 4D 5D 6D 7D 8C 9C 10H JH QS KS AS 2S"
ONE_SUIT = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2S"
# The other three hold these, and play one after another while this player passes.
THEIRS = "3D 3H 3S 4C 4H 4S 5C 5H 5S 6C 6H 6S 7C 7H 7S 8D 8H 8S 9D 9H 9S 10D 10C 10S"


def time_calls(records: list[str]) -> dict[str, list[float]]:
    """Milliseconds for a call of each job on a usual input, and on one ten times as large."""
    cards = THEIRS.split()
    turns = [turn for at in range(0, 24, 3) for turn in [*cards[at : at + 3], "pass"]][:-1]
    view = View.parse(CLASSIC, HAND, ["3D"])
    leads = [
        view._replace(position=view.position.opening(CLASSIC, view.seat, free_lead=True), hand=hand)
        for hand in (view.hand, View.parse(CLASSIC, ONE_SUIT, ["3D"]).hand)
    ]
    terms = Terms(CLASSIC.to_code(), "hard", hints=True)
    invitation = Invitation("ab" * 8, "cd" * 16, Preview(Mode.FRIEND, terms)).fragment()
    deal = "#deal/" + Deal.daily("2027-01-01").to_code()
    jobs: dict[str, list[Callable[[], object]]] = {
        "`View.parse`, 3 / 31 turns": [
            partial(View.parse, "classic", HAND, turns[:count]) for count in (3, 31)
        ],
        "`legal_plays` on a lead, mixed / one suit": [lead.legal_plays for lead in leads],
        "`settle`": [partial(settle, "hongkong", [0, 3, 8, 13])],
        "A fair shuffle": [partial(hands_of, "code")],
        "An invitation in 150 / 1,500 characters": [
            partial(Invitation.parse, _in_chat(invitation, size)) for size in (150, 1500)
        ],
        "A deal link in 150 / 1,500 characters": [
            partial(read_deal, _in_chat(deal, size), CLASSIC, "hard") for size in (150, 1500)
        ],
        "Checking a backup of 10 / 100 matches": [partial(_read, text) for text in records],
    }
    return {name: [_mean_time(call) for call in calls] for name, calls in jobs.items()}


def _in_chat(fragment: str, size: int) -> str:
    return f"{'Come and play! ' * 100}https://example.org/{fragment} "[-size:]


def _read(record: str) -> None:
    for _ in Backup().read(record.encode()):
        pass


def _mean_time(call: Callable[[], object]) -> float:
    started, count = perf_counter(), 0
    while (taken := perf_counter() - started) < 0.2:
        call()
        count += 1
    return 1000 * taken / count
