"""The rules in force, drawn in cards."""

from bigtwo.rules import Kind, Play, Ranking, Rules, ranking_of
from bigtwo.rules.cards import HAND_SIZE, card_set, parse_cards
from bigtwo.rules.house import Flushes
from bigtwo.rules.plays import Run
from bigtwo.rules.scoring import BANDS
from bigtwo.ui.cards import by_rank, play_row, row
from bigtwo.ui.language import Phrase, sentence
from bigtwo.ui.scene import Node, el
from bigtwo.ui.words.cards import KINDS

EXAMPLES = {
    Kind.SINGLE: "KH",
    Kind.PAIR: "9D 9S",
    Kind.TRIPLE: "5C 5H 5S",
    Kind.STRAIGHT: "5D 6S 7H 8C 9D",
    Kind.FLUSH: "4H 7H 9H JH KH",
    Kind.FULL_HOUSE: "8D 8C 8S 4H 4S",
    Kind.FOUR_OF_A_KIND: "JD JC JH JS 3C",
    Kind.STRAIGHT_FLUSH: "6S 7S 8S 9S 10S",
}

FLUSH_ORDER = {
    Flushes.BY_SUIT: Phrase("By suit, then by top card"),
    Flushes.BY_TOP_CARD: Phrase("By top card"),
    Flushes.NONE: Phrase("A flush is not a hand"),
}


def ranks() -> Node:
    return row((rank * 4 + rank % 4 for rank in range(13)), "cards.spread")


def suits(rules: Rules) -> Node:
    return row(by_rank(15, ranking_of(rules)))


def straights(ranking: Ranking) -> Node:
    """The two lowest runs and the two highest; plain runs lie between."""
    runs = [_run(run) for run in ranking.runs]
    return el("span.runs", runs[:2], el("span", "…"), runs[-2:])


def _run(run: Run) -> Node:
    ranks, deciding = run
    cards = [rank * 4 + place % 4 for place, rank in enumerate(ranks)]
    return row(cards, marked=card_set(card for card in cards if card // 4 == deciding))


def allowed(rules: Rules) -> dict[Kind, Play]:
    """An example of each kind of play that these rules allow."""
    plays = (ranking_of(rules).play(parse_cards(cards)) for cards in EXAMPLES.values())
    return {play.kind: play for play in plays if play}


def kinds(rules: Rules, size_five: bool) -> Node:
    ranking = ranking_of(rules)
    notes = {
        Kind.STRAIGHT: Phrase("By the run, then the suit of its marked card"),
        Kind.FLUSH: FLUSH_ORDER[rules.flushes],
        Kind.FULL_HOUSE: Phrase("By its triple"),
        Kind.FOUR_OF_A_KIND: Phrase("By its four; any fifth card"),
        Kind.STRAIGHT_FLUSH: Phrase("Like a straight"),
    }
    lines = (
        el(
            "li",
            play_row(play, ranking),
            el(
                "span",
                el("b", sentence(KINDS[play.kind]())),
                size_five and el("small", notes[play.kind]()),
            ),
        )
        for play in allowed(rules).values()
        if (play.size == 5) == size_five
    )
    return el("ul.kinds" if size_five else "ul.kinds.across", lines)


def costs(rules: Rules) -> Node:
    bands = BANDS[rules.penalties]
    ends = [start - 1 for start, _ in bands[1:]] + [HAND_SIZE]

    def span(low: int, high: int) -> str:
        return f"{low}–{high}" if low < high else str(low)

    lines = (
        el(
            "tr",
            el("th", span(start, end), scope="row"),
            el("td", f"× {each}"),
            el("td", span(start * each, end * each)),
        )
        for (start, each), end in zip(bands, ends, strict=True)
    )
    heads = (
        el("th", head(), scope="col")
        for head in (Phrase("Cards left"), Phrase("Each"), Phrase("Cost"))
    )
    return el("table.costs", el("thead", el("tr", heads)), el("tbody", lines))
