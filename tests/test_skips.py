import pytest

from tests.support import skips

SKIPPING = {
    "by a call": "def test_it(): pytest.skip('no tmux')",
    "by a mark": "@pytest.mark.skipif(True, reason='no tmux')\ndef test_it(): pass",
    "as it is imported": "pytest.importorskip('absent', reason='no tmux')",
}


def run(pytester, source):
    pytester.makepyfile(f"import pytest\nfrom tests.support import skips\n{source}")
    return pytester.runpytest("-ra", "--disable-plugin-autoload", plugins=[skips])


@pytest.mark.parametrize("how", SKIPPING)
def test_a_skip_fails_only_where_all_are_required(pytester, monkeypatch, how):
    monkeypatch.delenv("MPAG_REQUIRE_ALL", raising=False)
    run(pytester, SKIPPING[how]).assert_outcomes(skipped=1)
    monkeypatch.setenv("MPAG_REQUIRE_ALL", "1")
    required = run(pytester, SKIPPING[how])
    assert required.ret != pytest.ExitCode.OK
    required.stdout.fnmatch_lines(["*allows no skip*no tmux*"])


def test_what_stays_outside_the_project_is_excused_and_named(pytester, monkeypatch):
    monkeypatch.setenv("MPAG_REQUIRE_ALL", "1")
    required = run(pytester, "def test_it(): skips.skip_without_outside('a peer')")
    assert required.ret == pytest.ExitCode.OK
    required.stdout.fnmatch_lines(["SKIPPED*not part of the project: a peer"])
