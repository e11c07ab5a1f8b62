import csv
import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from usersim import InputError
from usersim.calibration.files import grids
from usersim.calibration.files.reading import read_labels
from usersim.calibration.statistics.pairing import read_pair

seeded = settings(derandomize=True, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck))
SPELLINGS = [
    ("pass", "fail"),
    ("Yes", "NO"),
    ("1", "0"),
    ("1.0", "0,0"),
    ("1.000e+00", "0E+00"),
    ("TRUE", "false"),
    (" met", "Not  met "),
    ("accept", "reject"),
]


@pytest.fixture
def save(tmp_path):
    def write(content, name="labels.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def values(sheet):
    return {(label.item, label.rater): label.value for label in sheet.labels}


def workbook(*sheets):
    book, out = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


@seeded
@given(
    truth=st.dictionaries(st.tuples(st.sampled_from(["7", "a,b", 'q"x', "é;1", "#4", "1.10"]), st.sampled_from(["ann", "bo"])), st.sampled_from(["pass", "fail", None]), min_size=1),
    spelling=st.sampled_from(SPELLINGS),
    form=st.sampled_from([",", ";", "\t", "|", "jsonl", "json", "xlsx"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    top=st.sampled_from([[], [["Labels, round 2"], []], [["# exported"]]]),
    wide=st.booleans(),
)  # fmt: skip
def test_every_way_of_saving_reads_alike(save, truth, spelling, form, encoding, top, wide):
    word = {"pass": spelling[0], "fail": spelling[1], None: "N/A", "": ""}
    if wide:
        items = dict.fromkeys(item for item, _ in truth)
        rows = [
            ["ID", "ann", "bo"],
            *([i, *(word[truth.get((i, r), "")] for r in ("ann", "bo"))] for i in items),
        ]
    else:
        rows = [[" Item_ID", "Annotator ", "VERDICT"], *([i, r, word[v]] for (i, r), v in truth.items())]
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    if form == "xlsx":
        content = workbook([["Read me"]], top + rows)
    elif form.startswith("json"):
        text = json.dumps(records, indent=1) if form == "json" else "\n".join(map(json.dumps, records))
        content = text.encode(encoding)
    else:
        out = io.StringIO()
        csv.writer(out, delimiter=form).writerows([*top, *rows, []])
        content = out.getvalue().encode(encoding)
    assert values(read_labels(save(content))) == truth


@seeded
@given(st.sampled_from([b"", b"item,label\n", b'{"item":', b"PK\x03\x04", b"\xff\xfe"]), st.binary(max_size=40) | st.text('a1,;"\n{}[]:', max_size=40).map(str.encode))  # fmt: skip
def test_any_bytes_give_labels_or_a_message_that_names_the_file(save, start, rest):
    try:
        assert read_labels(save(start + rest)).labels
    except InputError as error:
        assert "labels.csv" in str(error)


@pytest.mark.parametrize(
    ("content", "scale", "expected"),
    [
        ("sep=;\nitem;label\na;3,5\nb;4 - good\nc;?", "ordinal", {"a": 3.5, "b": 4, "c": None}),
        ("编号,标签\n样本一,通过\n样本二,不通过".encode("gbk"), "nominal", {"样本一": "pass", "样本二": "fail"}),
        ("item,label\nGröße,y\ncafés,n".encode("cp1252"), "nominal", {"Größe": "pass", "cafés": "fail"}),
        ("item,label\na,0\nb,1\nc,2.0", "nominal", {"a": "0", "b": "1", "c": "2"}),
        ("item,label\na,Cat\nb,DOG \nc,bird", "nominal", {"a": "cat", "b": "dog", "c": "bird"}),
        ("item,label\na,yes\nb,no\nc,invalid", "nominal", {"a": "pass", "b": "fail", "c": "invalid"}),
        ("item,label\na,yes\nb,no\nc,Partial", "nominal", {"a": "pass", "b": "fail", "c": "partial"}),
        ("item,label\na,yes\nitem,label\n# done\nA ,pass", "nominal", {"a": "pass"}),
        (workbook([["item", "label"], [7, True], ["8.0", False], [9, None]]), "nominal", {"7": "pass", "8": "fail"}),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)  # fmt: skip
def test_spellings(save, content, scale, expected):
    assert {label.item: label.value for label in read_labels(save(content), scale).labels} == expected


@pytest.mark.parametrize(
    ("content", "scale", "message"),
    [
        ("item,label\na,pass\nb,fail\nc,pas\nd,pass", "nominal", r"csv:4: 'pas' .* did you mean 'pass'"),
        ("item,label\na,1\nb,0\nc,1\nd,0\ne,11\n" + "".join(f"x{i},{i % 2}\n" for i in range(60)), "nominal", r"csv:6: '11'"),
        ("item,label\n7,pass\n7.0,fail", "nominal", r"csv:3: conflicting .*csv:2"),
        ("item,label,criterion,group\na,1,x,g\na,1,y,h", "nominal", r"csv:3: .* in group 'h'"),
        ("item,label\na,3,5", "interval", r"csv:2: 3 cells under 2"),
        ("item;label\na;1,234", "interval", r"csv:2: .* thousands"),
        ("item,label\na,3\nb,inf", "interval", r"csv:3: 'inf' is not a number"),
        ('item,label,note\na,pass,"so\nb,fail,', "nominal", r"csv:2: a quote"),
        ("item,rater,label\na,ann,pass\nb,,fail", "nominal", r"csv:3: a label with no rater"),
        ("item,label\n,pass", "nominal", r"csv:2: a label with no item"),
        ("item,label,Label\na,1,0", "nominal", "two columns"),
        ("a,pass\nb,fail", "nominal", "no header"),
        ("item,rater\na,ann\nb,ann", "nominal", "no column `label`"),
        ("item,label\n", "nominal", "holds no labels"),
        ('{"item": 1, "label": true}\n{"item": 2', "nominal", r"csv:2: not JSON"),
    ],
)  # fmt: skip
def test_what_leaves_the_result_in_doubt_is_refused_with_its_row(save, content, scale, message):
    with pytest.raises(InputError, match=message):
        read_labels(save(content), scale)


def test_what_is_left_out_is_named(save):
    sheet = read_labels(save("item,ann,bo,source\na,pass,fail,web\nb,,,web\nc,unsure,pass,app\na,pass,,web"))
    told = "\n".join(sheet.problems)
    assert {label.rater for label in sheet.labels} == {"ann", "bo"}
    assert all(place in told for place in ("'source'", "csv:3", "csv:4", "csv:5"))


def test_limits(save, monkeypatch):
    monkeypatch.setattr(grids, "MAX_BYTES", 100_000)
    monkeypatch.setattr(grids, "MAX_ROWS", 10)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 200_000)
    for content in (packed.getvalue(), "x" * 100_001, "item,label\n" + "a,1\n" * 15):
        with pytest.raises(InputError, match="limit of"):
            read_labels(save(content))


def test_the_two_files_may_spell_things_differently(save):
    labels = save("id,Is polite,correct\n7,yes,no\nAB,no,no\nlost,no,")
    verdicts = save(
        "item,criterion,label\n007,is_polite,1\n007,Correct,0\nab,is_polite,0\nab,Correct,0", "v.csv"
    )
    humans, judged, problems, _ = read_pair(labels, verdicts, "nominal")
    assert [(x.item, x.criterion, x.value) for x in humans[:4]] == [
        (x.item, x.criterion, x.value) for x in judged
    ]
    assert "'lost'" in problems[0] and "labels.csv:4" in problems[0]


@pytest.mark.parametrize(
    ("verdicts", "message"),
    [("x,pass\ny,fail", "no labelled item has a verdict"), ("a,cat\nb,dog", "different classes")],
)
def test_files_that_do_not_belong_together(save, verdicts, message):
    with pytest.raises(InputError, match=message):
        read_pair(save("item,label\na,pass\nb,fail"), save("item,label\n" + verdicts, "v.csv"), "nominal")


def test_a_wide_file_keeps_every_column_that_holds_labels(save):
    sheet = read_labels(save("```csv\nitem,rater,reasoning,tone,notes\na,ann,yes,1,odd\nb,ann,no,0,\n```\n"))
    assert [(x.criterion, x.value) for x in sheet.labels] == [("reasoning", "pass"), ("tone", "pass"), ("reasoning", "fail"), ("tone", "fail")]  # fmt: skip


def test_one_far_cell_lays_no_sheet_out(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["ZZ20000"] = "item", "stray"
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="no header"):
        read_labels(tmp_path / "far.xlsx")


def test_totals_at_the_foot_are_no_items(save):
    sheet = read_labels(save("item,ann,bo\nmean,1,0\nb,1,0\nTotal,2,0\nAverage:,1,0"))
    assert {label.item for label in sheet.labels} == {"mean", "b"}
    assert "csv:4" in sheet.problems[0] and "csv:5" in sheet.problems[0]
