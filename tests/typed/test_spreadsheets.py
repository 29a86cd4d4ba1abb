import io
import json

import openpyxl
import pytest

from chargen.formats.spreadsheet import judge
from tests.formats.test_spreadsheet_reading import refusal, workbook

HEAD = ["Name", "Kind", "Cost", "Requires", "Skills", "Edges", "Description"]
SPY = ["Spy", "Profession", "5", "Sneak 2", "Sneak+1", "", "Listens."]
FENCE = ["Fence", "Profession", "1", "Sneak 2", "Ride+1", "", "Buys."]


def merged(rows, *ranges):
    book = openpyxl.load_workbook(io.BytesIO(workbook(Book=rows)))
    for each in ranges:
        book.active.merge_cells(each)
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(data):
    notes = []
    result = judge(data, "book.xlsx", notes.append)
    return json.loads(json.dumps(result)) | ({"notes": notes} if notes else {})


def row(**cells):
    return workbook(
        Book=[HEAD, [cells.get(head.lower(), cell) for head, cell in zip(HEAD, SPY, strict=True)]]
    )


BOTH = workbook(Book=[HEAD, SPY, FENCE])


def test_a_cell_merged_downward_belongs_to_each_row():
    assert read(merged([HEAD, SPY, FENCE], "B2:B3", "D2:D3")) == read(BOTH)


def test_a_merge_that_runs_to_the_last_row_of_the_sheet_adds_no_rows():
    assert read(merged([HEAD, SPY, FENCE], "D2:D900")) == read(BOTH)


def test_a_name_merged_over_two_rows_is_one_template():
    rows = [HEAD, SPY, ["", "", "", "", "Ride+1", "", ""]]
    assert read(merged(rows, "A2:A3", "B2:B3")) == read(row(skills="Sneak+1, Ride+1"))


def test_a_name_merged_over_two_costs_is_refused():
    assert "merged cells give this template both '5" in refusal(
        merged([HEAD, SPY, FENCE], "A2:A3"), "book.xlsx"
    )


def test_a_heading_merged_across_heads_each_of_its_columns():
    rows = [[*HEAD[:5], "", *HEAD[5:]], [*SPY[:5], "Ride+1", *SPY[5:]]]
    assert read(merged(rows, "E1:F1")) == read(row(skills="Sneak+1, Ride+1"))


def test_a_band_across_the_table_is_named_and_left_out():
    result = read(merged([HEAD, ["The underworld"], SPY, FENCE], "A2:G2"))
    assert result == read(BOTH) | {"notes": ["Row 2: 'The underworld' is taken for a heading, and left out."]}


@pytest.mark.parametrize("order", [1, -1])
def test_a_sheet_with_no_header_is_read_with_its_neighbours(order):
    result = read(workbook(**dict([("One", [HEAD, SPY]), ("Two", [FENCE])][::order])))
    assert result["templates"][::order] == read(BOTH)["templates"]
    assert result["notes"] == ["Sheet 'Two' has no header, so it is read with that of 'One'."]


def test_whatever_is_left_out_is_named_in_the_preview(gm):
    rows = [["", *HEAD], ["keep?", *SPY]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(One=rows, Ideas=[["Pirates?"]], Old=[HEAD, FENCE])))
    book["Old"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    file.name = "book.xlsx"
    file.seek(0)
    gm.does("rules-upload", file=file)
    page = gm.get("rules-spreadsheet").text.replace("&#x27;", "'")
    for note in ("'keep?' is in a column with no heading", "'Ideas' has no header row", "'Old' is hidden"):
        assert note in page


def test_a_sheet_named_for_a_kind_needs_no_such_column():
    rows = [[each[0], *each[2:]] for each in (HEAD, SPY, FENCE)]
    assert read(workbook(Professions=rows)) == read(BOTH)


def test_rows_that_were_sorted_above_the_header_are_read():
    assert read(workbook(Book=[SPY, HEAD, FENCE])) == read(BOTH)


def test_a_second_table_may_order_its_columns_otherwise():
    assert read(workbook(Book=[HEAD, SPY, [], HEAD[::-1], FENCE[::-1]])) == read(BOTH)


@pytest.mark.parametrize("joint", ["_x000D_\n", "_x000d_", "_x000D__x000A_", "\u2028"])
def test_a_line_break_is_a_line_break_however_it_was_saved(joint):
    cells = {"skills": "Sneak+1{0}Ride+1", "description": "One.{0}Two.", "name": "Spy{0}"}
    saved, clean = (row(**{key: text.format(each) for key, text in cells.items()}) for each in (joint, "\n"))
    assert read(saved) == read(clean)


@pytest.mark.parametrize(
    ("cell", "cause"), [("=A2", "saved with no result"), ("#REF!", "failed, with #REF!")]
)
def test_a_formula_with_no_result_is_not_taken_for_text(cell, cause):
    sentence = refusal(row(description=cell), "book.xlsx")
    assert sentence.startswith("Row 2, column Description") and cause in sentence


@pytest.mark.parametrize(
    ("column", "typed", "clean"),
    [
        ("edges", "Rooftops and Shadows", "Rooftops, Shadows"),
        ("edges", "Rooftops & Shadows", "Rooftops, Shadows"),
        ("skills", "Sneak+1, Ride+1, and Strike+2", "Sneak+1, Ride+1, Strike+2"),
        ("skills", "Sneak+2 AND Juggling+1", "Sneak+2, Juggling+1"),
        ("skills", "Sneak and Juggling+2", '"Sneak and Juggling"+2'),
        ("skills", "“Plan 9”+1", '"Plan 9"+1'),
        ("skills", "• Sneak: 2\n• Ride＋１.", "Sneak+2, Ride+1"),
        ("requires", "Sneak ≥ 2 and AGY 8", "Sneak 2, AGY 8"),
    ],
)
def test_a_list_is_read_as_it_is_said(column, typed, clean):
    assert read(row(**{column: typed})) == read(row(**{column: clean}))


def test_a_template_whose_name_holds_and_is_one_template():
    rows = [HEAD, SPY, FENCE, ["Spy and Fence", *SPY[1:]], ["Boss", "Profession", "8", "Spy and Fence"]]
    assert read(workbook(Book=rows))["templates"][-1]["requires"] == [{"template": "spy-and-fence"}]


@pytest.mark.parametrize(
    ("typed", "doubt"),
    [("Sneak and Ride+2", "for one or for each"), ("Sneak and Ride or Strike", "two ways")],
)
def test_a_list_that_reads_two_ways_is_refused(typed, doubt):
    assert doubt in refusal(row(skills=typed), "book.xlsx")
