"""A knowledge base depends on what it holds, never on how it came to hold it."""

import tempfile
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from argonto import KnowledgeBase
from argonto.errors import NotFoundError
from tests.building import graph_of, record, write_records, write_turtle

RESULTS = [
    "Pain was lower with zorvex than with placebo (P=.01).",
    "Knee pain was higher with zorvex than with placebo (P=.01). Nausea did not differ.",
    "Zorvex increased marker Q compared with placebo (P=.03).",
    "Pain-free days were more frequent with zorvex than with placebo (P=.02).",
]
LINKS = [
    "ao:Pain ao:desirability ao:HigherIsBetter .",
    "ao:Pain ao:desirability ao:LowerIsBetter ."
    " data:outcome-knee_pain ao:desirability ao:Unsettled .",
    "ex:q a ao:Outcome ; rdfs:label 'marker Q' ; ao:desirability ao:LowerIsBetter .",
    "data:outcome-marker_q ao:desirability ao:HigherIsBetter ."
    " data:condition-migraine skos:broader ex:headache .",
    # A chain through a shared concept, which could join two documents.
    "ex:sibling owl:propertyChainAxiom ( ao:outcome [ owl:inverseOf ao:outcome ] ) ."
    " ao:outcome rdfs:range ex:Measured .",
    "ao:ProFindingTemplate ao:pattern 'For {treatment}.' ."
    " ex:mine a ao:CueSet ; ao:role 'decrease' ; ao:term 'squelched' .",
]
PMIDS = st.integers(1, 3)
STEPS = st.one_of(
    st.tuples(st.just("add"), st.dictionaries(PMIDS, st.sampled_from(RESULTS), min_size=1)),
    st.tuples(st.just("remove"), PMIDS),
    st.tuples(st.just("link"), st.sampled_from(LINKS)),
)


def add(kb, folder, documents):
    records = (record(pmid, results) for pmid, results in documents.items())
    kb.add(write_records(folder / "trials.nbib", *records))


def link(kb, folder, turtle):
    kb.link(write_turtle(folder / f"{LINKS.index(turtle)}.ttl", turtle))


def answers(kb):
    try:
        recommendation = kb.recommend("migraine")
    except NotFoundError as error:
        recommendation = str(error)
    return kb.list(), kb.findings(), kb.compare("zorvex", "placebo"), recommendation


@settings(max_examples=20)
@given(st.lists(STEPS, min_size=3, max_size=8))
@example(
    [
        ("add", {1: RESULTS[1], 2: RESULTS[2]}),
        *(("link", turtle) for turtle in LINKS),
        ("add", {3: RESULTS[2], 2: RESULTS[3]}),
        ("remove", 1),
    ]
)
def test_any_sequence_of_add_remove_and_link_equals_a_fresh_build(steps):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lived, fresh = KnowledgeBase(folder / "lived.kb"), KnowledgeBase(folder / "fresh.kb")
        documents, links = {}, []
        for verb, argument in steps:
            if verb == "add":
                add(lived, folder, argument)
                documents |= argument
            elif verb == "link":
                link(lived, folder, argument)
                links.append(argument)
            elif documents.pop(argument, None):
                lived.remove(str(argument))

        for turtle in reversed(dict.fromkeys(reversed(links))):
            link(fresh, folder, turtle)
        if documents:
            add(fresh, folder, dict(sorted(documents.items(), reverse=True)))

        assert graph_of(lived) == graph_of(fresh)
        assert answers(lived) == answers(fresh)
