"""momentpy beside its peers. Run `tox -e bench`."""
