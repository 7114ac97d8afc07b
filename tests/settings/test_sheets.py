"""Questions and decks as spreadsheets save them."""

import csv
import io

import pytest

from voicecompanion.errors import InputError
from voicecompanion.settings.model import load_settings

ANSWERS = {
    "Who died first?": "The cop",
    "What was the worst line, and who said it?": 'He said "later", twice',
    "Name a thing that cost $1,500.": "A suit; a hat",
}
QUESTIONS = tuple(ANSWERS)
ROWS = list(ANSWERS.items())
NUMBERED = [(n, *row) for n, row in enumerate(ROWS, 1)]


@pytest.fixture
def load(tmp_path):
    def load(text, key="questions", name="list.csv"):
        section = "body_party" if key == "cards" else "body_count"
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        (tmp_path / "my.toml").write_text(f'[{section}]\n{key} = "{name}"')
        return load_settings(tmp_path / "my.toml").games[section.replace("_", "-")]

    return load


def saved(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    "dialect", [{}, {"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}], ids=str
)
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        NUMBERED,
        [("Question", "Answer"), *ROWS],
        [("Film night", ""), ("", ""), ("QUESTION:", "Correct answer"), *ROWS, ("", "")],
        [("Film night", ""), *ROWS],
        [("Frage", "Antwort"), *ROWS],
        [("#", "Question", "Answer"), *NUMBERED, (4, "", "")],
        [("Answer", "Round", "Question"), *((a, "Deaths", q) for q, a in ROWS)],
        [("", q.replace(" ", "\n", 1), a, "") for q, a in ROWS],
    ],
    ids=lambda rows: repr(rows[0])[:30],
)
def test_any_layout_gives_the_questions_and_their_answers(load, rows, dialect, name):
    options = load(saved(rows, **dialect), name=name)
    assert (options.questions, options.answers) == (QUESTIONS, ANSWERS)


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "\n".join(QUESTIONS),
        saved([("Questions",), *zip(QUESTIONS)]),
        saved([("Our Die Hard quiz",), *zip(QUESTIONS)]),
        saved(enumerate(QUESTIONS, 1)),
        "".join(f"{n}, {question}\n" for n, question in enumerate(QUESTIONS, 1)),
        "sep=;\n" + saved(enumerate(QUESTIONS, 1), delimiter=";"),
    ],
    ids=lambda text: repr(text[:12]),
)
def test_questions_with_no_answers_keep_their_own_commas(load, text, name):
    options = load(text, name=name)
    assert (options.questions, options.answers) == (QUESTIONS, {})


def test_a_space_may_follow_each_comma(load):
    rows = '"Who died, and how?", The cop\nName the villain., Hans\n'
    answers = {"Who died, and how?": "The cop", "Name the villain.": "Hans"}
    assert load(f"Question, Answer\n{rows}").answers == answers
    assert load(rows.splitlines()[0]).questions == ("Who died, and how?",)


def test_a_typed_list_may_answer_one_question_and_be_careless_with_another(load):
    lines = ["Name the villain", "Who shot first,and why?", "Who died first?,The cop"]
    lines += ["1,000 men attack. Who leads?", '"Run", she said. Who is she?', '"Who is he?']
    options = load("\n".join(lines), name="list.txt")
    assert options.questions == (*lines[:2], "Who died first?", *lines[3:])
    assert options.answers == {"Who died first?": "The cop"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Deaths,Who died first?", "line 1: it is not clear which cell"),
        ("Who died?,The cop\nWho lived?,The cook,5", "line 2: it is not clear which cell"),
        ("Question,Answer\nWho,and why?,The cop", "line 2: it has more cells than the header"),
        ("Question,Answer\n", "is empty"),
    ],
)
def test_an_ambiguous_row_is_named(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


@pytest.mark.parametrize(
    "text",
    [
        "Front,Back\nknee,hand\nback,back\n",
        "Front / Back\nknee / hand\nback / back\n",
        '"knee","hand"\n"back", "back"\n',
        "Our deck,\nknee,hand\nback,back\n",
        "1;knee;hand\n2;back;back\n",
        "Deck,,,\nNo.,Face 1,Face 2,Notes\n1,Knee,Hand,easy\n2,Back,Back,\n",
        "Side A\tSide B\tCopies\nknee\thand\t1\near\tear\t0\nback\tback\t1\n",
    ],
)
def test_a_body_party_deck(load, text):
    assert load(text, "cards").cards == ("knee/hand", "back/back")


def test_cards_that_look_like_a_header_or_a_title_are_cards(load):
    text = "knee hand\nback / back\nback / bottom\nfront / dos\n"
    assert load(text, "cards").cards == ("knee/hand", "back/back", "back/bottom", "forehead/back")


@pytest.mark.parametrize(
    "text",
    [
        "1,bumping\n2,\n2,\n",
        "Value,Bumping\n1,yes\n2,no\n2,FALSE\n",
        "1 bumping\n2\n2\n",
        "House deck\n1 bumping\n2\n2\n",
        "Value;Bumping;Copies\n1;x;1\n2;;2\n",
        "1,1,bumping\n2,2,\n3,2,\n",
    ],
)
def test_a_creative_kill_deck(load, text):
    assert load(text, "creative_kill_cards").creative_kill_cards == ("1 bumping", "2", "2")


@pytest.mark.parametrize(
    ("key", "text"), [("cards", "knee\nhip/ear"), ("creative_kill_cards", "sevn\n3")]
)
def test_a_mistake_in_the_first_card_is_no_title(load, key, text):
    with pytest.raises(InputError, match=r"line 1: .* is no card"):
        load(text, key)
