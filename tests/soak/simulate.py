"""Play seeded matches or evenings in memory, while everything goes wrong:

python tests/soak/simulate.py matches|evenings [HOW_MANY [FIRST_SEED]]
"""

import sys
import traceback
from collections import Counter
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "tests")]

from support.simulation import Simulation


def main(kind, how_many=1000, first_seed=0):
    is_evening, totals = {"matches": False, "evenings": True}[kind], Counter()
    for seed in range(first_seed, first_seed + how_many):
        try:
            totals += Simulation(seed, is_evening).run()
        except Exception as error:
            totals["FAILED"] += 1
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"seed {seed}, {Path(place.filename).name}:{place.lineno}: {error!r}", flush=True)
    print(", ".join(f"{name}: {count}" for name, count in sorted(totals.items())))
    return 1 if totals["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], *map(int, sys.argv[2:])))
