"""Words that many screens share."""

from bigtwo.rules import Rules
from bigtwo.ui.words import Phrase, signed

TITLE = Phrase("Big Two 鋤大弟", "鋤大弟")
TITLE_ON_TURN = Phrase("Your turn · Big Two", "輪到你 · 鋤大弟")
BACK = Phrase("Back", "返回")
CLOSE = Phrase("Close", "關閉")
CANCEL = Phrase("Cancel", "取消")
MENU = Phrase("Menu", "選單")
MAIN_MENU = Phrase("Main menu", "主選單")
RULES = Phrase("Rules", "規則")
SETTINGS = Phrase("Settings", "設定")
COPIED = Phrase("Copied", "已複製")
NOT_COPIED = Phrase(
    "The browser would not copy it. Select the text instead.", "無法複製，請自行選取文字。"
)
UNKNOWN_LINK = Phrase(
    "That link is not one of this game's. It may have been cut short.",
    "無法識別這條連結，可能是不完整。",
)
NO_EXPERT = Phrase(
    "This needs Expert, whose file is missing or damaged. Reconnect and try again.",
    "這個功能需要「大師」，但其檔案遺失或損壞。請連線後再試。",
)

YOU = Phrase("You", "你")
SOUTH = Phrase("South", "南家")
WEST = Phrase("West", "西家")
NORTH = Phrase("North", "北家")
EAST = Phrase("East", "東家")

LEVELS = {
    "easy": Phrase("Easy", "新手"),
    "normal": Phrase("Normal", "普通"),
    "hard": Phrase("Hard", "高手"),
    "expert": Phrase("Expert", "大師"),
}
PRESETS = {
    "classic": Phrase("Classic", "經典"),
    "hongkong": Phrase("Hong Kong", "港式"),
    None: Phrase("House", "自訂"),
}

ROUND = Phrase("Round {number}", "第 {number} 局")
TO_POINTS = Phrase("to {n} point|to {n} points", "打到 {n} 分")
OF_ROUNDS = Phrase("of {n}", "共 {n} 局")
ENDLESS = Phrase("Endless", "無限局")
POINTS = Phrase("{score} pt|{score} pts", "{score} 分")
CHIPS = Phrase("{score} chip|{score} chips", "{score} 籌碼")


def figure(rules: Rules, score: int) -> str:
    return signed(score) if rules.chips else str(score)


def score_text(rules: Rules, score: int) -> str:
    return (CHIPS if rules.chips else POINTS)(score=figure(rules, score), n=abs(score))


def rules_title(rules: Rules) -> str:
    return f"{RULES()} · {PRESETS[rules.preset]()}"


def length_text(rules: Rules) -> str:
    if not rules.chips:
        return TO_POINTS(n=rules.target)
    return OF_ROUNDS(n=rules.rounds) if rules.rounds else ENDLESS()
