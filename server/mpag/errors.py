"""The errors that users see. Each has a gRPC status and an exit status, and names its cause."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import ClassVar


class MpagError(Exception):
    status: ClassVar[str] = "INTERNAL"
    exit_status: ClassVar[int] = 1


class InvalidInput(MpagError, ValueError):
    """A file, an option or a move that is wrong whenever it is sent."""

    status = "INVALID_ARGUMENT"
    exit_status = 2


class NotNow(MpagError):
    """A sound request at the wrong moment: a late move, or a session that has ended."""

    status = "FAILED_PRECONDITION"
    exit_status = 2


class NotFound(MpagError):
    status = "NOT_FOUND"
    exit_status = 2


class Unauthenticated(MpagError):
    status = "UNAUTHENTICATED"
    exit_status = 2


class Forbidden(MpagError):
    status = "PERMISSION_DENIED"
    exit_status = 2


class Overloaded(MpagError):
    """Past a limit on rate, streams or message size."""

    status = "RESOURCE_EXHAUSTED"


class Unavailable(MpagError):
    """The server or its database cannot be reached. The same request may be sent again."""

    status = "UNAVAILABLE"


class SolverError(MpagError):
    """A solver did not converge, or a mechanism or player raised, hung or returned nonsense."""

    status = "ABORTED"


class SolverTimeout(SolverError):
    def __init__(self, what: str, seconds: float) -> None:
        super().__init__(what, seconds)

    def __str__(self) -> str:
        what, seconds = self.args
        return (
            f"{what} timed out: no answer in {seconds:g} s. "
            "If it is only slow, raise MPAG_SOLVER_TIMEOUT"
        )


def error_for(status: str, message: str) -> MpagError:
    """The error that travelled as this gRPC status."""
    kinds = {kind.status: kind for kind in MpagError.__subclasses__()}
    return kinds.get(status, MpagError)(message)


def unknown(what: str, given: object, valid: Iterable[str]) -> InvalidInput:
    return InvalidInput(f"unknown {what} {given!r}; valid: {', '.join(valid) or 'none'}")


@contextmanager
def located(place: object) -> Iterator[None]:
    """Prefixes a complaint about input with the file or field that it concerns."""
    try:
        yield
    except InvalidInput as error:
        raise type(error)(f"{place}: {error}") from None


@contextmanager
def blamed_on(culprit: str, passing: type[MpagError] | tuple[()] = ()) -> Iterator[None]:
    """Turns whatever a mechanism or a player raises, but `passing`, into a failure naming it."""
    try:
        yield
    except passing:
        raise
    except MpagError as error:
        raise SolverError(f"{culprit} failed: {error}") from error
    except (Exception, SystemExit) as error:
        raise SolverError(f"{culprit} raised {_described(error)}") from error


def _described(error: BaseException) -> str:
    """With the file and line, since no traceback comes back from a server."""
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    outside_libraries = [frame for frame in frames if "site-packages" not in frame.filename]
    frame = (outside_libraries or frames)[-1]
    return f"{type(error).__name__}: {error} ({PurePath(frame.filename).name}, line {frame.lineno})"
