"""The commands and the file that docs/tournaments.md shows, on fewer games."""

import re
import shlex

from mpag.tournaments.tournament_file import read_tournament
from tests.support.paths import ROOT
from tests.support.servers import mpag, mpag_json
from tests.support.tournaments import PLUGINS, tournament, votes

GUIDE = (ROOT / "docs/tournaments.md").read_text("utf-8")


def first_block(language):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.S)[1]


def test_the_opening_commands_write_their_files(server, tmp_path):
    (tmp_path / "my_rule.py").write_text(PLUGINS)
    for line in first_block("sh").splitlines():
        command, _, redirected = line.partition("#")[0].partition(">")
        fewer = ["--games", 1] if "tournament run" in command else []
        printed = server.mpag(*shlex.split(command)[1:], *fewer, cwd=tmp_path).stdout
        if redirected:
            (tmp_path / redirected.strip()).write_text(printed, "utf-8")
    assert read_tournament(tmp_path / "mine.toml") == read_tournament("league")
    for name in ("league.html", "games.csv", "table.tex"):
        assert "bayesian-median" in (tmp_path / name).read_text("utf-8")


def test_the_file_has_the_cells_that_it_lists():
    assert len(tournament(first_block("toml")).cells()) == 3 * 3 * 2


def test_each_job_command_does_what_the_table_says(server, tmp_path):
    def job(*arguments, **options):
        tried.add(arguments[0])
        return server.mpag("tournament", *arguments, cwd=tmp_path, **options)

    tried = set()
    (tmp_path / "t.toml").write_text(votes('"plurality", "borda"', 3))
    leaderboard = job("run", "t.toml").stdout
    made = re.search(r"tournament game (\w+)", leaderboard)[1]
    assert made in job("list").stdout
    assert {job(command, made).stdout for command in ("show", "watch", "resume")} == {leaderboard}
    again = job("rerun", made).stdout
    other = re.search(r"tournament game (\w+)", again)[1]
    assert other != made and again.replace(other, made) == leaderboard
    assert "has finished" in job("cancel", made, status=2).stderr
    assert len(job("export", made, "--format", "jsonl").stdout.splitlines()) == 3 * 2
    assert "borda" in job("game", made, 2, "--mechanism", "borda").stdout
    jobs = GUIDE.partition("## Jobs")[2].partition("###")[0]
    assert tried == set(re.findall(r"(?:^\| |, )`(?!mpag)(\w+)", jobs, re.M))


def test_a_file_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    refusal = mpag("tournament", "run", "league", "--csv", tmp_path / "typo/games.csv", status=2)
    assert "there is no folder" in refusal.stderr
    assert mpag_json("tournament", "list") == {"tournaments": []}
