import random

import pytest

from voicecompanion.grammar import fold
from voicecompanion.grammar.words import number_forms
from voicecompanion.understanding.marks import marked


def marks(text):
    return [word.text for word in marked(text, {}, ()) if word.kind]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a dozen bodies", "12"),
        ("half a dozen more", "6"),
        ("two dozen", "24"),
        ("a couple of guards", "2"),
        ("our twenty-third", "23"),
        ("the 4th", "4"),
        ("1,200 dead", "1200"),
        ("-5 kills", "-5"),
        ("two and a half kills", "2.5"),
        ("a few kills", "?"),
        ("I predict fourty five", "45"),
        ("I predict one million", "1000000"),
        ("a million", "1000000"),
        ("2 thousand", "2000"),
        ("hundred and ten", "110"),
        ("a thousand and one", "1001"),
        ("one point five", "1.5"),
        ("the twenty second kill", "22"),
        ("the hundredth kill", "100"),
        ("five five", "?"),
        ("twenty thirty", "?"),
        ("one point twenty", "?"),
        ("a couple hundred", "?"),
        ("two trillion", "?"),
        ("1:30", "?"),
        ("1 1/2", "?"),
        ("10k", "?"),
        ("1,5", "?"),
    ],
)
def test_a_number_as_people_say_it(text, value):
    assert marks(text) == [value]


def test_every_form_of_a_number_is_one_mark():
    for number in random.Random(0).sample(range(1000), 60):
        assert {tuple(marks(f"make it {form} then")) for form in number_forms(number)} == {
            (str(number),)
        }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a quarter of an hour", "15 minutes"),
        ("quarter hour", "15 minutes"),
        ("three quarters of an hour", "45 minutes"),
        ("half an hour", "30 minutes"),
        ("an hour and a half", "90 minutes"),
        ("an hour and a quarter", "75 minutes"),
        ("one and a half hours", "90 minutes"),
        ("1.5 hours", "90 minutes"),
        ("an hour twenty", "80 minutes"),
        ("two hours and five minutes", "125 minutes"),
        ("a minute and a half", "1 minutes 30 seconds"),
        ("half a minute", "30 seconds"),
        ("a couple of mins", "2 minutes"),
        ("ninety seconds", "1 minutes 30 seconds"),
        ("twenty second", "20 seconds"),
        ("two and a half minutes", "2 minutes 30 seconds"),
        ("one point five hours", "90 minutes"),
        ("hundred and ten minutes", "110 minutes"),
        ("an hour and ten", "70 minutes"),
        ("five more minutes", "5 minutes"),
        ("an extra minute", "1 minutes"),
        ("another half hour", "30 minutes"),
        ("5min", "5 minutes"),
        ("1h 45m", "105 minutes"),
        ("a few minutes", "?"),
        ("five five minutes", "?"),
        ("two million hours", "?"),
    ],
)
def test_a_length_of_time_as_people_say_it(text, value):
    assert marks(f"make it {text} please") == [value]


def test_numbers_that_belong_apart_stay_apart():
    assert marks("make that one three") == ["1", "3"]
    assert marks("two for and one against") == ["2", "1"]
    assert marks("the second one") == ["2", "1"]
    assert marks("in ten minutes two died") == ["10 minutes", "2"]
    assert marks("not six, sixteen") == ["6", "16"]
    assert marks("the old ones") == []


def test_names_and_parts_are_marked_in_any_case_and_with_an_s():
    known = {fold(text): (kind, text) for kind, text in (("who", "Mary Jo"), ("part", "back"))}
    words = marked("mary jo's BACK", known, {"back"})
    assert [word.token for word in words] == ["<who>", "s", "<part>", "back"]
