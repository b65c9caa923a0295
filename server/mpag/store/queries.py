"""What is asked alike of the tables of sessions, tournaments and studies."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Executable, Table, bindparam, select


def made_by(connection: Connection, table: Table, request_id: str) -> str | None:
    """The id of the row that this request made before, if it did."""
    found: str | None = connection.scalar(_by_request(table), {"request_id": request_id})
    return found


def open_ids(connection: Connection, table: Table) -> Sequence[str]:
    """Oldest first."""
    query = select(table.c.id).filter_by(status="open").order_by(table.c.number)
    return connection.scalars(query).all()


@cache
def _by_request(table: Table) -> Executable:
    return select(table.c.id).filter_by(request_id=bindparam("request_id"))
