"""momentpy beside its peers. Run `tox -e bench`.

To add a job, put a function under `@job` in the module for its subject. See `harness`.
"""
