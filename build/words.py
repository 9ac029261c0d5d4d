"""Bring the .po catalogues up to date with the source, and list what is left to translate.

Name a language, such as `ja`, to begin its catalogue.
"""

import sys
from importlib.util import find_spec

from builder.setup import PYTHON, install_python_tools
from builder.tools import LOCALES, run

if __name__ == "__main__" and not find_spec("babel"):
    install_python_tools("check")
    run(PYTHON, __file__, *sys.argv[1:])
elif __name__ == "__main__":
    from builder import messages

    template = messages.all_texts()
    for path in sorted({*messages.catalogues(), *(LOCALES / f"{it}.po" for it in sys.argv[1:])}):
        messages.update(path, template)
        print(*messages.problems(path, template) or [f"{path.name} is complete."], sep="\n")
