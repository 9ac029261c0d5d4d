"""What a table plays: in a few words for everyone, and as a set-up for the host."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final

from bigtwo.game.match_view import Stage
from bigtwo.game.terms import CLOCKS, Rotation, Terms
from bigtwo.rules import PAIRWISE, Rules
from bigtwo.rules.cards import SEATS
from bigtwo.session.host_session import HostSession
from bigtwo.storage.settings import Settings
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.sheets.rule_choices import differences
from bigtwo.ui.sheets.setup import Setup
from bigtwo.ui.widgets import choices, icon, switch
from bigtwo.ui.words.terms import LEVEL_NAMES, length_text, rules_name

ROTATIONS: Final = {
    Rotation.IN_TURN: Phrase("Extra people play in turn"),
    Rotation.LOSER: Phrase("The biggest loser sits out"),
    Rotation.HOST: Phrase("The host chooses who sits out"),
}
_SCORINGS: Final = {
    False: Phrase("Penalty points"),
    True: Phrase("The winner is paid"),
    PAIRWISE: Phrase("Everyone pays everyone"),
}


def row(action: str, act: Callable[[], object], title: str, *notes: str) -> Node:
    """A line of a list, which leads to a sheet."""
    return button(action, act, about(title, *notes), icon("forward"), look="row")


def about(title: str, *notes: str) -> Node:
    return el("span.about", el("b", title), (el("small", note) for note in notes))


def rules_summary(app: App, terms: Terms) -> tuple[str, str]:
    rules = Rules.from_code(terms.rules)
    scoring = _SCORINGS[rules.chips]()
    length = _("Until we stop") if rules.chips and not rules.rounds else length_text(rules)
    details = [scoring, length, _("{level} machines", level=LEVEL_NAMES[terms.level]())]
    if terms.seats < SEATS:
        details.append(ngettext("{n} seat", "{n} seats", n=terms.seats))
    return rules_name(rules, app.settings), " · ".join(details)


def evening_summary(terms: Terms) -> tuple[str, str]:
    """How the evening is run, whatever the rules."""
    seconds = ngettext("{n} second a turn", "{n} seconds a turn", n=terms.clock)
    hints = _("Hints allowed") if terms.hints else _("No hints")
    return ROTATIONS[terms.rotation](), f"{seconds if terms.clock else _('No clock')} · {hints}"


def rules_row(app: App, terms: Terms, *notes: str) -> Node:
    show = partial(lazy.open_rules, app, Rules.from_code(terms.rules), terms.seats)
    return row("rules", show, *rules_summary(app, terms), *notes)


def unfamiliar_rules(terms: Terms, familiar: Rules | None) -> Child:
    found = differences(Rules.from_code(terms.rules), familiar) if familiar else None
    return found and el("section.unfamiliar", el("h2", _("Different from your last game")), found)


def usual_terms(settings: Settings, terms: Terms) -> Terms:
    """What the host last chose. The seats and a chip's value belong to one evening."""
    return terms._replace(
        rules=settings.rules.to_code(),
        level=settings.level,
        hints=settings.table_hints,
        clock=settings.table_clock,
        rotation=Rotation(settings.table_rotation),
    )


class TableSetup:
    """The host's draft of the next match's terms. The guests hear of it when its sheet closes."""

    def __init__(self, app: App, session: HostSession) -> None:
        self._app, self._session = app, session
        self._terms = terms = session.match_view.next_terms
        self._setup = setup = Setup(app)
        setup.rules, setup.level, setup.players = terms.checked_rules(), terms.level, terms.seats

    def open(self) -> None:
        self._open(lambda: (self._setup.draw(), self._evening_choices()))

    def open_evening_choices(self) -> None:
        self._open(self._evening_choices)

    def _open(self, draw: Callable[[], Child]) -> None:
        self._app.open_sheet(Phrase("Set-up"), lambda: (draw(), self._foot()), self._publish)

    def _evening_choices(self) -> Iterator[Child]:
        terms = self._terms
        rotations = {rotation: name() for rotation, name in ROTATIONS.items()}
        clocks = {n: str(n or _("No clock")) for n in sorted({*CLOCKS, terms.clock})}
        yield choices(
            "rotation",
            _("With more people than seats"),
            rotations,
            terms.rotation,
            partial(self._change, "rotation"),
            "segments.stacked",
        )
        yield choices(
            "clock", _("Seconds for a turn"), clocks, terms.clock, partial(self._change, "clock")
        )
        yield switch("hints", _("Allow hints"), terms.hints, partial(self._change, "hints"))

    def _foot(self) -> Node:
        stage = self._session.match_view.stage
        done = partial(button, "done", self._app.close_sheet, _("Done"))
        if stage is Stage.MATCH_OVER:
            deal = button("start", self._deal, _("Deal"), look="button.primary.play")
            return el("div.actions.pinned", done(), deal)
        note = stage is not Stage.LOBBY and el(
            "p", _("The bench and the clock change next round, and the rest with the next match.")
        )
        return el("div.actions.pinned", note, done(look="button.primary.play"))

    def _change(self, name: str, value: Any) -> None:
        self._terms = self._terms._replace(**{name: value})

    def _publish(self) -> None:
        setup = self._setup
        terms = self._terms._replace(
            rules=setup.rules.to_code(), level=setup.level, seats=setup.players
        )
        if terms != self._session.match_view.next_terms:
            self._app.change_settings(
                rules=setup.rules,
                level=setup.level,
                table_hints=terms.hints,
                table_clock=terms.clock,
                table_rotation=terms.rotation.value,
            )
            self._session.set_terms(terms)

    def _deal(self) -> None:
        self._app.close_sheets()
        self._session.deal()
