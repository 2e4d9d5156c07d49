"""The sample, mined for real, gives the answers that its abstracts were written to give."""

import pytest


@pytest.mark.parametrize(
    ("first", "second", "outcome", "verdict"),
    [
        ("zorvex", "placebo", "migraine days", "lower"),
        ("zorvex", "placebo", "nausea", "higher"),
        ("altrin", "zorvex", "migraine days", "higher"),
        ("belmitrol", "altrin", "migraine days", "uncertain"),
        ("belmitrol", "placebo", "migraine days", "no_clear_difference"),
        ("quorvane", "altrin", "migraine days", "no_clear_difference"),
        ("quorvane", "belmitrol", "migraine days", "insufficient"),
        ("noctavane", "placebo", "total sleep time", "higher"),
    ],
)
def test_verdicts(sample, first, second, outcome, verdict):
    assert sample.compare(first, second, outcome).outcomes[0].verdict == verdict


def test_migraine(sample):
    answer = sample.recommend("chronic migraine")
    ranks = {option.treatment: option.rank for option in answer.options}
    assert ranks.keys() == {"altrin + zorvex", "zorvex", "altrin", "quorvane", "belmitrol"}
    assert ranks["zorvex"] < min(ranks["altrin"], ranks["quorvane"])
    assert ranks["belmitrol"] is None
    assert [one.document[-2:] for one in answer.excluded] == ["15", "16", "17"]
    assert [one.document[-2:] for one in answer.flagged] == ["12", "19"]
    assert (answer.basis.documents, answer.basis.studies) == (16, 15)


def test_insomnia_has_two_networks(sample):
    network = {option.treatment: option.network for option in sample.recommend("insomnia").options}
    assert network["noctavane"] == network["altrin"] != network["lullorin"] == network["quorvane"]
