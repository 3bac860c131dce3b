"""Opens the files in the working folder with readers that share no code with Crossglot."""

import json
import subprocess
from pathlib import Path

import ipuz
import puz
from pypuz import pypuz


def pages(name):
    text = subprocess.run(["pdftotext", name, "-"], check=True, capture_output=True, text=True)
    return text.stdout.split("\f")[:-1]


for name in ("latin.ipuz", "hindi.ipuz"):
    written = ipuz.read(Path(name).read_text(encoding="utf-8"))
    read = pypuz.Puzzle().fromIPuz(name)
    cells = [cell.solution for cell in read.grid.cells if not cell.isBlock]
    assert cells == [cell for row in written["solution"] for cell in row if cell != "#"], name
    assert sum(len(group["clues"]) for group in read.clues) >= 3, name

latin = puz.read("latin.puz")  # This also verifies the checksums.
solution = json.loads(Path("latin.ipuz").read_text(encoding="utf-8"))["solution"]
assert latin.solution == "".join(map("".join, solution)).replace("#", ".")
numbering = latin.clue_numbering()
lengths = {clue["clue"]: clue["len"] for clue in numbering.across + numbering.down}
assert lengths == {"A <small> boy": 4, "Arctic bear (3,5)": 8, "Day star": 3}, lengths
assert "별" in puz.read("wide.puz").clues

puzzle, key = pages("latin.pdf")
assert "Arctic bear" in puzzle and "oso polar" not in puzzle and "oso polar" in key
(sheet,) = pages("search.pdf")
search = ipuz.read(Path("search.ipuz").read_text(encoding="utf-8"))
assert all(word in sheet.replace(" ", "") for word in search["solution"])
