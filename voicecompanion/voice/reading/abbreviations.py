"""Abbreviations written out. One's full stop stays only where it also ends a sentence."""

import re

from voicecompanion.voice.reading.neighbours import after, before, is_name

_TITLES = {
    "Mr": "Mister",
    "Mrs": "Missus",
    "Ms": "Miz",
    "Dr": "Doctor",
    "St": "Saint",
    "Mt": "Mount",
    "Ft": "Fort",
    "Prof": "Professor",
    "Lt": "Lieutenant",
    "Sgt": "Sergeant",
    "Cpl": "Corporal",
    "Pvt": "Private",
    "Capt": "Captain",
    "Cpt": "Captain",
    "Cmdr": "Commander",
    "Insp": "Inspector",
    "Supt": "Superintendent",
}
# Each of these may be a word or somebody's name, so it needs its stop, and a name after it.
_DOUBTFUL_TITLES = {
    "Adm": "Admiral",
    "Col": "Colonel",
    "Det": "Detective",
    "Fr": "Father",
    "Gen": "General",
    "Gov": "Governor",
    "Maj": "Major",
    "Pres": "President",
    "Rev": "Reverend",
    "Sen": "Senator",
}
_STREETS = {"St": "Street", "Dr": "Drive", "Ave": "Avenue", "Rd": "Road", "Blvd": "Boulevard"}
_ENDINGS = {
    "Jr": "Junior",
    "Jnr": "Junior",
    "Sr": "Senior",
    "Snr": "Senior",
    "Bros": "Brothers",
    "Dept": "Department",
}
_BEFORE_A_NUMBER = {
    "No": "Number",
    "Vol": "Volume",
    "Pt": "Part",
    "Ch": "Chapter",
    "Ep": "Episode",
    "Apt": "Apartment",
    "Approx": "Approximately",
    "Jan": "January",
    "Feb": "February",
    "Mar": "March",
    "Apr": "April",
    "Aug": "August",
    "Sep": "September",
    "Sept": "September",
    "Oct": "October",
    "Nov": "November",
    "Dec": "December",
}
_DRS = ("No", "Who")
_CANDIDATE = re.compile(r"(?<![\w'\u2019])([A-Za-z]{1,6})\b(\.?)")
_SENTENCE_ENDS = re.compile(r"""["')\u2019\u201d]*(?:$| \W?[A-Z])""")
_NUMBER = re.compile(r"\d.*|[IVX]+")


def read_abbreviations(text: str) -> str:
    text = re.sub(r"\bWW ?(I{1,3}|[123])\b", r"World War \1", text)
    return _CANDIDATE.sub(_written_out, text)


def _written_out(match: re.Match[str]) -> str:
    written, stop, following = match[1], match[2], after(match)
    if written.isupper() and not stop and written not in ("MR", "MRS", "VS"):
        return match[0]  # initials, such as JR and MS
    word = written.capitalize()
    is_between = before(match) and following
    if is_between and (word == "Vs" or (written == "v" and is_name(before(match)))):
        return "versus"
    if word in _BEFORE_A_NUMBER and _is_before_a_number(word, stop, following):
        return _BEFORE_A_NUMBER[word]
    ending = stop if _SENTENCE_ENDS.match(match.string, match.end()) else ""
    if word in _ENDINGS:
        return _ENDINGS[word] + ending
    if word in _STREETS and _is_a_street(word, before(match), following):
        return _STREETS[word] + ending
    if word in _TITLES and (written[0].isupper() or word in ("Mr", "Mrs", "Dr")):
        return _TITLES[word] + ("" if following else stop)
    is_addressed = before(match).endswith(",") and word in ("Col", "Gen")
    if written in _DOUBTFUL_TITLES and stop and is_name(following) and not is_addressed:
        return _DOUBTFUL_TITLES[word]
    return match[0]


def _is_before_a_number(word: str, stop: str, following: str) -> bool:
    if word in ("Vol", "Pt", "Ep"):
        return bool(_NUMBER.fullmatch(following))
    return bool(stop) and following[:1].isdigit()  # "No. I won't" is no number


def _is_a_street(word: str, previous: str, following: str) -> bool:
    opens_a_name = word in _TITLES and (is_name(following) or (word == "Dr" and following in _DRS))
    return (is_name(previous) or bool(re.fullmatch(r"\d+\w\w", previous))) and not opens_a_name
