"""With MPAG_REQUIRE_ALL, as in CI, a test that skips has failed.

Only a test of something that has to stay outside the project is excused, and the summary names it.
"""

import os

import pytest

_EXCUSE = "not part of the project: "


def skip_without_outside(thing):
    pytest.skip(_EXCUSE + thing)


def _failed_if_skipped():
    report = yield
    if os.getenv("MPAG_REQUIRE_ALL") and report.skipped and _EXCUSE not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"MPAG_REQUIRE_ALL allows no skip: {report.longrepr}"
    return report


pytest_runtest_makereport = pytest_make_collect_report = pytest.hookimpl(wrapper=True)(
    _failed_if_skipped
)
