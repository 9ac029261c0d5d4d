"""Under a result: who is in next and who is ready, and the ways to go on or to finish."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import MatchView, Player
from bigtwo.session.host_session import HostSession
from bigtwo.session.match_session import Session
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.evening.whereabouts import awaited, in_next_round, names
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import Phrase, _, pgettext
from bigtwo.ui.notices import confirm
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.widgets import main_button


class BetweenRounds:
    def __init__(
        self,
        app: App,
        session: Session,
        surroundings: Surroundings,
        open_tonight: Callable[[], None],
    ) -> None:
        self._app, self._session, self._open_people = app, session, surroundings.open_people
        self._set_up, self._open_tonight = surroundings.set_up, open_tonight

    def note(self) -> Child:
        match = self._session.match_view
        if not match.stage.is_between_rounds or self._session.closed:
            return None
        faces = [_face(each) for each in in_next_round(match)]
        return el(
            "div.next-up",
            bool(faces)
            and button(
                "next-players", self._open_people, faces, look="seated", aria_label=_("Players")
            ),
            el("p", el("b", _changes(match)), el("span", _readiness(match)), role="status"),
            self._deal_button(match),
        )

    def buttons(self) -> Iterator[Child]:
        match = self._session.match_view
        is_host = isinstance(self._session, HostSession)
        if match.match_over and self._set_up and is_host:
            yield button("set-up", self._set_up, _("Set-up"))
        elif match.revealed:
            yield button("review", partial(lazy.open_review, self._app, match), _("Review"))
        if self._session.closed:  # The host has closed the table, so no round follows.
            yield main_button("tonight", self._open_tonight, _("Tonight"))
            return
        if match.match_over:
            yield button("tonight", self._open_tonight, _("Tonight"))
        elif is_host:
            yield button("finish", self._ask_to_finish, pgettext("end the match here", "Finish"))
        is_ready = match.me is not None and match.player(match.me).ready
        label = _("Play again") if match.match_over else _("Next round")
        yield button(
            "start" if match.match_over else "next",
            self._deal if match.me is None else self._session.next_round,
            _("Ready") if is_ready else label,
            look="button.play.ready" if is_ready else "button.primary.play",
            key="N",
            data_focus=True,
        )

    def _ask_to_finish(self) -> None:
        session, asked_at = self._session, self._session.match_view

        def finish() -> None:
            now = session.match_view
            if (now.match, now.number) != (asked_at.match, asked_at.number):
                self._app.toast(_("The next round has been dealt. You can finish when it ends."))
            elif isinstance(session, HostSession):
                session.finish()
                self._open_tonight()

        text = _("The match ends here for everyone. You can then settle up, or start another.")
        confirm(self._app, Phrase("Finish the match"), text, finish)

    def _deal_button(self, match: MatchView) -> Child:
        """Dealing has a button of its own, so that a second tap on Next cuts nobody short."""
        late = [each.id for each in awaited(match)]
        may_deal = isinstance(self._session, HostSession) and match.me not in (None, *late)
        return may_deal and bool(late) and button("deal", self._deal, _("Deal now"))

    def _deal(self) -> None:
        """Whoever is missing sits out, or they would pay for a hand that they never saw."""
        session, match = self._session, self._session.match_view
        if not isinstance(session, HostSession):
            return
        seated = in_next_round(match)
        for person in sorted(match.people, key=lambda each: each in seated):
            if person.missing or person.halt:
                session.stand_in(person.id)
        if (session.match_view.match, session.match_view.number) == (match.match, match.number):
            session.deal()


def ready_mark(match: MatchView, seat: int) -> Child:
    """At a seat of the tablet, where the faces stay while a result shows."""
    is_ready = match.stage.is_between_rounds and match.players[seat].ready
    return is_ready and el("span.tag.is-ready", _("Ready"))


def _face(person: Player) -> Node:
    selector = classes("span.portrait", ready=person.ready, absent=person.missing)
    return el(selector, avatar(person.face))


def _changes(match: MatchView) -> str:
    played = [each.id for each in match.players]
    coming = [each for each in in_next_round(match) if each.id not in played]
    if match.me is not None and match.me not in match.next_places:
        return _("You sit out the next round")
    if any(each.id == match.me for each in coming):
        return _("You are in next")
    return _("In next: {names}", names=names(match, coming)) if coming else ""


def _readiness(match: MatchView) -> str:
    late = awaited(match)
    others = [each for each in late if each.id != match.me]
    if missing := [each for each in others if each.missing]:
        return _("Missing: {names}", names=names(match, missing))
    if others:
        return _("Waiting for {names}", names=names(match, others))
    return _("The others are ready") if late and len(in_next_round(match)) > 1 else ""
