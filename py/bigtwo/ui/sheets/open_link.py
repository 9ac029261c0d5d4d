"""Opening a link or a code by hand, since an installed app has no address bar."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.deal_link import BadDealError, read_deal
from bigtwo.game.pasted import squeezed
from bigtwo.net.invitations import Invitation
from bigtwo.net.problems import CodeError, JoinProblem
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.widgets import menu_item, paste_field
from bigtwo.ui.words.problems import DEAL_PROBLEMS, JOIN_PROBLEMS


def ask_for_link(app: App, problem: str = "") -> None:
    text = ""

    def typed(now: str) -> None:
        nonlocal text, problem
        text, problem = now, ""

    def open_it() -> None:
        nonlocal problem
        try:
            app.go(_address_in(app, text))
        except CodeError as error:
            problem = JOIN_PROBLEMS[error.problem]()
        except BadDealError as error:
            problem = DEAL_PROBLEMS[error.problem]()

    def draw() -> Iterator[Child]:
        yield el(
            "div",
            paste_field("code", _("Paste a deal's link or code, or an invitation"), text, typed),
            data_enter_submits=True,
        )
        yield el("p.problem", problem, role="alert") if problem else None
        yield button("open", open_it, _("Open"), look="button.primary", key="Enter")
        yield menu_item("scan", partial(app.go, "#join/new"), "camera", _("Scan an invitation"))

    app.open_sheet(Phrase("Open a link"), draw)


def _address_in(app: App, text: str) -> str:
    try:
        return f"#{Invitation.parse(text).fragment()}"
    except CodeError as error:
        if error.problem is not JoinProblem.NO_CODE:
            raise
    if "#daily" in squeezed(text):
        return "#daily"
    return f"#deal/{read_deal(text, app.settings.rules, app.settings.level).to_code()}"
