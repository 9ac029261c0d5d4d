"""What can go wrong with a match on this device."""

from bigtwo.storage.saves import Trouble
from bigtwo.ui.words import Phrase

TROUBLES = {
    Trouble.DAMAGED: Phrase(
        "Your saved match was damaged, so this is a new one. The old save is kept aside, "
        "and goes out with your record when you export it.",
        "已儲存的牌局損壞了，所以另開新局。舊存檔已另外保留，匯出戰績時會一併匯出。",
    ),
    Trouble.NEWER: Phrase(
        "Your saved match comes from a newer version of the game, so this is a new one. "
        "The save is kept aside, and goes out with your record when you export it.",
        "已儲存的牌局來自較新的版本，所以另開新局。該存檔已另外保留，匯出戰績時會一併匯出。",
    ),
    Trouble.FULL: Phrase(
        "This browser's storage is full. Play on, but a reload would lose these moves.",
        "瀏覽器的儲存空間已滿。你可以繼續玩，但重新載入會失去進度。",
    ),
    Trouble.BLOCKED: Phrase(
        "This browser blocks storage. Play on, but a reload would lose the match.",
        "瀏覽器不允許儲存資料。你可以繼續玩，但重新載入會失去這場牌局。",
    ),
    Trouble.OTHER_TAB: Phrase(
        "This match is now open in another tab.", "這場牌局已在另一個分頁開啟。"
    ),
}
PLAY_HERE = Phrase("Play here", "在這裏繼續")
UNDERSTOOD = Phrase("OK", "知道")
FALLBACK = Phrase(
    "Expert's file is missing or damaged, so Hard plays this round.",
    "「大師」的檔案遺失或損壞，這局改由「高手」出戰。",
)
NOT_RECORDED = Phrase(
    "This round could not be added to your record: storage is full or blocked.",
    "儲存空間已滿或被封鎖，這局未能記入戰績。",
)
