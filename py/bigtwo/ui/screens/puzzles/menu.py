"""The choice of puzzles."""

from datetime import date
from functools import partial

from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.puzzle import Difficulty
from bigtwo.ai.coach.puzzle_making import ideas_for
from bigtwo.storage.puzzles import due_puzzles, unsolved
from bigtwo.ui.app import App
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.puzzles.screen import Puzzles
from bigtwo.ui.screens.puzzles.supply import Supply, Wish
from bigtwo.ui.widgets import choices, icon, page_bar
from bigtwo.ui.words.dates import day_name
from bigtwo.ui.words.ideas import DIFFICULTIES, IDEAS
from bigtwo.ui.words.terms import rules_name


def open_route(app: App, fragment: str) -> None:
    """`#puzzles/high-cards` goes straight to that idea."""
    menu, wanted = PuzzleMenu(app), fragment.lower().partition("/")[2]
    app.show(menu)
    if wanted in [*Idea]:
        app.device.set_address("#puzzles")
        menu.begin(Idea(wanted))


class PuzzleMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._rules, self._players = app, app.settings.rules, app.settings.players
        self._difficulty: Difficulty | None = None
        self._supply = Supply(app, self._rules, self._players)
        self._supply.prepare(Wish())
        self.on_close(self._supply.close)

    def draw(self) -> Node:
        app = self._app
        difficulties: dict[Difficulty | None, str] = {None: _("Any")}
        difficulties |= {each: name() for each, name in DIFFICULTIES.items()}
        table = ngettext("{n} player", "{n} players", self._players)
        terms = f"{rules_name(self._rules, app.settings)} · {table}"
        mixed = _tile("mixed", partial(self.begin, None), "jigsaw", _("A bit of everything"), terms)
        return el(
            "main#puzzles.page",
            page_bar(_("Puzzles"), partial(app.go, "#learn")),
            el("div.tile-list", self._own_tile(), mixed),
            choices("difficulty", _("Difficulty"), difficulties, self._difficulty, self._choose),
            el("div.ideas", map(self._idea_tile, ideas_for(self._rules))),
        )

    def begin(self, idea: Idea | None) -> None:
        self._open(Wish(idea, self._difficulty))

    def _open(self, wish: Wish | None) -> None:
        screen = Puzzles(self._app, self._supply, wish)
        self._app.push(screen)
        screen.go_on()

    def _choose(self, difficulty: Difficulty | None) -> None:
        self._difficulty = difficulty
        self._supply.prepare(Wish(None, difficulty))

    def _own_tile(self) -> Node:
        store, title = self._app.device.store, _("Your own mistakes")
        if due := len(due_puzzles(store, self._app.device.today())):
            note = ngettext("{n} is waiting", "{n} are waiting", due)
            return _tile("own", partial(self._open, None), "bullseye", title, note)
        if later := unsolved(store):
            note = _(
                "The next comes back on {date}", date=day_name(date.fromisoformat(later[0].due))
            )
        else:
            note = _("Clear mistakes in your rounds come back here")
        return el("p.tile.idle", _label("bullseye", title, note))

    def _idea_tile(self, idea: Idea) -> Node:
        lesson = IDEAS[idea]
        label = _label(lesson.picture, lesson.name(), lesson.advice())
        return button("idea", partial(self.begin, idea), label, look="tile", item=idea)


def _label(picture: str, title: str, note: str) -> Child:
    return art(picture), el("span", el("b", title), el("small", note))


def _tile(action: str, act: partial[None], picture: str, title: str, note: str) -> Node:
    return button(action, act, _label(picture, title, note), icon("forward"), look="tile")
