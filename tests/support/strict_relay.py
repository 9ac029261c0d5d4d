"""A small Nostr relay with the habits of public ones, for tests to run as a program.

Like nostr-rs-relay it never ends a subscription whose limit is 0, and like strfry it refuses an
ephemeral event that is over a minute old. It can also refuse all events, or limit their rate.
"""

import argparse
import asyncio
import json
import time

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

OLDEST = 60


class StrictRelay:
    def __init__(self, refusal, posts_a_minute):
        self._refusal, self._posts_a_minute = refusal, posts_a_minute
        self._subscriptions = {}
        self._posted = {}

    async def talk(self, socket):
        try:
            async for text in socket:
                kind, *rest = json.loads(text)
                await (self._subscribe if kind == "REQ" else self._post)(socket, *rest)
        except ConnectionClosed:
            pass
        finally:
            self._subscriptions.pop(socket, None)

    async def _subscribe(self, socket, name, wanted):
        self._subscriptions[socket] = name, wanted["#t"]
        if wanted.get("limit") != 0:
            await socket.send(json.dumps(["EOSE", name]))

    async def _post(self, socket, event):
        refusal = self._refuse(event)
        await socket.send(json.dumps(["OK", event["id"], not refusal, refusal]))
        for reader, (name, topics) in self._subscriptions.items():
            if not refusal and any(["t", topic] in event["tags"] for topic in topics):
                broadcast([reader], json.dumps(["EVENT", name, event]))

    def _refuse(self, event):
        now = time.time()
        if now - event["created_at"] > OLDEST:
            return "invalid: ephemeral event expired"
        recent = [at for at in self._posted.get(event["pubkey"], []) if now - at < 60]
        if self._posts_a_minute and len(recent) >= self._posts_a_minute:
            return "rate-limited: slow down"
        self._posted[event["pubkey"]] = [*recent, now]
        return self._refusal


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address")
    parser.add_argument("port", type=int)
    parser.add_argument("--refusal", default="")
    parser.add_argument("--posts-a-minute", type=int, default=0)
    options = parser.parse_args()
    relay = StrictRelay(options.refusal, options.posts_a_minute)
    async with serve(relay.talk, options.address, options.port) as server:
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
