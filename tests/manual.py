"""Runs the Python lines and the worked example of the manual, with hasard on the PATH."""

import csv
import pathlib
import re
import shlex
import subprocess
import tempfile
import unittest


class Manual(unittest.TestCase):
    def test_pandas_reads_csv_and_json(self):
        page = pathlib.Path("docs/library.md").read_text(encoding="utf-8")
        [lines] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
        found = {}
        exec(lines, found)  # noqa: S102
        turns, hands = found["turns"], found["hands"]
        self.assertAlmostEqual((turns["turns"] * turns["share"]).sum(), 11.048, delta=0.03)
        self.assertTrue(found["french"].equals(turns))
        self.assertEqual(set(found["boards"]["seed"]), {"7"})
        self.assertEqual((len(hands), hands["games"].sum()), (84, found["run"]["games"]))

    def test_the_worked_example_ends_with_its_figure(self):
        page = pathlib.Path("docs/sweeps.md").read_text(encoding="utf-8")
        [block] = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
        commands = [shlex.split(line) for line in block.splitlines() if not line.startswith("#")]
        with tempfile.TemporaryDirectory() as folder:
            said = [subprocess.check_output([*command, "--lang", "en"], cwd=folder, encoding="utf-8") for command in commands]
            files = {path.name: path.read_text(encoding="utf-8") for path in pathlib.Path(folder).rglob("*.*")}
        self.assertIn("mean steps", said[0])
        self.assertIn("24 differences were tested", " ".join(said[1].split()))
        self.assertEqual(len(list(csv.DictReader(files["differences.csv"].splitlines()))), 24)
        self.assertEqual(len(list(csv.DictReader(files["summary.csv"].splitlines()))), 48)
        self.assertEqual(len(list(csv.DictReader(files["scenarios.csv"].splitlines()))), 16)
        self.assertEqual(commands[-1][-1], "steps.svg")
        for word in ["steps", "side", "textbook", "greedy"]:
            self.assertIn(word, files["steps.svg"])

    def test_the_spreadsheet_has_as_many_scenarios_as_its_page_says(self):
        page = pathlib.Path("docs/spreadsheets.md").read_text(encoding="utf-8")
        rows = [line.strip() for line in page.splitlines() if line.strip().startswith("|") and "---" not in line]
        cells = [[cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]] for row in rows]
        scenarios = "\n".join(",".join(row) for row in cells)
        said = subprocess.check_output(["hasard", "batch", "-", "--games", "10", "--format", "csv"], input=scenarios, encoding="utf-8")
        self.assertIn(f"It has {len(said.splitlines()) - 1} scenarios", page)


if __name__ == "__main__":
    unittest.main()
