"""Every collection that a backup carries."""

from typing import Any, Final

from bigtwo.storage.collection import Collection
from bigtwo.storage.deals import DEALS
from bigtwo.storage.evenings import EVENINGS
from bigtwo.storage.grades import GRADES
from bigtwo.storage.hints import HINTS
from bigtwo.storage.puzzles import PUZZLES

COLLECTIONS: Final[tuple[Collection[Any], ...]] = (DEALS, EVENINGS, GRADES, HINTS, PUZZLES)
