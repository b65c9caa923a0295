"""A scenario's worlds, built."""

from mpag.mechanisms.setting import Setting
from mpag.worlds.build import build_world
from mpag.worlds.spec import WorldSpec
from mpag.worlds.table_constructor import described
from mpag.worlds.world import World


def setting_of(worlds: tuple[WorldSpec, ...], robot_world: WorldSpec | None) -> Setting:
    """Enough to judge moves by. What is asked in these worlds is the mechanism's business."""
    built = tuple(map(_built, worlds))
    return Setting(built, built[0] if robot_world in (None, worlds[0]) else _built(robot_world))


def _built(spec: WorldSpec) -> World:
    return described(build_world(spec), spec)
