"""A short evening in real browsers. tests/soak/five_people.py plays a long one."""

from support.five_people import Plan, play_evening


def test_five_people_on_one_link_agree_with_the_tests_own_sums(start_relays, person):
    start_relays("mqtt")
    plan = Plan(
        4, arrives_in=1, reloads_in={2: "Ann", 3: "Eve"}, rules_change_after=2, leaves_after=3
    )
    text, picture = play_evening(person, plan)
    assert "4 rounds" in text and picture.height > picture.width
