#!/usr/bin/env python3
"""Measures hasard against its yardsticks or another build of itself, and prints the tables of docs/speed.md.

It needs Linux, cargo, a C compiler with OpenMP, GNU time and, for one column, Numba. Run it on an idle machine.
"""

import argparse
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
ROUNDS = 5
# The seconds that one run lasts: longer for the few jobs that matter most.
LONG, SHORT = 0.2, 0.06
# The C program hands its threads large shares of games, so a short run would leave one of them idle.
YARDSTICK = 2.0

# A command line for so many games.
Program = Callable[[int], list[str]]


@dataclass(frozen=True)
class Job:
    """A default set-up, and the yardstick's arguments for it."""

    flags: str
    peer: str


WALK = Job("walk", "walk {}")
RACE = Job("race --table hands", "race {}")
HIKERS = Job("hikers", "hikers {} 2 1")
JOBS = [WALK, RACE, HIKERS, Job("hikers --players 3 --level 3", "hikers {} 3 3")]

DECK = "--deck X=12,H=12,cX=6,I=6"
# Set-ups away from the defaults, by their default job.
SETUPS: list[tuple[Job, list[str]]] = [
    (WALK, ["--strategy random", "--strategy planner", "--rose 214365 --start r9c3", "--obstacles r5c5,r7c3"]),
    (WALK, ["--side 3", "--side 12", "--side 12 --strategy random"]),
    (WALK, ["--side 30", "--level 2", "--level 3", "--level 3 --strategy planner"]),
    (HIKERS, ["--players 1", "--pawns 2", "--strategy textbook", "--strategy random --players 3 --level 3"]),
    (HIKERS, ["--strategy planner", "--strategy planner,greedy,random --players 3 --level 3", "--pawns 1"]),
    (HIKERS, ["--side 8", "--side 30"]),
    (RACE, ["--hand XXHHcXI/XHHcXII", "--each-hand", "--hand XIHHcXX/XHIHXcX --strategy ordered"]),
    (RACE, ["--players 3", "--players 8", "--length 2", "--length 20", "--pack 2"]),
    (RACE, [DECK, "--deck X=2100,H=2100,cX=2000,I=2000", "--strategy best", f"--strategy best {DECK}"]),
    (RACE, ["--table matchups"]),
]
# The jobs that are compared with another build at length.
TUNED = [job.flags for job in JOBS] + ["hikers --players 1", "walk --level 3", "walk --level 3 --strategy planner"]
TUNED += [f"race {DECK}", "hikers --strategy planner"]
# Runs in which a few games can never end, and their numbers of games.
STUCK = [("hikers --side 30 --pawns 29 --players 3 --drawn 100", 64), ("hikers --players 1 --level 3 --max-turns 1e6", 100_000)]
# Each instruction set, the flag by which Linux reports it, and the environment that keeps hasard to it.
SETS = [
    ("AVX-512", "avx512_vbmi2", "HASARD_SIMD="),
    ("AVX2", "avx2", "HASARD_SIMD=avx2"),
    ("SSE4.2", "sse4_2", "HASARD_SIMD=sse4.2"),
    ("NEON", "asimd", "HASARD_SIMD="),
]


def sets_here() -> dict[str, str]:
    flags = Path("/proc/cpuinfo").read_text().split()
    return {name: cap for name, flag, cap in SETS if flag in flags}


def hasard(flags: str, build: str = HASARD, cap: str = "") -> Program:
    start = ["env", cap, build] if cap else [build]
    return lambda games: [*start, *flags.split(), "--games", str(games), "--seed", "1", "--quiet"]


def lines_of(job: Job, variants: list[str]) -> list[str]:
    return [f"{job.flags.split()[0]} {variant}" for variant in variants]


def plain(job: Job) -> Program:
    return lambda games: [PLAIN, *job.peer.format(games).split()]


def output(command: list[str]) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def enough_games(program: Program, length: float) -> int:
    """So many that playing them, start-up aside, takes `length` seconds."""
    games, took = 750, 0.0
    start_up = min(seconds(program(1)) for _ in range(2))
    enough = max(length / 4, start_up / 2)
    while took < enough:
        games *= 4
        took = seconds(program(games)) - start_up
        if took >= enough:
            # Once more, in case the machine only stalled.
            took = min(took, seconds(program(games)) - start_up)
    return int(games * max(length, 2 * start_up) / took)


def timed(sized: list[tuple[Program, int]]) -> list[list[float]]:
    """Games a second of each whole process, round by round. The programs take turns, so that all meet the same noise."""
    return [[games / seconds(program(games)) for program, games in sized] for _ in range(ROUNDS)]


def rates(programs: list[Program], length: float = LONG, yardstick: Job | None = None) -> list[float]:
    """The median rate of each program, after that of the C program if a job is given for it."""
    lengths = [(plain(yardstick), YARDSTICK)] if yardstick else []
    lengths += [(program, length) for program in programs]
    rounds = timed([(program, enough_games(program, lasting)) for program, lasting in lengths])
    return [statistics.median(column) for column in zip(*rounds)]


def gain(flags: str, other: str, cap: str, length: float) -> str:
    """How many times faster this build is than the other, once both have given the same bytes."""
    ours, theirs = hasard(flags, cap=cap), hasard(flags, other, cap)
    if output([*ours(1000), "--format", "csv"]) != output([*theirs(1000), "--format", "csv"]):
        sys.exit(f"the two builds differ on `{flags}` with {cap}")
    games = enough_games(theirs, length)
    return f"{statistics.median(new / old for new, old in timed([(ours, games), (theirs, games)])):.2f}×"


def turns_per_game(flags: str) -> float:
    """A race has a turn for each instant and seat, and under --each-hand a game is one of every hand."""
    run = json.loads(output([*hasard(flags)(20_000), "--format", "json"]))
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


def millions(rate: float) -> str:
    return f"{rate / 1e6:.3g} M" if rate < 1e8 else f"{rate / 1e6:,.0f} M"


def table(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def headline() -> None:
    words = float(output(["cargo", "bench", "--quiet", "--bench", "random_bits"]).split()[0])
    table("job", "games/s", "against C", "against Numba", "time that the random bits alone take")
    for job in JOBS:
        theirs, ours = rates([hasard(job.flags)], 3 * LONG, job)
        numba = numba_rate(job, int(theirs / 2))
        bits = ours * words_per_game(job) / words
        against_numba = f"{ours / numba:.0f}×" if numba else ""
        row(f"`{job.flags}`", millions(ours), f"{ours / theirs:.1f}×", against_numba, f"{bits:.0%}")


def sets() -> None:
    caps = sets_here() | {"portable": "HASARD_PORTABLE=1"}
    table("games/s", *caps)
    for job in JOBS[:3]:
        measured = rates([hasard(job.flags, cap=cap) for cap in caps.values()], 2 * SHORT)
        row(f"`{job.flags}`", *map(millions, measured))


def setups() -> None:
    table("set-up", "turns/s", "against C on the default")
    for job in (WALK, HIKERS, RACE):
        lines = [line for default, variants in SETUPS if default is job for line in lines_of(job, variants)]
        theirs, *ours = rates([*map(hasard, lines)], 2 * SHORT, job)
        for line, rate in zip(lines, ours):
            turns = rate * turns_per_game(line)
            ratio = turns / (theirs * turns_per_game(job.flags))
            row(f"`{line}`", f"{turns / 1e6:,.0f} M", f"{ratio:.1f}×")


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
        peaks = [peak_mib(command) for command in (two(int(two_rate / 2)), plain(job)(100_000), listing(int(listed / 2)))]
        rows = listed * (2 if job is RACE else 1)
        memory = [f"{peak:.0f} MiB" for peak in peaks]
        row(f"`{game}`", f"{two_rate / one_rate:.2f}×", f"{1000 * start_up:.0f} ms", *memory[:2], f"{rows / 1e6:.0f} M rows/s", memory[2])


def sweeps() -> None:
    """A sweep should take no longer than its file, and a baseline should add under 5% at any size."""
    table("scenarios of 10,000 games", "from a file", "as a sweep", "with `--baseline`")
    rest = ["--games", "10000", "--format", "csv"]
    for count in (10_000, 40_000):
        seeds = f"1..{count // 10}"
        sweep = [HASARD, "walk", "--side", "3..7", "--strategy", "textbook|greedy", "--seed", seeds, *rest]
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "row.csv")
            file.write_text(f"game,side,strategy,seed\nwalk,3..7,textbook|greedy,{seeds}\n", encoding="utf-8")
            commands = [[HASARD, "batch", str(file), *rest], sweep, [*sweep, "--baseline", "strategy=textbook"]]
            rounds = [[seconds(command) for command in commands] for _ in range(ROUNDS)]
        row(f"{count:,}", *(f"{statistics.median(times):.2f} s" for times in zip(*rounds)))


def expert() -> None:
    """The solve is timed by a run of one race, and taken off a long run to give the rate."""
    games = 200_000_000
    of_expert = hasard("race --strategy expert --format csv")
    of_best = hasard("race --strategy best --format csv")
    rounds = [[seconds(of_expert(1)), seconds(of_expert(games)), seconds(of_best(games))] for _ in range(ROUNDS)]
    solve, whole, best = (statistics.median(column) for column in zip(*rounds))
    playing = whole - solve
    table("solve of `expert`", "peak memory", "races/s after it", "against `best`")
    row(f"{solve:.1f} s", f"{peak_mib(of_expert(1)):.0f} MiB", millions(games / playing), f"{best / playing:.2f}×")


def against(other: str) -> None:
    caps = sets_here()
    table("against the other build", *caps)
    others = [line for job, variants in SETUPS for line in lines_of(job, variants) if line not in TUNED]
    for lines, length in ((TUNED, LONG), (others, SHORT)):
        for line in lines:
            row(f"`{line}`", *(gain(line, other, cap, length) for cap in caps.values()))
    table("run with stuck games", "this build", "the other")
    for line, games in STUCK:
        row(f"`{line} --games {games}`", *(f"{seconds(hasard(line, build)(games)):.2f} s" for build in (HASARD, other)))
    other_jobs_against(other)


def other_jobs_against(other: str) -> None:
    """Times the two jobs whose cost is not that of their games."""
    table("job", "against the other build", "peak memory", "the other's")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "row.csv")
        file.write_text("game,side,seed,games\nwalk,3..12,1..1000,1000\n", encoding="utf-8")
        exact = "hikers --players 1 --exact --games 1000 --seed 1"
        jobs = [("10,000 scenarios of 1,000 games", ["batch", str(file)], ROUNDS), (f"`{exact}`", exact.split(), 3)]
        for name, flags, rounds in jobs:
            ours, theirs = ([build, *flags, "--format", "csv"] for build in (HASARD, other))
            ratio = statistics.median(seconds(theirs) / seconds(ours) for _ in range(rounds))
            row(name, f"{ratio:.2f}×", f"{peak_mib(ours):.0f} MiB", f"{peak_mib(theirs):.0f} MiB")


def main() -> None:
    parts = {part.__name__: part for part in (headline, sets, setups, resources, sweeps, expert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; all of them if no argument is given")
    parser.add_argument("--against", type=Path, metavar="PATH", help="compare with this build, which must obey HASARD_SIMD")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    if arguments.against and not arguments.against.is_file():
        parser.error(f"there is no file {arguments.against}")
    output(["cargo", "build", "--release"])
    output(["cc", "-O3", "-march=native", "-fopenmp", "benches/peers/plain.c", "-o", PLAIN])
    for name in arguments.parts or ([] if arguments.against else parts):
        parts[name]()
    if arguments.against:
        against(str(arguments.against.resolve()))


if __name__ == "__main__":
    main()
