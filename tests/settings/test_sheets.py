"""Questions and decks as spreadsheets save them."""

import csv
import io
from datetime import date
from pathlib import Path

import openpyxl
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
        "Back,Front\nhand,knee\nback,back\n",
        "Top,Bottom\nknee,hand\nback,back\n",
        "First,Second\nknee,hand\nback,back\n",
        "Left side;Right side\nknee;hand\nback;back\n",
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
        "Value,Bumping card\n1,yes\n2,\n2,\n",
        "Value,Bumping,Copies\n1.0,yes,1E+00\n2.00,no,2.0\n",
        "Bumping,Value\nyes,1\nno,2\n,2\n",
        "Card,Value,Bumps?\nAxe,1,\u2713\nSaw,2,\nPan,2,-\n",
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


CHOSEN = {
    "Who died first? A: The cop. B: The cook. C: Hans.": "B: The cook",
    "How many cars burn? A: 3. B: 1. C: 2.": "C: 2",
}
TYPED_CHOICES = """{title}
{q1}Who died first?
{a} The cop
{b} The cook
{c} Hans
{first}

{q2}How many cars burn?
{a} 3
{b} 1
{c} 2
{second}
"""


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Question,A,B,C,Correct answer", "B", "c"),
        ("Question,A,B,C,Answer", "the cook", "2"),
        ("Q,a),b),c),Correct", "b) The cook", "(C)"),
        ("Question,Option A,Option B,Option C,Correct option", "Option B", "C."),
        ("Question,Answer 1,Answer 2,Answer 3,Correct answer(s)", "2", "Answer 3"),
    ],
)
def test_a_table_of_choices_offers_them_and_reveals_the_right_one(load, header, first, second):
    rows = f"Who died first?,The cop,The cook,Hans,{first}\nHow many cars burn?,3,1,2,{second}\n"
    options = load(f"{header}\n{rows}")
    assert (options.questions, options.answers) == (tuple(CHOSEN), CHOSEN)


@pytest.mark.parametrize(
    "labels", ["a) b) c)", "A. B. C.", "(a) (b) (c)", "A: B: C:", "a)\t b)\t c)\t"]
)
@pytest.mark.parametrize(
    ("title", "q1", "q2", "first", "second"),
    [
        ("", "", "", "Answer: b", "Answer: 2"),
        ("Film night", "1. ", "2. ", "ANSWER: B", "Correct answer - C"),
        ("", "Q: ", "Q: ", "A: The cook", "A: c"),
    ],
)
def test_choices_may_be_typed_under_each_question(load, labels, title, q1, q2, first, second):
    a, b, c = labels.split(" ")
    text = TYPED_CHOICES.format(
        a=a, b=b, c=c, title=title, q1=q1, q2=q2, first=first, second=second
    )
    options = load(text, name="list.txt")
    assert (options.questions, options.answers) == (tuple(CHOSEN), CHOSEN)


@pytest.mark.parametrize(
    "right", ["*b) The cook", "b) The cook *", "b) The cook (correct)", "b) The cook \u2713"]
)
def test_a_ticked_choice_is_the_answer_and_is_not_given_away(load, right):
    options = load(f"Who died first?\na) The cop\n{right}\nc) Hans", name="list.txt")
    assert options.answers == dict([*CHOSEN.items()][:1])


@pytest.mark.parametrize(
    "form", ["a) {}  b) {}  c) {}", "A. {}\tB. {}\tC. {}", "(a) {}, (b) {}\n(c) {}"]
)
def test_choices_may_share_a_line(load, form):
    text = f"Who died first?\n{form.format('The cop', 'The cook', 'Hans')}\nAnswer: b"
    assert load(text, name="list.txt").answers == dict([*CHOSEN.items()][:1])


def test_choices_need_no_answer(load):
    for text in ("Who?\na) Ann\nb) Bob\nWhy?", "Question,A,B\nWho?,Ann,Bob\nWhy?"):
        options = load(text)
        assert (options.questions, options.answers) == (("Who? A: Ann. B: Bob.", "Why?"), {})


@pytest.mark.parametrize(
    "form",
    [
        "Q: {q}\nA: {a}\n",
        "Q{n}: {q}\nA{n}: {a}",
        "Q. {q}\nA. {a}",
        "{n}. {q}\n   Answer: {a}",
        "Question: {q}\nAnswer: {a}",
        "Q:\t{q}\nA:\t{a}",
        "Q: {q} A: {a}",
        "{q} Answer: {a}",
    ],
)
def test_an_answer_may_be_typed_after_each_question(load, form):
    text = "\n".join(form.format(n=n, q=q, a=a) for n, q, a in NUMBERED)
    options = load(f"Film night\n{text}", name="list.txt")
    assert (options.questions, options.answers) == (QUESTIONS, ANSWERS)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Name him., Ann\nWhy?, No", {"Name him.": "Ann", "Why?": "No"}),
        ("Answer,B,A,Question\nB,Bob,Ann,Who?", {"Who? A: Ann. B: Bob.": "B: Bob"}),
        ("Question,Difficulty\nWho?,A\nWhy?,B", {}),
        ("Who? (2 points)\nWho else? Name him.", {}),
        ("a) Who?\nb) Name him.\nc) Why?", {}),
        ("Question,Answer\nGive the toll of part 3,108", {"Give the toll of part 3": "108"}),
        ("Q: What did he say?\nA: Who are you?", {"What did he say?": "Who are you?"}),
        ("Q,A\nWho?,Ann", {"Who?": "Ann"}),
        ("Question #,Question,Answer,Correct?\n1,Who?,Ann,", {"Who?": "Ann"}),
        ("Question,Wrong answer,Correct answer\nWho?,Bob,Ann", {"Who?": "Ann"}),
        (
            "Question,Answer\nWho?,Ann\nQuestion,Answer\nHow many?,7",
            {"Who?": "Ann", "How many?": "7"},
        ),
        ("Who has gadgets?,Q\nWho?,M", {"Who has gadgets?": "Q", "Who?": "M"}),
    ],
)
def test_the_answer_is_told_from_what_is_like_it(load, text, answers):
    assert load(text).answers == answers


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("questions", "Who?,Ann,Bob,Cat,B", "line 1: .* header .* Question,A,B,C,Answer"),
        ("questions", "Question,Answer,Correct answer\nWho?,Ann,Bob", "line 1: .* each be Answer"),
        ("questions", "Question,A,B,Which\nWho?,Ann,Bob,b", "line 1: .*'Which'.* Head it Answer"),
        ("questions", "Question,A,B,Answer\nWho?,Ann,Bob,C", "line 2: .* none of its choices"),
        ("questions", "Question,Choice 1,Choice 2,Answer\nHow many?,2,1,1", "line 2: .* either"),
        (
            "questions",
            "Question,Options,Answer\nWho?,Ann or Bob,B",
            "line 1: .*'Options'.* under B",
        ),
        ("questions", "Who?,Ann\nQuestion,Answer\nWhy?,No", "line 1: it comes before the header"),
        ("questions", "Who? The cop.\nWhy? For money.", "line 1: .* Answer: before"),
        ("questions", "Question" + ",x" * 100 + "\nWho?", "line 1: it has 101 columns"),
        ("questions", "Q: Who?\nA: Ann,Bob", "line 2: it is not clear which cell"),
        ("questions", "Question 1\nWho?\nQuestion 2\nWhy?", "line 1: .*'Question 1'"),
        ("questions", "Question,Answer\n,Ann", "line 2: it has an answer, but no question"),
        ("questions", "Who?,Ann\nWhy?,No\nWho?,Bob", "line 3: .* with another answer"),
        ("questions", "Who?\nThe cop\nWhy?\nFor money.", "line 2: .* the header Question"),
        ("questions", "1. Who?\n- The cop\n- The cook\n2. Why?\n- Love\n- Money", "line 2: .*a\\)"),
        ("questions", "Who? The cop\nWhy? - Money", "line 1: .* Answer: before"),
        ("questions", "Who?\nWhy?\nAnswers\n1. The cop\n2. Money", "line 3: .*'Answers'"),
        ("questions", "Q: Who?\nA: The cop\nand his dog\nQ: Why?", "line 3: .*'and his dog'"),
        ("questions", "Who?\na) Ann\nb) Bob\nd) Dan", "line 4: it is not clear what 'd\\) Dan'"),
        ("questions", 'Question,Answer\n"Who?,Ann\n' + "Why?,No\n" * 19_000, "line 2: a quotation"),
        ("questions", 'Who?,Ann\n"Why?,No\n' + 'How?,"So"\n' * 19_000, "line 2: a quotation"),
        ("cards", "Oben,Unten\nknee,hand\nhip,ear", "line 1: .* the header Front,Back"),
        ("cards", "Back,Copies\nknee,2\nhip,1", "line 1: .* the header Front,Back"),
        ("creative_kill_cards", "Value,Bumping\n#N/A,x\n2,", "line 2: .* is no card"),
        ("creative_kill_cards", "Value,Special\n1,x\n2,", "line 1: .* Head it Bumping"),
        ("creative_kill_cards", "Value,Does it bump\n1,1\n2,0", "line 1: .* Head it Bumping"),
        ("creative_kill_cards", "Value,Bumping\n1,*\n2,", "line 2: .* is no card"),
    ],
    ids=lambda value: value[:30],
)
def test_a_role_that_is_in_doubt_is_refused_with_the_line_and_the_remedy(load, key, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text, key)


def test_the_header_that_is_asked_for_settles_it(load):
    lines = ("Who?", "The best kill", "Why?", "The worst line")
    assert load("\n".join(("Question", *lines))).questions == lines
    assert load("Front,Back\nOben,Unten\nknee,hand", "cards").cards == ("oben/unten", "knee/hand")


def test_a_first_card_need_not_be_of_our_own_faces(load):
    assert load("knee,hand\nfront,back", "cards").cards == ("knee/hand", "forehead/back")
    assert load("elbow,wrist\nknee,hand\nhip,ear", "cards").cards[0] == "elbow/wrist"


@pytest.fixture
def load_book(tmp_path):
    def load_book(**sheets):
        (book := openpyxl.Workbook()).remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "quiz.xlsx")
        (tmp_path / "my.toml").write_text('[body_count]\nquestions = "quiz.xlsx"')
        return load_settings(tmp_path / "my.toml").games["body-count"]

    return load_book


def test_a_workbooks_cells_are_read_as_they_are_shown(load_book):
    answers = {"How many?": 7, "How long?": 0.1 + 0.2, "Is it?": True, "When?": date(1988, 12, 24)}
    rows = [
        ["Film night"],
        [],
        [None, "Question", "Answer"],
        *([None, *row] for row in answers.items()),
    ]
    read = load_book(Empty=[], Scores=[["Ann", 3]], Quiz=rows).answers
    assert list(read.values()) == ["7", "0.3", "True", "24 December 1988"]


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"One": [["Who?"]], "Two": [["Why?"]]}, "the sheets 'One' and 'Two'"),
        ({"One": [[], [], ["Who?", "Ann", "Bob"]]}, "line 3: it is not clear"),
        ({"One": [{"A": "Who?", "ZZ": "x"}]}, "100 columns"),
        ({"One": []}, "is empty"),
    ],
)
def test_a_workbook_that_is_in_doubt_is_refused(load_book, sheets, cause):
    with pytest.raises(InputError, match=cause):
        load_book(**sheets)


@pytest.mark.parametrize("name", ["choices.ods", "choices.xls", "choices.xlsx"])
def test_workbooks_that_libreoffice_saved(tmp_path, name):
    path = Path(__file__).with_name("workbooks") / name
    (tmp_path / "my.toml").write_text(f"[body_count]\nquestions = '{path}'")
    settings = load_settings(tmp_path / "my.toml")
    assert settings.games["body-count"].answers == CHOSEN
    first, answer = next(iter(CHOSEN.items()))
    told = f'{path} gave 2 questions. The first is "{first}", with the answer "{answer}".'
    assert settings.lists_read == (told,)


def test_a_damaged_workbook_is_refused(tmp_path):
    whole = (Path(__file__).with_name("workbooks") / "choices.xlsx").read_bytes()
    (tmp_path / "my.toml").write_text('[body_count]\nquestions = "quiz.xlsx"')
    for damaged in (whole[:2000], whole.replace(b"styles", b"\x94tyles")):
        (tmp_path / "quiz.xlsx").write_bytes(damaged)
        with pytest.raises(InputError, match="can't be read as a spreadsheet"):
            load_settings(tmp_path / "my.toml")
