"""People at one table in memory, each looking at an `EveningTable` and nothing around it."""

from bigtwo.game.match_view import Stage
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.evening.table import EveningTable
from bigtwo.ui.screen import Screen
from bigtwo.ui.table.extras import Extras
from support.network import Party
from support.screens import FakeDevice, Person
from support.world import is_to_move

NAMES = ("Mei", "Ken", "Ada", "Raj", "Sue", "Tom", "Lin", "Joe", "Eva", "Max", "Zoe")


class BareScreen(Screen):
    """`asked` lists what the table has asked of its surroundings."""

    def __init__(self, app, node):
        super().__init__()
        self.asked, self.cut_off = [], False
        surroundings = Surroundings(
            show=lambda: app.show(self),
            open_people=lambda: self.asked.append("people"),
            leave=lambda: self.asked.append("leave"),
            set_up=lambda: self.asked.append("set-up"),
            invite_again=self.asked.append,
        )
        self.evening = EveningTable(app, self, node.game, node.link.reactions, surroundings)
        self.table = self.evening.table

    def status(self):
        return self.evening.status()

    def draw(self):
        return self.evening.draw(Extras(), self.cut_off)

    def call_back(self):
        return self.evening.call_back()

    def leave(self):
        pass


class Viewer(Person):
    """`node` is their device on the network, which has the session."""

    def __init__(self, node, **settings):
        device = FakeDevice()
        device.clock, device.store, device.after = node.clock, node.store, node.after
        super().__init__(device=device, **settings)
        self.node = node
        self._show()

    def _show(self):
        self.screen = self.app.lasting["table"] = BareScreen(self.app, self.node)
        self.app.show(self.screen)

    def restart(self, lose=0):
        self.node.restart(lose)
        self._show()

    @property
    def table(self):
        return self.node.table

    def has(self, action):
        return bool(self.find(data_action=action))


class Gathering:
    """A host and named guests, with the first round dealt."""

    def __init__(self, guests=1, names=NAMES, **match):
        self.party = Party(places=(), **match)
        self.clock, self._names = self.party.clock, names
        self.host, self.guests = Viewer(self.party.host), []
        for _ in range(guests):
            self.arrive()
        self.party.deal()

    @property
    def everyone(self):
        return [self.host, *self.guests]

    def arrive(self, name=None):
        node = self.party.add_guest(name=self._names[len(self.guests)] if name is None else name)
        self.guests.append(Viewer(node))
        self.clock.run(500)
        return self.guests[-1]

    def play_until(self, condition, without=()):
        self.party.play_until(condition, [it.node for it in self.everyone if it not in without])

    def play_to_the_turn_of(self, viewer):
        self.play_until(lambda: is_to_move(viewer.table), without=[viewer])
        self.clock.run(100)

    def finish_round(self, without=()):
        tables = lambda: [each.table for each in self.everyone if each not in without]  # noqa: E731
        self.play_until(lambda: all(t.round_over and t.verdict for t in tables()), without)
        self.clock.run(1000)

    def next_round(self):
        for each in self.everyone:
            if each.table.stage.is_between_rounds:
                each.tap("start" if each.table.match_over else "next")
        self.clock.run_until(lambda: all(it.table.stage is Stage.PLAYING for it in self.everyone))

    def play(self, rounds):
        for number in range(rounds):
            if number:
                self.next_round()
            self.finish_round()
        return self
