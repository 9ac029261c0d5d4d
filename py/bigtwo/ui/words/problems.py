"""Why a link or a code could not be used."""

from bigtwo.game.deal_link import DealProblem
from bigtwo.net.problems import JoinProblem
from bigtwo.ui.language import Phrase

DEAL_PROBLEMS = {
    DealProblem.NO_DEAL: Phrase("There is no link or deal code in this text."),
    DealProblem.CUT: Phrase("This deal's link or code is cut short. Copy all of it and try again."),
    DealProblem.MISTYPED: Phrase("A character of this deal's code is wrong. Copy it again."),
    DealProblem.NEWER: Phrase(
        "This deal comes from a newer version of the game. Reload while online to update."
    ),
    DealProblem.TOO_LONG: Phrase("This text is too long to be a link. Paste only the link."),
}
JOIN_PROBLEMS = {
    JoinProblem.NO_CODE: Phrase(
        "There is no code of this game in that text. Paste the whole message."
    ),
    JoinProblem.TOO_LONG: Phrase(
        "That text is over 10,000 characters. Paste just the link or the code."
    ),
    JoinProblem.CUT: Phrase(
        "That link or code was cut short or altered. Copy the whole of it, or ask for it again."
    ),
    JoinProblem.NEWER: Phrase(
        "That comes from a newer version of the game. Go online and reload this page to update."
    ),
    JoinProblem.IS_INVITATION: Phrase(
        "That is an invitation. The reply appears on the other device after “Sit down”."
    ),
    JoinProblem.IS_REPLY: Phrase(
        "That is a reply. It goes to the host, who gives you an invitation."
    ),
    JoinProblem.OLD_REPLY: Phrase(
        "That reply answers an earlier invitation. Have them open the one shown now."
    ),
    JoinProblem.NO_ROUTE: Phrase(
        "The two devices have not reached each other. Keep the game on both screens "
        "and both on one Wi-Fi, with WebRTC allowed, or try a new invitation."
    ),
    JoinProblem.HOST_IS_OLDER: Phrase(
        "The host has an older version of the game. Ask them to reload their page."
    ),
    JoinProblem.HOST_IS_NEWER: Phrase(
        "The host has a newer version of the game. Reload this page to update."
    ),
    JoinProblem.USED: Phrase(
        "Someone has already sat down with this link. If that was you, use the same "
        "browser; otherwise ask the host for a new link."
    ),
    JoinProblem.STALE: Phrase("The host has replaced this link. Ask for the new one."),
    JoinProblem.FULL: Phrase("This table is full: it takes 12 people."),
    JoinProblem.BUSY: Phrase("Many people are joining at once. You will be let in shortly."),
    JoinProblem.DISMISSED: Phrase(
        "The host has given your seat away. To sit down again, ask for a new link."
    ),
    JoinProblem.ENDED: Phrase("The host has closed this table."),
}
