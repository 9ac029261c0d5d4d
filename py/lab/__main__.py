"""Train and measure the machine players. Run it as `PYTHONPATH=py python -m lab COMMAND`."""

import argparse
import os
import shutil
from importlib import import_module
from pathlib import Path

from lab.native import SOURCE, use_compiled

CORES = os.cpu_count() or 1


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="python -m lab", description=__doc__)
    commands = main.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str, **counts: int) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        for option, default in counts.items():
            flag = "--" + option.replace("_", "-")
            added.add_argument(flag, type=int, default=default, help=f"default: {default}")
        return added

    def measure(name: str, purpose: str, **counts: int) -> argparse.ArgumentParser:
        added = command(name, purpose, first_seed=0, players=4, **counts)
        added.add_argument("--rules", nargs="+", default=[], help="default: every preset")
        return added

    train = command("train", "go on training Expert, then export it", minutes=190, cores=CORES)
    train.add_argument("--folder", type=Path, default=SOURCE.parent / "build/cache/training")
    train.add_argument("--export-to", type=Path, default=SOURCE, help="default: py")
    command("fit-hard", "fit Hard's weights to Expert's moves", rounds=1500, players=4)
    for arena in (
        measure("arena", "one level against a table of another", deals=400, cores=CORES),
        command("switches", "the same under each house rule", deals=250, players=4, cores=CORES),
    ):
        arena.add_argument("challenger", nargs="?", default="expert")
        arena.add_argument("field", nargs="?", default="hard")
    duel = measure("duel", "one file of weights against a table of another", deals=4000)
    duel.add_argument("challenger", type=Path)
    duel.add_argument("field", type=Path, nargs="?", default=SOURCE / "bigtwo/ai/expert.bin")
    measure("calibration", "Expert's forecasts against what happened", deals=3000)
    blunders = command("blunders", "how many costly random moves the review flags", positions=800)
    blunders.add_argument("--rules", nargs="+", default=[], help="default: every preset")
    return main


def run(options: argparse.Namespace) -> None:
    # A command's modules are loaded late: most need no PyTorch, and some a compiled engine.
    if options.command in ("train", "duel", "blunders"):
        use_compiled()
    house = import_module("bigtwo.rules")
    names = getattr(options, "rules", None) or house.PRESETS
    variants = {name: house.Rules.of(name) for name in names}
    first_seed = getattr(options, "first_seed", 0)
    seeds = range(first_seed, first_seed + getattr(options, "deals", 0))
    match options.command:
        case "train":
            training = import_module("lab.training")
            training.train(SOURCE, options.folder, options.minutes, options.cores)
            shutil.copytree(options.folder / "latest", options.export_to, dirs_exist_ok=True)
            print(f"Wrote the weights under {options.export_to}")
        case "fit-hard":
            weights = import_module("lab.fitting").fit_hard(options.rounds, options.players)
            for concern, weight in weights.items():
                print(f"{concern:32}{weight:5}")
        case "arena" | "switches":
            arena = import_module("lab.arena")
            variants = variants if options.command == "arena" else arena.single_switches()
            levels = options.challenger, options.field
            arena.report(levels, variants, options.players, seeds, options.cores)
        case "duel":
            files = options.challenger, options.field
            import_module("lab.duel").report(*files, variants, options.players, seeds)
        case "calibration":
            import_module("lab.calibration").report(variants, options.players, seeds)
        case "blunders":
            import_module("lab.blunders").report(variants, options.positions)


if __name__ == "__main__":
    run(parser().parse_args())
