"""Pickles of the first format name `Standard` here."""

from ._notation.patterns import Standard

__all__ = ["Standard"]
