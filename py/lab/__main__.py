"""Train and measure the machine players. Run it as `PYTHONPATH=py python -m lab COMMAND`."""

import argparse
import os
from pathlib import Path

from lab.native import SOURCE, use_compiled


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="python -m lab", description=__doc__)
    commands = main.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str, **counts: int) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        for option, default in counts.items():
            flag = "--" + option.replace("_", "-")
            added.add_argument(flag, type=int, default=default, help=f"default: {default}")
        return added

    cores = os.cpu_count() or 1
    train = command("train", "train Expert, or resume, then export it", minutes=190, cores=cores)
    train.add_argument("--folder", type=Path, default=SOURCE.parent / "build/cache/training")
    train.add_argument("--export-to", type=Path, default=SOURCE / "bigtwo/ai")
    command("fit-hard", "fit the weights of Hard's concerns to Expert's moves", rounds=1500)
    for name, purpose in (
        ("arena", "one level against three of another, in both presets"),
        ("switches", "the same under each house rule"),
    ):
        arena = command(name, purpose, deals=400, first_seed=0, cores=cores)
        arena.add_argument("challenger", nargs="?", default="expert")
        arena.add_argument("field", nargs="?", default="hard")
    command("calibration", "Expert's expected results against what happened", rounds=3000)
    command("blunders", "how many costly random moves the review flags", positions=800)
    return main


def run(options: argparse.Namespace) -> None:
    # Each command imports only what it needs: most need no PyTorch, and some a compiled engine.
    if options.command in ("train", "blunders"):
        use_compiled()
    match options.command:
        case "train":
            from lab.export import export
            from lab.training import train

            export(train(options.folder, options.minutes, options.cores), options.export_to)
            print(f"Wrote expert.bin and trained.py in {options.export_to}")
        case "fit-hard":
            from lab.fitting import fit_hard

            for concern, weight in fit_hard(options.rounds).items():
                print(f'    "{concern}": {weight},')
        case "arena" | "switches":
            from bigtwo.rules import PRESETS
            from lab import arena

            variants = PRESETS if options.command == "arena" else arena.single_switches()
            seeds = range(options.first_seed, options.first_seed + options.deals)
            arena.report(options.challenger, options.field, variants, seeds, options.cores)
        case "calibration":
            from lab import calibration

            calibration.report(options.rounds)
        case "blunders":
            from lab import blunders

            blunders.report(options.positions)


if __name__ == "__main__":
    run(parser().parse_args())
