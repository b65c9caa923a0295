from mpag.plugins.catalog import BUILT_IN
from tests.support.servers import mpag, mpag_json

FAULTY = '''
import os, time
import mpag

class Fine(mpag.Mechanism):
    """Does [bold]nothing[/bold] in particular."""
    zeal: float = 0.0
    def decide(self, world, demonstrations):
        print("thinking")
        assert self.zeal < 1, "too much zeal"
        return mpag.Decision(mpag.soft_policy(world, [0] * world.n_features))

class Needy(Fine):
    size: int

class Hangs:
    def decide(self, world, demonstrations):
        time.sleep(600)

class Crashes:
    def decide(self, world, demonstrations):
        os._exit(1)
'''


def plugin(tmp_path, source=FAULTY):
    (path := tmp_path / "faulty.py").write_text(source)
    return "--plugin", path


def test_the_list_gives_parameters_worlds_and_promises(tmp_path):
    listed = mpag_json("mechanisms", "list", *plugin(tmp_path))
    entries = {entry["name"]: entry for entry in listed["mechanisms"]}
    assert entries.keys() == {*BUILT_IN.mechanisms.names(), "fine", "needy", "hangs", "crashes"}
    assert (entries["borda"]["worlds"], entries["borda"]["origin"]) == ("choice", "built-in")
    assert entries["maxent"]["promises"] == ["anonymous", "neutral", "reads-only-counts"]
    assert entries["needy"]["parameters"] == [
        {"name": "zeal", "type": "number", "required": False, "default": 0},
        {"name": "size", "type": "integer", "required": True},
    ]
    assert "Does [bold]nothing[/bold]" in mpag("mechanisms", "list", *plugin(tmp_path)).stdout


def test_a_broken_entry_point_does_not_hide_the_rest_of_the_list(tmp_path):
    (folder := tmp_path / "theirs-1.0.dist-info").mkdir()
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1.0\n")
    (folder / "entry_points.txt").write_text("[mpag.players]\nlost = nowhere:Bot\n")
    listed = mpag_json("mechanisms", "list", env={"PYTHONPATH": str(tmp_path)})
    assert [player["name"] for player in listed["players"]] == BUILT_IN.players.names()
    assert "lost = nowhere:Bot: cannot be loaded" in listed["problems"][0]


def test_a_plug_in_that_hangs_or_crashes_fails_alone(tmp_path):
    report = mpag_json("mechanisms", "check", *plugin(tmp_path), "--timeout", 10, status=1)
    last = {own["mechanism"]: own["checks"][-1] for own in report["mechanisms"]}
    assert {name: (check["check"], check["passed"]) for name, check in last.items()} == {
        "fine": ("batch", True),
        "needy": ("loads", False),
        "hangs": ("finishes", False),
        "crashes": ("finishes", False),
    }
    assert last["hangs"]["reason"].endswith("10 s. If it is only slow, raise --timeout")
    assert not report["passed"]


def test_a_file_that_hangs_as_it_loads_does_not_hang_the_check(tmp_path):
    stuck = plugin(tmp_path, "import time\ntime.sleep(600)")
    assert "timed out" in mpag("mechanisms", "check", *stuck, "--timeout", 1, status=1).stderr


def test_the_time_limit_is_on_each_answer_so_a_slow_machine_fails_nothing(tmp_path):
    slow = plugin(tmp_path, FAULTY.replace('print("thinking")', "time.sleep(0.005)"))
    report = mpag_json("mechanisms", "check", "fine", *slow, "--timeout", 2)
    assert sum(one["cases"] for one in report["mechanisms"][0]["checks"]) * 0.005 > 2


def test_parameters_can_be_set(tmp_path):
    done = mpag("mechanisms", "check", "fine", "--set", "zeal=2", *plugin(tmp_path), status=1)
    assert "fine(zeal=2) fails valid: it raised AssertionError: too much zeal" in done.stdout


def test_an_unknown_name_is_bad_input():
    assert "valid: apprenticeship" in mpag("mechanisms", "check", "maxnet", status=2).stderr
