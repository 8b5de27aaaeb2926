"""Runs a build for another system as its user would, beside this system's. scripts/test-elsewhere starts it."""

import json
import os
import pty
import re
import select
import shlex
import shutil
import subprocess
import tempfile
import termios
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNNER = os.environ["RUNNER"].split()
HERE, THERE = [os.environ["HASARD_HERE"]], [*RUNNER, os.environ["HASARD_THERE"]]
ENDLESS = "hikers --seed 7 --games 1e12"
# The checks wait for a state. After this many seconds the program is taken to hang.
PATIENCE = 600

on_windows = unittest.skipUnless(THERE[-1].endswith(".exe"), "only Windows does this")


def words(line: str) -> list[str]:
    return ["--lang", "en", *shlex.split(line)]


def contents(folder: Path) -> dict[str, object]:
    """A zip archive names the system that made it, so a workbook counts as its parts."""

    def read(path: Path) -> object:
        if path.suffix != ".xlsx":
            return path.read_bytes()
        with zipfile.ZipFile(path) as workbook:
            return {name: workbook.read(name) for name in workbook.namelist()}

    return {str(path.relative_to(folder)): read(path) for path in folder.rglob("*") if path.is_file()}


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)


class Terminal:
    """A command in a new terminal, which Wine turns into a new console."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (50, 120))
        self.bytes = b""
        environment = os.environ | {"TERM": "xterm"}
        command = ["setsid", "--ctty", *command]
        self.process = subprocess.Popen(command, stdin=screen, stdout=screen, stderr=screen, cwd=folder, env=environment)
        self.screen = screen

    def text(self) -> str:
        """All that was shown, less its escape sequences and its white space."""
        while select.select([self.keyboard], [], [], 0)[0]:
            self.bytes += os.read(self.keyboard, 1 << 16)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", self.bytes.decode(errors="replace"))

    def wait_for(self, text: str) -> None:
        try:
            wait_for(lambda: re.sub(r"\s", "", text) in self.text())
        except TimeoutError:
            raise AssertionError(f"{text!r} is not in {self.text()!r}") from None

    def type(self, keys: bytes) -> None:
        os.write(self.keyboard, keys)

    def exit_code(self) -> int:
        wait_for(lambda: self.text() and self.process.poll() is not None)
        return self.process.returncode

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)
        os.close(self.screen)


class Elsewhere(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_it(self, program: list[str], line: str, code: int = 0) -> subprocess.CompletedProcess[bytes]:
        command = [*program, *words(line)]
        ran = subprocess.run(command, cwd=self.folder, input=b"", capture_output=True, timeout=PATIENCE, check=False)
        self.assertEqual(ran.returncode, code, f"{line}: {ran.stderr.decode()}")
        return ran

    def start(self, command: list[str]) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, stdin=pipe, stdout=pipe, stderr=pipe))
        self.addCleanup(process.kill)
        return process

    def terminal(self, command: list[str]) -> Terminal:
        terminal = Terminal(command, self.folder)
        self.addCleanup(terminal.close)
        return terminal

    def assert_same(self, line: str, inputs: Path) -> None:
        """The exit code, standard output and every file, when run in a copy of the folder `inputs`."""
        results = []
        for program in (HERE, THERE):
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(inputs, folder, dirs_exist_ok=True)
                ran = subprocess.run([*program, *words(line)], cwd=folder, input=b"", capture_output=True, check=False)
                results.append((ran.returncode, ran.stdout, contents(Path(folder))))
        self.assertEqual(results[0][0], 0, line)
        self.assertTrue(results[0] == results[1], f"{line}: {ran.stderr.decode()}")

    def has_journalled(self) -> bool:
        """Whether the journal has a record after its opening ones. Windows lets nobody read it meanwhile."""
        journal = self.folder / "run.journal"
        return journal.exists() and journal.stat().st_size > 1000

    def test_pinned_seeds_give_pinned_bytes(self) -> None:
        listed = (ROOT / "tests/integration/seeds.rs").read_text().split("const PINNED")[1].split("];\n")[0]
        pinned = re.findall(r'"([\w-]+)",\s+"(.+)"', listed)
        self.assertEqual(len(pinned), len(list((ROOT / "tests/pinned").glob("*.csv"))))
        for name, line in pinned:
            found = self.run_it(THERE, f"{line} --seed 7 --format csv --threads 3").stdout
            self.assertEqual(found, (ROOT / f"tests/pinned/{name}.csv").read_bytes(), line)

    def test_every_kind_of_output_is_the_same(self) -> None:
        for line in [
            "batch boards.csv --seed 7 --games 2000 --exact --format csv",
            "batch classe.csv --seed 7 --only 1..6 --lang fr --out 'classe été.xlsx'",
            "walk --seed 7 --games 5000 --exact --lang fr",
            "walk --seed 7 --games 5000 --exact --out turns.svg",
            "hikers --seed 7 --games 2000 --players 1 --pawns 2 --exact --out run/",
            "race --seed 7 --games 5000 --exact --deck X=5,H=5,cX=5,I=5 --strategy best,random --format json",
            "compare --seed 7 --games 1000 --format csv",
            "walk --seed 7 --games 2000 --side 3..5 --baseline side=3 --out sweep.xlsx",
            "race --seed 7 --games 2000 --length 4 --strategy expert --table balance --format csv",
            "claims --seed 7 --games 5000 --format json",
            "show hikers --seed 7 --game 123456",
            "report --seed 7 --games 5000 --lang fr --out cours.html",
            "kit --out kit.html",
        ]:
            with self.subTest(line):
                self.assert_same(line, ROOT / "examples")

    def test_a_killed_run_carries_on_from_its_journal_on_either_system(self) -> None:
        running = self.start([*THERE, *words(f"{ENDLESS} --journal run.journal")])
        wait_for(self.has_journalled)
        self.assertIn(b"in use", self.run_it(THERE, f"{ENDLESS} --journal run.journal", 2).stderr)
        running.kill()
        running.wait()
        # It is refused in words that tell how many games the journal holds.
        refusal = self.run_it(THERE, "hikers --seed 7 --games 1 --journal run.journal", 2).stderr.decode()
        games = max(int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", refusal))
        self.assertGreater(games, 1)
        for program, more in ((THERE, 1000), (HERE, 2000)):
            line = f"hikers --seed 7 --games {games + more} --format json"
            self.assertEqual(self.run_it(program, f"{line} --journal run.journal").stdout, self.run_it(HERE, line).stdout)

    def test_shards_of_both_systems_merge_into_the_whole_run(self) -> None:
        for line in ("walk --seed 7 --games 100001", "race --seed 7 --games 100001"):
            game = line.split()[0]
            for shard, program in enumerate((THERE, HERE, THERE), 1):
                self.run_it(program, f"{line} --shard {shard}/3 --journal {game}[{shard}].journal")
            # No shell expands the wildcard on Windows.
            files = f"{game}[*.journal" if THERE[-1].endswith(".exe") else " ".join(f"{game}[{k}].journal" for k in "123")
            merged = self.run_it(THERE, f"merge {files} --format json")
            self.assertEqual(merged.stdout, self.run_it(HERE, f"{line} --format json").stdout)

    def test_ctrl_c_in_a_terminal_saves_the_games_so_far(self) -> None:
        terminal = self.terminal([*THERE, *words(f"{ENDLESS} --out run.json")])
        terminal.wait_for("games/s")
        terminal.type(b"\x03")
        self.assertEqual(terminal.exit_code(), 130)
        saved = json.loads((self.folder / "run.json").read_text())
        again = self.run_it(HERE, f"{saved['rerun'].removeprefix('hasard ')} --format json")
        self.assertEqual(saved, json.loads(again.stdout))
        self.assertEqual(os.listdir(self.folder), ["run.json"])

    def test_a_closed_pipe_ends_the_run_quietly(self) -> None:
        running = self.start([*THERE, *words(f"{ENDLESS} --table games --format csv")])
        assert running.stdout and running.stderr
        running.stdout.readline()
        running.stdout.close()
        self.assertEqual((running.wait(PATIENCE), running.stderr.read()), (0, b""))

    @on_windows
    def test_paths_may_have_backslashes_drives_spaces_and_accents(self) -> None:
        line, drive = "walk --seed 7 --games 1000", "Z:" + str(self.folder).replace("/", "\\")
        wanted = self.run_it(HERE, f"{line} --format csv").stdout
        # The second time, the files are there to be replaced.
        for _ in range(2):
            self.run_it(THERE, f"{line} --out 'Mes résultats\\5e B\\'")
            self.run_it(THERE, f"{line} --out '{drive}\\Mes résultats\\ŒUVRE.CSV'")
        for saved in ("5e B/summary.csv", "ŒUVRE.CSV"):
            self.assertEqual((self.folder / "Mes résultats" / saved).read_bytes(), wanted)
        self.assertEqual(list(self.folder.rglob(".*")), [])
        for device in ("NUL", "con.csv"):
            self.assertIn(b"device", self.run_it(THERE, f"{line} --out {device}", 2).stderr)

    @on_windows
    def test_a_scenario_file_is_spared_under_any_case(self) -> None:
        shutil.copy(ROOT / "examples/boards.csv", self.folder)
        self.run_it(THERE, "batch boards.csv --out BOARDS.CSV", 2)
        self.assertEqual(contents(self.folder), {"boards.csv": (ROOT / "examples/boards.csv").read_bytes()})

    def hold(self, name: str) -> None:
        holder = self.start([*RUNNER, "hold.exe", name])
        assert holder.stdout
        self.assertEqual(holder.stdout.readline().strip(), b"held")

    @on_windows
    def test_a_workbook_that_is_open_is_refused_before_the_run(self) -> None:
        self.run_it(THERE, "walk --games 1000 --out run.xlsx")
        before = contents(self.folder)
        self.hold("run.xlsx")
        self.assertIn(b"another program has it open", self.run_it(THERE, f"{ENDLESS} --out run.xlsx", 2).stderr)
        self.assertEqual(contents(self.folder), before)

    @on_windows
    def test_results_are_rescued_if_the_workbook_is_opened_during_the_run(self) -> None:
        self.run_it(THERE, "walk --games 1000 --out run.xlsx")
        before = contents(self.folder)
        terminal = self.terminal([*THERE, *words(f"{ENDLESS} --out run.xlsx")])
        terminal.wait_for("games/s")
        self.hold("run.xlsx")
        terminal.type(b"\x03")
        self.assertEqual(terminal.exit_code(), 1)
        self.assertIn("run-rescued.xlsx", terminal.text())
        after = contents(self.folder)
        self.assertEqual(sorted(after), ["run-rescued.xlsx", "run.xlsx"])
        self.assertEqual(after["run.xlsx"], before["run.xlsx"])

    @on_windows
    def test_a_console_shows_accents_and_bars_and_no_raw_colour_code(self) -> None:
        for line in ("walk --seed 7 --games 5000 --lang fr", "walk --help --lang fr"):
            terminal = self.terminal([*THERE, *words(line)])
            self.assertEqual(terminal.exit_code(), 0)
            wanted = re.sub(r"\s", "", self.run_it(HERE, line).stdout.decode())
            self.assertIn("é", wanted)
            self.assertEqual(terminal.text().replace("hasard.exe", "hasard"), wanted)

    @on_windows
    def test_a_double_click_says_where_the_lab_is_and_waits(self) -> None:
        program = [*RUNNER, str(shutil.copy(THERE[-1], self.folder))]
        for said in ("in the zip archive", f"{self.folder.name}\\lab.html"):
            terminal = self.terminal(program)
            terminal.wait_for("Press Enter")
            terminal.wait_for(said)
            time.sleep(1)
            self.assertIsNone(terminal.process.poll())
            terminal.type(b"\r")
            self.assertEqual(terminal.exit_code(), 0)
            (self.folder / "lab.html").touch()

    @on_windows
    def test_the_bare_name_after_a_prompt_gives_the_help_at_once(self) -> None:
        shutil.copy(THERE[-1], self.folder)
        terminal = self.terminal([*RUNNER, "cmd", "/c", "echo prompt & hasard.exe"])
        self.assertEqual(terminal.exit_code(), 2)
        self.assertIn("Usage:", terminal.text())


if __name__ == "__main__":
    unittest.main(verbosity=2)
