"""Install what is needed, then time every feature. `--help` lists the sections."""

import os
import sys

from builder.setup import set_up
from builder.tools import ROOT, run

if __name__ == "__main__":
    python = set_up()
    os.environ["PYTHONPATH"] = os.pathsep.join(str(ROOT / top) for top in ("py", "build", "tests"))
    run(python, "-m", "bench", *sys.argv[1:])
