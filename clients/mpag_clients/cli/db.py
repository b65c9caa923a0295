import sys
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import click

from mpag.errors import MpagError
from mpag.home import Home
from mpag.store import backups
from mpag.store.engine import database_faults, open_engine
from mpag.store.owners import anyone_at_work
from mpag.store.purging import purge_statistics
from mpag.store.schema import VERSIONS, migrate, require_current, version_of
from mpag_clients.cli.options import INPUT_FILE, json_option, plugin_option
from mpag_clients.cli.output import tell


@click.group()
def db() -> None:
    """Upgrade, check, back up or restore the database."""


@db.command()
@json_option
def upgrade(as_json: bool) -> None:
    """Bring the database to this release's version, whole or not at all, after a backup."""
    home = Home.open()
    engine = open_engine(home.database_url)
    with database_faults(), engine.connect() as connection:
        before = version_of(connection)
    saved = None
    if before not in (None, VERSIONS[-1]):
        if home.running_server() or anyone_at_work(engine):
            raise MpagError("stop the server, and any command that is playing, before upgrading")
        backups.back_up(engine, saved := _dated_file(home, f"version-{before}"))
        migrate(engine)
        purge_statistics(engine)
    require_current(engine)
    kept = f" Version {before} is kept in {saved}." if saved else ""
    document = {"from": before, "to": VERSIONS[-1], "backup": saved and str(saved)}
    tell(document, as_json, f"The database is at version {VERSIONS[-1]}.{kept}")


@db.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@json_option
def backup(file: Path | None, as_json: bool) -> None:
    """Copy the database to FILE, or to the home's backups folder. Play may go on meanwhile."""
    home = Home.open()
    engine = open_engine(home.database_url)
    file = file or _dated_file(home, "backup")
    backups.back_up(engine, file)
    tell({"backup": str(file)}, as_json, f"Backed up to {file}")


@db.command()
@click.argument("file", type=INPUT_FILE)
@json_option
def restore(file: Path, as_json: bool) -> None:
    """Fill an empty database from the backup FILE."""
    backups.restore(file, open_engine(Home.open().database_url))
    tell({"restored": str(file)}, as_json, f"Restored {file}")


@db.command()
@json_option
@plugin_option
def check(as_json: bool, plugins: tuple[Path, ...]) -> None:
    """Verify the file and replay every session. The exit status is 1 if anything is wrong."""
    from rich.console import Console

    from mpag.plugins.catalog import Catalog
    from mpag.store.check import check

    engine = open_engine(Home.open().database_url)
    require_current(engine)
    with Console(stderr=True).status("Checking") as status:
        findings = check(
            engine, Catalog.with_plugins(plugins), lambda done: status.update(f"{done:,} sessions")
        )
    lines = [*findings.problems, *(f"not replayed: {one}" for one in findings.not_replayed)]
    lines.append(f"Sessions checked: {findings.sessions:,}. Problems: {len(findings.problems):,}.")
    tell({"ok": not findings.problems, **asdict(findings)}, as_json, "\n".join(lines))
    sys.exit(1 if findings.problems else 0)


def _dated_file(home: Home, label: str) -> Path:
    folder = home.path / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{label}.db"
