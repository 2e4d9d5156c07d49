"""The extractor on the glaucoma trials, which are a development set."""

import pytest

from argonto.mining import mine
from argonto.records import Direction, Significance
from argonto.sources import read_file
from pipelines.evaluate_findings import glaucoma_arms


@pytest.fixture(scope="module")
def glaucoma(data_dir):
    return data_dir / "medical" / "glaucoma"


def test_latanoprost_lowers_pressure_more_than_timolol(glaucoma, lexicon):
    directions = [
        f.direction if f.treatment.treatment == "latanoprost" else f.direction.mirrored
        for path in sorted((glaucoma / "abstracts").iterdir())
        for document in read_file(path)
        for f in mine(document, lexicon).findings
        if {f.treatment.treatment, f.comparator.treatment} == {"latanoprost", "timolol"}
        and f.outcome == "intraocular pressure"
        and f.significance in (Significance.SIGNIFICANT, Significance.STATED)
    ]
    assert directions.count(Direction.DECREASED) >= 4
    assert Direction.INCREASED not in directions


def test_arms_agree_with_the_labels(glaucoma, lexicon):
    assert glaucoma_arms(glaucoma, lexicon)["f1"] >= 0.85
