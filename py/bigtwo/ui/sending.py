"""Handing a link or a code to someone else."""

from bigtwo.ui.app import App
from bigtwo.ui.language import _


def copy(app: App, text: str) -> None:
    app.device.spawn(_copy(app, text))


def share(app: App, message: str, link: str = "") -> None:
    """By the share sheet, or else by the clipboard."""

    async def work() -> None:
        if not await app.device.share(message, link):
            await _copy(app, link or message)

    app.device.spawn(work())


async def _copy(app: App, text: str) -> None:
    app.toast(
        _("Copied")
        if await app.device.copy(text)
        else _("The browser would not copy it. Select the text instead.")
    )
