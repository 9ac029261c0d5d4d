"""The table with people at it: the bench, results, absences, reactions and the clock."""

import pytest

from bigtwo.game.entries import Move
from bigtwo.game.match_view import Stage
from bigtwo.game.report import Fault, Gap, Report
from bigtwo.net.reactions import PHRASES, PICTURES, Reacted, Reaction
from bigtwo.rules import HONGKONG
from bigtwo.ui.evening.reactions import WORDS
from bigtwo.ui.sheets.fairness import FAULTS, GAPS, verdict_panel
from support.evenings import Gathering
from support.friends import taps
from support.world import first_play

MISSING_AFTER = 15_000


def totals(viewer):
    return {line["data-person"]: int(line["data-total"]) for line in viewer.find(data_person=None)}


def banners(viewer):
    return [each["data-text"] for each in viewer.find(data_notice=None)]


def bubbles(viewer):
    return viewer.find(class_="bubble paper")


def go_missing(gathering, viewer):
    viewer.radio.online = False
    gathering.clock.run(MISSING_AFTER)


def test_the_bench_watches_with_no_cards_and_is_told_that_it_is_next():
    five = Gathering(4)
    [watcher] = [each for each in five.everyone if each.match_view.seat is None]
    assert watcher.hand == [] and "On the bench · in next round" in watcher.text
    name = watcher.match_view.player(watcher.match_view.me).name
    assert f"{name} is watching" in five.host.text
    five.finish_round()
    [resting] = [
        each for each in five.everyone if each.match_view.me not in each.match_view.next_places
    ]
    assert "You are in next" in watcher.text and "You sit out the next round" in resting.text
    assert all(
        f"In next: {name}" in it.text for it in five.everyone if it not in (watcher, resting)
    )
    five.next_round()
    assert (len(watcher.hand), resting.hand) == (13, [])
    five.finish_round()
    assert len(totals(five.host)) == 5
    assert all(totals(each) == totals(five.host) for each in five.guests)


def test_each_reads_a_result_at_their_own_pace():
    three = Gathering(2).play(1)
    host, mei, ken = three.everyone
    mei.tap("next")
    assert mei.control("next").text == "Ready"
    three.clock.run(30_000)
    assert {each.scene.state for each in three.everyone} == {"round-over"}
    assert "Waiting for Ken" in host.text and not host.has("deal")
    host.tap("next")
    host.tap("next")
    three.clock.run(1000)
    assert ken.scene.state == "round-over" and "The others are ready" in ken.text
    ken.tap("next")
    three.clock.run(1000)
    assert {each.match_view.number for each in three.everyone} == {2}


def test_the_host_may_deal_and_whoever_was_reading_can_look_again():
    two = Gathering().play(1)
    host, mei = two.everyone
    result = totals(mei)
    host.tap("next")
    assert not mei.has("deal")
    host.tap("deal")
    two.clock.run(1000)
    assert len(mei.hand) == 13
    mei.tap("menu")
    mei.tap("last-result")
    assert totals(mei) == result


@pytest.mark.parametrize(("address", "action"), [("#friend", "deal"), ("#table", "next")])
def test_a_deal_leaves_out_whoever_is_missing(address, action):
    three = Gathering(2, address=address).play(1)
    host, mei, ken = three.everyone
    go_missing(three, ken)
    assert "Missing: Ken" in host.text
    if address == "#friend":
        host.tap("next")
    host.tap(action)
    three.clock.run(1000)
    assert len(mei.hand) == 13 and ken.match_view.me not in host.match_view.owners


def test_no_button_changes_while_a_friend_is_away_at_a_matchs_end():
    two = Gathering().play(1)
    two.host.session.finish()
    before = [(each["data-action"], each.text) for each in two.host.find(data_action=None)]
    go_missing(two, two.guests[0])
    assert [(each["data-action"], each.text) for each in two.host.find(data_action=None)] == before
    two.host.tap("set-up")
    assert two.host.has("preset")


def test_a_move_shows_as_on_its_way_while_the_host_sleeps():
    two = Gathering()
    host, mei = two.everyone
    two.play_to_the_turn_of(mei)
    host.radio.freeze()
    mei.move()
    two.clock.run(3000)
    assert "Your move is on its way" in mei.text
    host.radio.thaw()
    two.clock.run(3000)
    assert "on its way" not in mei.text


@pytest.mark.parametrize("elsewhere", ["review", "sheet", "home"])
def test_a_player_is_told_of_their_turn_anywhere_and_one_tap_returns(elsewhere):
    two = Gathering().play(1)
    host, mei = two.everyone
    if elsewhere == "home":
        mei.app.go("")
    else:
        mei.tap("review" if elsewhere == "review" else "menu")
    assert not mei.has("call-back")
    host.tap("next")
    two.clock.run(500)
    assert "The others are ready" in mei.control("call-back").text
    host.tap("deal")
    two.play_to_the_turn_of(mei)
    assert "Your turn" in mei.control("call-back").text and mei.scene.title.startswith("Your turn")
    mei.app.handle("call-back")
    two.wait(100)
    assert mei.scene.state == "turn" and len(mei.hand) == 13 and not mei.has("call-back")


def test_a_sheet_that_a_player_opens_in_their_own_turn_does_not_call_them_back():
    two = Gathering()
    two.play_to_the_turn_of(two.host)
    two.host.tap("menu")
    assert not two.host.has("call-back")


def test_a_host_who_is_elsewhere_hears_that_the_table_is_held_up():
    three = Gathering(2)
    host, mei, ken = three.everyone
    three.play_to_the_turn_of(ken)
    for each in (host, mei):
        each.app.go("")
    go_missing(three, ken)
    assert "Ken is missing." in host.control("call-back").text and not mei.has("call-back")


@pytest.mark.parametrize("address", ["#friend", "#table"])
def test_every_way_out_of_a_result_works_for_the_bench_and_the_tablet(address):
    group = Gathering(5, address=address).play(1)
    for viewer in (each for each in group.everyone if each.match_view.seat is None):
        viewer.tap("review")
        assert len(viewer.app.screens) == 2 or viewer.scene.sheet
        viewer.app.back_to(1)
        taps(viewer, "next-players")
        assert "Sue" in viewer.text
        viewer.app.close_sheets()
        taps(viewer, "menu", "last-result", "share-deal")
        assert "#deal/" in viewer.scene.sheet


def test_a_machine_stands_in_until_the_missing_player_is_back():
    three = Gathering(2)
    host, mei, ken = three.everyone
    three.play_to_the_turn_of(ken)
    go_missing(three, ken)
    assert banners(host) == banners(mei) == ["Ken is missing."] and not mei.has("stand-in")
    host.tap("stand-in", ken.match_view.me)
    three.clock.run(1000)
    assert banners(host) == [] and "The game goes on without Ken." in mei.text
    ken.radio.online = True
    three.clock.run_until(lambda: "Ken is back." in mei.text)
    three.clock.run_until(lambda: "A machine played 1 turn in your seat." in ken.text)
    three.finish_round()
    assert ken.find(data_audit="unfinished") and mei.find(data_audit="verified")
    ken.tap("fairness")
    assert ken.find(data_gap="stood-in")


def test_a_host_who_waits_is_asked_again_only_for_another_absence():
    two = Gathering()
    host, mei = two.everyone
    go_missing(two, mei)
    host.tap("wait", mei.match_view.me)
    two.clock.run(30_000)
    assert banners(host) == []
    mei.radio.online = True
    two.clock.run(30_000)
    go_missing(two, mei)
    assert banners(host) == ["Mei is missing."]


def test_a_device_that_is_cut_off_blames_nobody():
    two = Gathering()
    go_missing(two, two.host)
    two.clock.run(30_000)
    assert [each["data-notice"] for each in two.host.find(data_notice=None)] == ["offline"]


def test_a_player_takes_a_break_and_comes_back():
    two = Gathering()
    host, mei = two.everyone
    mei.tap("menu")
    mei.tap("step-away")
    two.clock.run(500)
    assert "Mei is taking a break." in host.text
    assert banners(mei) == ["A machine is playing your hand."]
    two.finish_round(without=[mei])
    assert mei.find(data_audit="verified") and banners(mei) == ["You are taking a break."]
    mei.tap("come-back")
    two.clock.run(500)
    two.next_round()
    assert len(mei.hand) == 13


def test_only_the_hosts_tap_gives_a_newcomer_a_machines_hand_and_every_screen_says_so():
    two = Gathering()
    host, mei = two.everyone
    ken = two.arrive()
    assert "Ken has joined." in mei.text and ken.hand == [] and not mei.has("offer-hand")
    host.tap("offer-hand", ken.match_view.me)
    host.tap("give-hand", host.find(data_action="give-hand")[0]["data-value"])
    two.clock.run(500)
    assert ken.hand and banners(ken)[0].startswith("The host has given you ")
    assert banners(host) == banners(mei) and banners(mei)[0].endswith(" to Ken.")
    two.clock.run(15_000)
    mei.tap("menu")
    mei.tap("fairness")
    assert "'s hand to Ken." in mei.text and banners(ken) == []


def test_a_notice_of_a_hand_ends_with_the_next_deal():
    two = Gathering()
    host, ken = two.host, two.arrive()
    host.tap("offer-hand", ken.match_view.me)
    host.tap("give-hand", host.find(data_action="give-hand")[0]["data-value"])
    two.finish_round()
    host = two.reopen(host)
    two.wait(3000)
    assert banners(host)[0].endswith(" to Ken.")
    two.next_round()
    assert banners(host) == []


def test_a_score_moves_to_a_new_device_and_every_screen_says_so():
    three = Gathering(2).play(1)
    host, mei, ken = three.everyone
    three.next_round()
    go_missing(three, ken)
    phone = three.arrive(name="")
    host.tap("remedies", ken.match_view.me)
    assert host.has("invite-again")
    host.tap("hand-over", phone.match_view.me)
    three.clock.run(1000)
    assert set(phone.hand) == set(ken.hand) and phone.match_view.totals == ken.match_view.totals
    moved = "The host has moved Ken's hand and score to another device."
    assert banners(host) == banners(mei) == [moved]
    assert banners(phone) == ["The host has moved your hand and score to this device."]
    assert "has left" not in mei.text + host.text + phone.text


def test_a_reopened_host_waits_for_its_guests_or_goes_on():
    three = Gathering(2)
    host, mei, ken = three.everyone
    three.play_to_the_turn_of(mei)
    ken.radio.online = False
    host = three.reopen(host)
    assert banners(host) == []
    three.clock.run(MISSING_AFTER)
    assert banners(host) == ["Waiting for Ken, whose device may have moves that this one lost."]
    assert banners(mei) == ["The host is back, and waits to hear from Ken."]
    host.tap("go-on")
    assert banners(host) == ["Ken is missing."]


def forged_move():
    two = Gathering()
    mei, session = two.guests[0], two.host.session
    two.play_to_the_turn_of(mei)
    session.host.dealer.move(Move(first_play(mei.match_view), "forged"))
    session.set_network(session.network)
    two.clock.run(2000)
    return two


def test_a_failed_check_shows_on_both_screens_with_the_same_ways_on():
    host, mei = forged_move().everyone
    assert banners(host) == ["Mei's device has stopped. Round 1 failed its check."]
    host.tap("details")
    for each in (host, mei):
        assert each.find(data_fault="forged")
        ways = [entry["data-action"] for entry in each.find(class_="entry")]
        assert ways == ["play-on", "stand-in", "leave-table"]
    mei.tap("save-log")
    assert "forged" in mei.device.downloads[0] and "alarm" in mei.device.sounds


@pytest.mark.parametrize(("who", "way"), [(1, "play-on"), (1, "stand-in"), (0, "stand-in")])
def test_each_way_on_lets_the_round_end(who, way):
    two = forged_move()
    host, mei = two.everyone
    host.tap("details")
    two.everyone[who].tap(way)
    two.clock.run(5000)
    two.finish_round(without=[mei] * (way == "stand-in"))
    host.app.close_sheets()
    assert host.scene.state == "round-over" and banners(host) == []


def test_a_fork_stops_a_guest_as_unfinished_and_names_the_moves():
    two = Gathering()
    host, mei = two.everyone
    two.play_until(lambda: len(mei.match_view.position.history) >= 12)
    mei.radio.online = False
    two.close(host)
    host.device.store.crash(lose=10)
    host = two.reopen(host)
    two.clock.run(5000)
    host.tap("go-on")
    two.clock.run(MISSING_AFTER)
    host.tap("stand-in", mei.match_view.me)
    two.play_to_the_turn_of(host)
    host.session.play(host.match_view.view.legal_plays()[-1].cards)
    two.clock.run(3000)
    mei.radio.online = True
    two.clock.run_until(lambda: mei.match_view.halted)
    assert mei.find(data_gap="fork") and mei.find(class_="changed-move") and mei.has("play-on")
    assert "could not be fully checked" in mei.text and "failed" not in mei.text


def test_every_finding_has_words_even_in_a_report_full_of_nonsense():
    host = Gathering().host
    assert (set(FAULTS), set(GAPS)) == (set(Fault), set(Gap))
    for finding in [*({"fault": it} for it in Fault), *({"gap": it} for it in Gap)]:
        for seat in (-9, 0, 7):
            report = Report(1, -5, seat=seat, turn=-1, players=(99,), **finding)
            assert "Round 1 " in verdict_panel(host.app, host.match_view, report).html


def react(viewer, reaction):
    if not viewer.has("react"):
        viewer.tap("reactions")
    viewer.tap("react", reaction)
    viewer.device.clock.run(200)


def test_a_reaction_shows_on_every_screen_for_a_while_from_a_seat_or_the_bench():
    five = Gathering(4)
    assert set(WORDS) == {*PICTURES, *PHRASES}
    for sender in five.everyone:
        react(sender, Reaction.WELL_PLAYED)
        assert all([it.text for it in bubbles(each)] == ["Well played!"] for each in five.everyone)
        assert "Well played!" in five.host.scene.spoken
        five.clock.run(4000)
        assert not any(map(bubbles, five.everyone))
    five.finish_round()
    react(five.host, Reaction.CLAP)
    assert all(each.find(class_="art clap") for each in five.everyone)


def test_reactions_are_limited_in_rate_and_easy_to_mute():
    three = Gathering(2)
    host, mei, ken = three.everyone
    ken.tap("reactions")
    ken.tap("mute-reactions")
    for phrase in PHRASES[:4]:
        react(mei, phrase)
    assert "Wait a moment" in mei.text
    assert [each.text for each in bubbles(host)] == [WORDS[PHRASES[2]]()] and not bubbles(ken)


def test_a_reaction_from_nobody_or_for_nobody_is_ignored():
    mei = Gathering().guests[0]
    for by, to in ((99, 1), (None, 1), (-1, 1), (0, 99), (0, None)):
        mei.screen.endpoint.reactions.on_reaction(Reacted(Reaction.NUDGE, by, to))
    assert not bubbles(mei) and "waiting for you" not in mei.text


def test_a_nudge_reaches_whoever_holds_the_table_up():
    two = Gathering()
    host, mei = two.everyone
    two.play_to_the_turn_of(mei)
    mei.tap("reactions")
    assert not mei.has("nudge")
    buzzes = mei.device.vibrations
    host.tap("reactions")
    host.tap("nudge", mei.match_view.me)
    two.clock.run(200)
    assert "Dragon is waiting for you." in mei.text and mei.device.vibrations == buzzes + 1


def test_the_clock_counts_down_on_every_screen_and_says_when_it_has_moved():
    two = Gathering(clock=15, rules=HONGKONG)
    host, mei = two.everyone
    two.play_to_the_turn_of(mei)
    moment = mei.match_view.moment
    two.clock.run(11_000)
    for each in two.everyone:
        [timer] = each.find(role="timer")
        assert timer.text in ("3 s", "4 s", "5 s")
    assert mei.device.sounds[-1] == "last-card" != host.device.sounds[-1]
    two.clock.run(4500)
    assert host.match_view.moment != moment and "Your time ran out" in mei.text
    assert host.match_view.stage is Stage.PLAYING and "Your time" not in host.text


def test_each_reader_sees_a_phrase_in_their_own_language():
    two = Gathering()
    host, mei = two.everyone
    react(host, Reaction.WELL_PLAYED)
    assert [each.text for each in bubbles(host)] == ["Well played!"]
    mei.app.change_settings(language="zh-HK")  # Only now, since all pages here share a catalogue.
    assert [each.text for each in bubbles(mei)] == ["打得好！"]
