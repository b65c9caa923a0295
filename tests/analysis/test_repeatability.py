"""Plug-ins that keep state or draw random numbers, and ones that only seem to."""

import pytest

import mpag
from mpag.analysis.compliance import check_mechanism
from mpag.errors import InvalidInput, SolverError
from mpag.game.scenario import Scenario
from mpag.plugins.catalog import Catalog
from mpag.records import Component
from mpag.tournaments.entrants import entrants, require_repeatable_entrants
from mpag.tournaments.games import Game
from mpag.worlds.build import build_world
from tests.support import servers
from tests.support.scenarios import choice_spec, spec_of
from tests.support.tournaments import scores_of, tournament, votes

SOURCE = """
import enum, itertools
import numpy as np
import mpag

SEEN, KEPT, CALLS, CHANCE = [], {}, itertools.count(), np.random.default_rng()
TILT = CHANCE.normal(size=99)

def mean(world, shown):
    return np.mean([world.feature_count(one) for one in shown], axis=0)

def acting_on(world, weights):
    return mpag.Decision(mpag.optimal_policy(world, weights), weights)

class Remembers:
    def decide(self, world, shown):
        SEEN.extend(map(world.feature_count, shown))
        return acting_on(world, mpag.fit_maxent(world, np.mean(SEEN, axis=0), 0.1))

class Counts:
    def decide(self, world, shown):
        return acting_on(world, world.feature_count(shown[next(CALLS) // 3 % len(shown)]))

class Settles:
    def decide(self, world, shown):
        KEPT[world.n_features] = np.maximum(KEPT.get(world.n_features, 0), mean(world, shown))
        return acting_on(world, KEPT[world.n_features])

class RemembersEachWorld:
    def decide(self, world, shown):
        return acting_on(world, KEPT.setdefault(world, mean(world, shown)))

class DriftsInWeights:
    def decide(self, world, shown):
        return acting_on(world, mean(world, shown) * (1 + next(CALLS) / 1000))

class DrawsOnce:
    def decide(self, world, shown):
        return acting_on(world, mean(world, shown) + TILT[: world.n_features])

class DrawsInBatches:
    def decide_batch(self, world, profiles):
        return mpag.Decisions.planned(world, CHANCE.normal(size=(len(profiles), world.n_features)))

class TossesForTies:
    def decide(self, world, shown):
        tally = mean(world, shown)
        winner = CHANCE.choice(np.flatnonzero(tally == tally.max()))
        return mpag.Decision(mpag.optimal_policy(world, np.eye(len(tally))[winner]))

class Tires:
    def decide(self, world, shown):
        return acting_on(world, mean(world, shown) * (1 if next(CALLS) < 150 else -1))

class Wavers:
    but_in: str
    def decide(self, world, shown):
        drift = 0 if world.features.tobytes().hex() == self.but_in else next(CALLS)
        return acting_on(world, mean(world, shown) + drift)

class Mood(enum.Enum):
    KIND, CRUEL = "kind", "cruel"

class Caches:
    mood: Mood = Mood.CRUEL
    def decide(self, world, shown):
        if (key := (world, tuple(shown))) not in KEPT:
            KEPT[key] = mpag.fit_maxent(world, mean(world, shown), 0.1)
        return acting_on(world, KEPT[key] * (1 if self.mood is Mood.KIND else -1))

class Rounds:
    def decide(self, world, shown):
        weights = mean(world, shown) / 10 + CHANCE.normal(size=world.n_features) * 1e-15
        return mpag.Decision(mpag.soft_policy(world, weights), weights)

class Learns:
    def demonstrate(self, view):
        return mpag.soft_policy(view.world, view.weights * next(CALLS) / 100)

class Dithers:
    def demonstrate(self, view):
        return mpag.soft_policy(view.world, view.seed.generator().normal(size=len(view.weights)))
"""
FAULTY = [
    "remembers",
    "counts",
    "settles",
    "remembers-each-world",
    "drifts-in-weights",
    "draws-once",
    "draws-in-batches",
]
GRIDS = "games = 6\nbetas = [0]\n[worlds]\nsize = [3, 3]\nhorizon = 4"


@pytest.fixture
def file(tmp_path):
    """A path of its own, so that each test's plug-ins start without a past."""
    (tmp_path / "mine.py").write_text(SOURCE)
    return tmp_path / "mine.py"


@pytest.fixture
def catalog(file):
    return Catalog.with_plugins([file])


def garden(catalog, mechanism, **changes):
    return Scenario.build(spec_of("garden", mechanism=mechanism, **changes), catalog)


def league(*mechanisms, populations=("honest",), audit=False):
    return tournament(GRIDS, mechanisms=[*mechanisms], populations=[*populations], audit=audit)


USES = {
    "audit": lambda catalog, name: mpag.audit(garden(catalog, name), budget=40),
    "sweep": lambda catalog, name: mpag.sweep(garden(catalog, name), [0], games=2, budget=40),
    "tournament": lambda catalog, name: require_repeatable_entrants(league(name), catalog),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("name", FAULTY)
def test_state_and_chance_are_refused(catalog, name, use):
    with pytest.raises(SolverError, match=f"^mechanism {name} is unrepeatable"):
        USES[use](catalog, name)


@pytest.mark.parametrize("name", FAULTY[1:])  # The first mixes up worlds, so it is not even valid.
def test_the_compliance_suite_finds_the_same(catalog, name):
    last = check_mechanism(Component(name=name), catalog).checks[-1]
    assert (last.check, last.passed) == ("repeatable", False)


@pytest.mark.parametrize("mechanism", [{"name": "caches", "mood": "kind"}, "rounds"])
def test_a_cache_and_noise_in_the_last_digits_are_harmless(catalog, mechanism):
    for use in USES.values():
        use(catalog, mechanism)
    spec = league(mechanism, populations=["honest", "all-strategic"], audit=True)
    assert [score.failure for score in scores_of(spec, 1, catalog)] == [None, None]


def test_state_that_settled_before_the_audit_is_noticed(catalog):
    scenario = garden(catalog, "settles")
    for shown in mpag.audit(mpag.load("garden")).principals:
        for path in shown.honest.demonstrations:
            scenario.mechanism.decide(scenario.world, [path.trajectory(scenario.spec.world)])
    with pytest.raises(SolverError, match="unrepeatable"):
        mpag.audit(scenario)


def test_state_that_shows_only_late_is_noticed_and_not_forgotten(catalog):
    for budget in (200, 1):
        with pytest.raises(SolverError, match="tires is unrepeatable"):
            mpag.audit(garden(catalog, "tires"), budget=budget)


@pytest.mark.parametrize("voters", [2, 3, 5])
def test_a_coin_for_ties_is_noticed_though_the_vote_is_unanimous(catalog, voters):
    spec = choice_spec([[1, 0, 0]] * voters, mechanism="tosses-for-ties")
    with pytest.raises(SolverError, match="unrepeatable"):
        mpag.audit(Scenario.build(spec, catalog))


def test_a_bot_does_not_reason_about_an_unrepeatable_mechanism(catalog):
    with pytest.raises(SolverError, match=r"best-response .* remembers is unrepeatable"):
        mpag.play(garden(catalog, "remembers"))


def test_a_player_takes_its_chance_from_its_seed_and_keeps_no_state(catalog):
    def swept(player):
        principals = [
            {"name": "h1", "weights": [0, 1, 2], "player": player},
            {"name": "h2", "weights": [2, 2, 1]},
        ]
        return mpag.sweep(garden(catalog, "maxent", principals=principals), [0], games=2)

    assert swept("dithers") == swept("dithers")
    with pytest.raises(SolverError, match="player learns is unrepeatable"):
        swept("learns")


def test_a_tournament_refuses_a_player_that_keeps_state(catalog):
    def tried(player):
        populations = ["honest", {"name": "all-strategic", "player": player}]
        require_repeatable_entrants(league("maxent", populations=populations), catalog)

    tried("dithers")
    with pytest.raises(SolverError, match="player learns is unrepeatable"):
        tried("learns")


def test_a_file_that_can_run_only_once_is_still_checked(file, monkeypatch):
    monkeypatch.setenv("ONCE", "")
    file.write_text(f"import os\ndel os.environ['ONCE']\n{SOURCE}")
    catalog = Catalog.with_plugins([file])
    assert USES["audit"](catalog, "caches").principals
    with pytest.raises(SolverError, match="unrepeatable"):
        USES["audit"](catalog, "remembers")


def test_the_commands_refuse_before_they_show_or_store_anything(file, tmp_path):
    scenario, every = tmp_path / "garden.toml", tmp_path / "every.toml"
    scenario.write_text(
        '[world]\nkind = "choice"\noptions = ["a", "b"]\n[mechanism]\nname = "remembers"\n'
        '[[principals]]\nname = "ann"\nweights = [1, 0]'
    )
    every.write_text(GRIDS)
    with servers.Server(tmp_path / "home", "--plugin", file) as server:
        for command in (["audit", scenario], ["sweep", scenario], ["tournament", "run", every]):
            done = server.mpag(*command, status=1)
            assert "is unrepeatable" in done.stderr and not done.stdout
        assert not server.mpag_json("tournament", "list").get("tournaments")


@pytest.mark.parametrize("workers", [1, 2])
def test_state_that_shows_midway_costs_a_plug_in_all_its_games(file, tmp_path, workers):
    first = build_world(Game.of(league("maxent"), 1).world).features.tobytes().hex()
    (tmp_path / "late.toml").write_text(
        f'mechanisms = ["maxent", {{ name = "wavers", but_in = "{first}" }}]\n'
        f'populations = ["honest"]\naudit = false\n{GRIDS}'
    )
    run = ["tournament", "run", tmp_path / "late.toml", "--plugin", file, "--workers", workers]
    sound, wavers = sorted(servers.mpag_json(*run)["rows"], key=lambda row: row["mechanism"])
    assert (sound["failed"], wavers["failed"], wavers.get("regret")) == (0, 6, None)
    assert "unrepeatable" in wavers["first_failure"]


def test_asking_for_turns_that_decide_cannot_read_is_refused_everywhere(file):
    file.write_text(
        "import mpag\nclass Asks(mpag.Mechanism):\n"
        "    def turns(self, world): return mpag.Turns(count=2 if world.is_choice else 1)\n"
        "    def decide(self, world, shown):\n"
        "        return mpag.Decision(mpag.optimal_policy(world, world.feature_count(shown[0])))"
    )
    catalog, remedy = Catalog.with_plugins([file]), "asks asks for 2 turns.*write `decide_batch`"
    with pytest.raises(InvalidInput, match=remedy):
        Scenario.build(choice_spec([[1, 0]], mechanism="asks"), catalog)
    for listed in (votes('"asks"', 2), 'games = 2\n[worlds]\nfamily = "choice"'):
        with pytest.raises(InvalidInput, match=remedy):
            entrants(tournament(listed), catalog)
    assert (
        "write `decide_batch`" in check_mechanism(Component(name="asks"), catalog).checks[0].reason
    )
