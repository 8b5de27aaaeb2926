#!/usr/bin/env python3
"""Measures hasard against its yardsticks, and prints the tables of docs/speed.md.

    python3 benches/side_by_side.py [headline] [setups] [resources]

It needs cargo, a C compiler with OpenMP, GNU time and, for one column, Numba. Run it on an idle machine.
"""

import importlib.util
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HASARD = str(ROOT / "target/release/hasard")
PLAIN = str(ROOT / "target/plain")
SECONDS = 1.2
ROUNDS = 5

# A command line for so many games.
Program = Callable[[int], list[str]]


@dataclass(frozen=True)
class Job:
    """A default set-up, the yardstick's arguments for it, and the ratio aimed at."""

    flags: str
    peer: str
    target: int


WALK = Job("walk", "walk {}", 20)
RACE = Job("race --table hands", "race {}", 40)
HIKERS = Job("hikers", "hikers {} 2 1", 8)
JOBS = [WALK, RACE, HIKERS, Job("hikers --players 3 --level 3", "hikers {} 3 3", 8)]

DECK = "--deck X=12,H=12,cX=6,I=6"
# Set-ups away from the defaults, by their default job and the factor by which they may miss its target.
SETUPS: list[tuple[Job, int, list[str]]] = [
    (WALK, 2, ["--strategy random", "--strategy planner", "--rose 214365 --start r9c3", "--obstacles r5c5,r7c3"]),
    (WALK, 2, ["--side 3", "--side 12", "--side 12 --strategy random"]),
    (WALK, 10, ["--side 30", "--level 2", "--level 3", "--level 3 --strategy planner"]),
    (HIKERS, 2, ["--players 1", "--pawns 2", "--strategy textbook", "--strategy random --players 3 --level 3"]),
    (HIKERS, 5, ["--strategy planner", "--strategy planner,greedy,random --players 3 --level 3", "--pawns 1"]),
    (HIKERS, 10, ["--side 8", "--side 30"]),
    (RACE, 5, ["--hand XXHHcXI/XHHcXII", "--each-hand", "--hand XIHHcXX/XHIHXcX --strategy ordered"]),
    (RACE, 5, ["--players 3", "--players 8", "--length 2", "--length 20", "--pack 2"]),
    (RACE, 20, [DECK, "--deck X=2100,H=2100,cX=2000,I=2000", "--strategy best", f"--strategy best {DECK}"]),
    (RACE, 20, ["--table matchups"]),
]


def hasard(flags: str) -> Program:
    return lambda games: [HASARD, *flags.split(), "--games", str(games), "--seed", "1", "--quiet"]


def plain(job: Job) -> Program:
    return lambda games: [PLAIN, *job.peer.format(games).split()]


def output(command: list[str]) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def enough_games(program: Program) -> int:
    games = 10_000
    while (took := seconds(program(games))) < SECONDS / 4:
        games *= 3
    return int(games * SECONDS / took)


def rates(programs: list[Program]) -> list[float]:
    """Games a second of each whole process. The programs take turns, so that all meet the same noise."""
    sized = [(program, enough_games(program)) for program in programs]
    rounds = [[games / seconds(program(games)) for program, games in sized] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds)]


def turns_per_game(flags: str) -> float:
    """A race has a turn for each instant and seat, and under --each-hand a game is one of every hand."""
    run = json.loads(output([*hasard(flags)(100_000), "--format", "json"]))
    settings, tables = run["settings"], run["tables"]
    if run["command"] != "race":
        return float(tables["summary"][0]["mean"])
    return float(settings["players"] * settings["length"] * (len(tables["hands"]) if settings["each-hand"] else 1))


def words_per_game(job: Job) -> float:
    """Three bits for each turn of a race; for hikers a byte, of which 4 in 256 are rejected."""
    return turns_per_game(job.flags) * (3 if job is RACE else 8 * 256 / 252) / 64


def numba_rate(job: Job, games: int) -> float | None:
    if job not in (WALK, RACE) or not importlib.util.find_spec("numba"):
        return None
    return float(output([sys.executable, "benches/peers/jit.py", *job.peer.format(games).split()]).split()[-2])


def table(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def headline() -> None:
    words = float(output(["cargo", "bench", "--quiet", "--bench", "random_bits"]).split()[0])
    table("job", "games/s", "against C", "target", "against Numba", "time that the random bits alone take")
    for job in JOBS:
        ours, theirs = rates([hasard(job.flags), plain(job)])
        numba = numba_rate(job, int(2 * theirs))
        bits = ours * words_per_game(job) / words
        against_numba = f"{ours / numba:.0f}×" if numba else ""
        row(f"`{job.flags}`", f"{ours / 1e6:.3g} M", f"{ours / theirs:.1f}×", f"{job.target}×", against_numba, f"{bits:.0%}")


def setups() -> None:
    table("set-up", "turns/s", "against C on the default", "floor")
    for job, factor, variants in SETUPS:
        lines = [f"{job.flags.split()[0]} {variant}" for variant in variants]
        theirs, *ours = rates([plain(job), *map(hasard, lines)])
        for line, rate in zip(lines, ours):
            turns = rate * turns_per_game(line)
            ratio = turns / (theirs * turns_per_game(job.flags))
            row(f"`{line}`", f"{turns / 1e6:,.0f} M", f"{ratio:.1f}×", f"{job.target / factor:g}×")


def peak_mib(command: list[str]) -> float:
    with tempfile.NamedTemporaryFile("r") as report:
        seconds(["time", "--format=%M", f"--output={report.name}", *command])
        return int(report.read()) / 1024


def resources() -> None:
    table("job", "two threads against one", "1,000 games", "peak memory", "that of C", "`games` table", "peak with it")
    for job in JOBS[:3]:
        game = job.flags.split()[0]
        two, listing = hasard(f"{job.flags} --threads 2"), hasard(f"{game} --threads 2 --table games --format csv")
        one_rate, two_rate, listed = rates([hasard(f"{job.flags} --threads 1"), two, listing])
        start_up = statistics.median(seconds(two(1000)) for _ in range(21))
        peaks = [peak_mib(command) for command in (two(int(2 * two_rate)), plain(job)(100_000), listing(int(2 * listed)))]
        rows = listed * (2 if job is RACE else 1)
        memory = [f"{peak:.0f} MiB" for peak in peaks]
        row(f"`{game}`", f"{two_rate / one_rate:.2f}×", f"{1000 * start_up:.0f} ms", *memory[:2], f"{rows / 1e6:.0f} M rows/s", memory[2])


def main() -> None:
    parts = {part.__name__: part for part in (headline, setups, resources)}
    wanted = sys.argv[1:] or list(parts)
    if not set(wanted) <= set(parts):
        sys.exit(__doc__)
    output(["cargo", "build", "--release"])
    output(["cc", "-O3", "-march=native", "-fopenmp", "benches/peers/plain.c", "-o", PLAIN])
    for name in wanted:
        parts[name]()


if __name__ == "__main__":
    main()
