import pytest

from mpag.analysis.ballots import parse_preflib, read_ballots
from mpag.analysis.distortion import distortion
from mpag.errors import InvalidInput
from tests.support.paths import public_data

FILE = """# DATA TYPE: toi
# NUMBER ALTERNATIVES: 3
# NUMBER VOTERS: 7
# ALTERNATIVE NAME 1: tea
# ALTERNATIVE NAME 2: coffee: black
# ALTERNATIVE NAME 3: water
4: 3,1,2
2: {1,3},2
1: 2
"""
OLD = "3\n1,tea \n2,coffee: black\n3,water\n7,7,3\n4,3,1,2\n2,{1,3},2\n1,2\n"
PLACES = [[1, 2, 0], [0, 2, 0], [1, 0, 1]]


def without(*keys):
    return "\n".join(line for line in FILE.split("\n") if not any(key in line for key in keys))


def test_ties_share_a_place_and_unranked_options_tie_for_last():
    ballots = parse_preflib(FILE)
    assert ballots.world.options == ("tea", "coffee: black", "water")
    assert ballots.voters.tolist() == [4, 2, 1]
    assert ballots.rankings.start.tolist() == PLACES
    assert ballots.rankings.stop.tolist() == [[2, 3, 1], [2, 3, 2], [3, 1, 3]]


def test_categories_are_ties_and_may_be_empty():
    ballots = parse_preflib("# NUMBER ALTERNATIVES: 3\n1: {},{1,2,3}\n1: 2,{},{3}\n1: {3,1},2\n1:")
    assert ballots.rankings.start.tolist() == [[0, 0, 0], [2, 0, 1], [0, 2, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    "text",
    [
        without("DATA TYPE"),
        without("NUMBER ALTERNATIVES"),
        without("NUMBER VOTERS"),
        without("ALTERNATIVE NAME"),
        without("NAME 3"),
        OLD,
        OLD.replace(",", ", ").replace("\n", "\r\n\r\n"),
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        FILE.replace("\n", "  \n\n").replace(",", " , ").lower(),
        FILE + "0: 1,2,3\n# a remark",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_ballots(text, tmp_path):
    (file := tmp_path / "ballots.txt").write_bytes(text.encode())
    ballots = read_ballots(file)
    assert (ballots.rankings.start.tolist(), ballots.voters.tolist()) == (PLACES, [4, 2, 1])


def test_options_may_count_from_0_and_share_a_name():
    ballots = parse_preflib("# ALTERNATIVE NAME 0: Smith\n# ALTERNATIVE NAME 1: Smith\n3: 1,0")
    assert ballots.world.options == ("Smith (0)", "Smith (1)")
    assert ballots.rankings.start.tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "needs a header line `# NUMBER ALTERNATIVES"),
        (without("ALTERNATIVE"), "needs a header line `# NUMBER ALTERNATIVES"),
        ("# NUMBER ALTERNATIVES: 3", "there are no ballots"),
        ("# NUMBER ALTERNATIVES: 1\n1: 1", "options: .* at least 2"),
        (without("1: 2"), "NUMBER VOTERS is 7, but the ballots add up to 6"),
        (FILE.replace("3,1,2", "3,1,4"), "line 7: there is no option 4"),
        (FILE.replace("3,1,2", "3,1,3"), "line 7: option 3 is ranked twice"),
        (FILE.replace("{1,3}", "{1,3"), "line 8: expected a count and a ranking"),
        (FILE.replace("3,1,2", "3 1 2"), "line 7: expected a count and a ranking"),
        (FILE.replace("4: 3", "-4: 3"), "line 7: expected a count and a ranking"),
        (FILE.replace("toi", "toc"), "line 9: only 1 of 3 options"),
        (FILE.replace("ALTERNATIVES: 3", "ALTERNATIVES: three"), "expected a whole number"),
        (FILE.replace("NAME 3", "NAME 4").replace("NAME 2", "X"), "NAME 4 is past the 3 options"),
        (OLD.replace("7,7,3\n", ""), "line 5: PrefLib's old format has three totals"),
        (OLD.replace("2,coffee", "coffee"), "line 3: PrefLib's old format has an option"),
        (OLD.removesuffix("1,2\n"), "ballots add up to 6"),
        ("999999999\n1,tea", "old format, 999,999,999 options and the totals must follow"),
        ("tea,coffee\n1,2", "the name of a table must end in .csv"),
        (FILE.replace("ALTERNATIVES: 3", "ALTERNATIVES: 9999999999"), "above the limit"),
        (FILE.replace("4: 3", "99999999999: 3"), "number of voters .* above the limit"),
        ("# NUMBER ALTERNATIVES: 1000\n" + "1: 1\n" * 10_001, "lines × options .* above the limit"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_faulty_file_is_refused_with_its_name_and_the_cause(text, complaint, tmp_path):
    (file := tmp_path / "poll.toi").write_text(text)
    with pytest.raises(InvalidInput, match=f"poll.toi: .*{complaint}"):
        read_ballots(file)


UNRANKED = "# NUMBER ALTERNATIVES: 2\n" + "".join(
    f"# ALTERNATIVE NAME {at}: {name}\n" for at, name in enumerate(["tea", "coffee", "water"])
)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("3\n1,tea\n2,coffee\n3,water\n7,7,3\n4,1,2,3\n2,2,3,1\n1,3,1,2\n", (4, 2, 1)),
        (f"# DATA TYPE: soi\n{UNRANKED}3: 0, 1\n2: 1", (3, 2, 0)),
        (f"# DATA TYPE: soc\n{UNRANKED}3: 0, 1\n2: 1, 0", (3, 2, 0)),
    ],
)
def test_the_old_format_and_an_option_that_nobody_ranked_are_counted(text, scores):
    found = distortion(parse_preflib(text), "plurality")
    assert (found.options, found.scores) == (("tea", "coffee", "water"), scores)


def test_a_table_of_ratings_gives_a_ballot_per_row(tmp_path):
    (file := tmp_path / "poll.csv").write_text("ballot,a,b,c\n1,4,0,9\n2,5,-1,5\n3,0,1,0\n4,,1,")
    with pytest.raises(InvalidInput, match=r"blank in row 5 .* --skip-incomplete"):
        read_ballots(file)
    ballots = read_ballots(file, skip_incomplete=True)
    assert (ballots.world.options, ballots.rankings.start.tolist()) == (("a", "b", "c"), PLACES)
    with pytest.raises(InvalidInput, match=r"are for a \.csv"):
        read_ballots("vote", skip_incomplete=True)


@pytest.mark.parametrize("rows", ["2,3,1\n1,3,1\n2,1,2", "2,3,1\n1.5,3,1.5\n2.5,1,2.5"])
def test_ranks_are_never_taken_for_ratings(rows, tmp_path):
    (file := tmp_path / "poll.csv").write_text(f"a,b,c\n{rows}")
    with pytest.raises(InvalidInput, match="may be ranks: pass --cells"):
        read_ballots(file)
    assert read_ballots(file, cells="ranks").rankings.start.tolist() == PLACES
    assert read_ballots(file, cells="ratings").rankings.start[0].tolist() == [1, 0, 2]


def test_options_without_a_rank_tie_for_last(tmp_path):
    (file := tmp_path / "poll.csv").write_text("a,b,c\n2,,1\n1,,1\n,1,")
    assert read_ballots(file, cells="ranks").rankings.start.tolist() == PLACES


def test_a_choice_scenario_gives_its_principals_rankings():
    assert read_ballots("vote").rankings.start.tolist() == [[0, 1, 2], [2, 0, 1], [2, 1, 0]]
    with pytest.raises(InvalidInput, match="garden: ballots need a choice world"):
        read_ballots("garden")


@pytest.mark.parametrize(
    ("name", "voters", "options"),
    [
        ("00002-00000001.soi", 475, 4),
        ("00002-00000001.toc", 475, 4),
        ("00009-00000001.soc", 146, 9),
        ("00012-00000001.soc", 30, 11),
        ("00024-00000001.soc", 795, 4),
        ("00026-00000001.cat", 365, 16),
    ],
)
def test_real_elections_load(name, voters, options):
    ballots = read_ballots(public_data(f"preflib/{name}"))
    assert (ballots.voters.sum(), len(ballots.world.options)) == (voters, options)
