"""What is asked alike of the tables of sessions, tournaments and studies."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table, select


def made_by(connection: Connection, table: Table, request_id: str) -> str | None:
    """The id of the row that this request made before, if it did."""
    found: str | None = connection.scalar(select(table.c.id).filter_by(request_id=request_id))
    return found


def open_ids(connection: Connection, table: Table) -> Sequence[str]:
    """Oldest first."""
    query = select(table.c.id).filter_by(status="open").order_by(table.c.number)
    return connection.scalars(query).all()
