import pytest

from argonto.errors import SourceError
from argonto.records import Notice, Skipped

WHOLE = "PMID- 1\nOWN - NLM\nTI  - Zorvex.\nAB  - Pain fell.\nSO  - Fictional Trials. 2019.\n"


def test_every_record_is_accounted_for_with_or_without_blank_lines(read):
    first, second, third = read(f"Sent by PubMed\n\n{WHOLE}PMID- 2\nTI  - Bare.\n\n\nPMID- 3\n")
    assert (first.pmid, first.text) == ("1", "Pain fell.")
    assert (second.pmid, second.title, second.text) == ("2", "Bare.", "")
    assert isinstance(third, Skipped)


def test_two_files_joined_with_their_byte_order_marks(read):
    assert len(read(WHOLE.encode("utf-8-sig") * 2)) == 2


@pytest.mark.parametrize(
    ("line", "notices", "retracts"),
    [
        ("RIN - Fictional Trials. 2020. PMID: 2", {Notice.RETRACTED}, ()),
        ("PT  - Retracted Publication", {Notice.RETRACTED}, ()),
        ("ROF - Fictional Trials. 2018. PMID:\n      2", set(), ("2",)),
        ("ECI - Fictional Trials. 2020", {Notice.CONCERN}, ()),
    ],
)
def test_notices(read, line, notices, retracts):
    [document] = read(f"{WHOLE}{line}\n")
    assert (document.notices, document.retracts) == (notices, retracts)


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["AIM: To test.", "RESULTS: Pain fell. CI: 1 to 2. CABG: none."],
        ["AIM: To test.", "RESULTS: Primary outcome: pain fell. Secondary outcomes: none."],
        ["SETTING: One ICU", "PATIENTS: Ten.", "EQUIPMENT: None."],
        ["Pain is common.", "Methods: We tried.", "Main results: It fell."],
        ["Pain fell. Conclusion: none is possible."],
        ["Two drugs were tried. ZORVEXINE: good. ALTRINOL: bad."],
    ],
)
def test_headings_are_told_from_other_words_before_a_colon(read, paragraphs):
    [document] = read(f"PMID- 1\nTI  - Zorvex.\nAB  - {' '.join(paragraphs)}\n")
    assert document.text.split("\n") == paragraphs


@pytest.mark.parametrize("mark", [". ", ""])
def test_headings_without_a_colon(read, mark):
    [document] = read(f"PMID- 1\nTI  - Zorvex.\nAB  - Purpose{mark}To test.Results{mark}It fell.\n")
    assert document.text == "Purpose: To test.\nResults: It fell."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (WHOLE.replace("Pain fell", "Pain\nfell"), "line 5: expected a MEDLINE tag"),
        (WHOLE + "\nTI  - Altrin.\n", "line 7: .* lacks its PMID"),
        ("TI  - Altrin.\nAB  - Pain fell.\n", "line 1: .* lacks its PMID"),
        (WHOLE.replace("- 1", "- one"), "line 1: the PMID is not a number"),
        (WHOLE[:42], "line 1: the last record is cut short"),
        (WHOLE + "\n" + WHOLE[:32], "line 7: the last record is cut short"),
    ],
)
def test_a_garbled_file_is_refused_with_the_place(read, content, message):
    with pytest.raises(SourceError, match=rf"export\.dat, {message}"):
        read(content)
