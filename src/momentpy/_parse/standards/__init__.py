"""The forms that machines write, which are the same in every locale."""

from .forms import is_stamp
from .reader import Found, StandardForms, StandardReader, iso_reader

__all__ = ["Found", "StandardForms", "StandardReader", "is_stamp", "iso_reader"]
