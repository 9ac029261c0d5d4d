import pytest

from support.network import Network, Party


@pytest.fixture(params=range(2))
def party(request):
    """The host in seat 0 and one guest in seat 2, in the lobby. Machines fill seats 1 and 3."""
    return Party(network=Network(request.param))
