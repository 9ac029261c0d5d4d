"""Long work, done without making a tap wait."""

from bigtwo.ai.review import Steps
from bigtwo.ui.device import Device


async def in_steps[Result](device: Device, steps: Steps[Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        await device.breathe()
