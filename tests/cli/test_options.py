"""Each command's options, output and exit status, as docs/command-line.md states them."""

import io
import shlex

import pytest

from momentpy._cli.program import main


@pytest.fixture
def run(monkeypatch, capfd):
    def run(arguments, piped=""):
        data = piped if isinstance(piped, bytes) else piped.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main(shlex.split(arguments))
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "piped", "output"),
    [
        ("interpret 'today at 3' --hours 0-12 --now 2026-06-17", "", "2026-06-17T03:00:00\thour"),
        ("interpret 'today at 3' --hours 12-24 --now 2026-06-17", "", "2026-06-17T15:00:00\thour"),
        (
            "parse -p DD.MM.YY --first-year 1939",
            "01.01.38\n01.01.39",
            "2038-01-01T00:00:00\n1939-01-01T00:00:00",
        ),
        ("parse", "04-02-2023\n\n19-11-2022", "2023-02-04T00:00:00\n\n2022-11-19T00:00:00"),
        (
            "parse -p MM/DD/YYYY -p DD/MM/YYYY",
            "25/03/2026\n01/02/2026",
            "2026-03-25T00:00:00\n2026-02-01T00:00:00",
        ),
        ("parse", "2026-03-05".ljust(1024), "2026-03-05T00:00:00"),
        ("format 2026-03-05T14:30Z --tz -05:00 -p LT", "", "9:30 AM"),
        ("infer", "03/04/2026\n\n25/04/2026", "DD/MM/YYYY"),
        ("infer --skip-bad", "day\n03/04/2026\n25/04/2026", "DD/MM/YYYY"),
        (
            "locales DE_AT --source bundled",
            "",
            "de-at        bundled  Donnerstag, 5. März 2026 14:30",
        ),
        (
            "interpret 'since Monday' --periods --now 2026-06-17",
            "",
            "2026-06-15T00:00:00\t..\tday",
        ),
        ("interpret Monday --prefer future --now 2026-06-17", "", "2026-06-22T00:00:00\tday"),
        ("interpret 3/4/2026 --order DMY --languages ja", "", "2026-04-03T00:00:00\tday"),
        ("find --periods", "in 2027", "2027-01-01T00:00:00\t2028-01-01T00:00:00\tyear\t1\t2027"),
        ("convert - -c 1 -p DD.MM.YYYY", "05.03.2026\n\n06.03.2026", "2026-03-05\n\n2026-03-06"),
        ("convert - -c 2", "7,25/04/2026\n8,03/04/2026", "7,2026-04-25\n8,2026-04-03"),
        ("convert - -c a -p 'DD.MM.YYYY H'", "a,b\n05.03.2026 0,1", "a,b\n2026-03-05T00:00:00,1"),
        ("convert - -c a -p DD.MM.YYYY", "a,b\n05.03.2026,1", "a,b\n2026-03-05,1"),
    ],
)
def test_what_goes_well(run, arguments, piped, output):
    assert run(arguments, piped + "\n")[:2] == (0, output + "\n")


def test_a_clean_column_has_nothing_to_report(run):
    assert run("parse", "04-02-2023\n19-11-2022\n")[2] == run("parse", "\n")[2] == ""


@pytest.mark.parametrize(
    ("arguments", "piped", "status", "message"),
    [
        ("interpret today --hours 8-25", "", 2, "from 0 to 24"),
        ("interpret today --hours 8-8", "", 2, "two different hours"),
        ("interpret today --hours noon", "", 2, "as in 8-20"),
        ("parse -p YY --first-year x", "", 2, "a whole year"),
        ("format now --notation style -p long,long,long", "", 2, "over two lengths"),
        ("convert - --encoding nope", "", 2, "no encoding"),
        ("convert - --to-locale fr", "", 2, "needs a pattern"),
        ("convert - -o no/such/folder.csv", "a\n2026-03-05\n", 2, "no folder"),
        ("convert - -c paid", "7,25/04/2026\n8,03/04/2026\n", 2, "give -c a number"),
        ("convert - -c 2", "7,25/04/2026\n8,31/04/2026\n9,26/04/2026\n", 1, "row 2"),
        ("convert -", "a\n25/04/2026\n04/25/2026\n03/04/2026\n", 1, "row 4"),
        ("locales qq", "", 1, "no locale matches"),
        ("parse", "2026-03-05".ljust(1025), 1, "1,024"),
        ("parse", b"5. M\xe4rz 2026\n", 1, "not UTF-8"),
        ("parse", "2026-03-05\nnever\n", 1, "line 2"),
        ("parse", "03/04/2026\n", 1, "ambiguous"),
        ("parse -p MM/DD/YYYY -p DD/MM/YYYY", "01/02/2026\n25/03/2026\n", 1, "DD/MM/YYYY"),
        ("infer", "25/04/2026\n\n04/25/2026\n", 1, "3"),
    ],
)
def test_what_is_reported(run, arguments, piped, status, message):
    found, _, errors = run(arguments, piped)
    assert (found, message in errors) == (status, True), errors


def test_explain_names_the_preferences_of_a_tag(run):
    assert len(run("explain fa")[1].splitlines()) == 1
    assert run("explain fa-u-ca-persian")[1].splitlines()[1] == (
        "  as fa-u-ca-persian: calendar persian, digits arabext, hour cycle h23, "
        "weeks from Saturday"
    )


@pytest.mark.parametrize("command", ["parse", "format"])
def test_strict_mode_takes_only_standard_forms(run, command):
    assert run(f"{command} --mode strict", "2026-03-05\n")[0] == 0
    assert run(f"{command} --mode strict", "5 March 2026\n")[0] == 1


@pytest.mark.parametrize(("count", "ending"), [(40, '"c39"'), (41, '"c39", …')])
def test_only_so_many_columns_are_listed(run, count, ending):
    table = ",".join(f"c{n}" for n in range(count)) + "\n2026-03-05" + ",1" * (count - 1)
    assert run("convert - -c nope", table)[2].strip().endswith(ending)


@pytest.mark.parametrize(("notes", "are_notes"), [(3, True), (4, False)])
def test_a_few_dated_notes_may_stand_above_the_header(run, notes, are_notes):
    table = "from,25/03/2026\n" * notes + "\nid,paid\n7,25/04/2026\n8,26/04/2026\n"
    assert run("convert -", table)[1].startswith("from,25/03/2026") == are_notes


@pytest.mark.parametrize("command", ["parse", "interpret", "repeat"])
def test_text_that_is_not_read_ends_with_status_1(run, command):
    status, _, errors = run(f"{command} 'purple cows'")
    assert status == 1
    assert "purple cows" in errors
