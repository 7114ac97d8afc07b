"""Writing must come out of each real engine as the phonemes of what a person would say."""

import re
import subprocess
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from piper.phonemize_espeak import EspeakPhonemizer

from voicecompanion.voice.chunks import MOST_LENGTH, plain, sentences

READINGS = {
    "Who wins in Rocky II?": "Who wins in Rocky two?",
    "Rocky I, Rocky IV or Rocky V?": "Rocky one, Rocky four or Rocky five?",
    "Is Saw VI worse than III and IV?": "Is Saw six worse than three and four?",
    "Star Trek VI: The Undiscovered Country": "Star Trek six: The Undiscovered Country",
    "The Godfather Parts I and II": "The Godfather Parts one and two",
    "Episode IX, Friday the 13th Part VIII": "Episode nine, Friday the thirteenth Part eight",
    "A World War I pilot in WWII": "A World War one pilot in World War two",
    "King Kong II and The Lion King II": "King Kong two and The Lion King two",
    "Super Bowl XLVIII, Super Bowl XL": "Super Bowl forty-eight, Super Bowl forty",
    "who dies in rocky iv or jaws ii": "who dies in rocky four or jaws two",
    "Rocky \u2161": "Rocky two",
    "Who was Henry VIII's last wife?": "Who was Henry the eighth's last wife?",
    "Henry V and Louis XIV": "Henry the fifth and Louis the fourteenth",
    "Did Elizabeth I marry?": "Did Elizabeth the first marry?",
    "King Olaf V met Pope John Paul II.": "King Olaf the fifth met Pope John Paul the second.",
    "Red is vi. Is VI next?": "Red is Vi. Is Vi next?",
    "He pulls out the IV.": "He pulls out the eye vee.",
    "Who steals $500?": "Who steals five hundred dollars?",
    "$1, £1,000 or 20€?": "one dollar, one thousand pounds or twenty euros?",
    "£5.50 or $0.99": "five pounds and fifty pence or ninety-nine cents",
    "$1.5 million, US$2bn": "one point five million dollars, two billion dollars",
    "A $5 shake, for ¥100": "A five dollar shake, for one hundred yen",
    "$1984": "one thousand nine hundred and eighty-four dollars",
    "$5-$10": "five dollars to ten dollars",
    "Is Robert Downey Jr. in it?": "Is Robert Downey Junior in it?",
    "Bob Sr. Who is Bob Jr.'s aunt?": "Bob Senior. Who is Bob Junior's aunt?",
    "Is Dr. No on Mulholland Dr.?": "Is Doctor No on Mulholland Drive?",
    "St. Elmo is on Elm St. tonight.": "Saint Elmo is on Elm Street tonight.",
    "Mr. and Mrs. Smith vs. Ms. Marvel": "Mister and Missus Smith versus Miz Marvel",
    "Batman v Superman": "Batman versus Superman",
    "Lt. Dan, Sgt. Al and Col. Kurtz": "Lieutenant Dan, Sergeant Al and Colonel Kurtz",
    "Kill Bill: Vol. II, Pt. 2, No. 5": "Kill Bill: Volume two, Part two, Number five",
    "Warner Bros. made the #1 film.": "Warner Brothers made the number one film.",
    "In 1984 or 1905?": "In nineteen eighty-four or nineteen oh-five?",
    "Is it set in 2019?": "Is it set in twenty nineteen?",
    "2001: A Space Odyssey": "two thousand and one: A Space Odyssey",
    "The 1980s, the '90s, the 70's": "The nineteen eighties, the nineties, the seventies",
    "1939-1945": "nineteen thirty-nine to nineteen forty-five",
    "At 9:00, 9:05 or 10:00 pm?": "At nine o'clock, nine oh five or ten pm?",
    "88 mph, 1 ft, a 9mm gun": "eighty-eight miles an hour, one foot, a nine millimetre gun",
    "9½ Weeks, M*A*S*H and 007": "nine and a half Weeks, Mash and double oh seven",
}
AS_WRITTEN = (
    "I think I know what I did. Shall I? Ann and I",
    "Tell Mary I won. It's the part I like.",
    "In Rocky I saw a dog. No. I won't.",
    "I, Robot. I'm Henry, I'll start.",
    "Malcolm X, Jason X and the X-Men",
    "V for Vendetta",
    "Ann V holds three, and John X holds two.",
    "Vi holds three. Red is Di. Liv, Li and Xi win.",
    "Well done, Mary Vi. Henry Li wins.",
    "Your question, Col. Max is next. Over to Gen. Who is it?",
    "JR, MS and J.J. play a DC MIX CD.",
    "E.T. and R2-D2",
    "1,984 people and 1234 kills",
    "Go to 192.168.1.20:8080 on 2024-01-05.",
    "The 1st, the 3rd and the 21st",
)


@cache
def piper_s_own():
    return EspeakPhonemizer()


def by_piper(text):
    return "|".join(map("".join, piper_s_own().phonemize("en", text)))


def by_espeak(text):
    command = ["espeak-ng", "-q", "--ipa", "-v", "gmw/en-us", "--stdin"]
    printed = subprocess.check_output(command, input=text, text=True)
    return "|".join(printed.strip().splitlines())


def sounds(phonemes):
    """The phonemes and the pauses, without stress or the gaps between words."""
    return re.sub("[\u02c8\u02cc\u02b2 .,:?]", "", phonemes)


@pytest.mark.parametrize("engine", [by_piper, by_espeak])
@pytest.mark.parametrize(("written", "said"), READINGS.items())
def test_it_is_spoken_as_a_person_reads_it(engine, written, said):
    ours = sounds("|".join(map(engine, sentences(written))))
    assert ours == sounds(engine(said)) != sounds(engine(written))


@pytest.mark.parametrize("text", AS_WRITTEN)
def test_names_the_pronoun_and_plain_numbers_are_left_alone(text):
    assert " ".join(sentences(text)) == text


@pytest.mark.parametrize("engine", [by_piper, by_espeak])
def test_the_engines_never_say_roman(engine):
    numerals = "II III IV VI VII IX XI XV XX XXI XXX XL XLV LV LX LXI ii iv vi ix xi xx Vi Di Xi Iv"
    text = " ".join(f"{opening} {n}." for n in numerals.split() for opening in ("an", "Heat"))
    roman = sounds(engine("roman"))
    assert roman in sounds(engine(text))
    assert roman not in sounds(engine(" ".join(sentences(text))))


PARTS = (*"$£.,:-/' #*½٣IVX09sm", "1984", "9" * 400, "Dr", "St", "Jr", "Henry ", "Part ", "ft")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join))
def test_any_jumble_is_read_as_short_plain_pieces(text):
    for piece in sentences(text):
        assert plain(piece) == piece.strip()
        assert len(piece) <= MOST_LENGTH + 1
