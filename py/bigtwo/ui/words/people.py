"""Words for inviting, joining and staying connected."""

from bigtwo.net.codes import MAX_TEXT, JoinProblem
from bigtwo.net.peer_link import Route
from bigtwo.ui.words import Phrase

CONNECTING = Phrase("Connecting…", "連線中…")
YOUR_NAME = Phrase("Your name (optional)", "你的名字（可不填）")
PLAYERS = Phrase("Players", "玩家")
SET_UP = Phrase("Set-up", "牌局設定")
HINTS = Phrase("Allow hints", "容許提示")
NO_HINTS = Phrase("no hints", "沒有提示")
MACHINES = Phrase("{level} machines", "{level}電腦")
ROUNDS = Phrase("{n} round|{n} rounds", "共 {n} 局")
START = Phrase("Start", "開始")
LINE_UP = Phrase("with {n} machine|with {n} machines", "連同 {n} 個電腦玩家")
FOUR_PEOPLE = Phrase("four people", "四人齊腳")
MACHINE = Phrase("Machine", "電腦")
HOST = Phrase("Host", "主持")
SEATED = Phrase("Seated", "已入座")
STANDING_IN = Phrase("A machine is standing in", "電腦暫代")
END_MATCH = Phrase("End this match", "結束這場牌局")
END_NOTE = Phrase("Then invite people anew", "然後重新邀請")
END_WARNING = Phrase(
    "This ends the match for everyone, and its links stop working.",
    "所有人的牌局會就此結束，連結也會失效。",
)

INVITE = Phrase("Invite", "邀請")
INVITATION_TO = Phrase("Invitation to {seat}", "{seat}的邀請")
ONE_EACH = Phrase("Each link seats one person.", "每條連結只供一人入座。")
SHARE = Phrase("Share", "分享")
SHARE_TEXT = Phrase("Come and play Big Two with me", "來跟我鋤大弟")
COPY = Phrase("Copy", "複製")
QR_OF_LINK = Phrase("QR code of the invitation to {seat}", "{seat}邀請的二維碼")
NO_QR = Phrase("The QR code could not be loaded.", "無法載入二維碼。")
SCAN_TO_SIT = Phrase("Scan to sit here", "掃描入座")
TABLE_TITLE = Phrase("Scan a code to sit down", "掃描二維碼入座")
TABLE_NOTE = Phrase(
    "Your phone becomes your hand. Machines play the empty seats.",
    "手機就是你的手牌，空位由電腦補上。",
)
HOLD_REPLY = Phrase(
    "Your phone then shows a reply. Hold it to this camera.",
    "手機隨後會顯示回覆，請對準這裏的鏡頭。",
)
ONLY_HERE = Phrase(
    "This page is served by this computer alone, so its links work in other tabs here but on no "
    "other device. To play across devices, publish the game on an HTTPS site such as GitHub "
    "Pages: the README says how.",
    "這個頁面只由這部電腦提供，連結在本機其他分頁有效，在其他裝置則無效。"
    "要跨裝置遊玩，請把遊戲發佈到 HTTPS 網站（例如 GitHub Pages），做法見 README。",
)
NOT_SECURE = Phrase(
    "This page came over plain HTTP, where browsers allow neither encryption nor the camera, so "
    "its links cannot work. Publish the game on an HTTPS site such as GitHub Pages: the README "
    "says how.",
    "這個頁面以普通 HTTP 傳送，瀏覽器不容許加密和使用相機，所以連結無法使用。"
    "請把遊戲發佈到 HTTPS 網站（例如 GitHub Pages），做法見 README。",
)

WAY = Phrase("How to connect", "連線方式")
WAYS = {"link": Phrase("One tap", "一按即入"), "serverless": Phrase("No server", "不經伺服器")}
BY_RELAYS = Phrase(
    "Public relays introduce the devices. They see network addresses, never names or cards.",
    "由公共中繼站為裝置牽線。它們看得到網絡位址，但看不到名字和牌。",
)
BY_CODES = Phrase(
    "Swap two codes. One Wi-Fi is all it needs.", "互相交換兩個代碼，只需同一個 Wi-Fi。"
)
FAR_AWAY = Phrase("Different networks (asks a STUN server)", "不同網絡（會查詢 STUN 伺服器）")
NO_RELAY = Phrase(
    "No relay answers, so links cannot work just now.", "沒有中繼站回應，連結暫時無法使用。"
)
GO_SERVERLESS = Phrase("Pair without a server", "不經伺服器配對")
ASKING_FOR_CAMERA = Phrase(
    "Allow the camera. It reads the reply, and lets the browser reveal this device's address on "
    "the Wi-Fi.",
    "請允許使用相機：它用來讀取回覆，也讓瀏覽器提供這部裝置在 Wi-Fi 上的位址。",
)
SKIP = Phrase("Go on without it", "不用相機，繼續")
THEN_REPLY = Phrase(
    "Their device then shows a reply. Scan it, or paste it here.",
    "對方的裝置隨後會顯示回覆，請掃描或貼在這裏。",
)
RENEW = Phrase("Make a new invitation", "建立新邀請")
READ_REPLY = Phrase("Scan a reply", "掃描回覆")
PASTE_REPLY = Phrase("Paste a reply", "貼上回覆")
HOLD_CODE = Phrase("Hold the code in front of the camera.", "把二維碼對準鏡頭。")
NO_CAMERA = Phrase(
    "The camera is not available. Allow it in the browser's settings, or paste the code.",
    "無法使用相機。請在瀏覽器設定中允許，或改為貼上代碼。",
)
SWITCH_CAMERA = Phrase("Other camera", "切換鏡頭")

JOIN_TITLE = Phrase("Join a match", "加入牌局")
INVITED = Phrase("Come and play Big Two", "有人約你鋤大弟")
INVITED_TO_TABLE = Phrase("This phone will be your hand", "這部手機會成為你的手牌")
SIT_DOWN = Phrase("Sit down", "入座")
PASTE_INVITATION = Phrase("Paste an invitation", "貼上邀請連結")
SCAN_INVITATION = Phrase("Scan an invitation", "掃描邀請")
NEW_INVITATION = Phrase("Use a new invitation", "使用新邀請")
HOST_HOLDS_CARDS = Phrase(
    "Nobody can pick the deal, but the host's device holds every hand.",
    "沒有人能選牌，但主持的裝置存有所有手牌。",
)
YOUR_REPLY = Phrase("Give this reply to the host", "把這個回覆交給主持")
REPLY_NOTE = Phrase(
    "Hold it to the host's camera, or copy it and send it. Keep this page open.",
    "把它對準主持的鏡頭，或複製後傳送。請保持這個頁面開啟。",
)
QR_OF_REPLY = Phrase("QR code of the reply", "回覆的二維碼")
NO_ANSWER = Phrase(
    "The host does not answer. Ask them to keep the game on screen: you will be seated as soon "
    "as they do. If this link is from an earlier match, ask for a new one.",
    "主持沒有回應。請對方把遊戲留在畫面上，你便會立即入座。如果這是舊牌局的連結，請索取新連結。",
)
GUEST_NO_RELAY = Phrase(
    "No relay answers. Check your connection, or ask the host to choose “No server” and invite "
    "you again.",
    "沒有中繼站回應。請檢查網絡，或請主持選「不經伺服器」再邀請你。",
)
YOU_ARE_SEATED = Phrase("You are seated", "你已入座")
WAITING_FOR_HOST = Phrase("Waiting for the host to start.", "等待主持開始。")
TERMS_CHANGED = Phrase("The host has changed the set-up.", "主持更改了牌局設定。")
SAT_DOWN = Phrase("{name} sat down", "{name}已入座")
SEAT_UNREADABLE = Phrase(
    "This device's saved seat could not be read, and is kept aside. Ask the host to invite you "
    "again: your cards and score are safe with them.",
    "無法讀取這部裝置儲存的座位，存檔已另外保留。請主持再邀請你，你的手牌和分數仍在主持那裏。",
)

ROUTES = {
    Route.DIRECT: Phrase("Direct", "直連"),
    Route.RELAY: Phrase("Relay", "中繼"),
    Route.LOST: Phrase("Offline", "離線"),
}
ROUTE_NOTES = {
    Route.DIRECT: Phrase("Connected directly", "已直接連線"),
    Route.RELAY: Phrase("Connected through public relays, encrypted", "經公共中繼站加密連線"),
    Route.LOST: Phrase("Not connected", "未有連線"),
}
HOST_LOST = Phrase(
    "The host cannot be reached. Your seat is kept, and play goes on when the connection is back.",
    "聯絡不到主持。你的座位會保留，恢復連線後便可繼續。",
)
PAIR_AGAIN = Phrase(
    "The host cannot be reached. Your seat is kept: ask them to invite you again.",
    "聯絡不到主持。你的座位會保留，請主持再邀請你。",
)
IS_MISSING = Phrase("{name} is missing.", "{name}已離線。")
HOLDS_UP_DEAL = Phrase("The deal is waiting for {name}.", "正在等待{name}才能派牌。")
WAIT = Phrase("Wait", "等待")
LET_MACHINE = Phrase("Let a machine play", "由電腦暫代")
INVITE_AGAIN = Phrase("Invite again", "再邀請")
FREE_SEAT = Phrase("Free the seat", "騰出座位")
FREE_WARNING = Phrase(
    "{name} loses this seat. A machine plays it until someone else sits down.",
    "{name}會失去這個座位，由電腦接手，直至有人入座。",
)

PROBLEMS = {
    JoinProblem.NO_CODE: Phrase(
        "There is no code of this game in that text. Paste the whole message.",
        "這段文字裏沒有這個遊戲的代碼。請貼上整段訊息。",
    ),
    JoinProblem.TOO_LONG: Phrase(
        f"That text is over {MAX_TEXT:,} characters. Paste just the link or the code.",
        f"這段文字超過 {MAX_TEXT:,} 個字元。請只貼上連結或代碼。",
    ),
    JoinProblem.CUT: Phrase(
        "That link or code was cut short or altered. Copy the whole of it, or ask for it again.",
        "連結或代碼不完整，或被改動過。請複製完整內容，或請對方再傳一次。",
    ),
    JoinProblem.NEWER: Phrase(
        "That comes from a newer version of the game. Go online and reload this page to update.",
        "它來自較新版本的遊戲。請連線並重新載入這個頁面來更新。",
    ),
    JoinProblem.IS_INVITATION: Phrase(
        "That is an invitation. The reply appears on the other device after “Sit down”.",
        "這是邀請。對方按「入座」後，其裝置才會顯示回覆。",
    ),
    JoinProblem.IS_REPLY: Phrase(
        "That is a reply. It goes to the host, who gives you an invitation.",
        "這是回覆，應該交給主持。你需要的是主持給你的邀請。",
    ),
    JoinProblem.OLD_REPLY: Phrase(
        "That reply answers an earlier invitation. Have them open the one shown now.",
        "這個回覆屬於較早的邀請。請對方開啟現在顯示的邀請。",
    ),
    JoinProblem.SECOND_REPLY: Phrase(
        "This invitation has had a reply already. Make a new one for them to open.",
        "這個邀請已收過回覆。請建立新邀請，再請對方開啟。",
    ),
    JoinProblem.NO_ROUTE: Phrase(
        "The two devices have not reached each other. Keep the game on both screens and both on "
        "one Wi-Fi, with WebRTC allowed, or try a new invitation.",
        "兩部裝置未能互相連接。請把遊戲留在兩邊的畫面上、連上同一個 Wi-Fi 並容許 WebRTC，"
        "或用新的邀請再試。",
    ),
    JoinProblem.USED: Phrase(
        "Someone has already sat down with this link. If that was you, use the same browser; "
        "otherwise ask the host for a new link.",
        "已經有人用這條連結入座。如果是你，請用同一個瀏覽器開啟；否則請向主持索取新連結。",
    ),
    JoinProblem.STALE: Phrase(
        "The host has replaced this link. Ask for the new one.",
        "主持已更換這條連結，請索取新連結。",
    ),
    JoinProblem.OTHER_VERSION: Phrase(
        "The host runs another version of the game. Reload the page on both devices.",
        "主持使用另一個版本的遊戲。請在兩部裝置重新載入頁面。",
    ),
    JoinProblem.DISMISSED: Phrase(
        "The host has given your seat away. To sit down again, ask for a new link.",
        "主持已把你的座位讓出。要再入座，請索取新連結。",
    ),
    JoinProblem.ENDED: Phrase("The host has ended the match.", "主持已結束這場牌局。"),
}
