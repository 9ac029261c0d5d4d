"""What `pip install` gives, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from builder.tools import ROOT, read_tree

LIBRARY = """
import bigtwo, importlib.resources
view = bigtwo.View.parse("classic", hand="3D 3C 4D 5D 6D 7D 8C 9C 10H JH QS KS AS")
assert bigtwo.choose(view, level="expert") in view.legal_plays()
assert importlib.resources.files("bigtwo").joinpath("py.typed").is_file()
print(bigtwo.__file__, bigtwo.settle("hongkong", [0, 3, 8, 13]))
"""


def output(*command, cwd, **options):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def names_in(files):
    return sorted(path.rpartition("/")[2] for path in files)


def wheel_from_sdist(folder):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder]
    output(*build, "--sdist", cwd=ROOT)
    shutil.unpack_archive(next(folder.glob("*.tar.gz")), folder / "unpacked")
    without_node = os.environ | {"PATH": ""}
    output(*build, "--wheel", cwd=next(folder.glob("unpacked/*")), env=without_node)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    output(*git, "init", "--bare", cwd=folder)
    for step in (["add", "--all"], ["commit", "--no-gpg-sign", "--message=All"]):
        output(*git, f"--git-dir={folder}", f"--work-tree={ROOT}", *step, cwd=ROOT)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    "source", [pytest.param(git_url, marks=pytest.mark.rebuilds), wheel_from_sdist]
)
def test_an_install_gives_the_command_the_site_and_the_library(source, built_site, tmp_path):
    (tmp_path / "source").mkdir()
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    python, bigtwo = (shutil.which("python", path=programs), programs / "bigtwo")
    pip = [sys.executable, "-m", "pip", "--python", python]
    output(*pip, "install", source(tmp_path / "source"), cwd=tmp_path)

    without_node = os.environ | {"PATH": ""}
    printed = output(python, "-I", "-c", LIBRARY, cwd=tmp_path)
    assert printed.startswith(str(tmp_path)) and "(71, -3, -16, -52)" in printed
    output(bigtwo, "export", "public", cwd=tmp_path, env=without_node)
    exported = read_tree(tmp_path / "public")
    assert names_in(exported) == names_in(read_tree(built_site))

    serving = [bigtwo, "--port", "0", "--no-open"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True, env=without_node) as server:
        try:
            with urlopen(re.search(r"http\S+", server.stdout.readline())[0]) as response:
                assert response.read() == exported["index.html"]
        finally:
            server.terminate()
