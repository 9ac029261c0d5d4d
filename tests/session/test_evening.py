"""People, the bench, the clock and changes of terms, on the sessions that screens hold."""

from collections import Counter
from dataclasses import replace

import pytest

from bigtwo.game.match_view import Handover, Stage
from bigtwo.game.people import Presence
from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode, Rotation
from bigtwo.rules import CANTON, CLASSIC, HONGKONG, PAYS
from bigtwo.rules.cards import parse_cards
from bigtwo.session.turn_clock import move_for_the_clock
from support.accounts import check_accounts
from support.cheats import GUEST, MACHINE, at_turn_of, host_of, report_of
from support.network import Party
from support.positions import endgame

ENDLESS = replace(HONGKONG, rounds=0)


def seated(party):
    return [player.id for player in party.host.match_view.players]


def play_round(party):
    party.host.game.deal()
    party.play_until(lambda: party.host.match_view.round_over)
    party.clock.run(500)
    return host_of(party).log


def change_terms(party, **changes):
    party.host.game.set_terms(party.host.match_view.next_terms._replace(**changes))


def test_in_turn_everybody_sits_out_as_often_and_the_totals_follow_them():
    party = Party(places=[None] * 2, rules=ENDLESS, seats=2)
    logs = [play_round(party) for _ in range(6)]
    assert Counter(each for log in logs for each in log.opening.seats) == {0: 4, 1: 4, 2: 4}
    for device in party.devices:
        check_accounts(device.match_view, logs, logs[-1])
        assert device.match_view.checked.verified == 6


@pytest.mark.parametrize("rules", [ENDLESS, replace(CLASSIC, target=999)])
def test_the_biggest_loser_makes_room(rules):
    party = Party(places=[None] * 3, rules=rules, seats=3, rotation=Rotation.LOSER)
    play_round(party)
    table = party.host.match_view
    [waiting], costs = table.bench, [abs(min(it, 0) if rules.chips else it) for it in table.changes]
    play_round(party)
    [loser] = party.host.match_view.bench
    assert costs[table.owners.index(loser.id)] == max(costs) and waiting.id in seated(party)


def test_the_host_arranges_the_seats_and_they_stay_so():
    party = Party(places=[None] * 2, rules=ENDLESS, seats=2, rotation=Rotation.HOST)
    party.host.game.arrange([2, 1])
    for _ in range(2):
        play_round(party)
        assert (seated(party), party.host.match_view.seat, party.host.match_view.hand) == (
            [2, 1],
            None,
            0,
        )


def test_people_keep_their_places_when_the_direction_changes():
    party = Party(places=(0, 1, 3), mode=Mode.TABLE)
    places = party.host.match_view.next_places
    change_terms(party, rules=CANTON.to_code())
    party.deal()
    assert party.host.match_view.next_places == places == (0, 1, -3, 2)
    assert seated(party) == [0, 2, -3, 1]


def test_with_points_and_a_bench_standings_go_by_the_round_and_anyone_ends_the_match():
    party = Party(places=[None] * 2, rules=replace(CLASSIC, target=12), seats=2)
    play_round(party)
    play_round(party)
    assert party.host.match_view.by_average
    while not party.host.match_view.match_over:
        play_round(party)
    standings = party.host.match_view.standings
    averages = [each.total / each.rounds for each in standings]
    assert averages == sorted(averages) and max(each.total for each in standings) >= 12
    assert party.guest.match_view.champion == standings[0].player


def test_new_rules_wait_for_the_next_match_and_chips_stay_apart_from_points():
    party = Party(rules=ENDLESS)
    logs = [play_round(party)]
    change_terms(party, rules=CLASSIC.to_code(), seats=2, hints=False, clock=60)
    logs.append(play_round(party))
    table = party.guest.match_view
    assert (table.rules, len(table.players), table.hints, table.clock) == (ENDLESS, 4, True, 60)

    party.host.game.finish()
    party.clock.run(100)
    assert party.guest.match_view.match_over
    logs.append(play_round(party))
    table = party.guest.match_view
    assert (table.rules, len(table.players), table.hints, table.number) == (CLASSIC, 2, False, 1)
    assert (table.board.matches, table.board.rounds) == (2, 3)
    check_accounts(table, logs, logs[-1])


def test_a_match_cannot_be_finished_in_mid_round():
    party = Party().deal()
    party.host.game.finish()
    assert party.host.match_view.stage is Stage.PLAYING


def test_the_next_deal_comes_when_all_who_sit_in_it_are_ready():
    party = Party(places=[None] * 2, rules=ENDLESS, seats=2)
    play_round(party)
    first, last = (
        it for it in party.devices if it.match_view.me in party.host.match_view.next_places
    )
    first.game.next_round()
    assert first.match_view.player(first.match_view.me).ready
    party.clock.run(5000)
    assert (
        last.match_view.stage is Stage.ROUND_OVER
        and last.match_view.player(first.match_view.me).ready
    )
    last.game.next_round()
    party.clock.run(500)
    assert {device.match_view.number for device in party.devices} == {2}


def test_a_machines_hand_goes_to_a_latecomer_with_its_result_and_every_screen_says_so():
    party = Party().deal()
    machine, late = seated(party)[MACHINE], party.add_guest(name="Late")
    table = party.host.match_view
    assert [[each.name for each in table.takers(seat)] for seat in (MACHINE, GUEST)] == [
        ["Late"],
        [],
    ]
    assert late.match_view.hand == 0
    party.host.game.give_hand(GUEST, late.match_view.me)  # Its player is here.
    party.host.game.give_hand(MACHINE, late.match_view.me)
    party.finish_round()
    for device in party.devices:
        assert device.match_view.handovers == (Handover(machine, late.match_view.me),)
        assert (device.match_view.owners[MACHINE], device.match_view.verdict) == (
            2,
            Verdict.VERIFIED,
        )


def test_a_missing_persons_hand_is_finished_by_another_and_the_result_stays_their_own():
    party = Party().deal()
    helper, missing = party.add_guest(), party.guest.match_view.me
    party.guest.online = False
    party.clock.run_until(lambda: party.host.match_view.players[GUEST].missing)
    party.host.game.give_hand(GUEST, helper.match_view.me)
    party.play_until(lambda: party.host.match_view.round_over, [party.host, helper])
    played = {each.player for each in party.host.match_view.standings}
    assert missing in played and helper.match_view.me not in played


def test_nobody_is_given_a_second_hand_of_one_round():
    party = Party().deal()
    helper, person = party.add_guest(), party.guest.match_view.me
    party.host.game.stand_in(person)
    party.host.game.give_hand(GUEST, helper.match_view.me)
    assert party.host.match_view.takers(MACHINE) == []
    party.host.game.give_hand(MACHINE, person)
    assert party.host.match_view.players[MACHINE].id < 0


def test_a_person_moves_to_a_new_device_with_their_name_hand_and_totals():
    party = Party(rules=ENDLESS)
    play_round(party)
    party.deal()
    old, new = party.guest.match_view, party.add_guest(name="")
    party.host.game.hand_over(old.me, new.game.device)
    party.clock.run(5000)
    table = new.match_view
    assert (table.me, table.player(table.me).name, table.scores) == (old.me, "Mei", old.scores)
    assert table.hand == old.hand and len(table.people) == 2
    assert party.guest.game.closed


def test_a_device_that_becomes_another_player_after_a_round_shows_that_players_cards():
    party = Party(places=[None] * 2, rules=ENDLESS)
    play_round(party)
    old, new = party.guests
    before = old.match_view
    assert before.hand != new.match_view.hand
    party.host.game.hand_over(before.me, new.game.device)
    party.clock.run(5000)
    assert (new.match_view.me, new.match_view.hand) == (before.me, before.hand)


def test_somebody_who_steps_away_is_played_for_and_sits_out_until_they_are_back():
    party = Party(rules=ENDLESS).deal()
    party.guest.game.step_away()
    report = report_of(party)
    assert report.verdict is Verdict.VERIFIED and report.stood_in
    party.deal()
    assert party.guest.match_view.seat is None
    party.guest.game.come_back()
    party.finish_round()
    party.deal()
    assert party.guest.match_view.seat == GUEST


def test_one_guests_flood_of_changes_keeps_nobody_else_out():
    party = Party()
    for number in range(400):
        party.guest.game.rename(f"{number} 鋤大弟鋤大弟鋤大弟鋤大弟")
        party.clock.run(50)
    party.add_guest()
    change_terms(party, clock=30)
    party.deal()
    assert len(party.host.match_view.people) == 3 and party.host.match_view.clock == 30
    party.clock.run(5000)
    assert party.host.match_view.player(1).name.startswith("399")


def test_a_flood_of_leaving_and_coming_back_keeps_nobody_else_out():
    party = Party()
    for _ in range(300):
        for wish in (party.guest.game.leave, party.guest.game.come_back):
            wish()
            party.clock.run(50)
    assert party.add_guest().match_view.player(2).presence is Presence.HERE


def test_the_players_own_device_moves_when_the_clock_runs_out():
    party = Party(clock=10).deal()
    at_turn_of(party, GUEST, can_pass=True)
    moment, turn = party.guest.match_view.moment, host_of(party).log.turn
    party.clock.run(9000)
    assert party.host.match_view.moment == moment and party.host.game.seconds_left in (0, 1, 2)
    party.clock.run(1100)
    log = host_of(party).log
    assert (log.history[turn][1].cards, log.movers[turn]) == (0, party.guest.game.device)
    assert party.guest.game.timed_out == moment
    party.play_until(lambda: party.guest.match_view.verdict, [])
    assert party.guest.match_view.verdict is Verdict.VERIFIED


def test_the_host_does_not_move_for_a_device_whose_clock_has_run_out():
    party = Party(clock=10).deal()
    at_turn_of(party, GUEST)
    party.guest.freeze()
    moment = party.host.match_view.moment
    party.clock.run(60_000)
    assert (party.host.match_view.moment, party.host.game.seconds_left) == (moment, 0)


@pytest.mark.parametrize("rule", [True, PAYS])
def test_the_clock_never_breaks_the_last_card_rule(rule):
    rules, unseen = replace(CLASSIC, last_card=rule), "3C 5C 6C 7C 8C"
    on_a_single = endgame(rules, "4D 9H KS", unseen, counts=(1, 2, 2), pile="6D")
    on_lead = endgame(rules, "4D 9H KS", unseen, counts=(1, 2, 2))
    with_no_danger = endgame(rules, "4D 9H KS", unseen, counts=(2, 1, 2), pile="6D")
    moves = [move_for_the_clock(view) for view in (on_a_single, on_lead, with_no_danger)]
    assert moves == [parse_cards("KS"), parse_cards("KS"), 0]
