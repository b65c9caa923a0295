import pytest

from mpag.errors import InvalidInput
from mpag.plugins.catalog import BUILT_IN
from mpag.tournaments.entrants import entrants, with_entrants
from mpag.tournaments.games import Game
from mpag.tournaments.spec import TournamentSpec
from mpag.tournaments.tournament_file import read_tournament
from mpag.wire.convert import to_message, to_record
from mpag_protos.v1 import tournament_pb2
from tests.support.tournaments import tournament

RATINGS = "name,tea,coffee,juice\nann,1,2,3\nbo,4,5,6\ncy,7,8,9\ndi,0,0,1\n"


def test_the_league_has_400_games_of_six_mechanisms():
    league = read_tournament("league")
    assert (league.games, len(league.mechanisms), len(league.cells())) == (400, 6, 36)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("gmaes = 3", "unknown key 'gmaes'; valid: name, seed, games"),
        ("games = 0", "games: Input should be greater"),
        ("games = 1000000", "games: Input should be less"),
        (f"games = 100000\nbetas = {list(range(60))}", "above the limit of 5,000,000"),
        ("betas = [1, 1.0]", "duplicate β"),
        ("betas = [-1]", r"betas\[0\]"),
        ("mechanisms = []", "mechanisms: the list is empty"),
        ("populations = ['liars']", "unknown population 'liars'; valid: honest, noisy"),
        ("populations = [{name = 'noisy', noise = 1}]", "noisy: unknown key 'noise'"),
        ("populations = ['noisy', {name = 'noisy', rationality = 1}]", "duplicate population"),
        ("populations = [{name = 'coalition', size = 4}]", "a coalition of 4 needs"),
        ("populations = [{name = 'one-strategic', player = 'human'}]", "among bots"),
        ("budget = 5", "budget: Input should be greater"),
        ("[worlds]\nfamily = 'maze'", "worlds: unknown family 'maze'; valid: terrain"),
        ("[worlds]\noptions = 3", "unknown key 'options'; valid: family, size"),
        ("[worlds]\nsize = [9000, 9000]", "above the limit"),
        ("[worlds]\nfamily = 'table'\nbranching = 13", "branching is 13"),
        ("[worlds]\nfamily = 'scenarios'", "list the scenarios"),
        ("[worlds]\ngames = 3", "games belongs at the top"),
        ("[worlds]\nfiles = ['garden']", "cannot refer to a file"),
        ("[preferences]\nfile = 'ratings.csv'", "cannot refer to a file"),
        ("[preferences]\nmodel = 'ratings'", "name the ratings"),
        ("[preferences]\nmodel = 'ratings'\npath = 'r.csv'", "'path'; valid: model, file, op"),
        ("[preferences]\nfile = 'r.csv'\noptions = 3", "preferences: options: .* list"),
        ("[preferences]\nfile = 'r.csv'\nskipped_rows = 3", "unknown key 'skipped_rows'"),
        ("[preferences]\nmodel = 'normal'\nfile = 'r.csv'", 'only with model = "ratings"'),
        ("[worlds]\nfamily = 'terrain'\nfiles = ['garden']", 'only with family = "scenarios"'),
        ("[worlds]\nfamily = 'scenarios'\nfile = 'garden'", "'file'; valid: family, files$"),
        ("[preferences]\nmodel = 'scenarios'", "needs worlds of the family"),
    ],
)
def test_a_mistake_is_named(text, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        tournament(text)


def test_an_empty_file_is_not_taken_for_a_tournament(tmp_path):
    (tmp_path / "empty.toml").touch()
    with pytest.raises(InvalidInput, match="the file is empty"):
        read_tournament(tmp_path / "empty.toml")


def test_ratings_are_drawn_without_replacement_and_name_the_options(tmp_path):
    (tmp_path / "r.csv").write_text(RATINGS)
    text = "principals = 4\n[worlds]\nfamily = 'choice'\n[preferences]\nfile = 'r.csv'"
    game = Game.of(tournament(text, tmp_path), 1)
    assert game.world.options == ("tea", "coffee", "juice")
    assert sorted(game.weights) == [(0, 0, 1), (1, 2, 3), (4, 5, 6), (7, 8, 9)]
    with pytest.raises(InvalidInput, match="4 rows for 5 principals"):
        tournament(text, tmp_path, principals=5)
    with pytest.raises(InvalidInput, match="3 columns of ratings for worlds of 2"):
        tournament(text, tmp_path, worlds={"features": 2})


def test_the_file_lists_the_options_and_skips_incomplete_rows(tmp_path):
    (tmp_path / "r.csv").write_text(RATINGS + "ed,,1,1\nflo,1,,1\n")
    text = "[worlds]\nfamily = 'choice'\n[preferences]\nfile = 'r.csv'\n"
    with pytest.raises(InvalidInput, match=r"rows 6 and 7 .* skip_incomplete = true"):
        tournament(text, tmp_path)
    spec = tournament(text + "skip_incomplete = true\noptions = ['juice', 'tea']", tmp_path)
    assert Game.of(spec, 1).world.options == ("juice", "tea")
    assert (spec.preferences.ratings[0], spec.preferences.skipped_rows) == ((3, 1), 1)


def test_a_column_named_like_an_option_of_a_listed_scenario_is_not_doubted(tmp_path):
    (tmp_path / "r.csv").write_text("park,library,pool\n1,0,0\n2,0,1\n3,1,0\n4,0,0")
    with pytest.raises(InvalidInput, match=r"'park' may hold ids .* options = "):
        tournament("[preferences]\nfile = 'r.csv'", tmp_path)
    spec = tournament("[worlds]\nfiles = 'vote'\n[preferences]\nfile = 'r.csv'", tmp_path)
    assert spec.preferences.columns == ("park", "library", "pool")


def test_listed_scenarios_bring_their_own_principals_unless_a_model_is_named(tmp_path):
    text = "[worlds]\nfiles = ['garden', 'vote']"
    spec = tournament(text, tmp_path)
    assert spec.games == 2
    for number, listed in enumerate(spec.worlds.scenarios, 1):
        game = Game.of(spec, number)
        assert game.world == listed.world
        assert game.weights == [who.weights for who in listed.principals][: spec.principals[0]]
    drawn = tournament(text + "\n[preferences]\nmodel = 'normal'", tmp_path, principals=7)
    assert len(Game.of(drawn, 3).weights) == 7


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[worlds]\nfamily = 'slippery'\n[preferences]\nmodel = 'factions'\nsd = 0",
        "audit = false\n[worlds]\nfamily = 'table'\n[preferences]\nfile = 'r.csv'",
        "populations = [{name = 'noisy', rationality = 2}]\n[worlds]\nfiles = ['garden']",
    ],
)
def test_a_tournament_survives_the_wire_and_the_database(text, tmp_path):
    (tmp_path / "r.csv").write_text(RATINGS)
    spec = tournament(text, tmp_path)
    assert to_record(TournamentSpec, to_message(tournament_pb2.TournamentSpec, spec)) == spec
    assert TournamentSpec.model_validate_json(spec.model_dump_json()) == spec


def test_mechanisms_left_out_are_all_that_fit():
    on_maps, in_votes = (
        {
            str(one.mechanism)
            for one in entrants(tournament("", worlds={"family": family}), BUILT_IN)
        }
        for family in ("terrain", "choice")
    )
    assert {"maxent", "random-dictator", "median"} <= on_maps < in_votes
    assert "borda" in in_votes - on_maps


def test_a_mechanism_at_its_defaults_has_its_bare_name():
    listed = [{"name": "maxent", "robot": "optimal"}, {"name": "maxent", "l2": 0.5}]
    found = [one.mechanism for one in entrants(tournament(mechanisms=listed), BUILT_IN)]
    assert list(map(str, found)) == ["maxent", "maxent(l2=0.5)"]
    twice = tournament(mechanisms=["maxent", listed[0]])
    with pytest.raises(InvalidInput, match="duplicate mechanism 'maxent'"):
        with_entrants(twice, entrants(twice, BUILT_IN))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"mechanisms": ["maxnet"]}, "mechanisms: unknown mechanism 'maxnet'; valid: "),
        ({"mechanisms": ["borda"]}, "borda needs a choice world"),
        ({"mechanisms": [{"name": "maxent", "l2": -1}]}, "maxent: l2"),
        ({"populations": [{"name": "one-strategic", "player": "x"}]}, "unknown player 'x'"),
    ],
)
def test_what_cannot_play_is_refused_before_any_game(changes, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        entrants(tournament(**changes), BUILT_IN)


@pytest.mark.parametrize("header", ["Pool,park,LIBRARY", "pool,x,y", "x,park,library"])
def test_a_column_of_ratings_goes_to_the_option_of_its_name(tmp_path, header):
    (tmp_path / "r.csv").write_text(f"{header}\n3,1,2\n")
    text = "principals = 1\n[worlds]\nfiles = 'vote'\n[preferences]\nfile = 'r.csv'"
    game = Game.of(tournament(text, tmp_path), 1)
    assert (game.world.options, game.weights) == (("park", "library", "pool"), [(1, 2, 3)])
