"""Friends at one table in memory, from its first deal on."""

from bigtwo.game.match_view import Stage
from support.friends import Friends, Phone
from support.screens import FakeDevice, Person
from support.world import first_play, is_to_move

NAMES = ("Mei", "Ken", "Ada", "Raj", "Sue", "Tom")


class Viewer(Person):
    """They stay at the table, whatever they look at."""

    @property
    def screen(self):
        [screen] = self.app.lasting.values()
        return screen

    @property
    def session(self):
        return self.screen.session

    @property
    def match_view(self):
        return self.session.match_view

    @property
    def radio(self):
        return self.device.radio

    def has(self, action):
        return bool(self.find(data_action=action))


class Gathering(Friends):
    """A host and named guests. `terms` are fields of `Terms`."""

    def __init__(self, guests=1, names=NAMES, address="#friend", rules=None, **terms):
        super().__init__(address, **({"rules": rules} if rules else {}))
        self.clock, self._names, self._link = self.network.clock, names, self.link()
        self.host.session.set_terms(self.host.match_view.next_terms._replace(**terms))
        self.guests = []
        for _ in range(guests):
            self.arrive()
        self.host.tap("start")
        self._wait_for_the_deal()

    @property
    def everyone(self):
        return [self.host, *self.guests]

    def open(self, link, device=None, **settings):
        device = device or Phone(self.network)
        viewer = Viewer(link.removeprefix(FakeDevice.site), device, pace="fast", **settings)
        viewer.app.expert.when_ready = lambda done: None  # Grading each round would take long.
        self.people.append(viewer)
        self.wait()
        return viewer

    def arrive(self, name=None):
        name = self._names[len(self.guests)] if name is None else name
        self.guests.append(self.sit_down(name, self._link))
        return self.guests[-1]

    def play_until(self, condition, without=()):
        def play():
            if condition():
                return True
            for each in self.everyone:
                if each not in without and is_to_move(each.match_view):
                    each.session.play(first_play(each.match_view))
            return False

        self.clock.run_until(play, limit=600_000)

    def play_to_the_turn_of(self, viewer):
        self.play_until(lambda: is_to_move(viewer.match_view), without=[viewer])
        self.clock.run(100)

    def finish_round(self, without=()):
        playing = [each for each in self.everyone if each not in without]
        self.play_until(
            lambda: all(it.match_view.revealed and it.match_view.verdict for it in playing), without
        )
        self.wait()

    def next_round(self):
        for each in self.everyone:
            if each.match_view.stage.is_between_rounds:
                each.tap("start" if each.match_view.match_over else "next")
        self._wait_for_the_deal()

    def play(self, rounds):
        for number in range(rounds):
            if number:
                self.next_round()
            self.finish_round()
        return self

    def _wait_for_the_deal(self):
        self.clock.run_until(
            lambda: all(it.match_view.stage is Stage.PLAYING for it in self.everyone)
        )
