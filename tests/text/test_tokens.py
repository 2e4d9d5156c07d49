import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("0·82 and 0,82 and .82", [0.82, 0.82, 0.82]),
        ("−1.5 or -2", [-1.5, -2]),
        ("0.55-1.16", [0.55, 1.16]),
        ("1.04,1.38", [1.04, 1.38]),
        ("12,500 or 0,125", [12500, 0.125]),
        ("6.0+/-4.5", [6, 4.5]),
        ("Thirty-six and none", [36, 0]),
        ("IL-6 and HbA1c", []),
    ],
)
def test_values(text, values):
    assert [token.value for token in tokenize(text) if token.value is not None] == values


def test_a_hyphen_is_a_mark_on_the_next_token():
    tokens = tokenize("Pain-free, P&lt;5")
    assert [(token.word, token.hyphenated) for token in tokens] == [
        ("pain", False),
        ("free", True),
        (",", False),
        ("p", False),
        ("<", False),
        ("5", False),
    ]


@given(st.text(), st.integers(0, 5))
def test_offsets_are_in_order_and_inside_the_range(text, start):
    position = start
    for token in tokenize(text, start):
        assert position <= token.start < token.end <= len(text)
        position = token.end
