"""Equilibria against β, as a plot."""

from collections.abc import Callable
from math import nan

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mpag.analysis.equilibria_report import Equilibria, Extremes
from mpag.figures.colours import MUTED, SERIES
from mpag.figures.equilibria import words
from mpag.figures.plots import new_figure
from mpag.figures.text import denoised, number

_SHIFT = 0.12
_MOST_LABELS = 12


def equilibria_figure(result: Equilibria) -> Figure:
    """At each β, a bar per kind from its worst equilibrium to its best. Nothing lies between βs."""
    with new_figure(9, 5.8) as figure:
        welfare, regret, honesty = figure.subplots(3, sharex=True, height_ratios=[5, 5, 0.7])
        about = ", estimated" * words.has_estimates(result)
        welfare.set_title(f"Welfare, from the worst equilibrium to the best{about}")
        regret.set_title(f"Regret, from the price of stability to that of anarchy{about}")
        _bars(welfare, result, lambda own: [own.worst.welfare, own.best.welfare])
        _bars(
            regret,
            result,
            lambda own: denoised([own.price_of_stability, own.price_of_anarchy, 1])[:2],
        )
        welfare.axhline(result.best_utilitarian, color=MUTED, ls=":", lw=1.3, label="best policy")
        regret.axhline(0, color=MUTED, ls=":", lw=1.3)
        regret.set_ylim(bottom=-0.1 * regret.get_ylim()[1])
        if not all(found.exact for found in result.by_beta):
            sampled = not all(found.all_deviations_tried for found in result.by_beta)
            label = (
                "found by a search: others\nmay exist"
                + ", and these may\nbe no equilibria" * sampled
            )
            welfare.plot([], [], "o", color=MUTED, markerfacecolor="w", label=label)
        figure.legend(*welfare.get_legend_handles_labels(), loc="outside right upper")
        _honesty(honesty, result)
    return figure


def _bars(axes: Axes, result: Equilibria, ends: Callable[[Extremes], list[float]]) -> None:
    axes.grid(False, axis="x")
    axes.margins(y=0.12)
    axes.ticklabel_format(axis="y", useOffset=False)
    for kind, colour, side, marker in zip(words.kinds(result), SERIES, (-1, 1), "os", strict=False):
        axes.plot([nan], [nan], color=colour, marker=marker, label=kind)
        for place, found in enumerate(result.by_beta):
            at = place + side * _SHIFT
            if own := words.kinds(found)[kind]:
                face = colour if found.exact else "w"
                axes.plot([at, at], ends(own), color=colour, marker=marker, markerfacecolor=face)
            else:
                where = axes.get_xaxis_transform()
                text = words.missing(found)
                axes.text(
                    at,
                    0.5,
                    text,
                    color=colour,
                    rotation=90,
                    ha="center",
                    va="center",
                    transform=where,
                    bbox={"color": "w", "pad": 0},
                )


def _honesty(axes: Axes, result: Equilibria) -> None:
    """The values of β are evenly spaced, and under each is whether honesty is an equilibrium."""
    count = len(result.by_beta)
    places = np.arange(0, count, -(-count // _MOST_LABELS)).tolist()
    for place in places:
        axes.text(
            place, 0.5, words.honesty(result.by_beta[place]), ha="center", va="center", size=9
        )
    axes.set_title("Is honesty an equilibrium?")
    axes.set_xticks(places, [number(result.by_beta[place].beta) for place in places])
    axes.set(xlabel="β", xlim=(-0.5, count - 0.5), yticks=[])
    axes.grid(False)
    axes.spines["left"].set_visible(False)
