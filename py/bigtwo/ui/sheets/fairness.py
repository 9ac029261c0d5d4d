"""The sheet that explains the fair deal, and what the last audit found."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Handover, MatchView
from bigtwo.game.report import ChangedMove, Fault, Gap, Report, Verdict
from bigtwo.game.terms import Mode
from bigtwo.rules import ranking_of
from bigtwo.session.match_session import Session
from bigtwo.ui.app import App
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.seats import label_of
from bigtwo.ui.widgets import bullets, icon, section

MOST_CHANGES_SHOWN = 8
_HEADLINES = {
    Verdict.VERIFIED: Phrase("Round {number} is verified"),
    Verdict.FAILED: Phrase("Round {number} failed its check"),
    Verdict.UNFINISHED: Phrase("Round {number} could not be fully checked"),
}

FAULTS = {
    Fault.SEAL: Phrase("The host listed a seal for this device that this device never made."),
    Fault.SECRET: Phrase(
        "A secret revealed at the end is not the one sealed before the deal ({name})."
    ),
    Fault.HAND: Phrase("The hand that you were given is not the one that the secrets deal."),
    Fault.CARD: Phrase("Turn {turn} ({name}) used cards that this seat was never dealt."),
    Fault.RULE: Phrase("The host sent a move or a step that the rules do not allow."),
    Fault.FORGED: Phrase("Turn {turn} was played in your name, but this device never sent it."),
    Fault.STEERED: Phrase(
        "Turn {turn} ({name}) is not the move that the machine chooses by itself."
    ),
    Fault.SCORES: Phrase(
        "A result, or the next round's seats, scores or rules, does not follow from the play."
    ),
}
GAPS = {
    Gap.REDEALT: Phrase(
        "The host went back on the seals after learning this device's secret, which "
        "would let it pick another deal. A host whose device lost its last save looks "
        "the same."
    ),
    Gap.FORK: Phrase(
        "The host's log no longer holds what it sent you. Either it was changed, or "
        "the host's device lost its last save."
    ),
    Gap.WITHHELD: Phrase(
        "The host never sent this round's end and its secrets. No new deal starts without them."
    ),
    Gap.LEFT_OUT: Phrase(
        "This deal holds no secret of yours, because your device was missing or was given "
        "the hand later. So the host could have picked the cards."
    ),
    Gap.DROPPED: Phrase(
        "A secret that had been sealed ({name}) was left out of the deal, so the host "
        "could have chosen between deals. A device that drops out just then looks the same."
    ),
    Gap.BORROWED: Phrase(
        "Another device played some of a hand ({name}), and a person's moves cannot be replayed."
    ),
    Gap.STOOD_IN: Phrase(
        "A machine moved for you, which you had not asked for. That is what happens when "
        "your device is missing, but this device cannot prove that it was."
    ),
    Gap.VERSION: Phrase(
        "The host runs another version of the machines, so their moves could not be "
        "replayed. Reload both devices between rounds."
    ),
    Gap.NO_MACHINE: Phrase(
        "This device could not load Expert, so the machines' moves could not be replayed."
    ),
    Gap.AWAY: Phrase("It was played while this device was away."),
}
STEPS = (
    Phrase("Before a deal, each device picks a secret and shows the others only its seal."),
    Phrase("The shuffle comes from all the secrets together, so nobody can pick it."),
    Phrase("At the round's end the secrets are revealed, and each device deals the cards again."),
)


def open_fairness(app: App, session: Session) -> None:
    app.open_sheet(Phrase("The fair deal"), partial(_draw, app, session))


def headline(report: Report) -> str:
    return _HEADLINES[report.verdict](number=max(report.number, 1))


def verdict_panel(app: App, match: MatchView, report: Report) -> Node:
    """The report may be another device's, so any of its fields may be nonsense."""
    name = f"bigtwo-round-{report.number}.json"
    save = button("save-log", partial(app.device.download, name, report.log), _("Save the log"))
    return el(
        f"section.audit.{report.verdict}",
        el("h3", icon("warning" if report.fault or report.gap else "shield"), headline(report)),
        _findings(match, report),
        bool(report.log) and save,
    )


def handover_text(match: MatchView, handover: Handover) -> str:
    giver, taker = (_label(match, each) for each in handover)
    if handover.giver == handover.taker == match.me:
        return _("The host has moved your hand and score to this device.")
    if handover.giver == handover.taker:
        return _("The host has moved {name}'s hand and score to another device.", name=giver)
    if handover.taker == match.me:
        return _("The host has given you {holder}'s hand.", holder=giver)
    if handover.giver == match.me:
        return _("The host has given your hand to {name}.", name=taker)
    return _("The host has given {holder}'s hand to {name}.", holder=giver, name=taker)


def _draw(app: App, session: Session) -> Iterator[Child]:
    match = session.match_view
    report = match.report
    if report is None:
        yield el("section.audit", el("h3", icon("shield"), _("Each round is checked when it ends")))
    else:
        yield verdict_panel(app, match, report)
    if match.handovers:
        lines = (handover_text(match, each) for each in match.handovers)
        yield section(_("In this round"), bullets(*lines))
    if report and report.deal and not report.fault:
        yield _deal(match, report)
    if match.mode is Mode.SOLO:
        yield section(
            _("How it works"),
            el(
                "p",
                _(
                    "The shuffle is fixed before the first card is played, and each machine sees "
                    "only its own hand and the table."
                ),
            ),
        )
        return
    yield section(_("How it works"), el("ol.points", (el("li", step()) for step in STEPS)))
    code = el("b.log-code", match.log_code, data_log=match.log_code)
    yield section(
        _("Log code"),
        el(
            "div.beside",
            code,
            el(
                "p",
                _(
                    "Devices that have been told the same show the same code. Compare it between "
                    "moves."
                ),
            ),
        ),
    )
    yield section(
        _("What others can see"),
        el(
            "p",
            _(
                "The host's device deals, so it holds every hand. The game never shows them, "
                "but a host who altered it could look, and no check would tell."
            ),
        ),
        el(
            "p",
            _(
                "Relays and STUN servers learn your network address, and relays when you play "
                "and how much is sent. They cannot read names or cards. You and the host "
                "learn each other's address."
            ),
        ),
    )


def _findings(match: MatchView, report: Report) -> Iterator[Child]:
    name = _name(match, report, report.seat)
    if report.fault:
        yield el("p", FAULTS[report.fault](name=name, turn=report.turn), data_fault=report.fault)
        if report.turn or report.cards:
            yield _exhibit(match, _("The host sent"), report.cards)
        if report.expected or report.fault is Fault.STEERED:
            yield _exhibit(match, _("It should be"), report.expected)
        return
    if report.gap:
        yield el("p", GAPS[report.gap](name=name), data_gap=report.gap)
    yield (_change(match, report, each) for each in report.changed[:MOST_CHANGES_SHOWN])
    if (more := len(report.changed) - MOST_CHANGES_SHOWN) > 0:
        yield el(
            "p", ngettext("{n} more turn has changed.", "{n} more turns have changed.", n=more)
        )
    if report.deal:
        yield bullets(*_checks(match, report))


def _change(match: MatchView, report: Report, move: ChangedMove) -> Node:
    title = _("Turn {turn} ({name})", turn=move.turn, name=_name(match, report, move.seat))
    return el(
        "div.changed-move",
        el("b", title),
        _exhibit(match, _("It was"), move.was),
        _exhibit(match, _("The host now has"), move.now),
    )


def _checks(match: MatchView, report: Report) -> Iterator[str]:
    yield _("Every secret matches its seal.")
    yield _("Every card played was dealt to its player.")
    if report.replayed and not report.gap:
        yield ngettext(
            "This device replayed {n} machine move, and it matches.",
            "This device replayed all {n} machine moves, and they match.",
            n=report.replayed,
        )
    for seat, player in enumerate(report.players):
        name = _label(match, player)
        if player == match.me:
            if not report.sealed >> seat & 1 and not report.gap:
                yield _("You sat down after this deal, so it holds no secret of yours.")
            continue
        if report.latecomers >> seat & 1:
            yield _("A hand changed devices during the round ({name}).", name=name)
    if report.stood_in:
        yield ngettext(
            "A machine played {n} turn in your seat.",
            "A machine played {n} turns in your seat.",
            n=report.stood_in,
        )


def _name(match: MatchView, report: Report, seat: int) -> str:
    """Of whoever sat there in the report's round. The last secret is the host's."""
    is_seat = seat in range(len(report.players))
    return _label(match, report.players[seat]) if is_seat else _("the host")


def _label(match: MatchView, player: int) -> str:
    is_known = any(each.id == player for each in match.everyone)
    return label_of(match, player) if is_known else _("somebody who has left")


def _exhibit(match: MatchView, label: str, cards: int | None) -> Node:
    shown = row(by_rank(cards, ranking_of(match.rules))) if cards else None
    words = _("no move") if cards is None else _("a pass")
    return el("div.exhibit", el("small", label), shown or el("b", words))


def _deal(match: MatchView, report: Report) -> Node:
    ranking = ranking_of(match.rules)
    lines = (
        el("li", el("bdi.name", _name(match, report, seat)), row(by_rank(hand, ranking)))
        for seat, hand in enumerate(report.hands)
    )
    return section(
        _("The deal"),
        el("ul.dealt", lines),
        el("p.quiet", _("This code always deals these hands.")),
        el("p.code", report.deal, data_deal=report.deal),
    )
