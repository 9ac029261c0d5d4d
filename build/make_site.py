"""Write the static site to build/out/."""

import argparse

from builder.runtime.tricks import ALL_TRICKS, STOCK, Trick
from builder.site import make_site

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stock", action="store_true", help="leave Pyodide and PyScript unchanged")
    parser.add_argument(
        "--without", nargs="+", default=[], choices=list(map(str, Trick)), help="tricks to omit"
    )
    options = parser.parse_args()
    tricks = STOCK if options.stock else ALL_TRICKS - set(options.without)
    print(f"The site is in {make_site(tricks=tricks)}")
