"""Rounds of self-play, turned into things to learn from."""

from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from bigtwo.ai.bits import WORD
from bigtwo.ai.features import MOVE_WORDS, STATE_WORDS
from bigtwo.ai.stakes import nears_end
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round
from lab.model import Critic, Player, Words
from lab.partners import company
from lab.rewards import RESULT_NEAR_END, rewards
from lab.tables import SECRET_WORDS, Question, Room, Table

Floats = NDArray[np.float32]

# This share of moves is made at random, so that the worth of bad moves is learnt too.
EXPLORATION = 0.03


class Step(NamedTuple):
    tables: Words
    seats: Words
    choices: Words
    states: Words
    moves: Words
    secrets: Words

    @staticmethod
    def of(question: Question) -> "Step":
        return Step(
            _array(question.tables),
            _array(question.seats),
            _array(question.choices),
            _array(question.states).reshape(-1, STATE_WORDS),
            _array(question.moves).reshape(-1, MOVE_WORDS),
            _array(question.secrets).reshape(-1, SECRET_WORDS),
        )

    def only(self, kept: NDArray[np.bool_]) -> "Step":
        moves = self.moves[np.repeat(kept, self.choices)]
        return Step._make(moves if column is self.moves else column[kept] for column in self)


class Lessons(NamedTuple):
    """A row for each decision, except in `moves`, which has one for each of their moves."""

    choices: Words
    states: Words
    moves: Words
    secrets: Words
    picks: Words
    chances: Floats  # Of the pick, under the policy.
    ratios: Floats  # That chance, over its chance with exploration.
    advantages: Floats  # For what the player wants: the result and the match.
    gains: Floats  # The advantage in the round's result alone.
    returns: Floats  # [2, seats] for the critic.
    among_equals: Floats  # 1 if the player had all four seats.

    @staticmethod
    def joined(parts: list["Lessons"]) -> "Lessons":
        return Lessons._make(map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, rows: Words) -> "Lessons":
        choices = self.choices[rows]
        shift = (self.choices.cumsum() - self.choices)[rows] - (choices.cumsum() - choices)
        moves = self.moves[np.repeat(shift, choices) + np.arange(choices.sum())]
        return Lessons._make(moves if column is self.moves else column[rows] for column in self)


@torch.inference_mode()
def play(
    starts: list[Round],
    player: Player,
    junior: Player,
    critic: Critic,
    trace: float,
    random: np.random.Generator,
) -> Lessons:
    """Play rounds out. `trace` is λ: how far returns trust what happened over the critic."""
    seating = Random(random.bytes(8))
    room = Room([Table(start, company(seating)) for start in starts], with_secrets=True)
    learns = np.array([[partner is None for partner in table.partners] for table in room.tables])
    steps = []
    while (question := room.ask()).tables:
        asked = Step.of(question)
        own, answers = learns[asked.tables, asked.seats], np.zeros_like(asked.seats)
        if not own.all():
            answers[~own] = _best_moves(asked.only(~own), junior)
        if own.any():
            step = asked.only(own)
            policy = player(step.states, step.moves, step.choices).log_odds.exp().numpy()
            answers[own] = picks = _sample(policy, step.choices, random)
            steps.append((step, picks, policy[np.arange(len(picks)), picks]))
        room.answer(answers.tolist())

    ends = zip(starts, room.tables, strict=True)
    ahead = np.array([rewards(start, table.position.counts) for start, table in ends], np.float32)
    near_end = np.array([nears_end(s.position.rules, s.scores, s.number) for s in starts])
    alone = np.array(learns.all(1), np.float32)
    lessons = []
    for step, picks, chances in reversed(steps):
        near = near_end[step.tables]
        values = critic(step.states, step.secrets).numpy()
        values[:, 1] *= near[:, None]
        # Indexes `ahead` with the seats counted from the player to move.
        order = (step.seats[:, None, None] + np.arange(SEATS)) % SEATS
        where = step.tables[:, None, None], np.arange(2)[:, None], order
        surprise = ahead[where] - values
        ratios = chances / ((1 - EXPLORATION) * chances + EXPLORATION / step.choices)
        ratios = ratios.astype(np.float32)
        # What followed a random move says little about the position before it.
        trusted = np.minimum(ratios, 1)[:, None, None] * surprise
        ahead[where] = values + trace * trusted
        gains = surprise[:, 0, 0]
        advantages = np.where(near, RESULT_NEAR_END * gains + surprise[:, 1, 0], gains)
        returns = values + trusted
        learnt = picks, chances, ratios, advantages, gains, returns, alone[step.tables]
        lessons.append(Lessons(step.choices, step.states, step.moves, step.secrets, *learnt))
    return Lessons.joined(lessons)


@torch.inference_mode()
def play_greedily(starts: list[Round], player: Player) -> list[tuple[int, ...]]:
    """The cards left at the end of each round, when every seat makes the player's best move."""
    room = Room([Table(start, [None] * SEATS) for start in starts], with_secrets=False)
    while (question := room.ask()).tables:
        room.answer(_best_moves(Step.of(question), player).tolist())
    return [table.position.counts for table in room.tables]


def hidden_ranks(secrets: Words) -> Floats:
    """How many of each rank each opponent holds, from the rank gauges atop their first words."""
    gauges = secrets[:, 0:-1:3, None] >> (WORD - 2 - 52) + 4 * np.arange(13) & 15
    return np.array(np.bitwise_count(gauges), np.float32).reshape(len(secrets), -1)


def _best_moves(step: Step, player: Player) -> Words:
    return player(step.states, step.moves, step.choices).log_odds.argmax(1).numpy()


def _sample(policy: Floats, choices: Words, random: np.random.Generator) -> Words:
    drawn = (policy.cumsum(1) < random.random((len(choices), 1), np.float32)).sum(1)
    explores = random.random(len(choices)) < EXPLORATION
    return np.where(explores, random.integers(choices), np.minimum(drawn, choices - 1))


def _array(values: list[int]) -> Words:
    return np.fromiter(values, np.int64, len(values))
