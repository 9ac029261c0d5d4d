"""A match: its log, the fair deal, the host, the clients and the audit. No I/O.

docs/protocol.md explains it. Start with `entries` and `round_log`, then `host` and `client`.
"""
