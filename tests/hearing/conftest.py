import pytest

from testkit.material import Material
from voicecompanion.downloads import Store
from voicecompanion.hearing.recognisers.choice import open_engine


@pytest.fixture(scope="session")
def ear():
    return open_engine("ear", Store())


@pytest.fixture(scope="session")
def both():
    return open_engine("auto", Store())


@pytest.fixture(params=["ear", "both"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def material(shared_audio):
    return Material(shared_audio, "report")
