"""What each seat's plays and passes have given away."""

from typing import Final

from bigtwo.rules.plays import PASS, Play

_ALL_RANKS: Final = (1 << 13) - 1


class Tell:
    """One seat's record. Most fields are sets of ranks, a bit for each."""

    def __init__(self) -> None:
        self.singles_led = 0
        self.singles_answered = 0
        self.sets = 0
        self.in_fives = 0
        self.five_kinds = 0
        self.fives = 0
        self.last_lead = 0  # 1, 2 or 4: a single, a pair or triple, five cards.
        self.last_single = 0
        self.last_size = 0
        self.singles_passed = 0  # From the lowest single that it let go, upwards.
        self.singles_skipped = 0  # Ranks that would have been a cheaper answer.
        self.pairs_passed = 0
        self.kinds_passed = 0  # Triples and five-card hands.
        # Counts, which show what kind of player this is.
        self.leads = 0
        self.answers = 0
        self.passes_on_singles = 0
        self.singles_held_back = 0  # Played after passing on a lower one.
        self.sets_held_back = 0
        self.ranks_split = 0  # Played apart from others of the rank.
        self.overspent = 0  # Singles played after being skipped for a dearer answer.
        self.led_downwards = 0
        self.early_twos = 0
        self._cards = 0

    def note(self, play: Play, pile: Play) -> None:
        self.last_size = 1 << min(play.size, 3)
        if not play.size:
            self._note_pass(pile)
            return
        rank = 1 << play.top // 4
        self._note_habits(play, rank, not pile.size)
        if not pile.size:
            self.last_lead = 1 << play.size // 2
        if play.size == 5:
            self.in_fives |= _ranks_of(play.cards)
            self.five_kinds |= 1 << play.kind - 4
            self.fives += 1
        elif play.size > 1:
            self.sets |= rank
        elif pile.size:
            self.last_single = rank
            self.singles_answered |= rank
            self.singles_skipped |= (rank - 1) & -(2 << pile.top // 4)
        else:
            self.last_single = rank
            self.singles_led |= rank

    def let_go(self, play: Play) -> bool:
        """Whether this seat has passed on a play of the same size that was no higher."""
        if play.size <= 2:
            passed = self.singles_passed if play.size == 1 else self.pairs_passed
            return passed >> play.top // 4 & 1 != 0
        kinds = 1 if play.size == 3 else (2 << play.kind - 3) - 2
        return self.kinds_passed & kinds != 0

    def _note_habits(self, play: Play, rank: int, leads: bool) -> None:
        self.leads += leads
        self.answers += not leads
        self.early_twos += play.top >= 48 and self._cards < 4
        self._cards += play.size
        if play.size == 5:
            self.sets_held_back += self.kinds_passed & (1 << play.kind - 3) - 2 != 0
            return
        self.ranks_split += rank & (self.singles_led | self.singles_answered | self.sets) != 0
        if play.size == 1:
            self.singles_held_back += rank >> 1 & self.singles_passed != 0
            self.overspent += rank & self.singles_skipped != 0
            self.led_downwards += leads and self.singles_led >= rank << 1
        elif play.size == 2:
            self.sets_held_back += rank >> 1 & self.pairs_passed != 0

    def _note_pass(self, pile: Play) -> None:
        from_its_rank = _ALL_RANKS & -(1 << pile.top // 4)
        if pile.size == 1:
            self.singles_passed |= from_its_rank
            self.passes_on_singles += 1
        elif pile.size == 2:
            self.pairs_passed |= from_its_rank
        else:
            self.kinds_passed |= 1 << pile.kind - 3


class Tells:
    """Follows a round turn by turn."""

    def __init__(self, players: int, history: tuple[tuple[int, Play], ...] = ()) -> None:
        self.seats = [Tell() for _ in range(players)]
        self._pile = PASS
        self._owner = -1
        for seat, play in history:
            self.note(seat, play)

    def note(self, seat: int, play: Play) -> None:
        self.seats[seat].note(play, PASS if seat == self._owner else self._pile)
        if play.size:
            self._pile, self._owner = play, seat


def _ranks_of(cards: int) -> int:
    ranks = 0
    for rank in range(13):
        if cards >> 4 * rank & 15:
            ranks |= 1 << rank
    return ranks
