"""The coach's sentences. {worse} and {better} are moves' cards, or "Passing" to begin one."""

from typing import Final, NamedTuple

from bigtwo.ai.coach.facts import Reason
from bigtwo.ai.coach.reasons import Explanation
from bigtwo.game.match_view import MatchView
from bigtwo.rules import Play, Ranking
from bigtwo.ui.cards import laid_out
from bigtwo.ui.language import Phrase, Plural, listed, pgettext
from bigtwo.ui.table.seats import name_of
from bigtwo.ui.words.cards import KINDS, card_symbol


class Wording(NamedTuple):
    title: Phrase
    of_worse: Phrase | Plural | None
    of_better: Phrase | Plural
    of_a_pass: Phrase | None = None  # In place of `of_worse`.


_TAKE_THE_LEAD = Phrase("Take the lead")
_FIGHT_FOR_THE_LEAD = Phrase("Fight for the lead")
_DO_NOT_FEED = Phrase("Do not feed a short hand")
_NOT_THE_TRICK = Phrase("{worse} may well be beaten.")
_GIVES_UP = Phrase("Passing gives up the trick.")
_BREAKS = Phrase("{worse} breaks up your {kind} ({cards}).")
_DOES_NOT_BREAK = Phrase("{better} does not.")
_LEAVES_FEWER = Plural("{better} leaves only one.", "{better} leaves only {n}.")
_LONE_CARD = Plural(
    "{worse} leaves {cards} on its own, and one card still out beats it.",
    "{worse} leaves {cards} on its own, and {n} cards still out beat it.",
)
_FEW_BEAT_BETTER = Plural(
    "Only one card still out beats {better}.", "Only {n} cards still out beat {better}."
)

REASONS: Final = {
    Reason.GOES_OUT: Wording(
        Phrase("Go out"),
        Phrase("{worse} lets the round go on."),
        Phrase("{better} is your whole hand, and wins at once."),
    ),
    Reason.RUNS_OUT: Wording(
        Phrase("Take the sure win"),
        Phrase("{worse} gives the others a chance."),
        Phrase("Play {run}, and you are out before anyone can answer."),
    ),
    Reason.KEEPS_THE_RULE: Wording(
        Phrase("Keep the last-card rule"),
        Phrase("{worse} breaks the rule, so you may pay for everyone if {name} goes out next."),
        Phrase("{better} keeps it."),
    ),
    Reason.STARVES: Wording(
        _DO_NOT_FEED,
        Plural(
            "{name} holds one card, and could go out on {worse}.",
            "{name} holds {n} cards, and could go out on {worse}.",
        ),
        Phrase("{name} cannot go out on {better}."),
    ),
    Reason.BLOCKS: Wording(
        _DO_NOT_FEED,
        Plural(
            "{name} holds one card, and one of those still out beats {worse}.",
            "{name} holds one card, and {n} of those still out beat {worse}.",
        ),
        Plural("Only one beats {better}.", "Only {n} beat {better}."),
    ),
    Reason.RAISES: Wording(
        Phrase("Block the short hand"),
        Plural(
            "{name} holds one card, and could go out on {cards} if you pass.",
            "{name} holds {n} cards, and could go out on {cards} if you pass.",
        ),
        Phrase("{better} makes that harder."),
    ),
    Reason.OVERTAKES: Wording(
        Phrase("Deny a short hand the lead"),
        Plural(
            "Passing may leave the lead with {name}, who holds only one card.",
            "Passing may leave the lead with {name}, who holds only {n} cards.",
        ),
        Phrase("{better} fights for it."),
    ),
    Reason.SHUTS_OUT: Wording(
        Phrase("Lead more cards than they hold"),
        Plural(
            "With one card left, {name} may be able to beat {worse}.",
            "With {n} cards left, {name} may be able to beat {worse}.",
        ),
        Phrase("{name} holds too few to answer {better}."),
    ),
    Reason.LOWERS_MULTIPLIER: Wording(
        Phrase("Get under the multiplier"),
        Phrase("{name} may go out soon. {worse} leaves your cards counting ×{n}."),
        Phrase("{better} brings that down to ×{n}."),
    ),
    Reason.SPENDS_A_TWO: Wording(
        Phrase("Do not get caught with a 2"),
        Phrase("{name} may go out soon. {worse} keeps 2s that make your loss ×{n}."),
        Phrase("{better} brings that down to ×{n}."),
    ),
    Reason.CUTS_LOSS: Wording(
        Phrase("Cut your loss"),
        Plural(
            "{name} is nearly out. {worse} leaves you one card to pay for.",
            "{name} is nearly out. {worse} leaves you {n} cards to pay for.",
        ),
        _LEAVES_FEWER,
    ),
    Reason.KEEPS_FIVE: Wording(Phrase("Keep your five-card hand whole"), _BREAKS, _DOES_NOT_BREAK),
    Reason.KEEPS_SET: Wording(Phrase("Keep your sets together"), _BREAKS, _DOES_NOT_BREAK),
    Reason.FEWER_PLAYS: Wording(
        Phrase("Go out in fewer plays"),
        Plural("{worse} leaves you one play to make.", "{worse} leaves you {n} plays to make."),
        Plural("{better} leaves only one play.", "{better} leaves only {n} plays."),
    ),
    Reason.KEEPS_SURE_TRICK: Wording(
        Phrase("Keep your last sure trick"),
        Plural(
            "{worse} spends your last sure trick, and leaves one play that can be beaten.",
            "{worse} spends your last sure trick, and leaves {n} plays that can all be beaten.",
        ),
        Phrase("{better} keeps {cards} to win the lead when you need it."),
    ),
    Reason.KEEPS_HIGHEST: Wording(
        Phrase("Save your highest card"),
        Plural(
            "{worse} spends your highest card with one play still to make.",
            "{worse} spends your highest card with {n} plays still to make.",
        ),
        Phrase("{better} keeps {cards} to fight for the lead later."),
    ),
    Reason.KEEPS_HIGH_CARDS: Wording(
        Phrase("Save your high cards"),
        Plural(
            "Your highest cards are {cards}, and {worse} spends one of them.",
            "Your highest cards are {cards}, and {worse} spends {n} of them.",
        ),
        Phrase("{better} keeps them all for later tricks."),
    ),
    Reason.CHEAPER: Wording(
        Phrase("Spend no more than you must"),
        Phrase("{worse} uses up {cards}."),
        Phrase("{better} will do here, and spends something lower."),
    ),
    Reason.KEEPS_BEST_OF_SIZE: Wording(
        Phrase("Hold your strong play back"),
        Phrase("{worse} is your best play of its size, and could win you the lead later."),
        Phrase("{better} keeps it for then."),
    ),
    Reason.TAKES_LEAD: Wording(
        _TAKE_THE_LEAD,
        Phrase("{worse} can be beaten."),
        Phrase("Nobody can beat {better}, so you lead next and can play {cards}."),
        _GIVES_UP,
    ),
    Reason.ONLY_A_BOMB: Wording(
        _TAKE_THE_LEAD,
        _NOT_THE_TRICK,
        Phrase("Only a bomb beats {better}, so you should lead next and can play {cards}."),
        _GIVES_UP,
    ),
    Reason.LIKELY_HOLDS: Wording(
        _TAKE_THE_LEAD,
        _NOT_THE_TRICK,
        Phrase("{better} is likely to win it, and then you can lead {cards}."),
        _GIVES_UP,
    ),
    Reason.HIGH_PAIR: Wording(
        _FIGHT_FOR_THE_LEAD,
        _GIVES_UP,
        Phrase("A higher pair than {better} would have to come from {cards}."),
    ),
    Reason.CONTESTS: Wording(_FIGHT_FOR_THE_LEAD, _GIVES_UP, _FEW_BEAT_BETTER),
    Reason.FEWER_BEAT_IT: Wording(
        Phrase("Make them pay to beat you"),
        Plural("One card still out beats {worse}.", "{n} cards still out beat {worse}."),
        Plural("Only one beats {better}.", "Only {n} beat {better}."),
    ),
    Reason.STRONGER: Wording(
        _FIGHT_FOR_THE_LEAD,
        Phrase("{worse} is easier to beat."),
        Phrase("{better} ranks higher, and has a better chance to win you the lead."),
    ),
    Reason.WINS_IT_BACK: Wording(
        Phrase("Lead what you can win back"),
        Phrase("If {worse} is beaten, you hold nothing higher of that size."),
        Phrase("If {better} is beaten, you have {cards} to fight back with."),
    ),
    Reason.SHEDS_FREELY: Wording(
        Phrase("Take the free play"),
        Plural("Passing leaves you one play to make.", "Passing leaves you {n} plays to make."),
        Plural(
            "{better} fits your hand, and leaves only one.",
            "{better} fits your hand, and leaves only {n}.",
        ),
    ),
    Reason.SHEDS_WEAK_CARD: Wording(
        Phrase("Get rid of a weak card"),
        _LONE_CARD,
        Phrase("{better} gets rid of it while you can."),
    ),
    Reason.STRANDS_NOTHING: Wording(
        Phrase("Leave no weak card alone"),
        _LONE_CARD,
        Phrase("{better} keeps it in {combination}."),
    ),
    Reason.SHEDS_WEAK_PLAY: Wording(
        Phrase("Lead your weak combination"),
        Phrase("{worse} leaves {better} waiting for another chance."),
        Phrase("Others may well hold better, so it is easiest to get rid of on your own lead."),
    ),
    Reason.SHEDS_MORE: Wording(
        Phrase("Shed cards while you can"),
        Plural("{worse} leaves you one card.", "{worse} leaves you {n} cards."),
        _LEAVES_FEWER,
    ),
    Reason.SHEDS_AT_NO_COST: Wording(
        Phrase("Split your hand another way"),
        Plural("{worse} leaves you one card.", "{worse} leaves you {n} cards."),
        Plural(
            "{better} leaves only one, and it goes out in one play.",
            "{better} leaves only {n}, and they go out in no more plays than before.",
        ),
    ),
    Reason.NO_PLAY: Wording(
        Phrase("No answer"), None, Phrase("Nothing that you hold beats the pile.")
    ),
    Reason.ONLY_PLAY: Wording(Phrase("No choice"), None, Phrase("This is your only legal move.")),
    Reason.JUDGEMENT: Wording(
        Phrase("A matter of judgement"),
        None,
        Phrase("{better} has the better prospects, though no simple rule says why."),
    ),
}


def title_of(explanation: Explanation) -> str:
    return REASONS[explanation.fact.reason].title()


def sentences_of(explanation: Explanation, match: MatchView, ranking: Ranking) -> str:
    better, worse, fact = explanation
    wording = REASONS[fact.reason]
    plays = [cards_text(play, ranking) for play in fact.plays]
    fields = {
        "better": _move(better, ranking),
        "worse": _move(worse, ranking) if worse else "",
        "cards": " ".join(plays),
        "run": " → ".join(plays),
        "combination": cards_text(fact.kept_in, ranking),
        "kind": listed(KINDS[play.kind]() for play in fact.plays),
        "name": "" if fact.seat is None else name_of(match, fact.seat),
    }
    of_better = wording.of_better(n=fact.of_better, **fields)
    if worse is None or wording.of_worse is None:
        return of_better
    phrase = wording.of_a_pass if wording.of_a_pass and not worse.size else wording.of_worse
    of_worse = phrase(n=fact.of_worse, **fields)
    return joined(of_worse, of_better)


def joined(first: str, second: str) -> str:
    return pgettext("two sentences", "{first} {second}", first=first, second=second)


def cards_text(play: Play, ranking: Ranking) -> str:
    return "\N{NO-BREAK SPACE}".join(map(card_symbol, laid_out(play, ranking)))


def _move(play: Play, ranking: Ranking) -> str:
    return cards_text(play, ranking) or pgettext("a move, as the subject of a sentence", "Passing")
