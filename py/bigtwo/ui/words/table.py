"""Words at the table."""

from bigtwo.game.match_view import Verdict
from bigtwo.ui.words import Phrase

YOUR_TURN = Phrase("Your turn", "輪到你")
TO_PLAY = Phrase("{name} to play", "輪到{name}")
DEALING = Phrase("Dealing…", "派牌中…")
PASSED = Phrase("Passed", "過牌")
MISSING = Phrase("Missing", "已離線")
LAST_CARD = Phrase("Last card", "最後一張")
PLAYED_BY = Phrase("played by {name}", "{name}出")
PLAYED_BY_YOU = Phrase("played by you", "你出")
LEADS = Phrase("{name} leads", "{name}先出")
YOU_LEAD = Phrase("You lead", "你先出")
ANY_PLAY = Phrase("any play", "任何牌型")
OPENING_PLAY = Phrase("any play with {card}", "要包括 {card}")
NO_ANSWER = Phrase("You have no answer to this", "你沒有牌大得過")
AUTO_PASSING = Phrase("No answer: passing for you", "沒有牌大得過：自動過牌")

YOUR_HAND = Phrase("Your hand", "你的手牌")
PLAY = Phrase("Play", "出牌")
PLAY_THIS = Phrase("Play {play}", "出 {play}")
PASS = Phrase("Pass", "過牌")
HINT = Phrase("Hint", "提示")
FETCHING_EXPERT = Phrase("Fetching Expert for your first hint…", "正在下載「大師」以提供提示…")
ON_OFFER = Phrase("Plays on offer", "可出的牌")
ALL_PLAYS = Phrase("All your plays", "所有出法")
TAP_TO_PLAY = Phrase("Tap one to play it.", "點一下即出牌。")
UNPLAYABLE = Phrase("{card}, cannot be played now", "{card}，現在不能出")
SORTS = {
    "rank": Phrase("Rank", "點數"),
    "suit": Phrase("Suit", "花色"),
    "plan": Phrase("Plan", "牌型"),
}
SORTED_BY = Phrase("Sort: {order}", "排列：{order}")

HISTORY = Phrase("Play so far", "出牌紀錄")
NOTHING_YET = Phrase("Nothing has been played yet.", "還未有人出牌。")
SCORES = Phrase("Score sheet", "計分紙")
ROUND = Phrase("Round", "局")
TOTAL = Phrase("Total", "總計")
FULL_SCREEN = Phrase("Full screen", "全螢幕")
MUTE = Phrase("Mute", "靜音")
UNMUTE = Phrase("Sound on", "開啟音效")
STILL_OUT = Phrase("Still out: {cards}", "未出的牌：{cards}")
KEPT = Phrase("Your match is kept", "牌局會保留")
VERDICTS = {
    Verdict.VERIFIED: Phrase("Last deal verified", "上一局已驗證"),
    Verdict.FAILED: Phrase("Last deal failed its check", "上一局驗證失敗"),
    Verdict.UNFINISHED: Phrase("Last deal could not be checked", "上一局未能驗證"),
}

WINS_ROUND = Phrase("{name} wins the round", "{name}贏了這局")
YOU_WIN_ROUND = Phrase("You win the round", "你贏了這局")
WINS_MATCH = Phrase("{name} wins the match", "{name}贏了整場")
YOU_WIN_MATCH = Phrase("You win the match!", "你贏了整場！")
TIED = Phrase("Tied for the win: one more round.", "最佳成績打和：加打一局。")
WENT_OUT = Phrase("Went out", "出清")
NEXT_ROUND = Phrase("Next round", "下一局")
PLAY_AGAIN = Phrase("Play again", "再來一場")
REVIEW = Phrase("Review", "覆盤")
SHARE_DEAL = Phrase("Share this deal", "分享這副牌")

PLAYS = Phrase("{name}: {play}, {left} left.", "{name}：{play}，剩 {left}。")
PASSES = Phrase("{name}: pass.", "{name}：過牌。")
HAND_IS = Phrase("Your hand: {cards}.", "你的手牌：{cards}。")
PILE_IS = Phrase("To beat: {play}, {owner}.", "要大過：{play}，{owner}。")
READ_HAND = Phrase("Read out your hand", "讀出手牌")
READ_PILE = Phrase("Read out the pile", "讀出檯面的牌")
READ_COUNTS = Phrase("Read out the card counts and scores", "讀出各家張數和分數")

KEYS = Phrase("Keyboard", "鍵盤操作")
KEY_USES = {
    "← →": Phrase("Move along your hand", "在手牌中移動"),
    "␣": Phrase("Space picks a card or puts it back", "空白鍵選牌或放回"),
    "⇧ ← →": Phrase("Shift and an arrow moves the card", "Shift 加方向鍵移動該張牌"),
    "⏎": Phrase("Enter plays the selection", "Enter 出牌"),
    "P": PASS,
    "H": HINT,
    "A": ALL_PLAYS,
    "S": Phrase("Sort", "排列"),
    "N": NEXT_ROUND,
    "L": HISTORY,
    "R": Phrase("Rules", "規則"),
    "F": FULL_SCREEN,
    "M": MUTE,
    "1": READ_HAND,
    "2": READ_PILE,
    "3": READ_COUNTS,
    "?": KEYS,
}
