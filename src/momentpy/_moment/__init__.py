"""The Moment value, and the functions that make one."""

from .api import moment, unix, utc
from .value import Moment, _unpickle

__all__ = ["Moment", "_unpickle", "moment", "unix", "utc"]
