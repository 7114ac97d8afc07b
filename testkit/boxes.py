"""A mock of Home Assistant, with television boxes that behave as their integrations' code reads."""

from contextlib import contextmanager

from aiohttp import web

from testkit.players import served

TOKEN = "a.long-lived.token"
ENTITY = "media_player.tv"
PAUSE, SEEK, SET_VOLUME, VOLUME_STEP, PLAY = 1, 2, 4, 1024, 16384
PLACE = {"media_position": 60, "media_duration": 5400}
WHOLE = PLACE | {"supported_features": PLAY | PAUSE | SEEK | SET_VOLUME}
KEYS = {"supported_features": PLAY | PAUSE | VOLUME_STEP}
BOXES = {
    "cast": ("playing", WHOLE | {"volume_level": 0.4}),
    "plex": ("playing", WHOLE | {"volume_level": 1}),
    "jellyfin": ("playing", WHOLE | {"volume_level": 0.4}),
    "apple_tv": ("playing", WHOLE),
    "roku": ("playing", PLACE | KEYS),
    "androidtv_remote": ("on", KEYS | {"assumed_state": True, "volume_level": 0.4}),
}


def integration(entity, name):
    """The WebSocket's answer to which integration an entity is of."""

    async def answer(request):
        await (line := web.WebSocketResponse()).prepare(request)
        await line.send_json({"type": "auth_required"})
        assert await line.receive_json() == {"type": "auth", "access_token": TOKEN}
        await line.send_json({"type": "auth_ok"})
        assert await line.receive_json() == {"id": 1, "type": "entity/source"}
        await line.send_json({"id": 1, "success": True, "result": {entity: {"domain": name}}})
        await line.receive()
        return line

    return answer


class Box:
    def __init__(self, name):
        self.state, self.attributes = BOXES[name][0], dict(BOXES[name][1])
        self.calls = []
        self.volume_for = lambda asked: asked

    async def tell(self, request):
        return web.json_response({"state": self.state, "attributes": self.attributes})

    async def obey(self, request):
        service, data = request.match_info["service"], await request.json()
        self.calls.append((service, data.get("volume_level")))
        if service == "volume_set":
            self.attributes["volume_level"] = self.volume_for(data["volume_level"])
        elif self.state != "on":
            self.state = {"media_play": "playing", "media_pause": "paused"}[service]
        return web.json_response([])


@contextmanager
def home_assistant(name):
    box = Box(name)
    routes = [
        web.get("/api/websocket", integration(ENTITY, name)),
        web.get(f"/api/states/{ENTITY}", box.tell),
        web.post("/api/services/media_player/{service}", box.obey),
    ]
    with served(routes) as (port, _):
        box.follow = f"homeassistant:127.0.0.1:{port}#{ENTITY}"
        yield box
