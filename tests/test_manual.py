"""Runs the commands and code that these pages show. The guides have tests of their own."""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import mpag as library
from tests.support.paths import ROOT
from tests.support.servers import mpag

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize("page", ["python", "protocol", "equilibria"])
def test_the_python_of_a_page_runs(page, server, tmp_path):
    script = tmp_path / "page.py"
    script.write_text("".join(blocks(f"docs/{page}.md", "python")), "utf-8")
    env = os.environ | server.env
    assert subprocess.check_output([sys.executable, script], env=env, cwd=tmp_path)


def test_every_public_name_is_documented():
    documented = re.findall(r"`mpag\.(\w+)", (ROOT / "docs/python.md").read_text("utf-8"))
    assert set(documented) == set(library.__all__)


def test_the_documented_arguments_have_their_real_names():
    calls = re.findall(r"`mpag\.(\w+)\((.*?)\)`", (ROOT / "docs/python.md").read_text("utf-8"))
    assert calls
    for name, arguments in calls:
        shown = {one.partition("=")[0].strip("*") for one in arguments.split(", ")}
        assert shown <= set(inspect.signature(getattr(library, name)).parameters), name


def test_the_notebook_takes_the_tutorials_mechanism_to_a_figure(tmp_path):
    notebook = nbformat.read(ROOT / "examples/new_mechanism.ipynb", 4)
    assert notebook.cells[1].source in blocks("docs/tutorial.md", "python")[0]
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [one for cell in notebook.cells for one in cell.get("outputs", ())]
    shown = [one.data for one in outputs if one.output_type == "execute_result"]
    _, _, _, lies, equilibria, ranks, regrets = shown
    assert ["text/html" in data for data in shown].count(True) == 5
    assert "image/png" in lies and "image/png" in regrets
    assert "truth-biased ones 22" in equilibria["text/html"]
    assert "trimmed" in ranks["text/html"]
    assert (tmp_path / "regret.pdf").read_bytes().startswith(b"%PDF")


def test_the_commands_on_operations_run(tmp_path):
    backups, exports = blocks("docs/operations.md", "sh")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        ["sh", "-ec", exports + backups], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True
    )
    assert len((tmp_path / "payoffs.csv").read_text().splitlines()) == 3
    assert (tmp_path / "restored/mpag.db").exists()


def test_the_commands_in_the_readme_run_on_fewer_games(tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8").replace("--games 2000", "--games 2")
    shown = re.findall(r"\| `mpag ([^`]+)` \|", readme)
    tested_elsewhere = ("demo --play", "paper")
    commands = [command for command in shown if not command.startswith(tested_elsewhere)]
    assert len(commands) == 6
    for command in commands:
        assert mpag(*command.partition(">")[0].split(), cwd=tmp_path).stdout


def test_the_architecture_names_code_that_exists():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")

    def source(path):
        return (ROOT / ("" if path.startswith("clients/") else "server/mpag") / path).read_text()

    steps = re.findall(r"`([\w.]+)`\s+\(`(\w+/[\w/]+\.py)`\)", page)
    assert len(steps) >= 8
    for name, path in steps:
        for part in name.split("."):
            assert re.search(rf"(class|def) {part}\b", source(path)), (name, path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.M)
            slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in slugs, target
