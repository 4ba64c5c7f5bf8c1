"""Piped lines as a column, and the advice that the command line gives."""

import io
import os
import re
import shlex
import subprocess
import sys
import tracemalloc

import pytest

from momentpy._cli import main

from .test_cli import COMMAND


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments, piped=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        status = main(shlex.split(arguments))
        output, errors = capsys.readouterr()
        return status, output.replace("T00:00:00", "").splitlines(), errors

    return run


@pytest.mark.parametrize(
    ("arguments", "piped", "output"),
    [
        ("", "04-02-2023\n\n19-11-2022\n", ["2023-02-04", "", "2022-11-19"]),
        (
            "-l de-ch",
            "2016-01-02\n7/9/2016\n6/28/2016\n",
            ["2016-01-02", "2016-07-09", "2016-06-28"],
        ),
        ("-l de", "7/9/2016\n", ["2016-09-07"]),
        ("--order mdy", "7/9/2016\n", ["2016-07-09"]),
        (
            "",
            "Mar-42\nAug-61\nJan-88\nOct-12",
            ["1942-03-01", "1961-08-01", "1988-01-01", "2012-10-01"],
        ),
        ("--first-year 1850", "Mar-42\n", ["1942-03-01"]),
        ("--first-year 1850 -p MMM-YY", "Mar-61\n", ["1861-03-01"]),
        ("--prefer past --now 2026-06-17", "Dec 31\nJan 1\n", ["2025-12-31", "2026-01-01"]),
        (
            "--tz Europe/Berlin",
            "2026-10-25 02:50\n2026-10-25 02:10\n",
            ["2026-10-25T02:50:00+02:00", "2026-10-25T02:10:00+01:00"],
        ),
    ],
)
def test_parse_reads_a_pipe_as_a_column(run, arguments, piped, output):
    assert run(f"parse {arguments}", piped) == (0, output, "")


@pytest.mark.parametrize(
    ("piped", "output", "message"),
    [
        ("2026-03-05\n03/04/2026\n05/04/2026\n", ["2026-03-05", "", ""], "row 2 .*--order DMY"),
        (
            "13/04/2026\n03/04/2026\n04/13/2026\n",
            ["2026-04-13", "", "2026-04-13"],
            "line 2: .*both orders",
        ),
        ("13/04/2026\n04/13/2026\n", ["2026-04-13", "2026-04-13"], "row 1 .* row 2 "),
        ("2026-01-02\nMay 26\n2026-13-01\n2026-25-04\n", ["2026-01-02", "", "", ""], "line 4: "),
    ],
)
def test_two_orders_never_pass_in_silence(run, piped, output, message):
    status, printed, errors = run("parse", piped)
    assert (status, printed) == (1, output)
    assert re.search(message, errors)


@pytest.mark.parametrize(
    ("arguments", "line"),
    [("", "2026-03-05"), ("-l de", "5. März 2026"), ("--order DMY", "05/03/2026")],
)
def test_lines_that_stand_alone_are_answered_at_once(arguments, line):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "parse", *arguments.split()], **pipes, bufsize=0) as process:
        process.stdin.write(f"{line}\n".encode())
        assert process.stdout.readline() == b"2026-03-05T00:00:00\n"


@pytest.mark.parametrize("command", ["format -p LL", "parse", "parse -p L", "interpret", "infer"])
def test_a_long_line_is_never_cut_and_accepted(run, command):
    for line in (" " * 1030 + "2026-03-05", "2026-03-05" + " " * 1030 + "x"):
        status, output, errors = run(command, line)
        assert status == 1 and not any(output) and "1,024 characters" in errors


def test_text_may_hold_the_replacement_character(run):
    assert run("find", "caf\ufffd on 5 March 2026")[:2] == (0, ["2026-03-05\tday\t1\t5 March 2026"])


@pytest.mark.parametrize(
    "command", ["parse", "interpret", "infer", "infer -", "find -", "convert -"]
)
def test_closed_standard_input(command, monkeypatch, capfd):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(command.split()) == 2
    assert "pipe in" in capfd.readouterr().err


def test_infer_passes_over_bad_lines_and_names_the_century(run):
    piped = "born\nMar-42\nAug-61\nJan-88\nOct-12\n"
    assert run("infer", piped)[0] == 1
    status, output, errors = run("infer --skip-bad", piped)
    assert (status, output) == (0, ["MMM-YY"])
    option = errors.split("read it with ")[1]
    assert run(f"parse -p MMM-YY {option}", "Mar-42")[1] == ["1942-03-01"]
    assert run("infer --languages any", "2 août 2024")[1:] == (
        ["D MMMM YYYY"],
        "momentpy: read it with -l fr\n",
    )


def test_the_memory_of_infer_does_not_follow_its_input(run, tmp_path, monkeypatch):
    monkeypatch.setattr("momentpy._columns.reader.BATCH", 500)
    monkeypatch.setattr("momentpy._columns.streams._KEPT_IN_MEMORY", 1000)

    def peak(rows):
        lines = (f"25/04/2026 10:00:00.{n:06}{os.linesep}" for n in range(rows))
        (tmp_path / "column").write_text("".join(lines), newline="")
        tracemalloc.start()
        assert run(f"infer {tmp_path / 'column'}")[0] == 0
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(10)
    assert peak(15_000) < peak(1500) * 1.5


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("parse tomorrow", "`momentpy interpret`"),
        ("parse 'due 5 March 2026'", "`momentpy find`"),
        ("parse 5/3/2026 -l es-us", "pass --order"),
        ("parse 1772717407", '-p "X"'),
        ("parse '2026-03-05 14:30 IST'", "pass --tz"),
        ("parse '5 May 2026' -p %d", "--notation strftime"),
        ("format 2026-03-05 -p yyyy-MM-dd", "--notation cldr"),
        ("format 2026-03-05 -p yMMMd", "--notation skeleton"),
        ("format 2026-03-05 -p medium", "--notation style"),
        ("format 2026-03-05 -p de-DE", "-l de-DE"),
        ("infer 'Dec 11' 'Dec 12'", "--prefer past"),
        ("infer 45123", "-p EXCEL"),
        ("parse 'pass tz()'", 'cannot read "pass tz()"'),
    ],
)
def test_advice_names_flags_and_commands(run, arguments, advice):
    errors = run(arguments)[2]
    assert advice in errors
    assert not re.search(r"\w\(\)|momentpy\.|Pattern|\w=", errors.replace("pass tz()", ""))
