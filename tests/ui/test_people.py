from bigtwo.net.codes import Invitation
from support.network import Network
from support.screens import Person
from support.wandering import Tab


def test_choosing_no_server_during_a_match_leaves_the_relays():
    network = Network()
    host = Person("#friend", Tab(network))
    host.idle(500)
    host.tap("start")
    assert any(socket.alive for socket in network.sockets)
    for action in ("menu", "settings", "serverless", "close-sheet", "players"):
        host.tap(action)
    host.idle(500)
    assert not any(socket.alive for socket in network.sockets)
    assert Invitation.parse(host.find(data_invite=None)[0]["data-invite"]).offer
