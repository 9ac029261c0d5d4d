import argparse
import os
import platform
from importlib import import_module

from playwright.sync_api import sync_playwright

from bench.rig import Rig

SECTIONS = ["compare", "start", "play", "screens", "coach", "people", "library", "endurance"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description="Prints Markdown tables.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--quick", action="store_true", help="fewer runs, for a first look")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section {', '.join(unknown)}; choose from {', '.join(SECTIONS)}")
    with sync_playwright() as playwright:
        rig = Rig(playwright, options.quick)
        machine = f"{os.cpu_count()} {platform.machine()} cores"
        print(f"Chromium {rig.chromium.version}, CPython {platform.python_version()}, {machine}")
        for name in options.sections or SECTIONS:
            print(f"\n| {name.capitalize()} | Measured | Goal |\n|---|---|---|")
            for figure in import_module(f"bench.{name}").measure(rig):
                print("| " + " | ".join(figure) + " |", flush=True)


if __name__ == "__main__":
    main()
