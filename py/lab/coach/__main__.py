"""Measure the coach. Run it as `PYTHONPATH=py python -m lab.coach COMMAND`."""

import argparse

from lab.coach import pricing, rating, reasons

COMMANDS = {
    "reasons": (reasons.report, 2000, "check the reasons for this many mistakes"),
    "read": (reasons.print_some, 50, "print this many mistakes with their reasons"),
    "chance": (reasons.report_chance, 1500, "the chance of going out first, over this many rounds"),
    "puzzles": (pricing.report_puzzles, 200, "price this many puzzles by play-outs"),
    "sure-wins": (pricing.report_sure_wins, 100, "price this many thrown-away sure wins"),
    "fit-rating": (rating.fit, 2000, "rewrite ai/coach/fitted.py from this many rounds"),
    "rating": (rating.report, 30, "rate this many players of each level, on 50 rounds each"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m lab.coach", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (_run, count, purpose) in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("count", type=int, nargs="?", default=count, help=f"default: {count}")
    options = parser.parse_args()
    COMMANDS[options.command][0](options.count)
