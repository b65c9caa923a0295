import pytest


def assert_contains(found, expected, tolerance=1e-5):
    """Everything in `expected` is in `found`, numbers to within the tolerance."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_contains(found[key], value, tolerance)
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_contains(one, other, tolerance)
    else:
        assert found == pytest.approx(expected, abs=tolerance)


def figures_of(report):
    """All of a report that does not depend on where it was played."""
    return report.model_dump(exclude={"session_id"})
