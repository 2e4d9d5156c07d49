import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.text.sentences import split_sentences

CASES = {
    "citation and units": [
        "Ruiz et al. [2019] gave 5 mg i.v. daily.",
        "Pain fell (2.1 vs. 3.4; P = .03).",
    ],
    "a letter that ends a sentence": ["All were given vitamin D.", "Falls were rarer."],
    "lettered groups": ["Pain fell in groups A and B.", "Nausea rose in Group C.", "Sleep held."],
    "bracketed list markers": ["1) Pain fell.", "2) Pain fell."],
    "dotted list markers": ["1. Pain fell.", "2. Pain fell.", "ii. Sleep held."],
    "a list inside a sentence": ["We scored: 1. Pain; 2. Sleep.", "Both improved."],
    "a list without a colon": ["We asked if it could 1. ease pain or 2. improve sleep."],
    "an abbreviation that closes a bracket": ["The herb (Zorvia alba Linn.) eased pain."],
    "a ratio": ["Allocation was 1: 1.", "Nobody left."],
    "versus before a name": ["We tried Zorvex vs. Altrin, e.g. Altrin Forte.", "Both failed."],
    "initials": ["Dr. J. R. Ruiz and Ana M. Vega scored pain.", "It fell."],
    "species": ["Zorvex cleared H. pylori and Vibrio spp. within days.", "Nobody relapsed."],
    "a schedule that ends a sentence": ["Zorvex was given b.i.d.", "Pain was scored weekly."],
    "a schedule inside a sentence": ["Zorvex b.i.d. (n = 9) was given at 8 a.m. each day."],
    "an acronym with stops": ["The U.S. Navy took part in the U.K.", "The trial ran long."],
    "a company": ["Zorvex (Acme Inc., Leeds) came from Acme Co. Ltd. in vials."],
    "an acronym that looks like a title": ["All had DR.", "Vision held."],
    "references": ["See Fig. 2 and trial no. NCT99000001 of Jan. 2020.", "Both are public."],
    "lower-case names": ["Pain fell.", "mRNA levels rose.", "p53 held.", "zorvex was safe."],
    "a Greek letter": ["Pain fell.", "β-blockers were stopped."],
    "digits": ["We enrolled until 2019.", "212 patients took part.", "45% were men."],
    "a decimal broken by a space": ["Pain fell, P = 0. 03, by week 2."],
    "stops inside brackets": ["Pain fell (mean diff. 2.1; Suppl. Table 1).", "Sleep held."],
    "a stray bracket": ["Pain fell (P = .03.", "Sleep held."],
    "a whole sentence in brackets": ["Pain fell.", "(Funded by nobody.)", "Sleep held."],
    "questions and quotes": ["Does it work?", 'They said "yes."', "It does!"],
    "citation numbers": ["Pain is common.1,2", "It is costly.[3]", "We treated it."],
    "addresses": ["See ClinicalTrials.Gov or https://example.org/a.Html for p.Val600Glu."],
}


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize("expected", CASES.values(), ids=CASES)
def test_splits_medical_text(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize("expected", CASES.values(), ids=CASES)
@pytest.mark.parametrize("width", [12, 30])
def test_hard_wrapping_moves_no_boundary(expected, width):
    text = textwrap.fill(" ".join(expected), width, break_long_words=False, break_on_hyphens=False)
    assert [sentence.replace("\n", " ") for sentence in sentences(text)] == expected


def test_a_missing_space_is_still_a_boundary():
    expected = ["Pain fell (P=.01).", "Sleep held.", "A third left.", "RESULTS: None."]
    assert sentences("".join(expected)) == expected


def test_blank_lines_bullets_and_headings_end_a_sentence_without_a_stop():
    text = "A trial\n \nWe scored\n• pain\n• sleep\nRESULTS: Both\nimproved"
    expected = ["A trial", "We scored", "• pain", "• sleep", "RESULTS: Both\nimproved"]
    assert sentences(text) == expected


def test_repeated_sentences_have_distinct_offsets():
    assert split_sentences("1) Pain fell. 2) Pain fell.") == [(0, 13), (14, 27)]


def test_offsets_of_a_part_refer_to_the_whole_text():
    assert split_sentences("AIM: Pain fell. It did. END", 4, 24) == [(5, 15), (16, 23)]


PIECES = [*"..?()[]\n\n  \t\u00a0•𝛃1", "vs", "et al", "D", "Pain", "fell", "0", "i.v", "RESULTS: "]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text(), st.data())
def test_sentences_are_trimmed_ordered_and_lose_nothing(text, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    spans = split_sentences(text, start, end)
    assert all(start <= left < right <= end for left, right in spans)
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    found = [text[left:right] for left, right in spans]
    assert found == [sentence.strip() for sentence in found]
    assert "".join("".join(found).split()) == "".join(text[start:end].split())
