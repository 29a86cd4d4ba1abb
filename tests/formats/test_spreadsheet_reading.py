import csv
import io
import json
import zipfile
from random import Random

import openpyxl
import pytest

from chargen.formats.spreadsheet import judge
from chargen.rules.refusal import Refusal
from tests.cast import case
from tests.homebrew import HEADER, SAMPLE

ROWS = list(csv.reader(io.StringIO(SAMPLE)))


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def judged(data, filename="templates.csv"):
    return json.loads(json.dumps(judge(data.encode() if isinstance(data, str) else data, filename)))


def refusal(data, filename="templates.csv"):
    with pytest.raises(Refusal) as caught:
        judged(data, filename)
    return str(caught.value)


SAVED_AS = {
    "the sample": SAMPLE,
    "semicolons": as_text(ROWS, delimiter=";"),
    "tabs in UTF-16": as_text(ROWS, delimiter="\t").encode("utf-16"),
    "a byte-order mark": as_text(ROWS, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "old Mac line ends": SAMPLE.replace("\n", "\r"),
    "other letter case": as_text([[row[0], *(cell.upper() for cell in row[1:])] for row in ROWS]),
    "spaces before a plus": SAMPLE.replace("+", " +"),
    "the plus first": SAMPLE.replace("AGY+1", "+1 Agility"),
    "stray spaces": as_text([[f" {cell}\xa0 " for cell in row] for row in ROWS]).replace('",', '" ,'),
    "empty rows": SAMPLE.replace("\n", "\n\n,,,\n"),
    "a title": as_text([["Our templates, by name; draft"], [], *ROWS], delimiter=";"),
    "columns in another order": as_text([row[::-1] for row in ROWS]),
    "a column of notes": as_text([[*row, "Page" if row is ROWS[0] else "12"] for row in ROWS]),
    "dashes for nothing": as_text([[cell or "–" for cell in row] for row in ROWS]).encode("cp1252"),
    "a workbook": workbook(One=[["Title"], [], *([["", *row] for row in ROWS])]),
    "a sheet a kind": workbook(Notes=[["Read me"]], Early=ROWS[:4], Late=[ROWS[0], *ROWS[4:]]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(way):
    assert judged(SAVED_AS[way]) == {"templates": case("templates")}


@pytest.mark.parametrize(
    ("name", "encoding"), [("Maître d’armes", "cp1252"), ("级葛炒兢", "utf-8"), ("Владимир", "utf-16")]
)
def test_names_survive_their_encoding(name, encoding):
    assert judged(SAMPLE.replace("Street Rat", name).encode(encoding))["templates"][0]["name"] == name


@pytest.mark.parametrize(
    ("right", "wrong", "sentence"),
    [
        ("Slight+1 or", "Sleight+1 or", "Row 2, column Skills: no skill 'Sleight'; did you mean 'Slight'?"),
        ("Rooftops", "Rooftop", "Row 7, column Edges: no Edge 'Rooftop'; did you mean 'Rooftops'?"),
        (
            ",8,Burglar,",
            ",8,Burgler,",
            "Row 7, column Requires: no template or skill 'Burgler'; did you mean",
        ),
        ("Sneak or", "Snaek or", "Row 5, column Requires: no skill 'Snaek'; did you mean 'Sneak'?"),
        ("5,Thief", "5,Thief (Background)", "did you mean 'Thief (Profession)'?"),
        ("AGY 8", "AGY", "Row 4, column Requires: 'AGY' needs a score, as in 'AGY 8'."),
        ("STR+1", "STG+1", "Row 3, column Attributes: no attribute 'STG'; write STR, COOR"),
        ("STR+1", "STR+1 or END+1", "only skills can be an either/or"),
        ("Thief,Profession", "Thief,Proffesion", "Row 5, column Kind: no kind 'Proffesion'; did you mean"),
        ("Profession,8", "Profession,8.5", "Row 7, column Cost: a Profession costs a whole number"),
        ("Background,,", "Background,3,", "Row 2, column Cost: every Background is free"),
        ("Poor", "Pooor", "Row 2, column Lifestyle: no lifestyle 'Pooor'; did you mean 'Poor'?"),
        ("Fake+1", "Fake-1", "Row 5, column Skills: 'Fake-1' cannot be read"),
        ("Fake+1", "Fake+100", "must be from 1 to 99"),
        ("Ride+1 or", "Ride+2 or", "a pick is worth 1 rank"),
        ("Warrior Advanced", " warrior", "Row 9, column Name: row 8 already has the Profession 'warrior'"),
        ("Skills", "Skils", "Row 1: no column 'Skils'; did you mean 'Skills'?"),
        ("Edges", "Skills", "Row 1: two columns are headed Skills"),
        ("Name", "Who", "Row 1: the header has no column Name"),
        (",Poor", ",Poor,Extra", "Row 2: 'Extra' lies past the last column"),
        ('Menace+1",,', "Men", "Row 9: a double quote is never closed"),
    ],
)
def test_a_fault_names_its_row_its_column_and_the_mend(right, wrong, sentence):
    assert sentence in refusal(SAMPLE.replace(right, wrong, 1))


def test_rows_are_numbered_as_a_spreadsheet_program_numbers_them():
    rows = [["Title"], [], [*ROWS[0], "Description"], [*ROWS[1], "Two\nlines"], [], ["Odd", "Job"]]
    assert refusal(as_text(rows)).startswith("Row 6, column Kind")
    assert refusal(workbook(One=rows)).startswith("Row 6, column Kind")
    assert refusal(workbook(One=ROWS[:1], Two=rows)).startswith("Sheet 'Two', row 6, column Kind")


def test_a_comma_means_and_and_a_kind_settles_a_clash():
    clash = f"{HEADER}\nThief,Apprenticeship\nThief,Profession,1\nFence,Profession,5,"
    assert "write 'Thief (Apprenticeship)' or 'Thief (Profession)'" in refusal(clash + "Thief")
    first, second, fence = judged(clash + '"Sneak 3, thief (apprenticeship) or INT 9"')["templates"]
    assert first["id"] != second["id"]
    assert fence["requires"] == [
        {"skill": "Sneak", "min": 3},
        {"any": [{"template": first["id"]}, {"attribute": "INT", "min": 9}]},
    ]


def test_a_name_with_a_comma_is_met_with_its_quoted_form():
    text = as_text([ROWS[0], ["Guard, Royal", "Profession", "1"], ["Spy", "Profession", "5", "Guard, Royal"]])
    assert """did you mean '"Guard, Royal"'""" in refusal(text)


def test_skills_and_edges_that_are_no_slip_are_listed_as_new():
    result = judged(f"{HEADER}\nAce,Profession,5,flight\nPilot,Profession,1,,,Flight+3,Thermals")
    assert (result["new_skills"], result["new_edges"]) == (["Flight"], ["Thermals"])
    assert result["templates"][0]["requires"] == [{"skill": "Flight", "min": 1}]


def test_a_file_that_is_no_table_or_too_big_is_refused_with_the_cause():
    for content, cause in ((b" " * 11_000_000, "10 MB unpacked"), (b"<c/>" * 600_000, "too many cells")):
        with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/worksheets/sheet1.xml", content)
        assert cause in refusal(bomb.getvalue(), "t.xlsx")
    assert "limit is 5 MB" in refusal(b"x" * 5_000_001)
    assert "too many rows" in refusal(HEADER + "\nA,Background" * 2001)
    assert "damaged" in refusal(workbook(One=ROWS)[:900], "t.xlsx")
    assert "Save the spreadsheet as" in refusal(b"\xd0\xcf\x11\xe0", "t.xls")
    assert "no header row" in refusal(Random(1).randbytes(3000))
    assert "empty" in refusal(b" \n")


def test_a_mangled_file_is_read_or_refused_and_nothing_else():
    rng, outcomes = Random(5), set()
    for _ in range(300):
        text = list(SAMPLE)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice([*',;"()+-9 \n\0²\u200b', " or ", '""', ""])
        try:
            outcomes.add(bool(judged("".join(text))))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}
