from bigtwo.game.deal_link import Deal, read_deal
from bigtwo.rules import CLASSIC
from bigtwo.storage.deals import DEALS, Moment, daily_date, played_deal, resumed, save_try
from bigtwo.storage.migration import migrate
from support.releases import made_by_1_1
from support.world import MemoryStore

DAY, NEXT_DAY = "2027-02-28", "2027-03-01"
DAILY = Deal.daily(DAY)


def play(store, deal, choice=0, turns=200, time=1, daily_of=""):
    played = deal.start()
    while played.position.winner is None and len(played.position.history) < turns:
        plays = played.view(played.position.turn).legal_plays()
        played = played.after(plays[choice % len(plays)])
        save_try(store, deal, played, Moment(time, DAY), daily_of)
    return played


def test_each_deal_keeps_its_own_first_result_whoever_sent_it():
    store, other = MemoryStore(), DAILY._replace(seat=1)
    first, others = play(store, DAILY, daily_of=DAY), play(store, other)
    again = play(store, DAILY._replace(score=7), choice=1)
    assert again.changes()[0] != first.changes()[0]
    assert played_deal(store, DAILY).first.score == first.changes()[0]
    assert (resumed(store, DAILY), resumed(store, other)) == (again, others)
    assert sorted(each.date for each in DEALS.all(store)) == ["", DAY]


def test_a_half_played_daily_deal_outlasts_midnight():
    store = MemoryStore()
    assert daily_date(store, NEXT_DAY) == NEXT_DAY
    play(store, DAILY, turns=6, daily_of=DAY)
    assert (daily_date(store, NEXT_DAY), daily_date(store, "2027-03-02")) == (DAY, "2027-03-02")
    play(store, DAILY, daily_of=DAY)
    assert daily_date(store, NEXT_DAY) == NEXT_DAY


def test_of_two_devices_the_earlier_first_result_stands():
    early, late = MemoryStore(), MemoryStore()
    first = play(early, DAILY, time=1)
    play(late, DAILY, choice=1, time=2)
    [from_early], [from_late] = DEALS.all(early), DEALS.all(late)
    assert [DEALS.merge_in(late, from_early) for _ in range(2)] == [True, False]
    assert not DEALS.merge_in(early, from_late)
    assert resumed(early, DAILY) == resumed(late, DAILY) == first


def test_the_deals_of_release_1_1_keep_their_turns_result_and_date():
    made, store = made_by_1_1("solo"), MemoryStore()
    migrate(store, made["host"]["localStorage"])
    daily = played_deal(store, Deal.daily(made["date"]))
    assert (daily.date, daily.first.score) == (made["date"], 6)
    shared = read_deal(made_by_1_1("deal-links")[0]["link"], CLASSIC, "easy")
    assert len(resumed(store, shared).position.history) == 4
