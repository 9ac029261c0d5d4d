"""Words for shared deals and the daily deal."""

from bigtwo.game.deal_link import DealProblem
from bigtwo.ui.words import Phrase

SHARED = Phrase("Shared deal", "分享的牌局")
INVITE = Phrase(
    "Whoever opens this link gets the same cards and rules, against machines, "
    "and sees how they compare with this result and with Expert.",
    "打開連結的人會拿到同一副牌、用同一套規則對戰電腦，並可與這局的成績及「大師」比較。",
)
CHALLENGE = Phrase("Can you do better with these Big Two cards?", "同一副牌，你會打得更好嗎？")
SEND = Phrase("Send the link", "傳送連結")
COPY = Phrase("Copy", "複製")
SEAT = Phrase("Whose cards", "哪一家的牌")
SENDER = Phrase("Sender", "分享者")
SAME_SEAT = Phrase("With the same cards", "同一副牌的成績")
AGAIN = Phrase("Play it again", "再打一次")
PASTE = Phrase("Paste a deal's link or code, or an invitation", "貼上牌局連結、代碼或邀請")
SCAN = Phrase("Scan a seat's QR code", "掃描座位的二維碼")
OPEN = Phrase("Open", "開啟")
PROBLEMS = {
    DealProblem.NO_DEAL: Phrase(
        "There is no link or deal code in this text.", "這段文字沒有連結或牌局代碼。"
    ),
    DealProblem.CUT: Phrase(
        "This deal's link or code is cut short. Copy all of it and try again.",
        "牌局連結或代碼不完整，請完整複製後再試。",
    ),
    DealProblem.MISTYPED: Phrase(
        "A character of this deal's code is wrong. Copy it again.", "牌局代碼有錯字，請重新複製。"
    ),
    DealProblem.NEWER: Phrase(
        "This deal comes from a newer version of the game. Reload while online to update.",
        "這副牌來自較新的版本，請連線並重新載入以更新遊戲。",
    ),
    DealProblem.TOO_LONG: Phrase(
        "This text is too long to be a link. Paste only the link.", "文字太長，請只貼上連結。"
    ),
}
