"""Expert's look at a finished round, in steps short enough that no tap waits."""

from bigtwo.ai import review
from bigtwo.rules.replay import Round
from bigtwo.ui.device import Device


async def graded(
    device: Device, finished: Round, seat: int
) -> tuple[list[review.Decision], review.Summary]:
    decisions = []
    for decision in review.decisions(finished, seat):
        decisions.append(decision)
        await device.breathe()
    return decisions, review.summary(finished, seat, decisions)
