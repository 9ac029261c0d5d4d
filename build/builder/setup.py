"""Installs what the checks need: Python tools in `.venv`, a browser and an MQTT broker."""

import os
import platform
import shutil
import sys
import tomllib
import venv
from pathlib import Path

from builder.tools import ROOT, digest, once, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Where packages put servers such as mosquitto, which a user's PATH often leaves out.
SERVER_FOLDERS = ["/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"]
# The first has no windows of its own to draw, and so opens a page much sooner.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
FONTS = {
    "fonts-noto-cjk": "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "fonts-inter": "/usr/share/fonts/opentype/inter",
}


def install_python_tools(*groups: str) -> None:
    """Install dependency groups of pyproject.toml, and put the programs on PATH."""
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    pins = [pin for group in groups for pin in listed[group]]
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins)
    stamp = VENV / f".installed-{'-'.join(groups)}"
    once(stamp, digest(*map(str.encode, pins)), lambda: run(PYTHON, *install))
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), os.environ["PATH"], *SERVER_FOLDERS])


def install_system_packages(*names: str) -> None:
    print(f"Installing {', '.join(names)}...", flush=True)
    sudo = ["sudo"] if sys.platform == "linux" and os.geteuid() else []
    if shutil.which("apt-get"):
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *names)
    elif shutil.which("dnf"):
        run(*sudo, "dnf", "install", "--assumeyes", *names)
    elif shutil.which("brew"):
        run("brew", "install", *names)
    else:
        sys.exit(f"Install these, put them on PATH, and run this again: {', '.join(names)}")


def install_programs(packages: dict[str, str]) -> None:
    """Install the system package named for each program that is not on PATH."""
    if missing := [package for program, package in packages.items() if not shutil.which(program)]:
        install_system_packages(*missing)


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def install_chromium() -> None:
    if chromium_path():
        return
    if sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian":
        install_system_packages(CHROMIUMS[0])
    else:
        with_libraries = ["--with-deps"] if shutil.which("apt-get") else []
        run(PYTHON, "-m", "playwright", "install", *with_libraries, "chromium")


def install_fonts() -> None:
    """The tests of layout measure text, so a Linux that has a browser needs these all the same."""
    if shutil.which("apt-get"):
        missing = [package for package, path in FONTS.items() if not Path(path).exists()]
        if missing:
            install_system_packages(*missing)


def set_up(*groups: str) -> Path:
    """Install all that the tests need, and return the Python to run them with."""
    install_python_tools("check", *groups)
    install_chromium()
    install_fonts()
    install_programs({"mosquitto": "mosquitto"})
    return PYTHON
