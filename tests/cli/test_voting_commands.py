import json
import re
import shlex
from xml.etree import ElementTree

import pytest

from tests.support.paths import ROOT
from tests.support.servers import mpag, mpag_json

BALLOTS = """# ALTERNATIVE NAME 1: [bold]tea
# ALTERNATIVE NAME 2: coffee
# ALTERNATIVE NAME 3: water
2: 1,2,3
1: 3,2,1
"""
PLUGIN = """
import mpag

class Middle(mpag.Mechanism):
    name = "middle"
    def decide(self, world, demonstrations):
        print("thinking")
        return mpag.Decision(mpag.optimal_policy(world, [0, 1, 0]))
"""


@pytest.fixture
def ballots(tmp_path):
    (file := tmp_path / "drinks.soc").write_text(BALLOTS)
    return file


def test_distortion_prints_the_lottery_and_a_witness_without_a_server(ballots, home):
    found = mpag_json("distortion", ballots, "--mechanism", "harmonic")
    assert found["lottery"] == pytest.approx([25 / 66, 10 / 33, 7 / 22])
    assert found["distortion"] == pytest.approx(77 / 36)
    assert (found["voters"], len(found["utilities"])) == ([2, 1], 2)
    assert not home.exists()


def test_distortion_says_how_it_read_a_table(tmp_path):
    (file := tmp_path / "poll.csv").write_text("zip,tea,milk\n901,1,5\n17,,2\n455,4,0\n312,0,2")
    command = ["distortion", file, "-m", "plurality", "--skip-incomplete"]
    assert "column 'zip' may hold ids" in mpag(*command, status=2).stderr
    command += ["--option", "tea", "--option", "milk"]
    found = mpag_json(*command)
    assert (found["options"], found["scores"]) == (["tea", "milk"], [1, 2])
    assert (found["cells"], found["skipped_rows"]) == ("ratings", 1)
    assert "highest best. Skipped 1 row" in mpag(*command).stdout


def test_a_plug_in_can_be_unbounded_and_may_print(ballots, tmp_path):
    (plugin := tmp_path / "middle.py").write_text(PLUGIN)
    command = ("distortion", ballots, "--mechanism", "middle", "--plugin", plugin)
    assert mpag_json(*command)["unbounded"]
    shown = mpag(*command).stdout
    assert "Distortion: unbounded" in shown
    assert "[bold]tea" in shown


def test_an_unknown_mechanism_is_bad_input(ballots):
    assert "valid: " in mpag("distortion", ballots, "--mechanism", "bodra", status=2).stderr


def test_the_manuals_commands_and_code_run():
    manual = (ROOT / "docs/voting.md").read_text()
    commands = re.findall(r"^mpag (distortion (?:vote|arms) .*?)(?: +#.*)?$", manual, re.MULTILINE)
    assert commands
    for command in commands:
        assert "Distortion: " in mpag(*shlex.split(command)).stdout
    for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(code, {})


def test_paper_refuses_a_folder_that_it_cannot_make(ballots):
    assert "cannot be written" in mpag("paper", "--out", ballots / "out", status=2).stderr


def test_paper_writes_one_page_and_its_plots(tmp_path):
    as_on_a_terminal = {"TTY_COMPATIBLE": "1", "TERM": "xterm"}
    done = mpag("paper", "--out", out := tmp_path / "new" / "paper", "--json", env=as_on_a_terminal)
    sections = json.loads(done.stdout)["sections"]
    checks = [(section["name"], check) for section in sections for check in section["checks"]]
    failing = [(name, check["source"]) for name, check in checks if check["verdict"] == "fails"]
    assert failing == [
        (name, "paper") for name in ("equation-5", "propositions-2-3", "repeat-attack")
    ]
    assert f"{len(sections)}/{len(sections)}" in done.stderr

    page = (out / "index.html").read_text()
    assert len(re.findall(r'class="badge \w+">(?:holds|fails)<', page)) == len(checks)
    assert not re.search(r'(?:src|href)="(?!#|data:)', page)
    pictures = [
        one["name"] for section in sections for one in section["plots"] + section["atlases"]
    ]
    assert {"figure-1a", "figure-1b", "proposition-4"} <= set(pictures)
    for name in pictures:
        assert ElementTree.parse(out / f"{name}.svg").getroot().tag.endswith("}svg")
