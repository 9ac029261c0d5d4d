"""Reactions, quick phrases and nudges: the tray that sends them, and the bubbles that show them."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Final, NamedTuple

from bigtwo.game.match_view import MatchView
from bigtwo.net.reactions import PICTURES, Reacted, Reaction, Reactions
from bigtwo.session.match_session import Session
from bigtwo.session.timers import Timers
from bigtwo.ui.app import App
from bigtwo.ui.evening.whereabouts import awaited
from bigtwo.ui.faces import art, avatar
from bigtwo.ui.language import Phrase, _, pgettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.reactions import bubble
from bigtwo.ui.table.seats import label_of

SHOWN_FOR: Final = 3200  # Milliseconds, as the bubble's animation lasts.
MOST_ASIDE: Final = 3
WORDS: Final = {
    Reaction.THUMBS_UP: Phrase("Thumbs up", "a reaction"),
    Reaction.CLAP: Phrase("Applause", "a reaction"),
    Reaction.LAUGH: Phrase("Laughter", "a reaction"),
    Reaction.SMIRK: Phrase("A smirk", "a reaction"),
    Reaction.SCREAM: Phrase("A scream", "a reaction"),
    Reaction.CRY: Phrase("Tears", "a reaction"),
    Reaction.TEA: Phrase("A cup of tea", "a reaction"),
    Reaction.WELL_PLAYED: Phrase("Well played!", "said at the table"),
    Reaction.BAD_CARDS: Phrase("What awful cards!", "said at the table"),
    Reaction.LUCKY: Phrase("So lucky!", "said at the table"),
    Reaction.SORRY: Phrase("Sorry!", "said at the table"),
    Reaction.BACK_SOON: Phrase("Back in a minute", "said at the table"),
    Reaction.ONE_MORE: Phrase("One more round!", "said at the table"),
    Reaction.LAST_ROUND: Phrase("My last round", "said at the table"),
}


class Shown(NamedTuple):
    number: int
    reacted: Reacted


class ReactionTray:
    def __init__(self, app: App, session: Session, port: Reactions, timers: Timers) -> None:
        self._app, self._session, self._port, self._timers = app, session, port, timers
        self.is_open = False
        self._shown: dict[int, Shown] = {}  # By person, the latest last.
        self._numbers = count()
        port.on_reaction = self._hear

    def close(self) -> None:
        self.is_open = False

    def opener(self) -> Child:
        return (
            self._session.match_view.me is not None
            and not self._session.closed
            and button(
                "reactions",
                self._toggle,
                art("smirk"),
                look="button.react",
                key="E",
                aria_label=_("Reactions"),
                title=_("Reactions"),
                aria_expanded=self.is_open,
            )
        )

    def at_seat(self, seat: int) -> Child:
        match = self._session.match_view
        shown = self._shown.get(match.players[seat].id)
        return shown and not match.round_over and _bubble(match, shown)

    def draw(self) -> Iterator[Child]:
        """The open tray, and the bubbles of those whose faces are not on the felt."""
        match = self._session.match_view
        seated = () if match.round_over else [player.id for player in match.players]
        if aside := [person for person in self._shown if person not in seated]:
            yield el("ul#asides.asides", (self._aside(each) for each in aside[-MOST_ASIDE:]))
        if self.is_open:
            yield self._tray(match)

    def _aside(self, person: int) -> Node:
        match = self._session.match_view
        return el(
            "li",
            avatar(match.player(person).face),
            _bubble(match, self._shown[person]),
            id=f"aside-{self._shown[person].number}",
            aria_hidden=True,
        )

    def _tray(self, match: MatchView) -> Node:
        is_muted = self._app.settings.mute_reactions
        pictures = (
            self._choice(each, art(each), look="emoji", label=WORDS[each]()) for each in PICTURES
        )
        phrases = (self._choice(each, WORDS[each]()) for each in WORDS if each not in PICTURES)
        nudges = (
            button(
                "nudge",
                partial(self._send, Reaction.NUDGE, each.id),
                art("hourglass"),
                el("span.name", _("Nudge {name}", name=label_of(match, each.id))),
                look="offer",
                item=str(each.id),
            )
            for each in awaited(match)
            if each.id != match.me and not each.missing
        )
        mute = button(
            "mute-reactions",
            partial(self._app.change_settings, mute_reactions=not is_muted),
            pgettext("hide the reactions of others", "Mute"),
            look="offer.mute",
            aria_label=_("Mute reactions"),
            aria_pressed=is_muted,
        )
        return el(
            "div#reactions.reactions",
            el("div.strip", nudges, phrases),
            mute,
            el("div.pictures", pictures),
            role="group",
            aria_label=_("Reactions"),
        )

    def _choice(
        self, reaction: Reaction, content: Child, look: str = "offer", label: str | None = None
    ) -> Node:
        send = partial(self._send, reaction)
        return button("react", send, content, look=look, item=reaction, aria_label=label)

    def _toggle(self) -> None:
        self.is_open = not self.is_open

    def _send(self, reaction: Reaction, to: int | None = None) -> None:
        if self._port.send(reaction, to):
            self.close()
        else:
            self._app.toast(_("Wait a moment before you send another."))

    def _hear(self, reacted: Reacted) -> None:
        app, match, by = self._app, self._session.match_view, reacted.by
        people = [each.id for each in match.people]
        is_sound = by in people and (reacted.reaction in WORDS or reacted.to in people)
        if by is None or not is_sound or (app.settings.mute_reactions and by != match.me):
            return
        self._shown.pop(by, None)
        self._shown[by] = Shown(next(self._numbers), reacted)
        self._timers.set(f"bubble {by}", SHOWN_FOR, partial(self._hide, by))
        name = label_of(match, by)
        if reacted.reaction in WORDS:
            app.announce(_("{name}: {words}", name=name, words=WORDS[reacted.reaction]()))
        elif reacted.to == match.me:
            app.toast(_("{name} is waiting for you.", name=name))
            app.sound("turn")
            if app.settings.vibrate:
                app.device.vibrate()
        app.changed()

    def _hide(self, person: int) -> None:
        del self._shown[person]
        self._app.changed()


def _bubble(match: MatchView, shown: Shown) -> Node:
    identity, (reaction, _by, to, _kind) = f"said-{shown.number}", shown.reacted
    if reaction in PICTURES:
        return bubble(identity, picture=reaction)
    if reaction in WORDS:
        return bubble(identity, words=WORDS[reaction]())
    is_known = any(each.id == to for each in match.people)
    return bubble(identity, "hourglass", label_of(match, to) if is_known and to is not None else "")
