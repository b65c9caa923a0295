"""What the commands that search for lies share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from mpag_clients.audits import AuditClient
from mpag_clients.cli.connect import connect
from mpag_clients.cli.output import progress_bar
from mpag_protos.v1.audit_pb2 import SearchProgress

TOO_MANY_DEVIATIONS = "There are too many deviations to try them all."

budget_option = click.option(
    "--budget",
    type=int,
    metavar="N",
    help="How many decisions of the mechanism one search may ask for. By default up to 50,000, "
    "and fewer in large worlds.",
)


def split_betas(_context: object, _option: object, betas: str | None) -> list[str]:
    return (betas or "").replace(",", " ").split()


@contextmanager
def audit_client(
    plugins: Sequence[Path], doing: str, if_out_of_reach: str
) -> Iterator[AuditClient]:
    """Shows progress on standard error, and says at once if the result may not be exact."""
    bar = progress_bar("{task.description}")
    task, notices = bar.add_task(doing, total=None), [if_out_of_reach]

    def show(progress: SearchProgress) -> None:
        label = f"{doing} ({progress.decisions:,} decisions)" if progress.decisions else doing
        bar.update(task, description=label, completed=progress.done, total=progress.total or None)
        if progress.out_of_reach and notices:
            bar.console.print(notices.pop())

    with connect(plugins) as connection, bar:
        yield AuditClient(connection, show)
