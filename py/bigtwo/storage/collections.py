"""Every collection that a backup carries."""

from typing import Any, Final

from bigtwo.storage.collection import Collection
from bigtwo.storage.deals import DEALS

COLLECTIONS: Final[tuple[Collection[Any], ...]] = (DEALS,)
