"""The command line, run as users run it."""

import io
import os
import shlex
import subprocess
import sys
import warnings
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import pytest

import momentpy as mp
from momentpy._cli.program import _COMMANDS, main

from ..questions import ROOT

COMMAND = [sys.executable, "-m", "momentpy"]


def run(arguments, piped=b"", cwd="."):
    # ASCII streams show that the command needs no help with encodings.
    streams = {
        name: io.TextIOWrapper(io.BytesIO(data), "ascii", write_through=True)
        for name, data in (("stdin", piped), ("stdout", b""), ("stderr", b""))
    }
    with patch.multiple(sys, **streams), chdir(cwd), warnings.catch_warnings(action="default"):
        try:
            status = main(shlex.split(arguments))
        except SystemExit as stop:
            status = stop.code
    return status, *(streams[name].buffer.getvalue().decode() for name in ("stdout", "stderr"))


def test_the_installed_script():
    script = Path(sys.executable).with_name("momentpy")
    command = [script, *"format 2026-03-05T14:30 -p LLLL -l de".split()]
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output(command, env=environment)
    assert output.decode() == "Donnerstag, 5. März 2026 14:30\n"


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("format 2026-03-05 2026-04-01 -p MMMM -l fr -l ja", "mars\n3月\navril\n4月\n"),
        ("format 2026-03-05T14:30Z --tz Asia/Tokyo", "2026-03-05T23:30:00+09:00\n"),
        ("format 'Thu, 05 Mar 2026 14:30 GMT' -p LT", "2:30 PM\n"),
        ("parse '5 марта 2026 г.' -l ru", "2026-03-05T00:00:00\n"),
        ("parse 25/3/26 -p MM/DD/YY -p DD/MM/YY --tz UTC", "2026-03-25T00:00:00+00:00\n"),
        ("parse 'due 2026-03' -p YYYY-MM-DD --mode lenient", "2026-03-01T00:00:00\n"),
        ("format 2026-03-05T14:30Z --tz -05:00", "2026-03-05T09:30:00-05:00\n"),
        ("format 2026-03-05 -p MMMd --notation skeleton -l ja", "3月5日\n"),
        ("format 2026-03-05 -p 'd MMMM y' --notation cldr -l fr", "5 mars 2026\n"),
        ("parse '5 Mai 2026' -p '%d %B %Y' --notation strftime -l de", "2026-05-05T00:00:00\n"),
        ("format 2026-03-05T14:30 -p LT -l en-u-hc-h23", "14:30\n"),
        ("parse 1404/12/14 -p YYYY/MM/DD -l fa-u-ca-persian", "2026-03-05T00:00:00\n"),
        ("locales de-a", "de-at        bundled  Donnerstag, 5. März 2026 14:30\n"),
        ("explain sr-RS", '"sr-RS" is sr-cyrl (bundled); tried sr-rs, sr-cyrl\n'),
        ("--version", f"momentpy {mp.__version__}\n"),
    ],
)
def test_output(arguments, output):
    assert run(arguments) == (0, output, "")


def test_now():
    before = datetime.now(UTC).timestamp()
    assert int(before) <= int(run("format now -p X")[1]) <= datetime.now(UTC).timestamp()


@pytest.mark.parametrize("command", ["", *(each.name for each in _COMMANDS)])
def test_help_has_examples_and_statuses(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    output = capsys.readouterr().out
    assert f"examples:\n  momentpy {command}" in output and "exit status:\n  0  " in output


def test_explain_names_a_preference_that_is_dropped():
    assert 'dropping -u-ca: "mayan"' in run("explain de-u-ca-mayan")[1]


def test_piped_rows_stay_aligned():
    piped = "\ufeff5. März 2026\r\n\r\n31. Februar 2026\r\n \r\n1.4.2026".encode()
    status, output, errors = run("parse -l de", piped)
    assert (status, output) == (1, "2026-03-05T00:00:00\n\n\n\n2026-04-01T00:00:00\n")
    assert errors.startswith("momentpy: line 3: ") and errors.count("\n") == 1
    assert run("format -p D -l en -l ar", b"2026-03-05\n\n")[:2] == (0, "5\n٥\n\n\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("5. März 2026".encode("cp1252"), "not UTF-8"),
        (b"1" * 1_000_000, "limit"),
        (b" " * 1030 + b"5.3.2026", "limit"),
        ("5.3.2026\ufffd".encode(), "cannot read"),
    ],
    ids=["encoding", "length", "spaces", "valid UTF-8"],
)
def test_an_unreadable_line_names_its_cause(line, message):
    status, output, errors = run("parse -l de", line + b"\n1.4.2026\n")
    assert (status, output) == (1, "\n2026-04-01T00:00:00\n")
    assert "line 1" in errors and message in errors


def test_lines_stream_and_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "format", "-p", "D"], **pipes, bufsize=0) as process:
        process.stdin.write(b"2026-03-05\n")
        assert process.stdout.readline() == b"5\n"
        process.stdout.close()
        process.stdin.write(b"2026-03-06\n")
        assert (process.stderr.read(), process.wait()) == (b"", 141)


RIVALS = "parse -p MM/DD/YYYY -p DD/MM/YYYY"


def test_a_list_of_patterns_streams():
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *RIVALS.split()], **pipes, bufsize=0) as process:
        process.stdin.write(b"25/04/2026\n03/04/2026\n")
        assert process.stdout.readline() == b"2026-04-25T00:00:00\n"
        assert process.stdout.readline() == b"2026-04-03T00:00:00\n"


@pytest.mark.parametrize(
    ("piped", "message"),
    [
        (b"03/04/2026\n25/04/2026\n", 'lines such as "03/04/2026"'),
        (b"04/25/2026\n25/04/2026\n03/04/2026\n", 'line 3: "03/04/2026" fits both'),
    ],
)
def test_day_and_month_never_swap_in_silence(piped, message):
    status, _, errors = run(RIVALS, piped)
    assert status == 1 and message in errors


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("", 2, "COMMAND"),
        ("format soon", 1, 'cannot read "soon"'),
        ("format 05/03/2026 -l de", 1, "ISO 8601"),
        ("format 2026-03-05 --tz Berlin", 2, 'did you mean "Europe/Berlin"'),
        ("format 2026-03-05 -l german", 0, 'warning: no locale for "german"'),
        ("format 2026-03-05 -p " + "D" * 2000, 2, "limit"),
        ("format 2026-03-05 -p %Q --notation strftime", 2, "%Q"),
        ("parse x --mode loose", 2, "invalid choice"),
        ("parse x --locale-dir nowhere", 2, "nowhere"),
        ("locales qq", 1, "no locale matches"),
        ("explain jp", 1, 'did you mean "ja"'),
        ("check nowhere.toml", 1, "nowhere.toml"),
    ],
    ids=lambda value: str(value)[:32],
)
def test_mistakes(arguments, status, message):
    found, output, errors = run(arguments)
    assert found == status and message in output + errors


def test_locales_by_source():
    lines = run("locales es --source bundled")[1].splitlines()
    assert [line.split()[0] for line in lines] == ["es", "es-do", "es-mx", "es-us"]


def test_check(tmp_path):
    german = (ROOT / "locales" / "de.toml").read_text(encoding="utf-8")
    files = {
        "qa.toml": german,
        "qa-x.toml": 'parent = "qa"',
        "qb.toml": 'parent = "de"\nmonts = []',
        "qc.toml": german.replace('"Juni"', '"Juli"'),
        "qd.toml": german.partition("[relative]")[0],
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert run("check qa-x.toml qa.toml", cwd=tmp_path)[:2] == (0, "qa-x.toml: ok\nqa.toml: ok\n")
    for name, message in (("qb", '"monts"'), ("qc", "LL: "), ("qd", "relative.mm: missing")):
        status, output, _ = run(f"check {name}.toml", cwd=tmp_path)
        assert status == 1 and output.startswith(f"{name}.toml: ") and message in output
    assert run("format 2026-03-05 -p MMMM -l qa-x --locale-dir .", cwd=tmp_path)[1] == "März\n"


def test_parse_takes_now_and_prefer():
    command = "parse 22.04.55 -p DD.MM.YY --prefer past --now 2026-06-17"
    assert run(command) == (0, "1955-04-22T00:00:00\n", "")
    assert run("parse 5.3. -p D.M. --now soon")[0] == 2


def test_infer_from_arguments_a_pipe_or_a_file(tmp_path):
    column = "\ufeff03/04/2026\r\n\r\n25/04/2026\r\n".encode()
    (tmp_path / "column.txt").write_bytes(column)
    assert run("infer 03/04/2026 25/04/2026") == (0, "DD/MM/YYYY\n", "")
    assert run("infer", column) == (0, "DD/MM/YYYY\n", "")
    assert run("infer column.txt", cwd=tmp_path) == (0, "DD/MM/YYYY\n", "")


def test_infer_names_a_calendar():
    assert run("infer 1402/04/28 -l fa") == (
        0,
        "YYYY/MM/DD\n",
        "momentpy: read it with -l fa-u-ca-persian\n",
    )


@pytest.mark.parametrize(
    ("piped", "complaint"),
    [
        (b"03/04/2026\n", "MM/DD/YYYY"),
        (b"25/04/2026\n\n04/25/2026\n", "row 3"),
        ("25/04/2026\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_infer_refuses(piped, complaint):
    status, output, errors = run("infer", piped)
    assert (status, output) == (1, "")
    assert complaint in errors


def test_interpret():
    piped = b"il y a 3 jours\n\nMarch 2021\nsoon\n"
    status, output, errors = run("interpret --now 2026-06-17T10:00 --languages de,fr", piped)
    assert output == "2026-06-14T10:00:00\tday\n\n2021-03-01T00:00:00\tmonth\n\n"
    assert status == 1
    assert "line 4" in errors


def test_find_in_a_file_or_a_pipe(tmp_path):
    text = "\ufeffHallo,\r\n\r\nam 17.\r\nApril 2020 oder gestern.\r\n".encode()
    (tmp_path / "letter.txt").write_bytes(text)
    found = "2020-04-17T00:00:00\tday\t3\t17. April 2020\n2026-06-16T00:00:00\tday\t4\tgestern\n"
    assert run("find -l de --now 2026-06-17", text) == (0, found, "")
    assert run("find letter.txt -l de --now 2026-06-17", cwd=tmp_path) == (0, found, "")


@pytest.mark.parametrize(
    ("arguments", "piped", "status", "complaint"),
    [
        ("find", b"nothing here", 0, ""),
        ("find no-such.txt", b"", 2, "no-such.txt"),
        ("find", "5 March 2026".encode("utf-16"), 1, "UTF-8"),
        ("find", b"x" * 10_000_001, 1, "10,000,000"),
    ],
    ids=["no date", "no file", "UTF-16", "too long"],
)
def test_find_finds_nothing(arguments, piped, status, complaint):
    result = run(arguments, piped)
    assert result[:2] == (status, "")
    assert complaint in result[2]
