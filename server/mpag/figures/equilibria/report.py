"""The report of a round's equilibria."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from mpag.analysis.equilibria_report import Equilibria, EquilibriaAtBeta
from mpag.figures.blocks import Block, Cell, Document, Medium, Plot, Table, Text, Value
from mpag.figures.equilibria import words
from mpag.figures.equilibria.profiles import drawn_equilibria
from mpag.figures.scenario import scenario_text
from mpag.figures.text import number, provenance

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def describe(result: Equilibria, medium: Medium) -> Document:
    summary: list[Block] = [
        Text(words.verdict(result), "strong" if result.honesty_is_equilibrium else "warn"),
        Text(" ".join(words.caveats(result))),
        _extremes(result),
    ]
    body = drawn_equilibria(result, medium)
    if len(result.by_beta) > 1:
        by_beta: list[Block] = [
            Plot("Equilibria against β", "", lambda: plot(result)),
            _by_beta(result),
        ]
        body = [*by_beta, *body] if medium.wide else [*body, *by_beta]
    setting = scenario_text(result.scenario, result.beta)
    origin = provenance(None, result.options.seed, result.version)
    return Document("Equilibria", result.name, [setting], body, summary, origin)


def tidy_rows(result: Equilibria) -> Iterator[dict[str, Any]]:
    """A row per β and kind of equilibrium. Where there is none, the figures are missing."""
    for found in result.by_beta:
        for kind, own in (("nash", found.nash), ("truth_biased", found.truth_biased)):
            row: dict[str, Any] = {
                "mechanism": str(result.scenario.mechanism),
                "beta": found.beta,
                "kind": kind,
                "found": own is not None,
            }
            for end in ("best", "worst"):
                one = getattr(own, end, None)
                for figure in ("welfare", "regret"):
                    name, ends = f"{end}_{figure}", getattr(one, f"{figure}_interval", None)
                    row[name] = getattr(one, figure, None)
                    row |= {f"{name}_low": ends and ends.low, f"{name}_high": ends and ends.high}
            for price in ("price_of_stability", "price_of_anarchy"):
                row[price] = getattr(own, price, None)
            kept = ("honesty_is_equilibrium", "exact", "all_deviations_tried")
            yield row | {name: getattr(found, name) for name in kept}


def plot(result: Equilibria) -> "Figure":
    from mpag.figures.equilibria.plots import equilibria_figure

    return equilibria_figure(result)


def _extremes(result: Equilibria) -> Table:
    rows: list[Sequence[Value]] = []
    for kind, own in words.kinds(result).items():
        if own is None:
            rows.append([kind, Cell(words.missing(result), numeric=True), None, None, None])
            continue
        ends = (own.best, own.worst)
        welfares = [words.welfare_text(result, one.welfare, one.welfare_interval) for one in ends]
        prices = map(words.regret_text, (own.price_of_stability, own.price_of_anarchy))
        rows.append([kind, *(Cell(text, numeric=True) for text in (*welfares, *prices))])
    return Table(
        f"Equilibria{' found' * (not result.exact)} at β = {number(result.beta)}",
        ["Kind", "Best welfare", "Worst welfare", "Price of stability", "Price of anarchy"],
        rows,
        "Nash: nobody gains by changing their answers alone. Truth-biased: each also gives, of "
        "their best responses, one of the highest own return. The prices are the least and the "
        "greatest regret, from 0 to 1.",
    )


def _by_beta(result: Equilibria) -> Table:
    def cell(found: EquilibriaAtBeta, kind: str) -> Cell:
        if (own := words.kinds(found)[kind]) is None:
            return Cell(words.missing(found), numeric=True)
        prices = map(words.regret_text, (own.price_of_stability, own.price_of_anarchy))
        regrets = " to ".join(dict.fromkeys(prices))
        return Cell(words.welfare_span(result, own), f"({regrets})", numeric=True)

    columns: dict[str, Sequence[Value]] = {
        "β": [found.beta for found in result.by_beta],
        **{kind: [cell(found, kind) for found in result.by_beta] for kind in words.kinds(result)},
        "Honesty": list(map(words.honesty, result.by_beta)),
        "Figures": list(map(words.certainty, result.by_beta)),
    }
    return Table.of(
        "At each β",
        columns,
        "Welfare from worst to best and, in brackets, the prices of stability and of anarchy.",
        "They are estimates." * words.has_estimates(result),
        "Honesty: whether it is a Nash equilibrium.",
        words.certainties(result),
    )
