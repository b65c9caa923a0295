import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mpag
from mpag import limits
from mpag.errors import InvalidInput

TRIPS = {"kind": "choice", "features": ["price", "time"], "options": {"a": [1, 2], "b": [2, 1]}}
HEADER = "person,question,chosen,price,time\n"
CLEAN = HEADER + "al,1,1,1.5,2\nal,1,0,3,4\nbo,1,0,5,6\nbo,1,0,7,8\nbo,1,1,9,1\n"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    file = tmp_path_factory.mktemp("choices") / "trips.csv"

    def loaded(text, principals=(), **columns):
        file.write_text(text, newline="")
        keys = {"world": TRIPS, "principals": principals, "choices": {"file": file, **columns}}
        return mpag.load(keys).spec.principals

    return loaded


def choices(principals):
    return {who.name: [(one.options, one.chosen) for one in who.choices] for who in principals}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "Trips\r\n\r\nTime;Price;trip;Chosen;Person;Question\r\n2;1,5;A;TRUE;al;1\r\n"
        "6;5;A;FALSE;bo;1\r\n4;3;B;false;al;1\r\n\r\n8;7;B;no;bo;1\r\n1;9;C;Yes;bo;1\r\n",
        f",{HEADER}0,al,1,1.0,1.5,2\n1,al,1,0.0,3,4\n2,bo,1,,5,6\n3,bo,1,,7,8\n4,bo,1,x,9,1\n",
    ],
)
def test_choices_are_the_same_however_they_were_saved(load, text):
    assert choices(load(text)) == {
        "al": [(((1.5, 2), (3, 4)), 0)],
        "bo": [(((5, 6), (7, 8), (9, 1)), 2)],
    }


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.permutations(CLEAN.splitlines()[1:]))
def test_the_order_of_rows_changes_nobodys_pick(load, rows):
    read = choices(load(HEADER + "\n".join(rows)))
    assert {who: menu[at] for who, [(menu, at)] in read.items()} == {"al": (1.5, 2), "bo": (9, 1)}


def test_a_person_takes_the_weights_of_the_principal_of_that_name(load):
    bo, al = load(CLEAN, [{"name": "bo", "weights": [-1, -2]}])
    assert (bo.player.name, bo.weights, len(bo.choices)) == ("recorded", (-1, -2), 1)
    assert (al.name, al.weights) == ("al", ())
    with pytest.raises(InvalidInput, match="'bo': it has choices, so its player must be recorded"):
        load(CLEAN, [{"name": "bo", "weights": [-1, -2], "player": "noisy"}])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("al,q7,0,1,2\nal,q7,0,3,4", r"'q7' of person 'al' has no chosen row \(rows 2, 3\)"),
        ("al,q7,1,1,2\nal,q7,1,3,4", "question 'q7' of person 'al' has 2 chosen rows"),
        ("al,q7,1,1,2", "question 'q7' of person 'al' has only one option"),
        ("al,1,1,1,2\nal,1,0,3,4\nAL,2,1,1,2\nAL,2,0,3,4", "'al' and 'AL' differ only in case"),
        ("al,1,0.5,1,2\nal,1,1,3,4", "row 2, column chosen: '0.5' does not say whether"),
        ("al,1,NA,1,2\nal,1,1,3,4", "row 2, column chosen: 'NA' does not say whether"),
        ("al,1,1,1,2\n,1,0,3,4", "row 3, column person: it is blank"),
        ("al,1,1,1,2\nal,1,0,,4", "row 3, column price: the number is blank"),
    ],
)
def test_a_fault_names_its_question_or_cell(load, rows, cause):
    with pytest.raises(InvalidInput, match=f"choices file .*trips.csv: .*{cause}"):
        load(HEADER + rows)


def test_a_missing_column_is_named_with_those_that_exist(load):
    with pytest.raises(InvalidInput, match="no column id; the header has person, question"):
        load(CLEAN, person="id")


@pytest.mark.parametrize("limit", ["RECORDED_ANSWERS", "CHOICE_ROWS", "CHOICE_VALUES"])
def test_a_file_past_a_limit_is_refused(load, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InvalidInput, match=r"trips\.csv: .* limit of 1$"):
        load(CLEAN)
