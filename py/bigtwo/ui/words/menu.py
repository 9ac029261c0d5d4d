"""Words of the main menu, the settings and the solo match."""

from bigtwo.ui.words import Phrase

TAGLINE = Phrase("Be the first to play all thirteen cards.", "最先出清十三張牌就贏。")
PLAY = Phrase("Play", "開始")
AGAINST = Phrase("against three machines", "對戰三個電腦玩家")
CONTINUE = Phrase("Continue", "繼續")
YOUR_MATCH = Phrase("your match", "未完的牌局")
NEW_MATCH = Phrase("New match", "新牌局")
GIVE_UP = Phrase(
    "This ends the match in progress. Its finished rounds stay in your record.",
    "進行中的牌局會就此結束，已完成的局數會留在你的戰績。",
)
FRIEND = Phrase("Play a friend", "約朋友玩")
FRIEND_NOTE = Phrase("Send a link", "傳送連結")
TABLE = Phrase("Be the table", "做牌枱")
TABLE_NOTE = Phrase("Phones are hands", "用手機做手牌")
IN_PROGRESS = Phrase("Continue match", "繼續牌局")
REJOIN = Phrase("Go back to your seat", "返回你的座位")
TOUR = Phrase("Learn to play", "新手教學")
DAILY = Phrase("Daily deal", "每日牌局")
RECORD = Phrase("Your record", "我的戰績")
OPEN_CODE = Phrase("Open a link", "開啟連結")
INSTALL = Phrase("Install", "安裝")
INSTALL_ON_IOS = Phrase("Tap Share, then Add to Home Screen.", "點「分享」，再點「加至主畫面」。")
LICENCES = Phrase("Licences", "授權條款")

STRENGTH = Phrase("Machines", "電腦水平")
POINTS_TO_END = Phrase("Points that end the match", "打到多少分")
ROUNDS = Phrase("Rounds", "局數")
HOUSE_RULES = Phrase("House rules", "自訂規則")

LANGUAGE = Phrase("Language", "語言")
PACE = Phrase("Pace", "節奏")
PACES = {
    "slow": Phrase("Slow", "慢"),
    "steady": Phrase("Steady", "適中"),
    "fast": Phrase("Fast", "快"),
}
SWITCHES = {
    "auto_pass": Phrase("Pass for me when I have no legal play", "沒有牌可出時自動過牌"),
    "grey_out": Phrase("Grey out cards that cannot be played", "不能出的牌顯示為灰色"),
    "tracker": Phrase("Track the cards still out", "顯示記牌器"),
    "four_colours": Phrase("Four-colour deck", "四色牌"),
    "sound": Phrase("Sound", "音效"),
    "serverless": Phrase(
        "Invite with no server, by swapping codes", "邀請時不經伺服器，改為交換代碼"
    ),
}
