"""SIGKILL to a whole browser. Closing a page flushes its storage, and would prove nothing."""

import pytest

from support.crashes import ROLES, Party, Profile


@pytest.mark.parametrize("role", ROLES)
def test_a_killed_browser_loses_no_move_and_the_round_ends_verified(
    role, playwright, chromium, site, start_relays, tmp_path
):
    start_relays("mqtt")
    party = Party(role, Profile(playwright, tmp_path / "profile"), chromium, site)
    try:
        party.crash_and_finish_round(turns=9)
    finally:
        party.close()
