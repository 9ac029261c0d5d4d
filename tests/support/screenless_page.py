"""Runs inside a page: endpoints on the real transport, which play with no screen."""

import asyncio
import os

from bigtwo.game.terms import Mode
from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.invitations import Invitation
from bigtwo.rules import CLASSIC
from bigtwo.session.guest_session import GuestSession
from bigtwo.session.host_session import HostSession
from bigtwo.web.net import connect

browser = globals()["browser"]  # The page runs this beside main.py.
ends = []


async def until(condition):
    async with asyncio.timeout(60):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


async def host(serverless=False, stun=False):
    """Returns the group's link."""
    session = HostSession.start(browser, Mode.FRIEND, CLASSIC, "easy", lambda: None)
    session.pace = 0
    ends.append(HostEndpoint(session, await connect(), lambda: None, serverless))
    ends[0].choose_way(serverless, stun)
    return (await until(ends[0].invitation)).fragment()


async def join(link):
    session = GuestSession.start(browser, os.urandom(4).hex(), lambda: None)
    ends.append(GuestEndpoint(session, await connect(), Invitation.parse(link), lambda: None))
    ends[-1].join("Mei")


def play(turns=999):
    """From now on, take this page's turns until the round has had so many."""

    def take_turn(session):
        view = None if session.match_view.round_over else session.match_view.view
        if view and view.position.turn == view.seat and len(view.position.history) < turns:
            session.play(view.legal_plays()[0].cards)

    for session in (end.session for end in ends):
        session.on_change = lambda session=session: browser.after(0, lambda: take_turn(session))
        session.on_change()


def turns_so_far():
    position = ends[0].session.match_view.position
    return len(position.history) if position else 0


async def results():
    await until(lambda: all(end.session.match_view.verdict for end in ends))
    return [[end.session.match_view.verdict, end.session.match_view.log_code] for end in ends]


def close():
    while ends:
        ends.pop().close()
