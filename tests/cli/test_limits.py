"""Input past a limit is refused quickly, before any large allocation: here, under hard caps."""

import sys

import pytest

from mpag import limits
from mpag.files import examples
from tests.support.servers import mpag

resource = pytest.importorskip("resource")

GARDEN = examples()["garden-honest"].read_text()
CHOICE = '[world]\nkind = "choice"\noptions = ["a", "b"]\n'


def grid(side, horizon):
    cells = "\n".join(["." * side] * side)
    text = GARDEN.replace("horizon = 10", f"horizon = {horizon}")
    return text[: text.index('map = """')] + f'map = """{cells}"""' + text[text.rindex('"""') + 3 :]


def crowd(count, rules=""):
    rows = "".join(f'[[principals]]\nname = "p{n}"\nweights = [1, 0]\n' for n in range(count))
    return rules + CHOICE + rows


TOO_LARGE = {
    "file size": (lambda: "#" * (limits.FILE_BYTES + 1), "64 MB"),
    "states": (lambda: grid(2000, 2), "250,000"),
    "world size": (lambda: grid(400, 10_000), "horizon × states × actions"),
    "horizon": (lambda: grid(5, 10**12), "10000"),
    "rounds": (lambda: "rounds = 1000000000\n" + GARDEN, "1000"),
    "principals": (lambda: crowd(limits.PRINCIPALS + 1), "50"),
    "steps in all": (lambda: crowd(3000, "rounds = 1000\n"), "rounds × turns"),
    "options": (
        lambda: crowd(1).replace('"a", "b"', ", ".join(f'"o{n}"' for n in range(10**5))),
        "1000",
    ),
    "nesting": (lambda: "beta = " + "[" * 100_000 + "]" * 100_000, "nested"),
    "nested parameters": (
        lambda: GARDEN.replace("l2 = 0.1", "l2 = " + "[" * 150 + "]" * 150),
        "nested",
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the caps")
@pytest.mark.parametrize("case", TOO_LARGE)
def test_input_past_a_limit_is_refused_within_the_caps(tmp_path, case):
    text, cause = TOO_LARGE[case]
    (tmp_path / "large.toml").write_text(text())
    assert cause in mpag("run", tmp_path / "large.toml", status=2, preexec_fn=capped).stderr
