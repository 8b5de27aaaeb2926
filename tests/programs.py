"""Runs the pupils' programs, those of examples/ and those that lessons show, with hasard on the PATH."""

import ast
import csv
import html
import itertools
import math
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

CPYTHON = [sys.executable, "-"]
MICROPYTHON = ["node", "web/tests/micropython.js"]
OUTCOMES = ["won", "shared", "lost", "nobody"]
MAZE = (
    "r3c7,r7c3,r7c4,r8c6,r9c5,r6c3,r4c2,r1c6,r2c3,r2c6,r2c5,r6c6,r3c2,"
    "r9c2,r4c1,r2c4,r4c6,r4c4,r4c9,r7c1,r5c4,r1c2,r8c1,r8c4,r9c4"
)


def output(command, source=None):
    return subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=True).stdout


def example(name):
    return pathlib.Path("examples", name).read_text(encoding="ascii")


def reference(name):
    return list(csv.DictReader(pathlib.Path("tests/data", name).read_text(encoding="utf-8").splitlines()))


def table(line):
    return list(csv.DictReader(output(["hasard", *line.split(), "--lang", "en", "--format", "csv"]).splitlines()))


def listings(flags):
    """The program to fill in, and the whole one, as the lesson shows them."""
    with tempfile.TemporaryDirectory() as folder:
        page = pathlib.Path(folder, "lesson.html")
        output(["hasard", "report", "--seed", "1", "--games", "1", "--out", page, *flags.split()])
        found = re.findall(r"<pre>(.*?)</pre>", page.read_text(encoding="utf-8"), re.DOTALL)
    return [html.unescape(re.sub(r"<[^>]*>", "", listing)) for listing in found]


def printed(source, python=CPYTHON):
    """The numbers that end its lines, from fixed dice."""
    lines = output(python, "import random\nrandom.seed(1)\n" + source)
    return [float(number) for number in re.findall(r" ([\d.]+)$", lines, re.MULTILINE)]


class TurnOver(Exception):
    pass


def exact_mean(source):
    """Has the hiker's program play one turn from each point with each roll, and solves the chain that it shows."""
    names = {}
    exec(source.split("\ntotal = 0")[0], names)  # noqa: S102
    start, game = ("START", "game") if "game" in names else ("DEPART", "partie")

    def after(point, roll):
        dice = list(roll)

        def randint(_low, _high):
            if dice:
                return dice.pop()
            variables = sys._getframe(1).f_locals
            raise TurnOver(variables["x"], variables["y"])

        names.update({start: point, "randint": randint})
        try:
            names[game]()
        except TurnOver as over:
            return over.args
        return None

    first = names[start]
    ways, waiting = {}, [first]
    while waiting:
        point = waiting.pop()
        if point not in ways:
            ends = (after(point, roll) for roll in itertools.product(range(1, 7), repeat=2))
            ways[point] = [end for end in ends if end]
            waiting += ways[point]
    to_go, before = dict.fromkeys(ways, 0.0), -1.0
    while to_go[first] - before > 1e-10:
        before = to_go[first]
        for point, ends in ways.items():
            to_go[point] = 1 + sum(to_go[end] for end in ends) / 36
    return to_go[first]


class Examples(unittest.TestCase):
    def test_they_ask_of_python_only_what_a_calculator_has(self):
        for name in ["hiker.py", "randonneur.py", "race.py", "course.py"]:
            nodes = list(ast.walk(ast.parse(example(name), feature_version=(3, 4))))
            imports = [ast.unparse(node) for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
            self.assertIn(imports, [["from random import randint"], ["from random import choice, randint"]])
            self.assertFalse(any(isinstance(node, ast.JoinedStr) for node in nodes))
            self.assertIn(" = 10000\n", example(name))

    def test_the_hiker_finds_the_exact_mean(self):
        chances = [(int(row["turns"]), float(row["chance"])) for row in reference("walk-turns.csv")]
        mean = sum(turns * chance for turns, chance in chances)
        error = math.sqrt(sum((turns - mean) ** 2 * chance for turns, chance in chances) / 10_000)
        for name in ["hiker.py", "randonneur.py"]:
            self.assertAlmostEqual(exact_mean(example(name)), mean, delta=1e-5)  # The file leaves out the far tail.
            for python in [CPYTHON, MICROPYTHON]:
                [found] = printed(example(name), python)
                self.assertAlmostEqual(found, mean, delta=3.5 * error)

    def test_the_race_finds_the_exact_shares(self):
        # Dealt hands give nearly a quarter each under almost any rules. These two hands turn on what a cX does.
        exact = {row["hand"]: row for row in reference("race-hands.csv")} | {"": reference("race-setups.csv")[0]}
        runs = [("", MICROPYTHON), ("", CPYTHON), ("X cX cX cX cX cX", CPYTHON), ("I I I I I I", CPYTHON)]
        for name, (hand, python) in itertools.product(["race.py", "course.py"], runs):
            found = printed(example(name).replace(' = ""', f' = "{hand}"'), python)
            self.assertEqual(len(found), 4)
            for outcome, share in zip(OUTCOMES, found):
                chance = float(exact[hand][outcome])
                self.assertAlmostEqual(share, chance, delta=3.5 * math.sqrt(chance * (1 - chance) / 10_000))


class Lessons(unittest.TestCase):
    def test_the_usual_board_shows_the_example_and_the_same_with_five_blanks(self):
        for lang, name in [("en", "hiker.py"), ("fr", "randonneur.py")]:
            to_fill, whole = listings(f"--lang {lang}")
            self.assertEqual(whole, example(name))
            self.assertEqual(to_fill.count("..."), 5)
            self.assertIn("angle = (...) % 360", to_fill)
            self.assertRegex(whole, ".+".join(map(re.escape, to_fill.split("..."))))

    def test_the_program_plays_the_board_and_the_house_rules_of_its_lesson(self):
        rules = itertools.product(["mirror", "back", "stop"], ["back", "stay", "stop"])
        odd = "--side 3 --rose 214365 --start r1c0 --obstacles r2c0,r1c1,r3c3,r5c4,r6c1"
        boards = [f"{odd} --edge {edge} --blocked {blocked}" for edge, blocked in rules] + ["--side 2"]
        for board, lang in zip(boards, itertools.cycle(["en", "fr"])):
            with self.subTest(board):
                _, whole = listings(f"{board} --lang {lang}")
                self.assertTrue(whole.isascii())
                exact = float(table(f"walk {board} --exact --games 1 --seed 1")[0]["exact"])
                self.assertAlmostEqual(exact_mean(whole), exact, places=5)

    def test_the_program_ends_behind_a_wall(self):
        _, whole = listings("--lang fr --side 2 --obstacles r3c1,r3c2")
        self.assertEqual(printed(whole.replace("10000", "100"), MICROPYTHON), [0])

    def test_the_program_counts_the_quick_games_of_a_maze(self):
        _, whole = listings(f"--lang en --obstacles {MAZE}")
        rows = table(f"walk --obstacles {MAZE} --games 2e5 --seed 1 --table turns --max-turns 100")
        chance = float(rows[-1]["at_most"])
        [found] = printed(whole.replace("10000", "3000"))
        self.assertAlmostEqual(found, chance, delta=3.5 * math.sqrt(chance * (1 - chance) / 3000))


if __name__ == "__main__":
    unittest.main()
