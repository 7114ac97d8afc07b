import codecs
import unicodedata

import pytest

from voicecompanion.engine.options import MOST_ENTRIES
from voicecompanion.errors import InputError
from voicecompanion.games import GAMES
from voicecompanion.settings import sheets
from voicecompanion.settings.sheets.rows import MOST_LINES
from voicecompanion.settings.text_files import MOST_BYTES, MOST_LINE_LENGTH, read_text

QUESTIONS = ["Who dies first?", "What\u2019s the café called?", "How many cars, roughly?"]
CLEAN = "\n".join(QUESTIONS) + "\n"


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def read_entries(path):
    return sheets.read_entries(path, GAMES["body-count"].Options.FILES["questions"])


def texts(path):
    return [entry.text for entry in read_entries(path)]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_give_the_same_text(save, encoding, end):
    assert read_text(save(CLEAN.replace("\n", end).encode(encoding))) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["7\n", "3\n7\n", "Zoë", "£5?\n", "Où ça ?\n", '["Seán", "Bob"]'])
def test_a_file_of_a_few_bytes_is_read_rightly(save, text, encoding):
    assert read_text(save(text.encode(encoding))) == text


def test_big_endian_with_a_mark_and_separate_accents(save):
    assert read_text(save(codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"))) == CLEAN
    assert read_text(save(unicodedata.normalize("NFD", CLEAN))) == CLEAN


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {text}",
        "{n}.{text}",
        "{n})\t{text}",
        "({n}) {text}",
        "Q{n}: {text}",
        "Question {n}. {text}",
        "#{n} {text}",
        "{n} - {text}",
        "{n}\t{text}",
        "- {text}",
        "\u2022\u00a0{text}",
        '"{text}"',
        "  {text} \t\n \n# a note",
    ],
)
def test_numbering_bullets_and_stray_characters_are_not_part_of_an_entry(save, form):
    lines = [form.format(n=n, text=text) for n, text in enumerate(QUESTIONS, 1)]
    assert texts(save("\n".join(lines))) == QUESTIONS


@pytest.mark.parametrize(
    "entries",
    [
        ["1 bumping", "2 bumping"],
        ["1 man or more?", "Who is he?", "3 men go in. Who comes out?"],
        ["1.5 million what?", "10:30 is when what happens?", "-3"],
        ['"Run" or "hide"?', "What is [bold]this[/bold] <b>?"],
    ],
)
def test_what_belongs_to_an_entry_is_kept(save, entries):
    assert texts(save("\n".join(entries))) == entries


def test_a_terminal_s_codes_are_not_part_of_an_entry(save):
    assert texts(save(f"{CLEAN * 5}\x1b[31mWhy?\x1b[0m"))[-1] == "Why?"


def test_an_entry_knows_its_line(save):
    assert [entry.line for entry in read_entries(save("# ours\r\n\r\n3\r\n\r\n7"))] == [3, 5]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \n# only a note\n", "is empty"),
        (b"PK\x03\x04 and so on", "office document"),
        (b"{\\rtf1\\ansi Who dies?}", "rich text"),
        (bytes(range(32)) * 9, "not a text file"),
        (CLEAN.encode("utf-16")[:-1], "damaged"),
        (b"a\n" * (MOST_BYTES // 2 + 1), "too large: the most is 1 MB"),
        (b"a\n" + b"b" * (MOST_LINE_LENGTH + 1), "line 2: a line may have 10,000"),
        (b"a\n" * (MOST_ENTRIES + 1), "the most is 5,000"),
        (b"a\n" * (MOST_LINES + 1), "the most is 20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(save, content, cause):
    with pytest.raises(InputError, match=rf"list\.txt.*{cause}"):
        read_entries(save(content))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt does not exist"):
        read_text(tmp_path / "gone.txt")
    with pytest.raises(InputError, match="Is a directory"):
        read_text(tmp_path)
