"""Chat apps open links in browsers of their own, whose storage may go when they close."""

import re
from typing import Final

from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, el

_IN_APP: Final = r"MicroMessenger|\bLine/|Instagram|FBAN/|FBAV/|FB_IAB"


def in_app_browser_note(app: App) -> Child:
    return bool(re.search(_IN_APP, app.device.user_agent)) and el(
        "p.banner",
        _(
            "This app's own browser may forget your seat when it closes. To be safe, choose "
            "“Open in browser” from its menu first."
        ),
        data_notice="in-app",
    )
