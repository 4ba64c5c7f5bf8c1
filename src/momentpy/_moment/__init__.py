"""The Moment value, and the functions that make one."""

from .api import moment, unix, utc
from .value import Moment, _unpickle  # Pickles of formats 1 and 2 name `_unpickle` here.

__all__ = ["Moment", "_unpickle", "moment", "unix", "utc"]
