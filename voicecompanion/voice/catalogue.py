"""The Piper voices on offer."""

from importlib.util import find_spec

from voicecompanion.downloads import File, Model

_REVISION = "b4e358ffcb232591bf73a540e70f7de528e4174a"


def _voice(full: str, about: str, weights: tuple[int, str], config: tuple[int, str]) -> Model:
    path = f"en/{full.replace('-', '/')}/{full}.onnx"
    files = tuple(
        File("rhasspy/piper-voices", _REVISION, name, *facts)
        for name, facts in ((path, weights), (f"{path}.json", config))
    )
    return Model(f"piper-{full.split('-')[1]}", about, "licence on its model card", files)


PIPER_VOICES = {
    "ljspeech": _voice(
        "en_US-ljspeech-medium",
        "Synthetic voice: American, female",
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        (4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    "john": _voice(
        "en_US-john-medium",
        "Synthetic voice: American, male",
        (63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        (4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    "cori": _voice(
        "en_GB-cori-high",
        "Synthetic voice: British, female; much more work for the processor",
        (114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        (4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
}
VOICES = ("auto", "piper", "pyttsx3", *(model.name for model in PIPER_VOICES.values()))


def piper_is_installed() -> bool:
    return find_spec("piper") is not None
