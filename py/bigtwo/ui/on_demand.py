"""Sheets and screens whose code loads at the first tap, which keeps the start quick."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Rules
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App


def rules(app: App, in_force: Rules) -> None:
    from bigtwo.ui.rules_panel import open_rules

    open_rules(app, in_force)


def settings(app: App) -> None:
    from bigtwo.ui.settings_panel import open_settings

    open_settings(app)


def link(app: App, problem: str = "") -> None:
    from bigtwo.ui.opening import ask_for_link

    ask_for_link(app, problem)


def review(app: App, table: MatchView) -> None:
    from bigtwo.ui.review import open_review

    open_review(app, table)


def sharing(app: App, table: MatchView) -> None:
    from bigtwo.ui.same_cards import open_sharing

    open_sharing(app, table)


def fairness(app: App, session: Session) -> None:
    from bigtwo.ui.people.fairness import open_fairness

    open_fairness(app, session)
