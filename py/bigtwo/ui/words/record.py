"""Words of the player's record."""

from bigtwo.game.match_view import Mode
from bigtwo.storage.backup import BackupProblem
from bigtwo.ui.words import Phrase

EMPTY = Phrase("Finish a round and it will be here.", "打完一局，戰績就會在這裏出現。")
UNREADABLE = Phrase(
    "The record cannot be read or written: storage is full or blocked.",
    "儲存空間已滿或被封鎖，無法讀寫戰績。",
)
ALL = Phrase("All", "全部")
MATCHES = Phrase("Matches", "場數")
MATCHES_WON = Phrase("Matches won", "整場勝率")
ROUNDS_WON = Phrase("Rounds won", "每局勝率")
QUALITY = Phrase("Play quality", "打法評分")
OVER_TIME = Phrase("Play quality over time", "打法評分走勢")
TREND = Phrase("Play quality went from {first} to {last}", "打法評分由 {first} 變為 {last}")
HISTORY = Phrase("Match history", "過往牌局")
MORE = Phrase("Show more", "顯示更多")
WON = Phrase("Won", "勝")
LOST = Phrase("Lost", "負")
UNFINISHED = Phrase("Unfinished", "未完")
ROUNDS = Phrase("{n} round|{n} rounds", "{n} 局")
MODES = {
    Mode.SOLO: Phrase("Solo", "單人"),
    Mode.FRIEND: Phrase("With friends", "與朋友"),
    Mode.TABLE: Phrase("At a table", "同枱"),
}
PICK_ROUND = Phrase("Choose a round to review.", "選一局來覆盤。")
ROUND_DAMAGED = Phrase("This round's entry is damaged.", "這局的紀錄已損壞。")

BACKUP = Phrase("Keep a copy", "備份")
BACKUP_TEXT = Phrase(
    "Browsers sometimes clear what a site has stored. One file holds your record, settings and "
    "solo match. Importing adds to what is here and removes nothing.",
    "瀏覽器有時會清除網站資料。一個檔案就包含你的戰績、設定和單人牌局。匯入只會合併，不會刪除現有資料。",
)
EXPORT = Phrase("Export", "匯出")
IMPORT = Phrase("Import", "匯入")
IMPORTED = Phrase("Added {n} round.|Added {n} rounds.", "已加入 {n} 局。")
MATCH_RESTORED = Phrase("The file's match in progress is back too.", "檔案中未完的牌局也已還原。")
MATCH_KEPT = Phrase(
    "The match in progress here is kept, in place of the file's.",
    "保留了這裏未完的牌局，沒有換成檔案中的。",
)
PROBLEMS = {
    BackupProblem.WRONG: Phrase(
        "This is not a record exported from this game, or it is no longer UTF-8 text.",
        "這不是本遊戲匯出的戰績檔案，或者已不是 UTF-8 文字。",
    ),
    BackupProblem.CUT: Phrase(
        "This file is cut short or has lines missing. Export it again.",
        "檔案不完整或有缺行，請重新匯出。",
    ),
    BackupProblem.NEWER: Phrase(
        "This file comes from a newer version of the game. Reload while online to update.",
        "檔案來自較新的版本，請連線並重新載入以更新遊戲。",
    ),
    BackupProblem.TOO_BIG: Phrase(
        "This file is over the limit of {limit} MB.", "檔案超過 {limit} MB 上限。"
    ),
    BackupProblem.DAMAGED: Phrase(
        "Line {line} of this file is damaged.", "檔案第 {line} 行已損壞。"
    ),
}
NOTHING_CHANGED = Phrase("Nothing was changed.", "現有資料沒有改動。")
