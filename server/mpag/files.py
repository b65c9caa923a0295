"""Users' files. Wherever one is expected, the name of a shipped example works too."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mpag import limits
from mpag.errors import InvalidInput

EXAMPLES = Path(__file__).with_name("examples")

_KINDS = {
    "scenario": ({"world", "mechanism"}, "mpag run"),
    "tournament": ({"worlds", "games"}, "mpag tournament run"),
    "study": ({"group_size"}, "mpag study rehearse"),
}
"""Keys that only this kind of file has together, and a command that takes it."""


def examples() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in EXAMPLES.glob("*.toml")))


def locate(file_or_example: str | Path) -> Path:
    path = Path(file_or_example)
    with suppress(OSError):  # such as a name that is too long for any file
        if path.exists() and not path.is_dir():
            return path
    if str(file_or_example) in examples():
        return examples()[str(file_or_example)]
    raise InvalidInput(f"no such file or example; the examples are {', '.join(examples())}")


def beside(folder: Path | None, name: object) -> Path:
    """A file that another one refers to. Without a folder, as on a server, there can be none."""
    if folder is None:
        raise InvalidInput("a scenario sent as text cannot refer to a file")
    if not isinstance(name, str) or not name.isprintable():
        raise InvalidInput("expected the name of one file; in a path, write / between folders")
    return folder / name


def beside_or_example(folder: Path | None, name: object) -> Path:
    path = beside(folder, name)
    return path if path.is_file() else examples().get(str(name), path)


def description_of(example: str) -> str:
    """An example's text begins with a comment that describes it."""
    return example.partition("\n")[0].lstrip("# ")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"cannot be read: {error.strerror}") from None
    if len(content) > limits.FILE_BYTES:
        raise InvalidInput(f"is larger than the limit of {limits.FILE_BYTES // 2**20} MB")
    return content


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InvalidInput(f"is not UTF-8 text (byte {error.start}); save it as UTF-8") from None


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InvalidInput(f"is not valid TOML: {error}") from None
    except RecursionError:
        raise InvalidInput("is nested too deeply") from None


def require_kind(document: dict[str, Any], wanted: str) -> None:
    """Names a file that was given to the wrong command, which an unknown key would not."""
    for kind, (keys, command) in _KINDS.items():
        if kind != wanted and keys <= document.keys():
            raise InvalidInput(f"this is a {kind}, not a {wanted}: see `{command}`")


@contextmanager
def drafted(file: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `file` only once it is whole."""
    target = file.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        yield draft
        draft.replace(target)
    except OSError as error:
        raise InvalidInput(f"{file}: cannot be written: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)
