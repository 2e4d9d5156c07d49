import pytest

from argonto.text.abbreviations import find_abbreviations


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We measured toe swelling (TS).", {"TS": "toe swelling"}),
        ("Mean intraocular pressure (IOP) fell.", {"IOP": "intraocular pressure"}),
        ("All adverse events (AEs; any grade) counted.", {"AEs": "adverse events"}),
        ("A fixed combination (FC) was used.", {"FC": "fixed combination"}),
        (
            "They had zorvex 2%/altrin 0.5% fixed combination (ZAFC).",
            {"ZAFC": "zorvex 2%/altrin 0.5% fixed combination"},
        ),
        (
            "They had fixed-combination zorvex/altrin (ZAFC).",
            {"ZAFC": "fixed-combination zorvex/altrin"},
        ),
        ("Half had mirror therapy (MT group, n = 9).", {"MT": "mirror therapy"}),
        ("Toe swelling (TS) and total sleep (TS).", {"TS": "Toe swelling"}),
        ("Zorvex (Zorvia) was given (n = 20) in Ghent (XYZ).", {}),
    ],
)
def test_definitions(text, expected):
    assert find_abbreviations(text) == expected
