from dataclasses import replace

import pytest

from bigtwo.game.deal_link import read_deal
from bigtwo.game.terms import Mode, Terms
from bigtwo.net.invitations import Invitation, Preview
from bigtwo.rules import HONGKONG
from bigtwo.rules.cards import NAMES, cards_in
from support.learning import follow_hints, play_as
from support.litter import LITTER
from support.screens import FakeDevice, Person, link_to

INVITATION = Invitation(
    "ab" * 8, "cd" * 16, Preview(Mode.FRIEND, Terms(HONGKONG.to_code(), "easy", True))
)


def opened(text):
    person = Person()
    person.tap("open-deal")
    person.tap("code", text=text)
    person.tap("open")
    return person


def shared(person):
    person.tap("share-deal")
    person.tap("send")
    assert person.scene.toast
    person.tap("close-sheet")
    return person.device.clipboard


def test_a_link_gives_someone_else_the_same_cards_rules_and_opening():
    sender = Person("#solo", rules=replace(HONGKONG, winner_leads=True, bombs=True), level="easy")
    sender.finish_round()
    sender.tap("next")
    sender.finish_round()
    friend = Person(shared(sender).removeprefix(FakeDevice.site), FakeDevice(5))
    assert friend.match_view.position == sender.match_view.revealed.rewound().position
    assert friend.match_view.level == "easy"
    friend.finish_round()
    assert friend.match_view.revealed.dealt == sender.match_view.revealed.dealt
    assert [e.text for e in friend.elements if e.tag == "dt"] == ["You", "Sender", "Expert"]


def test_a_link_claims_only_the_senders_own_first_result():
    def claim(person, seat):
        person.tap("share-deal")
        person.tap("seat", seat)
        [link] = person.find(data_deal=None)
        person.tap("close-sheet")
        return read_deal(link["data-deal"], HONGKONG, "easy").score

    person = Person("#solo")
    person.finish_round()
    assert [claim(person, 0), claim(person, 1)] == [person.match_view.totals[0], None]
    person.app.go("#daily")
    person.finish_round()
    first = person.match_view.totals[0]
    person.tap("next")
    play_as(person, "hard")
    second = person.match_view.totals[0]
    person.tap("review")
    assert claim(person, 0) == first != second


def test_following_every_hint_scores_what_expert_is_shown_to():
    person = Person("#daily")
    follow_hints(person)
    own, expert = (e.text for e in person.elements if e.tag == "dd")
    assert own == expert


def test_the_code_of_a_fair_deal_deals_the_same_hands():
    person = Person("#solo")
    person.finish_round()
    table = person.match_view
    person.app.go("")
    person.tap("open-deal")
    person.tap("code", text=f" {table.report.deal.upper()}\n")
    person.tap("open")
    assert person.hand == [NAMES[card] for card in cards_in(table.revealed.dealt[0])]


def test_the_daily_deal_is_the_same_for_everyone_and_changes_with_the_date():
    tomorrow = FakeDevice()
    tomorrow.today = lambda: "2027-01-05"
    ours, theirs = Person("#daily"), Person("#daily", FakeDevice(9), rules=HONGKONG, level="easy")
    assert ours.match_view == theirs.match_view
    assert Person("#daily", tomorrow).hand != ours.hand


def test_a_deal_resumes_after_a_reload_and_leaves_the_solo_match_alone():
    person = Person("#solo")
    save = person.device.store.data["match/solo"]
    person.app.go("#daily")
    person.wait("turn")
    person.move()
    person.wait("turn")
    table = person.match_view
    assert person.reloaded().match_view == table
    assert person.device.store.data["match/solo"] == save


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda link: link[:-9], "cut short"), (lambda link: link.replace("d2-", "d3-"), "newer")],
)
def test_a_bad_link_names_its_cause(spoil, cause):
    person = Person(spoil(link_to("3D")))
    assert person.scene.state == "menu"
    assert cause in person.text


@pytest.mark.parametrize("litter", LITTER)
@pytest.mark.parametrize("address", [link_to("3D"), "#daily", f"#{INVITATION.fragment()}"])
def test_any_pasted_link_opens_as_the_clean_one_does(address, litter):
    assert opened(litter(FakeDevice.site + address)).device.fragment == address


def test_an_invitation_opens_without_its_site():
    assert opened(INVITATION.fragment()).device.fragment == f"#{INVITATION.fragment()}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (INVITATION.fragment()[:-9], "cut short"),
        ("REPLY-1-ABBA", "That is a reply"),
        ("see you at 7", "no link or deal code"),
        ("x" * 1_000_000, "over 10,000 characters"),
    ],
    ids=["cut", "reply", "nothing", "long"],
)
def test_pasted_text_that_opens_nothing_names_its_cause(text, cause):
    assert cause in opened(text).text
