"""Saves and records of any size, made by playing."""

from dataclasses import replace
from functools import cache
from random import Random

from bigtwo import choose
from bigtwo.game.terms import Mode
from bigtwo.rules import CLASSIC, HONGKONG, Rules
from bigtwo.session.host_session import HostSession
from bigtwo.storage.backup import Backup
from bigtwo.storage.record import Match, PastRound, entries_for
from support.world import World, is_to_move

ENDLESS = replace(HONGKONG, rounds=0)


def _play(world: World, rules: Rules, rounds: int) -> list[tuple[Match, PastRound]]:
    """Play until the match ends, or the player's first choice after this many rounds."""
    session = HostSession.start(world, Mode.SOLO, rules, "normal", lambda: None)
    played: list[tuple[Match, PastRound]] = []
    while (
        session.match_view.winner is None
        or not played
        or played[-1][1].number < session.match_view.number
    ):
        world.clock.run_until(lambda: is_to_move(session.match_view) or session.match_view.revealed)
        table = session.match_view
        if table.revealed:
            played.append(entries_for(table, table.revealed, 0))
            if table.winner is None:
                session.next_round()
        elif len(played) == rounds and table.view and len(table.view.legal_plays()) > 1:
            break
        elif table.view:
            session.play(choose(table.view, "normal").cards)
    return played


@cache
def saved_match(rounds: int) -> dict[str, str]:
    """What is stored of an endless match after this many rounds."""
    world = World(seed=rounds)
    _play(world, ENDLESS, rounds)
    return dict(world.store.data)


@cache
def backup_file(matches: int) -> bytes:
    """Twenty matches that were played out, repeated under other names, dates and grades."""
    random, backup = Random(matches), Backup()
    played = [_play(World(seed), CLASSIC, rounds=-1) for seed in range(20)]
    for number in range(matches):
        key, rounds = random.randbytes(8).hex(), random.choice(played)
        match = rounds[0][0]
        backup.matches[key] = match._replace(id=key, started=match.started - number * 30_000)
        graded = (past._replace(match=key, quality=random.randint(50, 100)) for _, past in rounds)
        backup.rounds[key] = list(graded)
    return "\n".join(backup.lines()).encode()
