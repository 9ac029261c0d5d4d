"""Rounds of self-play, turned into things to learn from."""

from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from bigtwo.ai.features import MOVE_WORDS, STATE_WORDS
from bigtwo.ai.seats import PLACES, seats_from
from bigtwo.ai.stakes import nears_end
from bigtwo.rules.replay import Round
from lab.model import Critic, Player, Words
from lab.partners import company
from lab.rewards import MATCH, OUT_FIRST, RESULT, RESULT_NEAR_END, rewards
from lab.tables import SECRET_WORDS, Question, Room, Table

Floats = NDArray[np.float32]

# This share of moves is made at random, so that the worth of bad moves is learnt too.
EXPLORATION = 0.03
# Another seat's turn brings a player's return this much less of the critic than its own does.
OTHERS_TURN = 0.3
# The rare, huge results of doubled costs would drown out the other rules' lessons.
DOUBLING_WEIGHT = 0.5


class Step(NamedTuple):
    """A `Question` as arrays."""

    tables: Words
    seats: Words
    choices: Words
    states: Words
    moves: Words
    secrets: Words
    holders: Words

    @staticmethod
    def of(question: Question) -> Step:
        return Step(
            _array(question.tables),
            _array(question.seats),
            _array(question.choices),
            _array(question.states).reshape(-1, STATE_WORDS),
            _array(question.moves).reshape(-1, MOVE_WORDS),
            _array(question.secrets).reshape(-1, SECRET_WORDS),
            _array(question.holders).reshape(-1, PLACES),
        )


class Turn(NamedTuple):
    """The learner's decisions at one step, with what it did and what the critic foresaw."""

    step: Step
    picks: Words
    chances: Floats
    values: Floats


class Lessons(NamedTuple):
    """A row for each decision, except in `moves`, which has one for each of their moves."""

    choices: Words
    states: Words
    moves: Words
    secrets: Words
    holders: Words
    picks: Words
    chances: Floats  # Of the pick, under the policy.
    ratios: Floats  # That chance, over its chance with exploration.
    advantages: Floats  # For what the player wants: the result and the match.
    gains: Floats  # The advantage in the round's result alone.
    out_first: Floats  # The chance of going out first after the pick.
    returns: Floats  # [REWARDS, PLACES] for the critic.
    among_equals: Floats  # 1 if the player had every seat.
    weights: Floats

    @staticmethod
    def joined(parts: list[Lessons]) -> Lessons:
        return Lessons._make(map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, rows: Words) -> Lessons:
        choices = self.choices[rows]
        shift = (self.choices.cumsum() - self.choices)[rows] - (choices.cumsum() - choices)
        moves = self.moves[np.repeat(shift, choices) + np.arange(choices.sum())]
        return Lessons._make(moves if column is self.moves else column[rows] for column in self)


@torch.inference_mode()
def play(
    starts: list[Round],
    player: Player,
    critic: Critic,
    rival: tuple[int, Player],
    trace: float,
    random: np.random.Generator,
) -> Lessons:
    """Play rounds out. `rival` is the kind and the network of the partners that are networks."""
    seating = Random(random.bytes(8))
    tables = [Table(start, company(seating, len(start.dealt), rival[0])) for start in starts]
    room, turns = Room(tables, with_secrets=True), []
    while room.ask():
        _answer_greedily(room, room.for_rival, rival[1])
        if room.for_player.tables:
            step = Step.of(room.for_player)
            verdict = player(step.states, step.moves, step.choices)
            policy = verdict.log_odds.exp().numpy()
            picks = _sample(policy, step.choices, random)
            room.answer(room.for_player, picks.tolist())
            values = critic(step.states, step.secrets, verdict).numpy()
            turns.append(Turn(step, picks, policy[np.arange(len(picks)), picks], values))
    return _lessons(tables, turns, trace)


@torch.inference_mode()
def play_greedily(tables: list[Table], player: Player, rival: Player | None = None) -> list[Round]:
    """Each round at its end, when the networks always make their best moves."""
    room = Room(tables, with_secrets=False)
    while room.ask():
        _answer_greedily(room, room.for_player, player)
        _answer_greedily(room, room.for_rival, rival or player)
    return [table.round() for table in tables]


def _lessons(tables: list[Table], turns: list[Turn], trace: float) -> Lessons:
    """Works back from the rounds' ends. `ahead` is what each seat goes on to get."""
    ends = [table.round() for table in tables]
    ahead = np.array([rewards(end) for end in ends], np.float32)
    near_end = np.array([nears_end(end.position.rules, end.scores, end.number) for end in ends])
    alone = np.array([not any(table.partners) for table in tables], np.float32)
    weights = np.array([DOUBLING_WEIGHT if e.position.rules.doublings else 1 for e in ends], "f4")
    players = np.array([len(end.dealt) for end in ends])
    places = np.array([[seats_from(seat, n) for seat in range(PLACES)] for n in (2, 3, 4)])
    traces = 1 - (1 - trace) * np.array([1, *[OTHERS_TURN] * (PLACES - 1)], np.float32)
    lessons = []
    for step, picks, chances, values in reversed(turns):
        near = near_end[step.tables]
        values[:, MATCH] *= near[:, None]
        order = places[players[step.tables] - 2, step.seats][:, None]
        where = step.tables[:, None, None], np.arange(ahead.shape[1])[:, None], order
        out_first = ahead[step.tables, OUT_FIRST, step.seats].clip(0, 1)
        surprise = ahead[where] - values
        ratios = chances / ((1 - EXPLORATION) * chances + EXPLORATION / step.choices)
        ratios = ratios.astype(np.float32)
        # What followed a random move says little about the position before it.
        trusted = np.minimum(ratios, 1)[:, None, None] * surprise
        ahead[where] = values + traces * trusted
        gains = surprise[:, RESULT, 0]
        advantages = np.where(near, RESULT_NEAR_END * gains + surprise[:, MATCH, 0], gains)
        seen = step.choices, step.states, step.moves, step.secrets, step.holders
        learnt = picks, chances, ratios, advantages, gains, out_first, values + trusted
        lessons.append(Lessons._make((*seen, *learnt, alone[step.tables], weights[step.tables])))
    return Lessons.joined(lessons)


def _answer_greedily(room: Room, question: Question, player: Player) -> None:
    if question.tables:
        step = Step.of(question)
        verdict = player(step.states, step.moves, step.choices)
        room.answer(question, verdict.log_odds.argmax(1).tolist())


def _sample(policy: Floats, choices: Words, random: np.random.Generator) -> Words:
    drawn = (policy.cumsum(1) < random.random((len(choices), 1), np.float32)).sum(1)
    explores = random.random(len(choices)) < EXPLORATION
    return np.where(explores, random.integers(choices), np.minimum(drawn, choices - 1))


def _array(values: list[int]) -> Words:
    return np.fromiter(values, np.int64, len(values))
