"""Finishing, the evening's standings and payments, sending them, and the record."""

from collections import Counter

import pytest

from bigtwo.game.match_view import Stage
from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.storage.backup import Backup
from bigtwo.storage.evenings import EVENINGS
from bigtwo.storage.record import read_summaries
from bigtwo.ui.evening.chip_value import read_value
from bigtwo.ui.picture import Label
from bigtwo.ui.screens.record.recording import record_end
from support.evenings import Gathering
from support.friends import taps


def open_tonight(viewer):
    viewer.tap("menu")
    viewer.tap("tonight")


def finish(gathering):
    gathering.host.tap("finish")
    gathering.host.tap("confirm")
    gathering.clock.run(1000)


def sent_text(viewer):
    viewer.tap("send-result")
    viewer.tap("send-text")
    viewer.app.close_sheets()
    viewer.device.finish_tasks()
    return viewer.device.clipboard


def section(text, title):
    [part] = [each for each in text.replace("−", "-").split("\n\n") if each.startswith(title)]
    return dict(line.split("  ") for line in part.splitlines()[1:] if "  " in line)


def summaries(viewer):
    found = []

    async def read():
        found.extend(await read_summaries(viewer.device))

    viewer.device.finish_tasks()
    viewer.device.spawn(read())
    viewer.device.finish_tasks()
    return found


def test_the_host_finishes_at_a_rounds_end_and_the_payments_cancel_the_debts():
    five = Gathering(4, rules=HONGKONG).play(3)
    host, mei = five.host, five.guests[0]
    assert not mei.has("finish")
    finish(five)
    assert "Settle up" in host.text and "This device verified every round" in host.text
    assert mei.scene.state == "match-over" and "The host has finished the match." in mei.text
    assert "The host has finished" not in host.text
    mei.tap("tonight")
    assert not mei.has("chip-value")
    host.tap("chip-value")
    host.tap("chip-amount", text="HK$ 0,5")
    host.tap("save-value")
    five.clock.run(500)
    text = sent_text(host)
    assert text == sent_text(mei) and "Settle up · 0.50 a chip" in text and "You" not in text
    paid = Counter()
    for debt, amount in section(text, "Settle up").items():
        payer, payee = debt.split(" pays ")
        paid.update({payer: -float(amount), payee: float(amount)})
    totals = section(text, "Chips")
    assert len(totals) == 5 and all(paid[name] == int(totals[name]) / 2 for name in totals)
    mei.tap("play-on")
    assert mei.scene.state == "match-over"


def test_a_guest_can_still_settle_up_after_the_host_has_closed_the_table():
    two = Gathering(rules=HONGKONG).play(1)
    host, mei = two.everyone
    finish(two)
    text = sent_text(host)
    taps(host, "leave-table", "confirm")
    two.wait()
    assert not any(map(mei.has, ("start", "next", "reactions")))
    mei.tap("tonight")
    assert sent_text(mei) == text and not mei.has("play-on")
    assert len(EVENINGS.all(host.device.store)) == 1


def test_a_finish_that_comes_too_late_says_so():
    two = Gathering().play(1)
    host, mei = two.everyone
    host.tap("next")
    host.tap("finish")
    mei.tap("next")
    two.clock.run(500)
    host.tap("confirm")
    assert len(host.hand) == 13 and "You can finish when it ends" in host.text


def test_chips_and_points_stay_apart_and_machines_are_owed_nothing():
    two = Gathering(rules=HONGKONG).play(2)
    host, session = two.host, two.host.session
    chips = sorted(host.match_view.totals)
    session.finish()
    session.set_terms(session.match_view.next_terms._replace(rules=CLASSIC.to_code()))
    two.clock.run(500)
    two.next_round()
    two.finish_round()
    points = sorted(host.match_view.totals)
    open_tonight(host)
    text = sent_text(host)
    assert sorted(map(int, section(text, "Chips").values())) == chips
    assert list(map(int, section(text, "Points").values())) == points
    assert section(text, "Settle up").keys() <= {"Mei pays Dragon", "Dragon pays Mei"}
    assert "3 rounds" in text and "Only chips that passed between people are owed." in text


def test_points_go_by_the_round_when_some_sat_out_and_nothing_is_settled():
    host = Gathering(4).play(2).host
    open_tonight(host)
    averages = [float(it) for it in section(sent_text(host), "Points per round").values()]
    assert averages == sorted(each.per_round for each in host.match_view.standings)
    assert "Settle up" not in host.text


def test_the_picture_has_every_line_of_the_standings_inside_it():
    host = Gathering(4, rules=HONGKONG).play(2).host
    open_tonight(host)
    text = sent_text(host)
    host.tap("send-result")
    host.tap("send-picture")
    host.device.finish_tasks()
    picture = host.device.picture
    labels = {each.text.replace("−", "-") for each in picture.shapes if isinstance(each, Label)}
    for title in ("Chips", "Settle up"):
        assert {part for line in section(text, title).items() for part in line} <= labels
    assert all(0 <= it.x < picture.width and 0 <= it.y < picture.height for it in picture.shapes)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *(
            (each, 50)
            for each in ("0.5", ".50", "0,50", " $0.50 ", "０．５", "0。5", "0.5元", "NT$ .5")
        ),
        *((each, 100_000) for each in ("1000", "1,000", "1 000", "1,000.00", "PHP 1000", "1000.")),
        ("", 0),
        ("0", 0),
    ],
)
def test_a_value_is_read_as_people_type_it(typed, value):
    assert read_value(typed) == value


@pytest.mark.parametrize(
    "typed", ["-1", "1.000", "0,125", "1e3", "$", "abc", "50c", "5k", "5 cents", "1.2.3", "9" * 9]
)
def test_a_value_that_could_mean_something_else_is_refused(typed):
    with pytest.raises(ValueError, match="at most"):
        read_value(typed)


def test_a_refused_value_changes_nothing_and_says_why():
    host = Gathering(rules=HONGKONG, chip_value=200).play(1).host
    open_tonight(host)
    host.tap("chip-value")
    host.tap("chip-amount", text="0.125")
    host.tap("save-value")
    assert "at most two decimals" in host.text and host.match_view.next_terms.chip_value == 200
    host.tap("usual-value", 0)
    assert host.match_view.next_terms.chip_value == 0


def test_the_evening_and_the_matchs_end_go_into_each_record():
    five = Gathering(4, rules=HONGKONG).play(2)
    for each in five.everyone:
        assert [it.won for it in summaries(each)] == [None]
    finish(five)
    text = sent_text(five.host)
    for each in five.everyone:
        assert [it.won for it in summaries(each)] == [
            each.match_view.me == each.match_view.champion
        ]
        each.app.go("#record")
        [row] = each.find(data_action="evening")
        each.tap("evening", row["data-value"])
        assert sent_text(each) == text


def test_an_evening_travels_in_a_backup_and_the_longer_copy_wins():
    two = Gathering(rules=HONGKONG).play(1)
    store = two.host.device.store
    [early] = EVENINGS.all(store)
    two.next_round()
    two.finish_round()
    [late] = EVENINGS.all(store)
    backup, read = Backup(), Backup()
    backup.items["evening"] = [early, late, late._replace(players=late.players[1:])]
    list(read.read("\n".join(backup.lines()).encode()))
    assert (read.items["evening"], read.unknown) == ([early, late], 1)
    assert not EVENINGS.merge_in(store, early)


def test_a_match_that_is_finished_in_a_tie_is_won_by_nobody():
    two = Gathering(seats=2, rules=HONGKONG).play(1)
    level = tuple(each._replace(total=0) for each in two.host.match_view.board.match)
    for each in two.everyone:
        match = each.match_view
        board = match.board._replace(match=level)
        record_end(each.app, match._replace(stage=Stage.MATCH_OVER, board=board))
        assert [(it.won, it.match.tied) for it in summaries(each)] == [(False, True)]
        each.app.go("#record")
        each.device.finish_tasks()
        assert "Tied" in each.control("match").text


def test_a_hand_that_a_friend_finishes_counts_for_its_owner_alone():
    three = Gathering(seats=2, rules=HONGKONG)
    host, mei, ken = *three.everyone, three.arrive()
    mei.radio.online = False
    three.play_until(lambda: host.match_view.position.turn == mei.match_view.seat, without=[mei])
    three.wait(15_000)
    assert "Waiting for Mei" in ken.text and "thinking" not in ken.text
    host.tap("remedies", mei.match_view.me)
    host.tap("give-hand", host.find(data_action="give-hand")[0]["data-value"])
    assert "Mei is watching" not in host.text
    mei.radio.online = True
    three.wait(5000)
    three.finish_round()
    [kept] = summaries(mei)
    assert summaries(ken) == [] and kept.totals[kept.match.seat] == -host.match_view.totals[0] < 0
    assert "your chips" in mei.text and "your chips" not in ken.text
