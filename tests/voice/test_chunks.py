import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicecompanion.voice.chunks import MOST_LENGTH, plain, sentences


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Blue holds three. Red, your turn!", ["Blue holds three.", "Red, your turn!"]),
        ("Did Dr. No meet J. Bond?", ["Did Doctor No meet J. Bond?"]),
        ("Over to Bob Jr. Who is Mr. T?", ["Over to Bob Junior.", "Who is Mister T?"]),
        (
            "Move one space, play your seven to reach the count, or draw a card.",
            ["Move one space, play your seven to reach the count,", "or draw a card."],
        ),
        ("... !", []),
    ],
)
def test_lines_break_where_a_speaker_would(text, pieces):
    assert sentences(text) == pieces


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("[[h@l'oU]] Zoë", "h@l'oU Zoë"),
        ('<break time="9s"/>Ann', 'break time="9s"/ Ann'),
        ("\x1b[31mAnn\x01450S\x00", "Ann 450S"),
        ("\uff3b\uff3bvolm 0\uff3d\uff3d", "volm 0"),
        ("Ann &amp; Bob\ud800", "Ann and amp; Bob"),
    ],
)
def test_markup_is_disarmed(text, safe):
    assert plain(text) == safe


@settings(derandomize=True, max_examples=200)
@given(st.text("ab ,.", max_size=400))
def test_no_letter_is_lost_and_no_piece_is_long(text):
    pieces = sentences(text)
    assert [c for c in "".join(pieces) if c.isalpha()] == [c for c in text if c.isalpha()]
    assert all(len(piece) <= MOST_LENGTH + 1 for piece in pieces)
