from bigtwo.ui.screens.review.screen import open_review
from support.screens import FakeDevice, Person


def reviewing(device=None):
    person = Person("#solo", device)
    person.finish_round()
    person.tap("review")
    return person


def number(text):
    return float(text.replace("−", "-"))


def test_it_opens_on_the_costliest_decision_with_all_hands_shown():
    person = reviewing()
    chips = person.find(data_action="decision")
    assert chips[0]["aria-pressed"] == "true"
    decisions = person.app.screens[-1]._decisions
    losses = [decisions[int(chip["data-value"])].loss for chip in chips]
    assert losses == sorted(losses, reverse=True)
    assert len({card["data-shown"] for card in person.find(data_shown=None)}) == 52


def test_a_mistake_names_the_better_play_and_its_worth():
    person = Person("#solo")
    while person.wait("turn", "round-over", "match-over") == "turn":
        person.tap("pass") if person.table.position.pile.size else person.move()
    person.tap("review")
    assert "points more" in person.find(class_="why")[0].text


def test_the_cards_the_play_and_the_luck_add_up_to_the_result():
    *parts, result = (number(e.text) for e in reviewing().elements if e.tag == "dd")
    assert abs(sum(parts) - result) < 0.21


def test_it_steps_through_every_turn_and_stops_at_the_ends():
    person = reviewing()
    turns = len(person.app.screens[0].session.table.position.history)
    for _ in range(turns + 2):
        person.app.handle("key", "ArrowLeft")
    assert f"1/{turns}" in person.text
    for _ in range(turns + 2):
        person.tap("forward")
    assert "the round" in person.text
    assert "aria-disabled" in person.control("retry")


def test_a_second_try_never_touches_the_match():
    person = reviewing()
    stored = dict(person.device.store.data), dict(person.device.archive)
    person.tap("retry")
    assert person.scene.state == "turn"
    person.finish_round()
    assert "First time" in person.text
    person.tap("next")
    person.tap("back")
    assert (person.device.store.data, person.device.archive) == stored
    assert (person.scene.state, person.table.number) == ("round-over", 1)


def test_a_tablet_steps_through_the_round_without_grades():
    person = Person("#solo")
    person.finish_round()
    open_review(person.app, person.table._replace(seat=None))
    person.tap("forward")
    assert "2/" in person.text
    assert person.find(data_action="retry") == person.find(data_action="decision") == []


def test_without_expert_the_round_can_still_be_stepped_through():
    device = FakeDevice()
    device.weights = None
    person = reviewing(device)
    assert "missing or damaged" in person.text
    person.tap("forward")
    assert "2/" in person.text
