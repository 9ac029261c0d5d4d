"""Words that explain the fair deal and its audit."""

from bigtwo.game.match_view import Fault, Gap
from bigtwo.ui.words import Phrase

TITLE = Phrase("The fair deal", "公平派牌")
VERIFIED = Phrase("Round {number} is verified", "第 {number} 局已驗證")
FAILED = Phrase("Round {number} failed its check", "第 {number} 局驗證失敗")
UNFINISHED = Phrase("Round {number} could not be fully checked", "第 {number} 局未能完全驗證")
NOT_YET = Phrase("Each round is checked when it ends", "每局完結時都會驗證")
THE_HOST = Phrase("the host", "主持")

FAULTS = {
    Fault.SEAL: Phrase(
        "The host listed a seal for this device that this device never made.",
        "主持列出的封印，並不是這部裝置所做的。",
    ),
    Fault.SECRET: Phrase(
        "A secret revealed at the end is not the one sealed before the deal ({name}).",
        "完局時公開的秘密，與派牌前封存的不同（{name}）。",
    ),
    Fault.HAND: Phrase(
        "The hand that you were given is not the one that the secrets deal.",
        "你收到的手牌，並不是這些秘密派出來的那一手。",
    ),
    Fault.CARD: Phrase(
        "Turn {turn} ({name}) used cards that this seat was never dealt.",
        "第 {turn} 手（{name}）出了從未派給該座位的牌。",
    ),
    Fault.RULE: Phrase(
        "The host sent a move or a step that the rules do not allow.",
        "主持傳來了規則不容許的出牌或步驟。",
    ),
    Fault.FORGED: Phrase(
        "Turn {turn} was played in your name, but this device never sent it.",
        "第 {turn} 手以你的名義打出，但這部裝置從未傳送過。",
    ),
    Fault.STEERED: Phrase(
        "Turn {turn} ({name}) is not the move that the machine chooses by itself.",
        "第 {turn} 手（{name}）並不是電腦自己會選的打法。",
    ),
    Fault.REDEALT: Phrase(
        "The host went back on the seals after learning this device's secret, which would let it "
        "pick another deal. A host whose device lost its last save looks the same.",
        "主持得知這部裝置的秘密後撤回了封印，這樣便可以另選一副牌。"
        "如果主持的裝置遺失了最後的存檔，情況也會一樣。",
    ),
    Fault.REWRITTEN: Phrase(
        "The host's log no longer holds what it sent you. Either it was changed, or the host's "
        "device lost its last save.",
        "主持的紀錄與先前傳給你的不符。可能是被人改動，也可能是主持的裝置遺失了最後的存檔。",
    ),
    Fault.SCORES: Phrase(
        "This round opens with other scores or rules than the last one ended with.",
        "這局開始時的分數或規則，與上一局完結時不同。",
    ),
}
GAPS = {
    Gap.WITHHELD: Phrase(
        "The host never sent this round's end and its secrets. No new deal starts without them.",
        "主持沒有傳來這局的結尾和秘密。收到之前，不會開始新一局。",
    ),
    Gap.LEFT_OUT: Phrase(
        "Your device was counted as missing during the deal, so its secret was left out, and the "
        "host could have picked the cards.",
        "派牌期間你的裝置被當作離線，所以沒有用上它的秘密，主持有可能選過牌。",
    ),
    Gap.BORROWED: Phrase(
        "Somebody else sat down in a seat ({name}), played and left, and a person's moves "
        "cannot be replayed.",
        "另有人坐進一個座位（{name}），出牌後又離開，而真人的出牌是無法重演的。",
    ),
    Gap.VERSION: Phrase(
        "The host runs another version of the machines, so their moves could not be replayed. "
        "Reload both devices between rounds.",
        "主持的電腦玩家是另一個版本，所以無法重演它們的出牌。請在兩局之間重新載入兩部裝置。",
    ),
    Gap.NO_MACHINE: Phrase(
        "This device could not load Expert, so the machines' moves could not be replayed.",
        "這部裝置無法載入「大師」，所以無法重演電腦的出牌。",
    ),
    Gap.AWAY: Phrase("It was played while this device was away.", "這局在這部裝置離線期間進行。"),
}
HOST_SAID = Phrase("The host sent", "主持傳來的")
SHOULD_BE = Phrase("It should be", "應該是")
A_PASS = Phrase("a pass", "過牌")

SEALS_MATCH = Phrase("Every secret matches its seal.", "每個秘密都與封印相符。")
CARDS_MATCH = Phrase(
    "Every card played was dealt to its player.", "打出的每張牌，都是派給該玩家的。"
)
REPLAYED = Phrase(
    "This device replayed {n} machine move, and it matches.|"
    "This device replayed all {n} machine moves, and they match.",
    "這部裝置重演了電腦的 {n} 手牌，全部相符。",
)
NOT_SEALED_IN = Phrase(
    "You sat down after this deal, so it holds no secret of yours.",
    "你在派牌後才入座，所以這副牌沒有你的秘密。",
)
WITHOUT = Phrase(
    "It was dealt without the secret of a missing player ({name}).",
    "派牌時沒有用上離線玩家的秘密（{name}）。",
)
LATECOMER = Phrase(
    "A person took over a machine's seat during the round ({name}).",
    "這局中途有人接手電腦的座位（{name}）。",
)
STOOD_IN = Phrase(
    "A machine played {n} turn in your seat.|A machine played {n} turns in your seat.",
    "電腦在你的座位打了 {n} 手。",
)

HOW = Phrase("How it works", "運作方式")
STEPS = (
    Phrase(
        "Before a deal, each device picks a secret and shows the others only its seal.",
        "派牌前，每部裝置各選一個秘密，只把封印給其他人看。",
    ),
    Phrase(
        "The shuffle comes from all the secrets together, so nobody can pick it.",
        "洗牌由所有秘密共同決定，所以沒有人能選牌。",
    ),
    Phrase(
        "At the round's end the secrets are revealed, and each device deals the cards again.",
        "完局時公開秘密，每部裝置各自重新派一次牌來核對。",
    ),
)
SOLO = Phrase(
    "The shuffle is fixed before the first card is played, and each machine sees only its own "
    "hand and the table.",
    "洗牌在出第一張牌前已經定好；每個電腦玩家只看到自己的手牌和枱面。",
)
THE_DEAL = Phrase("The deal", "這副牌")
DEAL_CODE = Phrase("This code always deals these hands.", "這個代碼永遠派出這四手牌。")
LOG = Phrase("Log code", "紀錄碼")
LOG_NOTE = Phrase(
    "Devices that have been told the same show the same code. Compare it between moves.",
    "收到相同紀錄的裝置會顯示相同代碼，可以在兩手牌之間互相對照。",
)
LIMITS = Phrase("What others can see", "別人看得到甚麼")
HOST_SEES = Phrase(
    "The host's device deals, so it holds every hand. The game never shows them, but a host who "
    "altered it could look, and no check would tell.",
    "主持的裝置負責派牌，所以存有所有手牌。遊戲不會顯示出來，但主持若改動程式便可偷看，而且無法查出。",
)
RELAYS_SEE = Phrase(
    "Relays and STUN servers learn your network address, and relays when you play and how much "
    "is sent. They cannot read names or cards. You and the host learn each other's address.",
    "中繼站和 STUN 伺服器會知道你的網絡位址，中繼站也知道遊玩時間和傳送量，但讀不到名字和牌。"
    "你和主持會知道對方的位址。",
)
SAVE_LOG = Phrase("Save the log", "儲存紀錄")
PLAY_ON = Phrase("Play on anyway", "仍然繼續")
DETAILS = Phrase("Details", "詳情")
