import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpag.errors import InvalidInput
from mpag.scenarios.ratings_file import Ratings, Remedies, read_ratings
from tests.support.paths import public_data

REMEDIES = Remedies("LISTING", "SKIPPING")
DRINKS = ("tea", "coffee", "water")
ROWS = [[5, 1, 0], [0, 5, 1], [1, 0, 5], [5, 4, 0]]
GAPS = "name,tea,coffee,water\nada,,,\nbo,1,2,3\ncy,,,2\ndi,3,2,1\ned,1,1,2\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("ratings") / "ratings.csv"

    def read(text, **keys):
        path.write_text(text)
        return read_ratings(path, REMEDIES, **keys)

    return read


def beside_drinks(name, values, at=0):
    rows = [list(DRINKS), *(list(ROWS[n % 4]) for n in range(len(values)))]
    for row, cell in zip(rows, [name, *values], strict=True):
        row.insert(at, cell)
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    "name",
    ["voter_id", "VoterID", "voter.id", "Unnamed: 0", "...1", "", "Ballot No.", "ballot number"],
)
@pytest.mark.parametrize("ids", [(101, 102, 103, 104), (2, 0, 2, 1), "abcd"])
def test_a_column_that_is_named_as_ids_is_skipped(read, name, ids):
    assert read(beside_drinks(name, ids)) == Ratings(DRINKS, ROWS, None)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("X", [1, 2, 3, 4]),
        ("Stimmzettel", [4711, 815, 1234]),
        ("household", [101, 101, 102, 103]),
        ("who", [3, 1, 8, 2, 7, 5, 4, 6]),
        ("who", [0, 1, 3, 4, 6, 7, 9, 12]),
        ("Nr", [2, 1]),
        ("HouseholdId", [1, 1, 2, 2]),
        ("count", [1, 2, 1, 1]),
        ("email", "abcd"),
    ],
)
@pytest.mark.parametrize("at", [0, 3])
def test_a_column_that_may_be_no_option_is_refused_until_the_options_are_listed(
    read, name, values, at
):
    text = beside_drinks(name, values, at)
    with pytest.raises(InvalidInput, match=f"column '{name}' .* with LISTING"):
        read(text)
    assert read(text, options=DRINKS).rows == (ROWS * 2)[: len(values)]


@given(st.integers(10, 300), st.sampled_from([1, 5, 10, 100]), st.integers(0, 1000))
def test_whole_ratings_are_not_taken_for_ids(read, people, scale, seed):
    rows = np.random.default_rng(seed).integers(0, scale + 1, (people, 3)).tolist()
    text = "\n".join(",".join(map(str, row)) for row in [DRINKS, *rows])
    assert read(text).rows == rows


def test_listed_options_come_in_their_order_whatever_they_are_called(read):
    found = read("Poll\nid,1984,Voter ID,x\n1,2,3,a\n", options=["voter_id", "1984"])
    assert (found.options, found.rows) == (("Voter ID", "1984"), [[3, 2]])


@pytest.mark.parametrize(
    "text",
    [
        GAPS,
        GAPS.replace(",", ";"),
        GAPS.replace(",,,\n", ",NA,NA,NA\n").replace("cy,,", "cy,nan,N/A"),
        GAPS.replace("ada,,,", "ada"),
        "name,tea,coffee,water,notes\nada,,,,ill\n" + GAPS.split("\n", 2)[2],
    ],
)
@pytest.mark.parametrize("options", [(), DRINKS])
def test_rows_with_blanks_are_named_or_skipped_and_counted(read, text, options):
    with pytest.raises(InvalidInput, match=r"blank in rows 2 and 4 .* with SKIPPING"):
        read(text, options=options)
    found = read(text, options=options, skip_incomplete=True)
    assert found == Ratings(DRINKS, [[1, 2, 3], [3, 2, 1], [1, 1, 2]], 2)


def test_only_blanks_in_listed_columns_count(read):
    assert read(GAPS, options=["water"], skip_incomplete=True).skipped_rows == 1


@pytest.mark.parametrize(
    ("text", "keys", "cause"),
    [
        ("1,2\n3,4\n", {}, "must name the columns"),
        ("NA,2\n3,4\n", {}, "must name the columns"),
        ("a,b\n" + "1,\n" * 50 + "1,2", {}, "rows 2, 3, .*, 9 and 42 more"),
        ("a,b\n1,\n,2", {"skip_incomplete": True}, "every row has a blank rating"),
        ("a,b\n1,2\n3,x", {"skip_incomplete": True}, "row 3, column b: 'x' is not a plain"),
        (GAPS, {"options": ["tea", "cofee"]}, "unknown column 'cofee'; valid: name, tea"),
        (GAPS, {"options": ["tea", "Tea"]}, "duplicate column 'Tea'"),
        ("a,a,b\n1,2,3", {"options": ["a", "b"]}, "duplicate column 'a'"),
    ],
)
def test_a_fault_is_named(read, text, keys, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(text, **keys)


def test_real_ratings_are_read_whole():
    path = public_data("jester.csv")
    header, *lines = path.read_text().split()
    rows = [[float(cell) for cell in line.split(",")] for line in lines]
    assert read_ratings(path, REMEDIES) == Ratings(tuple(header.split(",")), rows, None)
