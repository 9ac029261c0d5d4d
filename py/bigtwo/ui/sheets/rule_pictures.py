"""The rules in force, drawn in cards."""

from bigtwo.rules import Kind, Play, Ranking, Rules, ranking_of
from bigtwo.rules.cards import card_set, hand_size, parse_cards
from bigtwo.rules.house import Flushes
from bigtwo.rules.plays import Run
from bigtwo.rules.scoring import bands
from bigtwo.ui.cards import by_rank, laid_out, play_row, row
from bigtwo.ui.language import Phrase, sentence
from bigtwo.ui.scene import Child, Node, el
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


def shown(rules: Rules, cards: str, marked: str = "") -> Node:
    ranking = ranking_of(rules)
    play = ranking.play(parse_cards(cards))
    order = laid_out(play, ranking) if play else by_rank(parse_cards(cards), ranking)
    return row(order, marked=parse_cards(marked))


def lead(rules: Rules, cards: str) -> Child:
    """Some cards, and whether they are a play."""
    return shown(rules, cards), "✓" if ranking_of(rules).play(parse_cards(cards)) else "✕"


def answer(rules: Rules, pile: str, cards: str) -> Child:
    """A pile, some cards, and whether they beat it."""
    ranking = ranking_of(rules)
    under, over = (ranking.play(parse_cards(text)) for text in (pile, cards))
    beats = under and over and ranking.beats(over, under)
    return shown(rules, pile), "→", shown(rules, cards), "✓" if beats else "✕"


def two_flushes(rules: Rules) -> Child:
    """A low flush of the best suit, answered by a high one of the worst."""
    worst, *_between, best = rules.suit_order
    low = " ".join(rank + best for rank in "34679")
    high = " ".join(rank + worst for rank in "479JK")
    return answer(rules, low, high) if rules.flushes is not Flushes.NONE else lead(rules, high)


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


def costs(rules: Rules, players: int = 4) -> Node:
    steps = bands(rules, players)
    ends = [start - 1 for start, _each in steps[1:]] + [hand_size(players) + (players == 3)]

    def span(low: int, high: int) -> str:
        return f"{low}–{high}" if low < high else str(low)

    lines = (
        el(
            "tr",
            el("th", span(start, end), scope="row"),
            el("td", f"× {each}"),
            el("td", span(start * each, end * each)),
        )
        for (start, each), end in zip(steps, ends, strict=True)
    )
    heads = (
        el("th", head(), scope="col")
        for head in (Phrase("Cards left"), Phrase("Each"), Phrase("Cost"))
    )
    return el("table.costs", el("thead", el("tr", heads)), el("tbody", lines))
