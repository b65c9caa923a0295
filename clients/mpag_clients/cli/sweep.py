from pathlib import Path

import click

from mpag.analysis.sweep_report import Sweep, SweepOptions
from mpag.errors import InvalidInput, located
from mpag.records import explained
from mpag.scenarios.scenario_file import read_scenario
from mpag_clients.cli.options import (
    OUTPUT_FILE,
    html_option,
    json_option,
    plugin_option,
    seed_option,
)
from mpag_clients.cli.output import show, write_out
from mpag_clients.cli.searching import audit_client, budget_option

_SEARCHING = "Best responses search within the budget, and may miss a better lie."
_PLOT_SUFFIXES = (".svg", ".pdf", ".png")


@click.command()
@click.argument("scenario")
@click.option("--betas", metavar="0,1,2.5", help="By default 0, then 0.1 to 1,000.")
@click.option(
    "--strategic",
    multiple=True,
    metavar="NAME",
    help="Who lies. May be repeated. By default the scenario's strategic bots, or the last seat.",
)
@click.option(
    "--games", type=int, metavar="N", help="Games to average at each β: 3 to 20 if unset."
)
@click.option(
    "--plot",
    metavar="FILE",
    type=OUTPUT_FILE,
    help=f"Also write the plot: {', '.join(_PLOT_SUFFIXES)}.",
)
@budget_option
@seed_option
@html_option
@json_option
@plugin_option
def sweep(
    scenario: str,
    betas: str | None,
    seed: int | None,
    plot: Path | None,
    html: Path | None,
    as_json: bool,
    plugins: tuple[Path, ...],
    **asked: object,
) -> None:
    """Show returns and welfare against β in SCENARIO, for both kinds of strategic player."""
    if plot and plot.suffix.lower() not in _PLOT_SUFFIXES:
        raise InvalidInput(f"--plot {plot}: the name must end in {', '.join(_PLOT_SUFFIXES)}")
    listed = (betas or "").replace(",", " ").split()
    with explained():
        options = SweepOptions.model_validate(asked | {"betas": listed, "seed": seed or 0})
    spec = read_scenario(scenario)
    with audit_client(plugins, "Sweeping", _SEARCHING) as client, located(scenario):
        result = client.sweep(spec, options)
    if as_json:
        click.echo(result.to_json())
    else:
        from mpag.figures.audit.sweep import render_sweep

        show(render_sweep(result))
    if html:
        from mpag.figures.audit.sweep_plot import sweep_html

        write_out([sweep_html(result)], html)
    if plot:
        _write_plot(result, plot)


def _write_plot(result: Sweep, file: Path) -> None:
    from mpag.figures.audit.sweep_plot import sweep_figure
    from mpag.figures.plots import save_figure

    try:
        save_figure(sweep_figure(result), file)
    except OSError as error:
        raise InvalidInput(f"{file}: cannot be written: {error.strerror}") from None
    click.echo(f"Wrote {file}", err=True)
