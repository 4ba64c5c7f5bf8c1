"""Which rows and columns of a table `convert` takes for dates."""

import pytest

from .test_convert import convert as convert
from .test_convert import in_iso

DATE = "25/04/2026"
WORDS = [f"word {n}" for n in range(60)]


@pytest.mark.parametrize(
    ("cells", "is_converted", "doubt"),
    [
        ([DATE, "03/04/2026", *WORDS[:2]], True, None),
        ([DATE, "03/04/2026", *WORDS[:3]], False, "most of its cells are no date"),
        ([DATE, *["N/A"] * 30], True, None),
        ([DATE, f"Seen: {DATE}", "Seen: 03/04/2026"], False, "words beside the date"),
        (["1.2.10", "12.10.11", "1.3.12"], False, "version numbers"),
    ],
)
def test_a_column_that_nobody_named(convert, cells, is_converted, doubt):
    text = "id,day\n" + "".join(f"{n},{cell}\n" for n, cell in enumerate(cells))
    _, output, errors = convert(text)
    assert output == (in_iso(text) if is_converted else text)
    assert doubt is None or doubt in errors


@pytest.mark.parametrize(
    ("column", "outcome"),
    [
        ("b", "b"),
        ("B", "B"),
        ("'  Ｃ  D '", "c d"),
        ("1", "b"),
        ("3", "c d"),
        ("4", None),
        ("0", None),
    ],
)
def test_a_column_by_name_or_number(convert, column, outcome):
    header = ["b", "B", "c d"]
    status, output, errors = convert(f"b,B,c d\n{DATE},{DATE},{DATE}\n", f"-c {column}")
    cells = [in_iso(DATE) if name == outcome else DATE for name in header]
    assert (status, output) == (0 if outcome else 2, f"b,B,c d\n{','.join(cells)}\n")
    assert outcome or 'the columns are "b", "B", "c d"' in errors


@pytest.mark.parametrize(
    "above",
    ["", "id,day,n\n", "Report\nid,day,n\n", "a,b,c\n\nid,day,n\n", f"From,{DATE}\nid,day,n\n"],
)
def test_what_is_above_the_data_stays_and_counts_as_rows(convert, above):
    data = f"1,{DATE},2\n2,31/04/2026,3\n3,03/04/2026,4\n"
    status, output, errors = convert(above + data)
    assert (status, output) == (1, above + in_iso(data))
    assert f"row {len(above.splitlines()) + 2}" in errors
    assert ('column "day"' if above else "column 2") in errors
