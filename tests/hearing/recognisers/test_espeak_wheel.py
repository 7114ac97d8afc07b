"""The eSpeak NG in Piper's wheel, which pronounces for the ear on Windows and macOS."""

import pytest

from tests.scenes import Scene
from voicecompanion.errors import CompanionError
from voicecompanion.hearing.recognisers.ear.espeak import program, wheel
from voicecompanion.hearing.recognisers.ear.phones import PHONES, to_phones


@pytest.mark.skipif(not program.is_installed(), reason="it is compared with the system's eSpeak NG")
@pytest.mark.parametrize("game", ["body-party", "body-count"])
def test_it_has_the_phones_that_the_ear_was_trained_with(game):
    grammar = Scene(game, ["Zoë", "Siobhan", "Joaquín", "Ann"]).referee.grammar()
    words = sorted({word.lower() for word in grammar.vocabulary})
    assert len(words) > 2 * wheel.WORDS_AT_ONCE
    bundled, system = (map(to_phones, each.in_ipa(words)) for each in (wheel, program))
    assert dict(zip(words, bundled, strict=True)) == dict(zip(words, system, strict=True))


def test_odd_words_keep_the_rest_in_step():
    odd = ["", "--help", "[[h@loU]]", "<break/>", "안녕", "a\0b", "\ud800", "one. two", "x" * 60]
    *_, last = said = wheel.in_ipa([*odd, "fourteen"])
    assert len(said) == len(odd) + 1
    assert "".join(PHONES[phone] for phone in to_phones(last)) == "fɔɹtin"


def test_a_crash_is_told_of_and_the_next_word_starts_it_again():
    before = wheel.in_ipa(["knee"])
    wheel._helper.kill()
    with pytest.raises(CompanionError, match=r"it stopped\. Run: uv tool"):
        while True:  # on Windows it dies a moment after its launcher
            wheel.in_ipa(["knee"])
    assert wheel.in_ipa(["knee"]) == before
