import re
import shutil
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as trials
from hypothesis import strategies as st

from voicecompanion.errors import InputError
from voicecompanion.games import GAMES
from voicecompanion.settings.model import Settings, load_settings

CONFIG = Path(__file__).parents[2] / "config"
SECTIONS = {name.replace("-", "_"): game.Options for name, game in GAMES.items()}
TOP_KEYS = Settings.model_fields.keys() - {"games", "lists_read"}
CLEAN = """\
wake_word = "jarvis"
players = ["Zoë", "Bob"]
box = true
voice = "piper"
board = 8080
[body_party]
narrator = "lively"
target = 5
leave_out = ["thigh"]
heights = { "Zoë" = 160, Bob = 180 }
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "my.toml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "my.toml")

    return load


def test_every_value_arrives(load):
    settings = load(CLEAN)
    assert (settings.wake_word, settings.players) == ("jarvis", ("Zoë", "Bob"))
    assert (settings.box, settings.voice, settings.board) == (True, "piper", "8080")
    party = settings.games["body-party"]
    assert (party.narrator, party.target, party.leave_out) == ("lively", 5, ("thigh",))
    assert party.heights == {"Zoë": 160, "Bob": 180}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_the_same(load, encoding):
    assert load(CLEAN.replace("\n", "\r\n"), encoding) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("wake_word", "Wake-Word"),
        ("[body_party]", "[ Body-Party ]"),
        ("[body_party]", '["Body Party"]'),
        ('"jarvis"', '" Jarvis. "'),
        ('"jarvis"', "\u201cjarvis\u201d"),
        ('"jarvis"', "\u2018jarvis\u2019"),
        ('"piper"', '"PIPER "'),
        ('"lively"', '" Lively"'),
        ('"thigh"', '"Thigh "'),
        ("true", "True"),
        ("true", '"yes"'),
        ("= 5", '= " 5"'),
        ("= 5", "=\u00a05.0"),
        ("8080", '"8080"'),
        ("160", '"160"'),
        ("ë", "e\u0308"),
        ('["Zoë", "Bob"]', '" Zoë ,Bob,"'),
    ],
)
def test_a_file_as_people_type_it_is_the_same(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


def test_only_the_default_file_may_be_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    settings = load_settings(None)
    assert (settings.wake_word, settings.games.keys()) == ("referee", GAMES.keys())
    assert settings.state_dir == tmp_path / "state" / "voicecompanion"
    (tmp_path / "voicecompanion").mkdir()
    (tmp_path / "voicecompanion" / "settings.toml").write_text('players = "4"')
    assert load_settings(None).players == 4
    with pytest.raises(InputError, match=r"gone\.toml does not exist"):
        load_settings(tmp_path / "gone.toml")


def test_paths_start_at_the_settings_file(load, tmp_path):
    (tmp_path / "Model").mkdir()
    (tmp_path / "film.wav").touch()
    (tmp_path / "deck.txt").write_bytes("1. Knee / Hand\r\n\r\n2. Épaule, ear".encode("cp1252"))
    settings = load(
        'engine = "Vosk: Model"\nfilm_feed = "film.wav"\nstate_dir = "saved"\n'
        '[body_party]\ncards = "deck.txt"'
    )
    assert settings.engine == f"vosk:{tmp_path}/Model"
    assert (settings.film_feed, settings.state_dir) == (f"{tmp_path}/film.wav", tmp_path / "saved")
    assert settings.games["body-party"].cards == ("knee/hand", "shoulder/ear")
    assert load('state_dir = "~/saved"').state_dir == Path.home() / "saved"
    assert load('film_feed = "monitor"').film_feed == "monitor"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('wakeword = "x"', "'wakeword': there is no such setting. The nearest is wake_word."),
        ("[body_party]\ntraget = 4", "[body_party] 'traget': there is no such setting. The n"),
        ("[bodyparty]", "The nearest is body_party"),
        ("target = 4", "target: this setting belongs under [body_party]"),
        ("[body_party]\nvolume = 4", "belongs at the top, before the first [section]"),
        ("games = 1", "no such setting"),
        ("body_party = 1", "must be a section"),
        ("box = true\nBox = false", "box: it is given twice"),
        ("box = true\nbox = false", "line 2: can't read `box = false`: this setting is given tw"),
        ("\nwake_word = jarvis", "line 2: can't read `wake_word = jarvis`: text needs quotation"),
        ("```toml\nbox = true\n```", "line 1: can't read ````toml`"),
        ('wake_word = "R2D2"', "wake_word: it must be 1 to 3 words"),
        ('wake_word = ""', "wake_word: it must be 1 to 3 words"),
        ("volume = 11", "volume: it must be less than or equal to 10, not 11"),
        ('volume = "loud"', "volume: it must be a whole number, not 'loud'"),
        ("volume = true", "volume: it must be a number, not true"),
        ("lead_in_seconds = nan", "lead_in_seconds: it must be"),
        ('box = "perhaps"', "box: it must be true or false"),
        ("players = 0", "players: no game can be played by 0 people"),
        ("players = [1, 2]", "players: it must be a number, or names"),
        ('players = ["Ann", "ANN"]', "ANN"),
        ('engine = "wisper"', "engine: it must be auto, ear, whisper, whisper-base"),
        ('engine = "vosk:gone"', "there is no folder"),
        ('piper_voice = "hal"', "one of ljspeech, john, cori, not 'hal'"),
        ("board = 70000", "board: it must be a port"),
        ("microphone = 2", "microphone: it must be text in quotation marks"),
        ('[body_party]\nnarrator = "loud"', "narrator: it must be 'quiet', 'normal' or 'lively'"),
        ("[body_party]\nheights = { Ann = 0 }", "heights, 'Ann': it must be greater than 0"),
        ('[body_party]\nleave_out = ["thig"]', "the nearest is 'thigh'"),
        ('[body_party]\ncards = ["knee/ear", "knee"]', "cards, entry 2: 'knee' is no card"),
        ('[body_party]\ncards = "gone.txt"', "gone.txt does not exist"),
        ("[body_party]\ncards = []", "cards: it must have at least 1"),
        ("a = " + "[" * 11 + "]" * 11, "the most is 10 levels"),
        ("a = " + "[\n" * 100_000, "the most is 10 levels"),
        ("a" + ".a" * 4000 + " = 1", "the most is 10 levels"),
        ("volume = " + "9" * 5000, "far too long"),
        ('"\\u001b[2J" = 1', "no such setting"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_one_line_with_the_file_the_place_and_the_cause(load, tmp_path, text, cause):
    with pytest.raises(InputError) as caught:
        load(text)
    message = str(caught.value)
    assert message.startswith(str(tmp_path / "my.toml"))
    assert cause in message
    assert message.isprintable()


def test_a_list_is_the_same_inline_or_in_a_file(load, tmp_path):
    (tmp_path / "cards.txt").write_text("3\n7\n7 Bumping\n")
    (tmp_path / "asks.txt").write_text("1) Who  fell?\r\n2) Which café?", encoding="utf-16")
    form = "[body_count]\ncreative_kill_cards = {}\nquestions = {}"
    inline = load(form.format('[3, "7", "7 bumping"]', '[" Who fell?", "Which café?"]'))
    assert inline.games == load(form.format('"cards.txt"', '"asks.txt"')).games
    assert inline.games["body-count"].creative_kill_cards == ("3", "7", "7 bumping")
    assert inline.games["body-count"].questions == ("Who fell?", "Which café?")


def test_a_mistake_in_a_deck_names_that_file_and_its_line(load, tmp_path):
    (tmp_path / "deck.txt").write_text("# ours\nknee / ear\n\nknee\n")
    with pytest.raises(InputError, match=r"deck\.txt, line 4: 'knee' is no card"):
        load('[body_party]\ncards = "deck.txt"')


def test_flags_override_the_file_and_are_checked_like_it(load):
    settings = load(CLEAN).with_flags(players="6", voice=None, box=False)
    assert (settings.players, settings.voice, settings.box) == (6, "piper", False)
    assert settings.games["body-party"].target == 5
    with pytest.raises(InputError, match=r"^--board: it must be a port"):
        settings.with_flags(board="kitchen")


VALUES = st.recursive(
    st.sampled_from(["true", "-1", "0", "3", "1e400", "nan", "0x" + "f" * 4000, "2020-01-01"])
    | st.sampled_from(["", " ", "~", "~nobody-here/x", ".", "\\u0000", "x" * 5000]).map(
        '"{}"'.format
    ),
    lambda inner: inner.map("[{}]".format) | inner.map("{{ a = {} }}".format),
    max_leaves=3,
)
PLACES = sorted(TOP_KEYS) + [f"{s}.{key}" for s, o in SECTIONS.items() for key in o.model_fields]


@pytest.mark.slow
@trials(
    max_examples=1500,
    deadline=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
)
@given(place=st.sampled_from(PLACES), value=VALUES)
def test_any_value_in_any_place_is_taken_or_refused_cleanly(load, place, value):
    try:
        load(f"{place} = {value}")
    except InputError as error:
        assert "my.toml" in str(error)


def uncommented(text):
    return re.sub(r"(?m)^#(?=\w)", "", text)


def test_the_example_shows_every_setting_and_its_sample_files_load(load, tmp_path):
    shutil.copytree(CONFIG, tmp_path, dirs_exist_ok=True)
    text = uncommented((CONFIG / "settings.toml").read_text())
    written = tomllib.loads(text)
    assert written.keys() == TOP_KEYS | SECTIONS.keys()
    for section, options in SECTIONS.items():
        assert written[section].keys() == options.model_fields.keys()
    assert all(sample.name in text for sample in CONFIG.glob("*.txt"))
    assert load(text).games["body-party"].cards[0] == "hand/shoulder"


def test_the_example_s_defaults_are_the_real_ones(load):
    text = (CONFIG / "settings.toml").read_text()
    defaults = [part for part in text.split("\n\n") if not part.startswith("# Example")]
    assert load(uncommented("\n".join(defaults))) == Settings()


def test_the_manual_lists_every_setting():
    manual = (CONFIG.parent / "docs" / "settings.md").read_text()
    assert [place for place in PLACES if f"| `{place.split('.')[-1]}` |" not in manual] == []


@pytest.mark.parametrize(
    ("flag", "printed", "expected"),
    [
        ("engine", "whisper-base", {"engine": "whisper-base"}),
        ("engine", "ear", {"engine": "ear"}),
        ("engine", "vosk-en", {"engine": "vosk"}),
        ("voice", "piper-john", {"voice": "piper", "piper_voice": "john"}),
        ("piper_voice", "piper-cori", {"voice": "auto", "piper_voice": "cori"}),
    ],
)
def test_a_name_that_the_program_prints_may_be_typed(load, flag, printed, expected):
    for settings in (load(f'{flag} = "{printed}"'), Settings().with_flags(**{flag: printed})):
        assert settings.model_dump(include=set(expected)) == expected


def test_an_answer_belongs_to_one_of_the_questions(load):
    form = '[body_count]\nquestions = ["Who fell?", "Why?"]\nanswers = {{ "{}" = " The  cop" }}'
    assert load(form.format("Who  fell?")).games["body-count"].answers == {"Who fell?": "The cop"}
    with pytest.raises(InputError, match=r"'Who rose\?' is not one of the questions"):
        load(form.format("Who rose?"))


@pytest.mark.parametrize("key", ["board", "film_feed", "follow"])
@pytest.mark.parametrize("value", ['"off"', '"Off"', '"none"', "false"])
def test_what_is_off_by_default_may_be_set_off(load, key, value):
    assert getattr(load(f"{key} = {value}"), key) is None
    assert load("board = 8080").with_flags(board="off").board is None
