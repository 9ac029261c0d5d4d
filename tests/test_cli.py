import errno
import itertools
import os
import shutil
import signal
import socket
from pathlib import Path
from threading import Thread
from urllib.request import Request, urlopen

import pytest

from bigtwo import cli
from builder.tools import read_tree, write_tree

SITE = {"index.html": b"new", "sw.js": b"", "licences.txt": b"", "network.json": b"{}", "a/b": b""}


@pytest.fixture
def site(tmp_path):
    write_tree(tmp_path / "site", SITE)
    return tmp_path / "site"


def test_export_writes_the_site_beside_hidden_files(site, tmp_path):
    write_tree(tmp_path / "public", {".git/HEAD": b"main"})
    cli.main(["export", str(tmp_path / "public")], site)
    assert read_tree(tmp_path / "public") == SITE | {".git/HEAD": b"main"}


def test_export_over_an_earlier_one_keeps_the_owners_network_json(site, tmp_path):
    write_tree(tmp_path / "public", SITE | {"index.html": b"old", "network.json": b"edited"})
    cli.main(["export", str(tmp_path / "public")], site)
    assert read_tree(tmp_path / "public") == SITE | {"network.json": b"edited"}


@pytest.mark.parametrize(("target", "cause"), [(".", "other files"), ("index.html", "exists")])
def test_export_never_overwrites_other_work(site, tmp_path, target, cause):
    write_tree(tmp_path / "blog", {"index.html": b"my blog"})
    with pytest.raises(SystemExit, match=cause):
        cli.main(["export", str(tmp_path / "blog" / target)], site)
    assert read_tree(tmp_path / "blog") == {"index.html": b"my blog"}


def full_disk():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def told_to_stop():
    signal.raise_signal(signal.SIGTERM)


@pytest.mark.parametrize("earlier", [{}, dict.fromkeys([*SITE, "CNAME"], b"old")])
@pytest.mark.parametrize("step", [(shutil, "copyfile"), (Path, "replace")])
@pytest.mark.parametrize(("fail", "cause"), [(full_disk, "No space"), (told_to_stop, "interrupt")])
def test_an_export_that_fails_at_any_step_changes_nothing(
    site, tmp_path, monkeypatch, earlier, step, fail, cause
):
    folder, original = tmp_path / "www/public", getattr(*step)
    write_tree(folder, earlier)
    before = sorted(tmp_path.rglob("*"))
    for failing_call in range(len(SITE) - 1):
        countdown = itertools.count(failing_call, -1)
        monkeypatch.setattr(*step, lambda *it, n=countdown: original(*it) if next(n) else fail())
        with pytest.raises(SystemExit, match=cause):
            cli.main(["export", str(folder)], site)
        assert (read_tree(folder), sorted(tmp_path.rglob("*"))) == (earlier, before)


def test_export_finishes_what_a_killed_one_began(site, tmp_path):
    write_tree(tmp_path / "public", {".bigtwo-export/new-0": b"", "a/b": b""})
    cli.main(["export", str(tmp_path / "public")], site)
    assert read_tree(tmp_path / "public") == SITE


@pytest.mark.parametrize(
    "path", ["x" * 5000, "a\0b", "~no-such-user/www", "site/inner", "file/a\nb", "loop", "loop/a"]
)
def test_a_path_that_cannot_be_used_gives_one_line(site, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    Path("loop").symlink_to("loop")
    with pytest.raises(SystemExit, match=r"^bigtwo: cannot export to .*: .+$"):
        cli.main(["export", path], site)
    assert read_tree(site) == SITE


@pytest.mark.parametrize("path", ["鋤大弟 [1]", "a\udcffb", "new/../www"])
def test_an_unusual_path_is_used(site, tmp_path, capsys, path):
    cli.main(["export", str(tmp_path / path)], site)
    assert (tmp_path / path / "index.html").read_bytes() == b"new"
    assert capsys.readouterr().out.count("\n") == 1


def test_a_port_in_use_is_refused_if_chosen_and_avoided_if_not(site, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"^bigtwo: cannot use port {port}: .*in use"):
            cli.main(["--port", str(port), "--no-open"], site)
        monkeypatch.setattr(cli, "USUAL_PORT", port)
        with cli.listen(site, None) as server:
            assert server.server_port != port
    assert f"Port {port} is in use" in capsys.readouterr().out


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_bad_port_is_named(site, capsys, port):
    with pytest.raises(SystemExit):
        cli.main([f"--port={port}"], site)
    assert f"0 to 65535, not '{port}'" in capsys.readouterr().err


def test_a_browser_that_holds_a_later_file_is_still_given_this_release(site):
    with cli.listen(site, 0) as server:
        Thread(target=server.handle_request).start()
        held = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
        with urlopen(Request(f"http://127.0.0.1:{server.server_port}/", headers=held)) as response:
            assert response.read() == SITE["index.html"]
