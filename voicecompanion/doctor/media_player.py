"""Whether the media player can be followed. It is only read, never played or turned down."""

import asyncio

from voicecompanion.doctor.findings import Finding, note, ok, problem
from voicecompanion.media import address as addresses
from voicecompanion.media import volume
from voicecompanion.media.history import describe
from voicecompanion.media.player import Playback, Player, PlayerError, connect
from voicecompanion.media.remedies import trouble_from

SUBJECT = "Player"
_FACTS = {"slow": "{} does not answer in time.", "password": "{} refuses the password."}
_LACKS = {
    "place": "It does not tell its place, so the referee keeps its own clock, and won't see a "
    "pause, a seek or the end.",
    "pause": "It can't be paused or played, for the intermission.",
    "seek": "It can't seek, for a duel or a replay.",
}


def check_player(follow: str, secret: str | None) -> Finding:
    address = addresses.parse(follow)

    async def read() -> tuple[Playback, list[str]]:
        async with connect(address, secret) as player:
            playback = await player.read()
            return playback, await _limits(player, playback) if playback.loaded else []

    try:
        playback, limits = asyncio.run(read())
    except Exception as error:
        trouble = trouble_from(error, address)
        fact = _FACTS.get(trouble.kind, "{} can't be followed.").format(address.name)
        return problem(SUBJECT, fact, trouble.remedy)
    if not playback.loaded:
        remedy = "Play the film in it. If one is playing, the referee can't see it."
        return note(SUBJECT, f"{address.name} answers, but has no film.", remedy)
    status = describe(playback)
    fact = f"{address.name} has {status.title!r}, {status.state} at {status.position:.0f} s."
    if status.state == "unknown":
        fact = f"{address.name} answers."
    if limits:
        return note(SUBJECT, "\n".join([fact, *limits]), "Keep its remote control to hand.")
    return ok(SUBJECT, fact)


async def _limits(player: Player, playback: Playback) -> list[str]:
    lacks = ["place"] if playback.state == "unknown" else []
    limits = [_LACKS[ability] for ability in (*lacks, *await player.lacks())]
    try:
        await volume.planned(player)
    except PlayerError as error:
        if error.kind != "refused":
            raise
        limits.append(error.remedy or "The film can't be turned down.")
    return limits
