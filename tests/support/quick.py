"""`pytest --quick`: all tests of the cheap folders, and the first test of each file elsewhere.

So a file should begin with a central test that is not its costliest.
"""

CHEAP = {"game", "players", "scenarios", "studies", "wire", "worlds"}
LEFT_OUT = {"cli", "laptops", "reliability", "store", "terminal", "web"}
"""Even their first tests wait for a screen, a long run of commands, a sleep or many crashes."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run the selection of `make quick`")


def pytest_collection_modifyitems(config, items):
    if not config.option.quick:
        return
    firsts = {item.path: item for item in reversed(items)}

    def is_quick(item):
        folder = item.path.parent.name
        return folder in CHEAP or (folder not in LEFT_OUT and item is firsts[item.path])

    config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
    items[:] = filter(is_quick, items.copy())
