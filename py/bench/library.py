"""The Python library, in CPython and in the page's Pyodide."""

from collections.abc import Iterator
from inspect import getsource
from pathlib import Path
from random import Random

from bench import calls, machines
from bench.inputs import backup_file
from bench.rig import Figure, Rig, ms, percentile
from bigtwo.ai import expert
from lab.deals import deal
from support.devices import run_python

IN_THE_PAGE = """
from bigtwo.web.load import fetch_bytes
time_machines(await fetch_bytes("expert.bin"), data)"""
GOALS = {"hard": "20 ms at 99%", "expert": "5 ms median", "expert, crowded lead": "50 ms"}


def measure(rig: Rig) -> Iterator[Figure]:
    deals = [deal(Random(f"bench {number}")) for number in range(rig.runs(40))]
    records = [backup_file(matches).decode() for matches in (10, 100)]
    with rig.phone() as phone:
        page = rig.visit(phone)
        page_turns = run_python(page, getsource(machines) + IN_THE_PAGE, deals)
        megabytes = run_python(page, "megabytes_of_weights()")
        code = getsource(calls) + "time_calls(data)"
        page_calls = run_python(page, code, records)

    for job, times in machines.time_machines(Path(expert.WEIGHTS).read_bytes(), deals).items():
        name = f"{job[0].upper()}{job[1:]}: median / 99% / worst of {len(times):,}"
        yield Figure(name, both(spread(page_turns[job]), spread(times)), GOALS.get(job, ""))
    yield Figure("Expert's weights in the page's memory", f"{megabytes:.1f} MB", "20 MB")
    for job, times in calls.time_calls(records).items():
        yield Figure(job, both(page_calls[job], times))


def spread(times: list[float]) -> list[float]:
    return [percentile(times, share) for share in (0.5, 0.99, 1)]


def both(in_page: list[float], in_cpython: list[float]) -> str:
    return f"{ms(*in_page)} (CPython {ms(*in_cpython)})"
