"""The whole path on 107 real trials, which are a development set."""

import pytest

from argonto import KnowledgeBase


@pytest.fixture(scope="module")
def glaucoma(data_dir, tmp_path_factory):
    kb = KnowledgeBase(tmp_path_factory.mktemp("glaucoma"))
    report = kb.add(data_dir / "medical" / "glaucoma" / "abstracts")
    assert (report.added, report.skipped) == (107, ())
    return kb


def test_latanoprost_lowers_pressure_more_than_timolol(glaucoma):
    def verdict(*pair):
        return glaucoma.compare(*pair, "intraocular pressure").outcomes[0].verdict

    assert verdict("latanoprost", "timolol") == "lower"
    assert verdict("timolol", "latanoprost") == "higher"


def test_real_treatments_are_ranked_with_quotes_and_pmids(glaucoma):
    texts = {document.pmid: document.text for document in glaucoma.list()}
    options = {option.treatment: option for option in glaucoma.recommend("glaucoma").options}
    for name in ("latanoprost", "bimatoprost"):
        assert options[name].network == options["timolol"].network
        assert options[name].rank < options["timolol"].rank
    assert "hyperemia" in {view.outcome for view in options["bimatoprost"].con}
    assert not options.keys() & {"group", "treatment", "patients", "baseline", "placebo"}
    for view in (view for option in options.values() for view in option.pro + option.con):
        assert texts[view.pmid][view.start : view.end] == view.quote


def test_it_passes_the_checks_and_hermit(java, glaucoma):
    report = glaucoma.check()
    assert report.violations == ()
    assert report.hermit == "consistent (the ontology and 107 of 107 documents)"
