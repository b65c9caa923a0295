import csv
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from rich.console import Console

from mpag.figures.plots import inline_svg, new_figure
from mpag.figures.tables import write_csv
from mpag.figures.terminal_text import table
from mpag.figures.text import denoised, number


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (108.0, "108"),
        (95.99999999, "96"),
        (-0.0, "0"),
        (1 / 3, "0.3333"),
        (-1234567.8, "-1,234,568"),
        (1000.0, "1,000"),
        (2.5e-7, "2.5e-07"),
        (float("inf"), "∞"),
        (None, "–"),
    ],
)
def test_numbers_are_short(value, text):
    assert number(value) == text


def test_only_rounding_error_is_zeroed():
    assert denoised([1, 3e-17, 1e-6]) == [1, 0, 1e-6]
    assert denoised([3e-17, 1e-17]) == [3e-17, 1e-17]


def test_text_in_a_table_is_never_markup():
    console = Console(file=io.StringIO())
    console.print(table(["[b]head", "n"], [["[/oops] :smile:", 0.5]], title="[i]title"))
    for text in ("[b]head", "[/oops] :smile:", "[i]title"):
        assert text in console.file.getvalue()


def test_text_cannot_run_as_a_formula_and_numbers_stay_numbers():
    file = io.StringIO()
    rows = [["=1+1", -2], [" @x", np.float64(-0.1)], ['a,"b"\n', None], {"=name": False}]
    write_csv(file, ["=name", "value"], rows)
    assert list(csv.reader(io.StringIO(file.getvalue()))) == [
        ["'=name", "value"],
        ["'=1+1", "-2"],
        ["' @x", "-0.1"],
        ['a,"b"\n', ""],
        ["false", ""],
    ]


def test_a_plot_shows_text_as_it_is_also_beside_a_logarithmic_axis(tmp_path):
    label = r"$\oops{$ <script>"
    with new_figure() as figure:
        axes = figure.subplots()
        axes.semilogx([0.1, 100], [0, 1], label=label)
        axes.legend()
    texts = {text.strip() for text in ElementTree.fromstring(inline_svg(figure)).itertext()}
    assert {label, "0.1", "100"} <= texts
    figure.savefig(tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
