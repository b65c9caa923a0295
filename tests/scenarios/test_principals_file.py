from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mpag
from mpag import limits
from mpag.errors import InvalidInput
from mpag.scenarios.principals_file import read_principals
from mpag.scenarios.ratings_file import Remedies, read_ratings
from mpag.worlds.spec import ChoiceSpec
from tests.support.scenarios import spec_of

DRINKS = ChoiceSpec(options=("tea", "iced coffee"))
REMEDIES = Remedies("options", "skip_incomplete")
SAVED = {
    "clean": "name,tea,iced coffee\nZoë,1.5,-2\nBob,0.25,1250.5\n",
    "semicolons, decimal commas": "name;tea;iced coffee\nZoë;1,5;-2\nBob;0,25;1250,5\n",
    "tabs": "name\ttea\ticed coffee\nZoë\t1,5\t-2\nBob\t,25\t1250,5\n",
    "quoted decimal commas": 'name,tea,iced coffee\nZoë,"1,5",-2\nBob,"0,25","1.250,5"\n',
    "mark and CRLF": "\ufeffname,tea,iced coffee\r\nZoë,1.5,-2\r\nBob,0.25,1250.5\r\n",
    "CR": "name,tea,iced coffee\rZoë,1.5,-2\rBob,0.25,1250.5",
    "empty rows": ",,\nname,tea,iced coffee,\n\nZoë,1.5,-2,\n,,\nBob,0.25,1250.5\n\n",
    "titles": "sep=;\nDrinks, 2nd wave;;\nname;tea;iced coffee\nZoë;1,5;-2\nBob;0,25;1 250,5\n",
    "typed": "Name , TEA, Iced_Coffee\nZoë , +1.5, −2\n Bob, 2.5E-1, 1250.5",
    "long notes": 'name,tea,iced coffee,notes\r\nZoë,1.5,-2,"a\n""b"""\r\n"Bob" ,.25,1250.5,\r\n',
    "ids": "Unnamed: 0,voter_id,name,tea,iced coffee\n0,7,Zoë,1.5,-2\n1,8,Bob,.25,1250.5\n",
    "asides": ",name,ID,tea,#age,iced coffee,Notes\n0,Zoë,7,1.5,30,-2,ok\n1,Bob,8,.25,,1250.5,\n",
}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "people.csv"

    def save(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_table_reads_the_same_however_it_was_saved(saved, text):
    assert [(p.name, p.player.name, p.weights) for p in read_principals(saved(text), DRINKS)] == [
        ("Zoë", "honest", (1.5, -2)),
        ("Bob", "honest", (0.25, 1250.5)),
    ]
    found = read_ratings(saved(text), REMEDIES)
    assert (found.options[0].lower(), found.rows) == ("tea", [[1.5, -2], [0.25, 1250.5]])


def test_columns_are_matched_by_name_and_rows_named_by_seat(saved):
    [who] = read_principals(saved("iced coffee,tea\n1,2"), DRINKS, seated=2)
    assert (who.name, who.weights) == ("p3", (2, 1))


def test_an_option_may_be_called_like_another_column(saved):
    [who] = read_principals(
        saved("name,a,A,id\n1,2,3,4"), ChoiceSpec(options=("id", "A", "a", "name"))
    )
    assert who.weights == (4, 3, 2, 1)


@pytest.mark.parametrize(
    ("text", "weights"),
    [("1,234;2", (1.234, 2)), ("1.234;2", (1.234, 2)), ("1,234;0,5", (1.234, 0.5))],
)
def test_three_decimals_are_decimals_where_nothing_says_otherwise(saved, text, weights):
    assert read_principals(saved(f"tea;iced coffee\n{text}"), DRINKS)[0].weights == weights


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title\n\ntea,iced coffee\n1,2\n\n3,", "row 6, column iced coffee: the number is blank"),
        ("tea,iced coffee\n1", "row 2, column iced coffee: the number is blank"),
        ("name,tea,iced coffee\nAl,,", "row 2, column tea: the number is blank"),
        ("tea,iced coffee\nNaN,1", "row 2, column tea: 'NaN' is not a plain number"),
        ("tea,iced coffee\n1e999,1", "row 2, column tea: 1e999 is beyond the limit"),
        ('tea,iced coffee\n"1,234",1', "row 2, column tea: 1,234 is ambiguous"),
        ("tea;iced coffee\n1.234;0,5", "row 2, column tea: 1.234 is ambiguous"),
        ("tea,iced coffee\n1,5,2,5", "row 2, column 3: '2' stands under no header"),
        ("tea,iced cofee\n1,2", "unknown column 'iced cofee'; valid: name, .*, iced coffee"),
        ("name,tea\nAl,1", "no weight column for iced coffee"),
        ("tea,Tea,iced coffee\n1,2,3", "duplicate column 'tea'"),
        ("name,tea,iced coffee\nAl,1,2\nAl,1,2", "row 3: duplicate name 'Al', as in row 2"),
        ("name,actions\nAl,milk", "row 2, column actions: unknown action 'milk'"),
        ("name,tea,iced coffee\nAl,1,2\nTotal,1,2", "row 3: 'Total' looks like a summary"),
        ("name,tea,iced coffee\nAl,1,2\nMean,1,2\nSD,0,0", "row 3: 'Mean' looks like a summary"),
        ('tea,iced coffee,notes\n1,2,\n3,4,"oh\n5,6,\n', "row 3: .* quotation mark unclosed"),
        ('tea,iced coffee,notes\n1,2,"oh\n3,4,\n5,6,"ah\n', "row 2: .* quotation mark unclosed"),
        ("name\nAl", "row 2: .*needs weights"),
        ("tea,iced coffee\n", "no row below the header"),
        ("1,2\n3,4", "no header row with any of the columns"),
        ("name,actions\nZoë,tea".encode("utf-16"), "save it as UTF-8"),
        pytest.param("actions" + "\ntea" * (limits.PRINCIPALS + 1), "more princ", id="too long"),
    ],
)
def test_a_fault_is_named_by_row_and_column(saved, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_principals(saved(text), DRINKS)


def test_picks_may_have_spaces_in_their_names(saved):
    text = 'actions\nIced coffee\ntea "iced coffee"'
    assert [who.actions for who in read_principals(saved(text), DRINKS)] == [
        ("iced coffee",),
        ("tea", "iced coffee"),
    ]


@pytest.mark.parametrize(
    ("example", "actions", "states", "expected"),
    [
        ("slippery", "Left, right", "2,2 2,1 2,2", (14, 13, 14)),
        ("slippery", "left", "[[2, 2], [2, 1]]", (14, 13)),
        ("workshop", "run push", "new Worn failing", (0, 1, 2)),
    ],
)
def test_states_are_cells_on_a_grid_and_names_in_a_table(saved, example, actions, states, expected):
    [who] = read_principals(saved(f"actions;states\n{actions};{states}"), spec_of(example).world)
    assert (who.player.name, who.states) == ("recorded", expected)


def test_unknown_rewards_give_a_robot_and_no_welfare(saved):
    path = saved("tea,iced coffee,actions\n,,tea\n1,0,tea\n").with_name("drinks.toml")
    path.write_text(
        'principals_file = "people.csv"\n'
        'world = {kind = "choice", options = ["tea", "iced coffee"]}'
    )
    report = mpag.play(mpag.load(path))
    assert report.robot.trajectory.actions == ("tea",)
    assert [who.payoff for who in report.principals] == [None, 1]
    assert report.welfare is None


PIECES = [*',;\t\n\r"\0 .-#', "tea", "iced coffee", "name", "states", "actions", "1", "1,234", "e9"]


@settings(max_examples=300)
@given(st.sampled_from(["", *SAVED.values()]), st.integers(0, 60), st.data())
def test_any_text_is_read_or_refused_as_invalid_input(saved, text, at, data):
    noise = "".join(data.draw(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12)))
    path = saved(text[:at] + noise + text[at:])
    with suppress(InvalidInput):
        assert all(len(who.weights) in (0, 2) for who in read_principals(path, DRINKS))
    with suppress(InvalidInput):
        found = read_ratings(path, REMEDIES)
        assert {len(row) for row in found.rows} == {len(found.options)}
