import pytest


@pytest.mark.parametrize(
    ("extra", "library"),
    [("pandas", "pandas"), ("polars", "polars"), ("jinja", "jinja2"), ("django", "django")],
)
def test_a_missing_library_names_the_extra(in_new_process, extra, library):
    program = f"""
import sys
sys.modules[{library!r}] = None
try:
    import momentpy.contrib.{extra}
except ImportError as error:
    print(error)
"""
    assert f'pip install ".[{extra}]"' in in_new_process(program)
