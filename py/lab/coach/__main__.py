"""Measure the coach. Run it as `PYTHONPATH=py python -m lab.coach COMMAND`."""

import argparse
import subprocess
import sys
from importlib import import_module

from lab.native import use_compiled

# A command's function, how many things it takes by default, and what it does.
COMMANDS = {
    "fit-rating": ("rating.fit", 1500, "rewrite ai/coach/fitted.py from this many rounds"),
    "rating": ("rating.report", 15, "rate this many players of each level, on 50 rounds each"),
    "reasons": ("reasons.report", 2000, "check the reasons for this many mistakes"),
    "chance": ("reasons.report_chance", 2000, "the chance of going out first, in this many rounds"),
    "puzzles": ("pricing.report_puzzles", 200, "price this many puzzles by play-outs"),
    "own-puzzles": ("pricing.report_own", 60, "the same for puzzles from the levels' mistakes"),
    "sure-wins": ("pricing.report_sure_wins", 100, "price this many thrown-away sure wins"),
    "read": ("reasons.print_some", 50, "print this many mistakes with their reasons"),
}
AFTER_NEW_WEIGHTS = ("fit-rating", "rating", "reasons", "chance", "puzzles", "own-puzzles")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.coach", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("all", help=f"after new weights or levels: {', '.join(AFTER_NEW_WEIGHTS)}")
    for name, (_function, count, purpose) in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("count", type=int, nargs="?", default=count, help=f"default: {count}")
    options = parser.parse_args()
    if options.command == "all":
        for name in AFTER_NEW_WEIGHTS:  # Each is a new process, and so reads the new fit.
            print(f"\n# {name}", flush=True)
            subprocess.run([sys.executable, "-m", "lab.coach", name], check=True)
        return
    use_compiled()
    module, function = COMMANDS[options.command][0].split(".")
    getattr(import_module(f"lab.coach.{module}"), function)(options.count)


if __name__ == "__main__":
    main()
