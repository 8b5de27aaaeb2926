"""Runs the Python lines of the manual, with hasard on the PATH."""

import pathlib
import re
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


if __name__ == "__main__":
    unittest.main()
