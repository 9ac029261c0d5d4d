"""Tables staged at any point of a round, without playing a match up to there."""

from random import Random

from bigtwo.ai import choose
from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.notation import replay
from bigtwo.game.scoreboard import Result, Scoreboard
from bigtwo.game.terms import Mode
from bigtwo.rules import HONGKONG, Round
from bigtwo.rules.cards import DECK, card_set, cards_in, hand_size, parse_cards
from bigtwo.ui.screen import Screen
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.table import Table
from support.screens import Person

FACES = ("dragon", "rabbit", "tiger", "monkey", "pig", "dog")


def dealt(*hands, rules=HONGKONG, players=4, turns="", seed=1):
    """A round after `turns`. The first seats hold these cards, and others to fill their hands."""
    given = [parse_cards(hand) for hand in (*hands, "", "", "", "")[:players]]
    rest = cards_in(DECK ^ sum(given))
    Random(seed).shuffle(rest)
    for seat in range(players):
        size = hand_size(players) + (players == 3 and seat == 0)
        given[seat] |= card_set(rest.pop() for _ in range(size - given[seat].bit_count()))
    return replay(Round.start(rules, given), turns and turns + ",")


def played_until(played, condition=lambda position: False):
    """Machines play on, to the round's end at the latest."""
    while played.position.winner is None and not condition(played.position):
        played = played.after(choose(played.view(played.position.turn), "normal"))
    return played


def staged(played, me=0, names=(), mode=Mode.SOLO, earlier=0, match_over=False, **changes):
    """The view of player `me`, after `earlier` rounds. Names beyond the seats are on the bench."""
    position, board = played.position, Scoreboard()
    rules, seats = position.rules, tuple(range(position.players))
    everyone = tuple(
        Player(names[n] if names else "", machine=not person, is_person=person, id=n, face=FACES[n])
        for n in range(max(len(names), len(seats)))
        for person in [bool(names) or n == me]
    )
    for number in range(earlier):
        past = played_until(dealt("3D 3C", rules=rules, players=len(seats), seed=number + 10))
        sitting = tuple((seat + number) % len(everyone) for seat in seats)
        board = board.after(rules, Result(sitting, past.position.counts, past.changes()))
    scores, over = board.totals_of(seats), position.winner is not None
    if over:
        board = board.after(rules, Result(seats, position.counts, played.changes()))
    seat = me if me in seats else None
    return MatchView(
        match="staged",
        started=0,
        mode=mode,
        rules=rules,
        level="expert",
        hints=True,
        seat=seat,
        players=everyone[: len(seats)],
        number=earlier + 1,
        position=position,
        hand=0 if seat is None else played.hand(seat),
        scores=scores,
        changes=played.changes() if over else (),
        revealed=played if over else None,
        stage=Stage.MATCH_OVER if match_over else Stage.ROUND_OVER if over else Stage.PLAYING,
        me=me,
        everyone=everyone,
        owners=seats,
        board=board,
        champion=board.leader(rules, range(len(everyone))) if match_over else None,
    )._replace(**changes)


class StillTable(Screen):
    """A table whose game moves only by `show`. `moves` lists what the player tried to play."""

    def __init__(self, app, match, extras):
        super().__init__()
        self.moves, self.extras = [], extras
        self.game = _StillGame(match, self.moves)
        self.table = Table(app, self, self.game)

    def show(self, match):
        self.game.match_view = match
        self.table.follow()

    def status(self):
        return self.table.status()

    def draw(self):
        return self.table.draw(self.extras)


class _StillGame:
    def __init__(self, match, moves):
        self.match_view, self.play = match, moves.append

    def close(self):
        pass

    next_round = pass_soon = close


def seated_at(match, extras=None, **settings):
    """A `Person` who looks at this table. `person.app.screens[-1]` is its `StillTable`."""
    person = Person(**settings)
    person.app.show(StillTable(person.app, match, extras or Extras()))
    return person
