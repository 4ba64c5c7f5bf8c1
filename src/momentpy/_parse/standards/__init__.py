"""The forms that machines write, which are the same in every locale."""

from .forms import is_stamp
from .iso import iso_reader
from .reader import FormMatch, StandardForms, StandardReader

__all__ = ["FormMatch", "StandardForms", "StandardReader", "is_stamp", "iso_reader"]
