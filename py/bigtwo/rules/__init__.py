"""Cards, plays, house rules, a round and its scoring."""

from bigtwo.rules.dealing import deal_hands
from bigtwo.rules.house import (
    CANTON,
    CLASSIC,
    HONGKONG,
    PAIRWISE,
    PAYS,
    PHILIPPINES,
    PRESETS,
    TAIWAN,
    Rules,
)
from bigtwo.rules.languages import preset_for_languages
from bigtwo.rules.match import add_scores, fewest_payments, limit_reached, match_winner
from bigtwo.rules.plays import PASS, Kind, Play, Ranking, ranking_of
from bigtwo.rules.position import Position, Refusal
from bigtwo.rules.replay import Round
from bigtwo.rules.scoring import (
    Doubling,
    Ending,
    Settlement,
    multiplier,
    penalty,
    score_changes,
    settlement,
)
from bigtwo.rules.settling import settle
from bigtwo.rules.view import View

__all__ = [
    "CANTON",
    "CLASSIC",
    "HONGKONG",
    "PAIRWISE",
    "PASS",
    "PAYS",
    "PHILIPPINES",
    "PRESETS",
    "TAIWAN",
    "Doubling",
    "Ending",
    "Kind",
    "Play",
    "Position",
    "Ranking",
    "Refusal",
    "Round",
    "Rules",
    "Settlement",
    "View",
    "add_scores",
    "deal_hands",
    "fewest_payments",
    "limit_reached",
    "match_winner",
    "multiplier",
    "penalty",
    "preset_for_languages",
    "ranking_of",
    "score_changes",
    "settle",
    "settlement",
]
