"""`momentpy convert`. Each expected file differs from its input only in the dates."""

import errno
import io
import os
import random
import re
import shlex
import subprocess
import sys
import tracemalloc

import pytest

import momentpy as mp
from momentpy._cli import main, progress, tables
from momentpy._cli.conversion import Conversion

from .test_cli import COMMAND

PLAIN = "id,day\n1,03/04/2026\n2,25/04/2026\n"


def in_iso(text):
    return text.replace("03/04/2026", "2026-04-03").replace("25/04/2026", "2026-04-25")


@pytest.fixture
def convert(tmp_path, capfd):
    def convert(text, arguments="", encoding="utf-8"):
        (tmp_path / "in.csv").write_bytes(text.encode(encoding))
        words = ["convert", str(tmp_path / "in.csv"), "-o", str(tmp_path / "in.csv")]
        status = main([*words, *shlex.split(arguments)])
        assert os.listdir(tmp_path) == ["in.csv"]
        return status, (tmp_path / "in.csv").read_bytes().decode(encoding), capfd.readouterr().err

    return convert


FILES = {
    "plain": PLAIN,
    "tabs": "id\tday\n1, 2\t03/04/2026\n3, 4\t25/04/2026",
    "decimal commas": "Tag;Betrag\r\n03/04/2026;1,50\r\n25/04/2026;-2,5\r\n",
    "semicolons in a cell": "day,tags\n03/04/2026,a;b\n25/04/2026,c;d;e\n",
    "a byte-order mark": '\ufeff"day",n\r\n"03/04/2026",1\r\n"25/04/2026",2\r\n',
    "no header": "\ufeff03/04/2026,1\n25/04/2026,2\n",
    "one column": "day\n03/04/2026\n\n25/04/2026\n",
    "a title": "Sales, by day\n,,\n\nid,day,n\n1,03/04/2026,2\n2,25/04/2026,3\n",
    "dated notes": "Konto;Giro\nVom;01/04/2026\n\nText;Tag\n"
    "x;03/04/2026\ny;25/04/2026\nz;25/04/2026\n",
    "narrow notes": "Vom;01/04/2026\nText;Tag;n\nx;03/04/2026;1\ny;25/04/2026;2\n",
    "sep=": "sep=;\nid;day\n1;03/04/2026\n2;25/04/2026\n",
    "line breaks": 'note,day\r"a,\r\n""13/13/2026"",\n\nb",03/04/2026\r5" disk,25/04/2026\r',
    "ragged": "id,day,note\n1\n2,03/04/2026\n3,25/04/2026,a,b,c\n4,,x\n",
    "spaces": 'id, note, day\n1, "a, b", 03/04/2026\n2, c, "25/04/2026"\n',
    "mixed line ends": "id,day\r\n1,03/04/2026\n2,25/04/2026\r\n",
    "other cells": "day,id,sum,f,v,card\n03/04/2026,20260305,2026.10,=1+1,1.2.10,03/27\n"
    "25/04/2026,20260306,45123,@x,1.3.11,11/99\n",
}


@pytest.mark.parametrize("name", FILES)
def test_only_the_dates_change(convert, name):
    status, output, errors = convert(FILES[name])
    assert (status, output) == (0, in_iso(FILES[name]))
    assert re.search(r'column ("day"|"Tag"|1): "DD/MM/YYYY"', errors)


@pytest.mark.parametrize("size", [1, 7, 19])
def test_rows_may_span_batches(convert, monkeypatch, size):
    text = "note,day\r\n" + '"a\r\n""b"",\r\n",03/04/2026\r\n' * 5 + "c,25/04/2026\r\nd,soon\r\n"
    real = tables.batches

    def small_batches(*arguments):
        monkeypatch.setattr(tables, "_BATCH_CHARACTERS", size)
        return real(*arguments)

    monkeypatch.setattr("momentpy._cli.conversion.batches", small_batches)
    status, output, errors = convert(text)
    assert (status, output) == (1, in_iso(text)) and "row 8: " in errors


@pytest.mark.parametrize(
    ("arguments", "cells", "expected"),
    [
        ("", "25.4.26 0:00|3.5.26", "2026-04-25T00:00:00|2026-05-03T00:00:00"),
        ("", "25/04/2026 14:30:07.123456789 +0530", "2026-04-25T14:30:07.123456789+05:30"),
        ("", "25/04/2026 14:30:07.000000001", "2026-04-25T14:30:07.000000001"),
        (
            "",
            "5 Mar 2026 9:00 +0100|5 Jul 2026 9:00 +0200",
            "2026-03-05T09:00:00+01:00|2026-07-05T09:00:00+02:00",
        ),
        ("", '"March 5, 2026"|"May 6, 2026"', '"2026-03-05"|"2026-05-06"'),
        ("", "2019Q4|Mar-21", "2019-10-01|2021-03-01"),
        ("--tz America/Santiago", "6 Sep 2026|7 Sep 2026", "2026-09-06|2026-09-07"),
        (
            "--tz Europe/Berlin",
            "25.10.2026 02:50|25.10.2026 02:10",
            "2026-10-25T02:50:00+02:00|2026-10-25T02:10:00+01:00",
        ),
        ("--order MDY", "03/04/2026", "2026-03-04"),
        ("-l de --to LL", "03.04.2026", "3. April 2026"),
        ("-l de --to LL --to-locale en", "03.04.2026", '"April 3, 2026"'),
        ("--languages any", "2 août 2024", "2024-08-02"),
        ("--prefer past --now 2026-06-17", "Dec 31|Jan  1", "2025-12-31|2026-01-01"),
        ("-c ' DAY'", "20260305|20260306", "2026-03-05|2026-03-06"),
        ("-c 2", "Seen: 4 Jan 1791", "Seen: 1791-01-04"),
        ("-c day -p EXCEL", "36526|36526.75", "2000-01-01|2000-01-01T18:00:00"),
    ],
)
def test_a_date_keeps_what_it_had(convert, arguments, cells, expected):
    def table(cells):
        return "n,day\n" + "".join(f"7,{cell}\n" for cell in cells.split("|"))

    assert convert(table(cells), arguments)[:2] == (0, table(expected))


def test_a_bad_cell_and_an_ambiguous_column_stay(convert):
    text = "a,b\n03/04/2026,01/02/2026\n25/04/2026,01/03/2026\n31/04/2026,01/04/2026\n"
    status, output, errors = convert(text)
    assert (status, output) == (1, in_iso(text))
    assert re.search(
        'column "b" is left as it is: .*row 2 .*2026-01-02.*2026-02-01.*--order DMY', errors
    )
    assert 'column "a", row 4: cannot read "31/04/2026"' in errors


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_the_encoding_stays(convert, encoding):
    text = PLAIN.replace("id", "Größe")
    assert convert(text, f"--encoding {encoding}", encoding)[:2] == (0, in_iso(text))


@pytest.mark.parametrize(
    ("text", "arguments", "status", "message"),
    [
        (PLAIN + "x,y\n" * 80_000 + "é", "", 2, "--encoding"),
        (PLAIN, "-c when", 2, 'no column "when"; the columns are "id", "day"'),
        (PLAIN, "--to LL --to-locale ja --encoding cp1252", 2, "cp1252 cannot hold"),
        (PLAIN + '3,"open\n4,x\n', "", 2, "row 4 opens a quote"),
        (PLAIN + "x" * 3_000_000, "", 2, "row 4 is over the limit of 1,000,000 characters"),
        (PLAIN + '"' + "x\n" * 1_500_000, "", 2, "row 4 is over the limit"),
        (PLAIN + "," * 20_000, "", 2, "16,384 cells"),
        (PLAIN, "-p L", 2, "needs -c"),
        (PLAIN, "-c id", 1, "no dates"),
        ("id,n\n1,2\n", "", 1, "name one with -c"),
        ("", "", 1, "name one with -c"),
        ("day\n5 May 1700\n", "--to EXCEL", 1, 'row 2: "5 May 1700" is outside'),
    ],
    ids=lambda each: str(each)[-20:],
)
def test_a_refusal_leaves_what_was_there(convert, text, arguments, status, message):
    found, output, errors = convert(text, arguments, "cp1252")
    assert (found, output == text) == (status, True) and message in errors


@pytest.mark.parametrize(
    ("error", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "No space left"), 2)]
)
def test_an_interruption_leaves_what_was_there(convert, monkeypatch, error, status):
    def write(self, output):
        output.write("half")
        output.flush()
        raise error

    monkeypatch.setattr(Conversion, "write", write)
    assert convert(PLAIN)[:2] == (status, PLAIN)


def test_a_link_and_the_files_mode_are_kept(tmp_path):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.write_text(PLAIN)
    real.chmod(0o640)
    link.symlink_to(real)
    assert main(["convert", str(link), "-o", str(link)]) == 0
    assert link.is_symlink() and real.read_text() == in_iso(PLAIN)
    assert real.stat().st_mode & 0o777 == 0o640


def test_pipes(tmp_path):
    done = subprocess.run([*COMMAND, "convert", "-"], input=PLAIN.encode(), capture_output=True)
    assert (done.returncode, done.stdout.decode()) == (0, in_iso(PLAIN))
    (tmp_path / "long.csv").write_text(PLAIN + "3,25/04/2026\n" * 50_000)
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "convert", tmp_path / "long.csv"], **pipes) as process:
        assert process.stdout.readline() == b"id,day\n"
        process.stdout.close()
        assert (process.stderr.read().count(b"\n"), process.wait()) == (1, 141)


def test_progress_shows_only_on_a_terminal(convert, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    assert "%" not in convert(PLAIN)[2]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert re.match(r"\rreading: 100%\r +\rmomentpy: ", convert(PLAIN)[2])


def test_memory_does_not_follow_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "_BATCH_CHARACTERS", 1 << 13)
    monkeypatch.setattr("momentpy._cli.date_columns._MOST_REMEMBERED", 300)

    def peak(rows):
        path = tmp_path / "table.csv"
        path.write_text("".join(f"n{n},25/04/2026 10:00:00.{n:06}\n" for n in range(rows)))
        tracemalloc.start()
        assert main(["convert", str(path), "-o", str(path)]) == 0
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(200)
    assert peak(12_000) < peak(1200) * 1.5


def test_a_raw_column_is_cut_as_the_csv_module_cuts_it():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices(['"', '""', ",", ",", " ", "a", "\n", "\r", "\r\n"], k=12))
        try:
            found = list(tables.batches(io.StringIO(text, newline=""), ","))
        except mp.MomentError:  # A quote is left open.
            continue
        place, cells = rng.randrange(3), []
        column = tables.RawColumn(place, ",")
        assert column.replace(text, lambda raw, cells=cells: cells.extend(raw) or raw) == text
        assert list(column.unquoted(cells)) == found[0].column(place, 1)


@pytest.mark.parametrize(
    "options", ["--to yyyy-MM-dd", "--to medium", "--to %d.%m.%Y", "-c day -p DD/mm/YYYY"]
)
def test_a_mistaken_pattern_destroys_no_dates(convert, options):
    status, output, errors = convert(PLAIN, options)
    assert (status, output) == (2, PLAIN) and "; write " in errors
