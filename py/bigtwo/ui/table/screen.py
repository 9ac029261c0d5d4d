"""The table as a whole. Each kind of game adds to it by overriding the hooks at the top."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.storage.settings import PACES
from bigtwo.ui import on_demand
from bigtwo.ui.app import App, Screen
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.table import cues, felt, result
from bigtwo.ui.table.dock import Dock
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.history import play_so_far
from bigtwo.ui.table.seats import in_turn_order
from bigtwo.ui.widgets import entry, icon_button, seal
from bigtwo.ui.words import common
from bigtwo.ui.words import table as say

EXPERT_PRELOAD_DELAY = 500  # Milliseconds: once the deal has landed.


class TableScreen(Screen):
    def __init__(self, app: App, game: Game, hand_key: str = "") -> None:
        """The order of the hand is stored under `hand_key`, if there is one."""
        super().__init__(app)
        self.game = game
        self.dock = Dock(app, game, hand_key)
        self._seen: MatchView | None = None
        preload = partial(app.expert.when_ready, lambda _: None)
        self._cancel_preload = app.device.after(EXPERT_PRELOAD_DELAY, preload)

    def heading(self) -> tuple[str, str]:
        table = self.game.table
        return common.ROUND(number=max(table.number, 1)), common.length_text(table.rules)

    def banner(self) -> Child:
        """Shown under the top bar."""
        return None

    def mark(self) -> Child:
        """Shown in the top bar."""
        return None

    def at_seat(self, seat: int) -> Child:
        return None

    def menu_entries(self) -> Child:
        return None

    def result_note(self) -> Child:
        return result.tie_note(self.game.table)

    def onward(self) -> Node:
        """The main button once the round is over."""
        if self.game.table.winner is None:
            return main_button("next", self.game.next_round, say.NEXT_ROUND())
        return main_button("start", self.game.next_round, say.PLAY_AGAIN())

    def round_revealed(self, table: MatchView) -> None:
        """Called once a round is over and all its hands are known."""

    @property
    def look(self) -> str:
        return "table"

    @property
    def state(self) -> str:
        table = self.game.table
        if table.round_over:
            return "round-over" if table.winner is None else "match-over"
        return "turn" if self.dock.legal and not self.dock.passing_alone else "waiting"

    @property
    def busy(self) -> bool:
        return not self.game.table.round_over

    def update(self) -> None:
        app, table, before = self.app, self.game.table, self._seen
        self.game.pace = PACES[app.settings.pace]
        self.dock.update(table)
        if table == before:
            return
        self._seen = table
        heard = list(cues.cues(before, table))
        for sound in dict(heard):
            app.sound(sound)
        for sound, line in heard:
            app.announce(line)
            if sound == "turn" and app.screens[-1] is not self:
                app.toast(say.YOUR_TURN())
        if table.revealed and (before is None or before.revealed != table.revealed):
            self.round_revealed(table)

    def close(self) -> None:
        self._cancel_preload()
        self.game.close()

    def draw(self) -> Node:
        table = self.game.table
        position, view = table.position, table.view
        if position and table.round_over:
            buttons = self.result_buttons(table)
            foot = result.result_panel(table, position, self.result_note(), buttons)
        elif view:
            foot = self.dock.draw(table, view)
        else:
            foot = el("div#dock.dock.bare")
        tracking = self.app.settings.tracker and not table.round_over
        return el(
            classes(f"main#table.{self.look}", seatless=table.seat is None, over=table.round_over),
            self.top_bar(table),
            el("div#banner.banners", self.banner()),
            el("div#felt.felt", self.on_felt(table)),
            felt.tracker(view) if view and tracking else None,
            foot,
            self._for_keyboards(table),
        )

    def on_felt(self, table: MatchView) -> Child:
        seats = (
            felt.seat_panel(table, seat, self.at_seat(seat))
            for seat in in_turn_order(table)
            if seat != table.seat
        )
        winner = table.winner
        return seats if winner is None else result.finale(table, winner), felt.pile(table)

    def top_bar(self, table: MatchView) -> Node:
        app = self.app
        title, detail = self.heading()
        history = self._sheet(say.HISTORY, lambda: play_so_far(self.game.table))
        full = app.device.toggle_full_screen
        return el(
            "header#bar.bar",
            el("h1", seal()),
            button("scores", self._scores, el("b", title), el("span", detail), look="heading"),
            self.mark(),
            icon_button("history", history, "history", say.HISTORY(), key="L"),
            icon_button("mute", *self._muting(), key="M", look="roomy"),
            app.device.can_fill_screen()
            and icon_button("full-screen", full, "expand", say.FULL_SCREEN(), "F", look="snug"),
            icon_button("menu", self._sheet(common.MENU, self._menu), "menu", common.MENU()),
        )

    def result_buttons(self, table: MatchView) -> Child:
        if not table.revealed:
            return self.onward()
        review = button("review", partial(on_demand.review, self.app, table), say.REVIEW())
        share = partial(on_demand.sharing, self.app, table)
        return review, icon_button("share-deal", share, "share", say.SHARE_DEAL()), self.onward()

    def _menu(self) -> Iterator[Child]:
        app = self.app
        yield el(
            "div.entries",
            self.menu_entries(),
            entry("scores", self._scores, "chart", say.SCORES()),
            entry("rules", self._rules, "book", common.RULES()),
            entry("settings", partial(on_demand.settings, app), "sliders", common.SETTINGS()),
            app.device.can_fill_screen()
            and entry("full-screen", app.device.toggle_full_screen, "expand", say.FULL_SCREEN()),
            entry("mute", *self._muting()),
            entry("keys", self._sheet(say.KEYS, _keys), "keys", say.KEYS()),
            entry("leave", partial(app.go, ""), "home", common.MAIN_MENU(), say.KEPT()),
        )

    def _muting(self) -> tuple[Callable[[], None], str, str]:
        sound = self.app.settings.sound
        toggle = partial(self.app.change_settings, sound=not sound)
        return (toggle, "sound", say.MUTE()) if sound else (toggle, "muted", say.UNMUTE())

    def _for_keyboards(self, table: MatchView) -> Node:
        def reading(key: str, text: Callable[[], str]) -> Node:
            label = say.KEY_USES[key]()
            return button("read", lambda: self.app.announce(text()), label, item=key, key=key)

        return el(
            "div#for-keyboards.until-focused",
            reading("1", lambda: cues.hand_aloud(self.dock.hand.order)),
            reading("2", partial(cues.pile_aloud, table)),
            reading("3", partial(cues.counts_aloud, table)),
            button("rules", self._rules, common.RULES(), key="R"),
            button("keys", self._sheet(say.KEYS, _keys), say.KEYS(), key="?"),
        )

    def _sheet(self, title: Callable[[], str], draw: Callable[[], Child]) -> Callable[[], None]:
        return partial(self.app.open_sheet, title, draw)

    def _scores(self) -> None:
        self.app.open_sheet(say.SCORES, lambda: result.score_sheet(self.game.table))

    def _rules(self) -> None:
        on_demand.rules(self.app, self.game.table.rules)


def main_button(action: str, act: Callable[[], object], label: str) -> Node:
    return button(action, act, label, look="button.primary.play", key="N", data_focus=True)


def _keys() -> Node:
    uses = ((el("dt", el("kbd", key)), el("dd", use())) for key, use in say.KEY_USES.items())
    return el("dl.keys", uses)
