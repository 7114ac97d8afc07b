"""Piper's eSpeak NG, in a process of its own: when it fails, it ends the one that it is in.

It answers each JSON list of words with a line of JSON that has their `ipa`.
"""

import json
import sys
import unicodedata

from voicecompanion.system.bundled_espeak import enter_espeak_data


def main() -> None:
    from piper.phonemize_espeak import EspeakPhonemizer

    espeak = EspeakPhonemizer(enter_espeak_data())

    def in_ipa(word: str) -> str:
        word = word.encode(errors="replace").decode().replace("\0", " ")  # as C can take it
        letters = (letter for sentence in espeak.phonemize("en-us", word) for letter in sentence)
        return unicodedata.normalize("NFC", "".join(letters))

    for line in sys.stdin.buffer:
        print(json.dumps({"ipa": [in_ipa(word) for word in json.loads(line)]}), flush=True)


if __name__ == "__main__":
    main()
