import pytest

from argonto.mining.numbers import read_numbers
from argonto.mining.terms import first, tag


@pytest.fixture
def read(lexicon):
    return lambda text, role: first(read_numbers(tag(text, lexicon)), role)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("P < or = .05", "significance"),
        ("P&lt;.001", "significance"),
        ("P less than .001", "significance"),
        ("p = 0.000", "significance"),
        ("p=0·0023", "significance"),
        ("p = 0,04", "significance"),
        ("P-value of 0.06", "no significance"),
        ("P > .05", "no significance"),
        ("P = not significant", "no significance"),
        ("P = .05", None),
        ("P < .10", None),
    ],
)
def test_p_values(text, verdict, read):
    assert read(text, "p-value").roles - {"p-value"} == ({verdict} if verdict else set())


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("95% CI 0.55-1.16", (0.55, 1.16)),
        ("95 per cent confidence interval 0,55 to 0,89", (0.55, 0.89)),
        ("95% CI: −1.5, −0.2", (-1.5, -0.2)),
        ("95% CI 0·28 -0·69", (0.28, 0.69)),
        ("95% CI, - 1.1 to 0.4", (-1.1, 0.4)),
        ("RR 0.8 (0.6-0.9)", (0.6, 0.9)),
    ],
)
def test_intervals(text, bounds, read):
    assert read(text, "bounds").numbers == bounds


@pytest.mark.parametrize(
    ("text", "role", "numbers"),
    [
        ("was 6.0 +/- 4.5 mmHg", "value", (6,)),
        ("was 2.8 (0.9) mmHg", "value", (2.8,)),
        ("was −7.2 mmHg (28%)", "value", (-7.2,)),
        ("in 12 of 48", "share", (25,)),
        ("in 24 patients (15.0%)", "share", (15,)),
        ("fell from 8.0 to 5.5", "shift", (8, 5.5)),
        ("odds ratio, 0·82", "ratio-estimate", (0.82,)),
        ("a mean difference of −1.5", "difference-estimate", (-1.5,)),
    ],
)
def test_amounts(text, role, numbers, read):
    assert read(text, role).numbers == numbers


@pytest.mark.parametrize("text", ["at 3, 6 and 12 months", "at 8:00 AM", "by week 12", "n = 40"])
def test_times_and_sizes_are_no_values(text, read):
    assert read(text, "value") is None
