from voicecompanion.doctor.checks import examine
from voicecompanion.settings.model import load_settings


def test_the_doctor_tells_what_each_file_gave(tmp_path):
    (tmp_path / "deck.csv").write_text("Bumping,Value\nyes,7\nno,3")
    (config := tmp_path / "my.toml").write_text(
        'state_dir = "state"\n[body_count]\ncreative_kill_cards = "deck.csv"'
    )
    found = next(f for f in examine(load_settings(config), print) if f.subject == "Your file")
    assert found.fact.endswith('deck.csv gave 2 cards. The first is "7 bumping".')
