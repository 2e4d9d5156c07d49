"""Findings read from made-up sentences in a trial of zorvex."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.mining import mine
from argonto.records import Direction, Document, Scope, Section, Significance

UP, DOWN, UNKNOWN = Direction.INCREASED, Direction.DECREASED, Direction.UNKNOWN
SIGNIFICANT, NULL = Significance.SIGNIFICANT, Significance.NOT_SIGNIFICANT
STATED, UNTESTED = Significance.STATED, Significance.UNTESTED


def trial(results, *, rival="placebo", methods="", conclusion=""):
    parts = {
        "METHODS": f"Adults with gout were randomly assigned to zorvex or {rival}. {methods}",
        "RESULTS": results,
        "CONCLUSIONS": conclusion,
    }
    text, sections = "", []
    for label, body in parts.items():
        text += f"{label}: "
        sections.append(Section(label, len(text), len(text) + len(body)))
        text += f"{body}\n"
    return Document(title="A randomised trial of zorvex", text=text, sections=tuple(sections))


def read(sentence, lexicon, **options):
    rival = "altrin" if "altrin" in sentence.lower() else "placebo"
    return mine(trial(sentence, rival=rival, **options), lexicon).findings


CASES = {
    # Words that compare
    "Zorvex reduced mortality versus placebo.": [("mortality", DOWN, STATED)],
    "Zorvex reduced survival versus placebo.": [("survival", DOWN, STATED)],
    "Zorvex increased marker Q.": [("marker q", UP, STATED)],
    "Bleeding was less frequent with placebo than with zorvex.": [("bleeding", UP, STATED)],
    "Compared with placebo, zorvex significantly shortened the length of stay.": [
        ("hospital stay", DOWN, SIGNIFICANT)
    ],
    "Fewer patients died in the zorvex group than in the placebo group (P=.02).": [
        ("mortality", DOWN, SIGNIFICANT)
    ],
    "Patients given altrin were more likely to report dizziness than those given zorvex.": [
        ("dizziness", DOWN, STATED)
    ],
    "Pain-free days rose with zorvex (9 vs 4, P=.01).": [("pain-free days", UP, SIGNIFICANT)],
    "Zorvex prolonged the time to relapse (P=.004).": [("time to relapse", UP, SIGNIFICANT)],
    "Cardiovascular mortality was slightly lower with zorvex than with altrin.": [
        ("cardiovascular mortality", DOWN, UNTESTED)
    ],
    "Bleeding was twice as common with altrin as with zorvex.": [("bleeding", DOWN, STATED)],
    "Recovery was faster with zorvex than with placebo.": [("recovery", UP, STATED)],
    "Zorvex may reduce fatigue.": [("fatigue", DOWN, UNTESTED)],
    # The size of a change
    "The reduction in pain was greater with zorvex than with altrin.": [("pain", DOWN, STATED)],
    "Altrin produced a smaller fall in blood pressure than zorvex (P=.03).": [
        ("blood pressure", DOWN, SIGNIFICANT)
    ],
    "Pain decreased less with zorvex than with altrin (P=.03).": [("pain", UP, SIGNIFICANT)],
    "Zorvex slowed the decline in lung function compared with placebo.": [
        ("lung function", UP, STATED)
    ],
    "The change in marker Q was greater with zorvex than with altrin (P=.01).": [
        ("marker q", UNKNOWN, SIGNIFICANT)
    ],
    "Patients on zorvex lost more weight than those on placebo.": [("body weight", DOWN, STATED)],
    "More patients had a fall in blood pressure with zorvex than with altrin.": [
        ("blood pressure", DOWN, STATED)
    ],
    "Decreased appetite was more common with zorvex than with placebo.": [
        ("appetite", DOWN, STATED)
    ],
    "The pain intensity difference was higher with zorvex than with placebo (P=.01).": [
        ("pain", UNKNOWN, SIGNIFICANT)
    ],
    "Zorvex reduced pain more than altrin did.": [("pain", DOWN, STATED)],
    # Several outcomes
    "Zorvex reduced pain at the cost of more nausea.": [
        ("pain", DOWN, STATED),
        ("nausea", UP, STATED),
    ],
    "Zorvex reduced pain without increasing bleeding.": [
        ("pain", DOWN, STATED),
        ("bleeding", UNKNOWN, NULL),
    ],
    "Regarding tolerability, there was more nausea with zorvex than with altrin.": [
        ("nausea", UP, STATED)
    ],
    "Systolic and diastolic blood pressure were lower with zorvex than with altrin.": [
        ("systolic blood pressure", DOWN, STATED),
        ("diastolic blood pressure", DOWN, STATED),
    ],
    "Death or stroke occurred in 4% with zorvex and 9% with placebo (P=.01).": [
        ("mortality or stroke", DOWN, SIGNIFICANT)
    ],
    # Words of value
    "Zorvex was more effective than altrin in lowering marker Q.": [("marker q", DOWN, STATED)],
    "Zorvex improved pain and quality of life versus placebo.": [
        ("pain", DOWN, STATED),
        ("quality of life", UP, STATED),
    ],
    "Zorvex significantly improved marker Q versus placebo.": [("marker q", UNKNOWN, SIGNIFICANT)],
    "Sleep quality was worse with zorvex than with altrin.": [("sleep quality", DOWN, STATED)],
    "The difference in fatigue favoured altrin (P=.01).": [("fatigue", UP, SIGNIFICANT)],
    # Values
    "Nausea occurred in 12% and 31% of the altrin and zorvex groups, respectively (P<.001).": [
        ("nausea", UP, SIGNIFICANT)
    ],
    "Rash occurred in 9 of 30 patients with zorvex and 12 of 90 with placebo.": [
        ("rash", UP, UNTESTED)
    ],
    "Pressure fell by -6.7 mmHg with zorvex and by 4.9 with altrin (P<.001).": [
        ("pressure", DOWN, SIGNIFICANT)
    ],
    "Pain fell from 8.0 to 5.0 with zorvex and from 6.0 to 4.5 with altrin (P=.02).": [
        ("pain", DOWN, SIGNIFICANT)
    ],
    "Zorvex lowered pain by 2.1 (P<.001), whereas altrin lowered it by 3.4 (P<.001).": [
        ("pain", UP, UNTESTED)
    ],
    "The mean change in weight was −1.5 kg with zorvex and −0.2 kg with placebo (P=.01).": [
        ("body weight", DOWN, SIGNIFICANT)
    ],
    "Zorvex reduced pain (P=.01) and fatigue (P=.30) versus placebo.": [
        ("pain", DOWN, SIGNIFICANT),
        ("fatigue", DOWN, NULL),
    ],
    "More patients reached the target blood pressure with zorvex than with altrin (P=.01).": [
        ("blood pressure response", UP, SIGNIFICANT)
    ],
    "A reduction in pain of at least 50% was reached by 48% with zorvex and 20% with placebo.": [
        ("pain response", UP, UNTESTED)
    ],
    "More patients achieved normalised blood glucose with zorvex than with placebo.": [
        ("blood glucose response", UP, STATED)
    ],
    # Estimates
    "Mortality did not differ (RR 0.80, 95% CI 0.55-1.16).": [("mortality", DOWN, NULL)],
    "The hazard ratio for stroke with zorvex was 0.61 (95% CI 0.44 to 0.85).": [
        ("stroke", DOWN, SIGNIFICANT)
    ],
    "Overall survival was longer with zorvex (HR 0.70, 95% CI 0.55-0.90).": [
        ("survival", UP, SIGNIFICANT)
    ],
    "Vaccine efficacy of zorvex against measles was 86% (95% CI 70-94).": [
        ("measles", DOWN, SIGNIFICANT)
    ],
    # No difference shown
    "There was no significant difference in pain.": [("pain", UNKNOWN, NULL)],
    "Rates of headache were similar in both groups.": [("headache", UNKNOWN, NULL)],
    "Zorvex did not reduce mortality but shortened hospital stay.": [
        ("mortality", UNKNOWN, NULL),
        ("hospital stay", DOWN, STATED),
    ],
    "Zorvex reduced nausea but not vomiting.": [
        ("nausea", DOWN, STATED),
        ("vomiting", UNKNOWN, NULL),
    ],
    "Pain was lower with zorvex than with altrin, but not significantly so.": [
        ("pain", DOWN, NULL)
    ],
    "Pain was lower with zorvex. However, the difference was not significant (P=.2).": [
        ("pain", DOWN, NULL)
    ],
    # No finding
    "Pain fell from baseline in both groups (P<.001).": [],
    "In the zorvex group, pain fell from 7.1 to 3.2 (P<.001).": [],
    "Both zorvex and altrin significantly reduced pain.": [],
    "A harmful effect cannot be excluded.": [],
    "We tested whether zorvex reduces pain.": [],
    "Previous studies found that zorvex reduced mortality versus placebo.": [],
    "Baseline pain was similar in the two groups.": [],
    "Older age increased the risk of bleeding (OR 2.1, 95% CI 1.4-3.0).": [],
    "No serious adverse events occurred.": [],
    "More patients had no pain with zorvex than with placebo.": [],
    "With zorvex, pain was lower in men than in women.": [],
    "Stopping zorvex increased relapse.": [],
    "Compared with placebo, zorvex raised the marker Q level in patients with eczema.": [
        ("marker q", UP, STATED)
    ],
    "The duration of grade 3 or worse rash was shorter with zorvex than with placebo.": [
        ("duration of grade 3 or worse rash", DOWN, STATED)
    ],
    "Zorvex prevented weight gain in the eczema patients.": [("weight gain", DOWN, STATED)],
    "Zorvex was more effective than placebo and was well tolerated.": [],
    "Zorvex was more effective than placebo in protecting against marrow pox.": [
        ("marrow pox", DOWN, STATED)
    ],
    "The reduction in pain was reduced with zorvex versus placebo.": [],
}


@pytest.mark.parametrize(("sentence", "expected"), CASES.items())
def test_sentence(sentence, expected, lexicon):
    findings = read(sentence, lexicon)
    assert [(f.outcome, f.direction, f.significance) for f in findings] == expected
    assert all(f.treatment.treatment == "zorvex" for f in findings)


@pytest.mark.parametrize("sentence", [s for s, expected in CASES.items() if expected])
def test_cues_point_at_the_text(sentence, lexicon):
    for finding in read(sentence, lexicon):
        assert {cue.scope for cue in finding.cues} == {Scope.GENERAL, Scope.TOPIC}
        assert all(finding.start <= cue.start < cue.end <= finding.end for cue in finding.cues)


@pytest.mark.parametrize("sentence", [s for s in CASES if "altrin" in s.lower()])
def test_swapping_the_names_mirrors_the_findings(sentence, lexicon):
    def swap(text):
        for one, other in (("zorvex", "altrin"), ("Zorvex", "Altrin")):
            text = text.replace(one, "\0").replace(other, one).replace("\0", other)
        return text

    def seen_from(name, document):
        return [
            (
                f.outcome,
                f.direction if f.treatment.treatment == name else f.direction.mirrored,
                f.significance,
                f.cues,
            )
            for f in mine(document, lexicon).findings
        ]

    document = trial(sentence, rival="altrin")
    swapped = Document(
        title=swap(document.title), text=swap(document.text), sections=document.sections
    )
    assert seen_from("altrin", swapped) == seen_from("zorvex", document)


def test_cues_are_the_words_that_decided(lexicon):
    document = trial("The fall in pain was greater with zorvex than with placebo (P = .003).")
    (finding,) = mine(document, lexicon).findings
    assert {(cue.role, document.text[cue.start : cue.end]) for cue in finding.cues} == {
        ("higher", "greater"),
        ("decrease", "fall"),
        ("significance", "P = .003"),
        ("outcome", "pain"),
    }


def test_a_lone_sentence_names_its_own_arms(lexicon):
    document = Document(title="", text="Zorvex reduced mortality versus placebo.")
    (finding,) = mine(document, lexicon).findings
    assert (finding.treatment.label, finding.comparator.label) == ("zorvex", "placebo")
    assert (finding.direction, finding.comparator.control) == (DOWN, True)


@pytest.mark.parametrize(
    ("methods", "outcome"), [("", "efficacy"), ("The primary outcome was cure.", "cure")]
)
def test_non_inferiority_is_marked_and_shows_no_difference(methods, outcome, lexicon):
    (finding,) = read("Zorvex was non-inferior to altrin.", lexicon, methods=methods)
    assert (finding.outcome, finding.significance, finding.non_inferior) == (outcome, NULL, True)


def test_a_conclusion_that_claims_more_is_kept_apart_from_the_result(lexicon):
    result, claim = read(
        "The primary outcome did not differ (P=.40).",
        lexicon,
        methods="The primary outcome was the change in pain score at 12 weeks.",
        conclusion="Zorvex is promising.",
    )
    assert (result.outcome, result.significance, result.primary) == ("pain", NULL, True)
    assert (claim.outcome, claim.direction, claim.significance) == ("pain", DOWN, UNTESTED)
    assert (result.conclusion, claim.conclusion) == (False, True)


def test_an_abstract_without_headings_has_background_results_and_conclusion(lexicon):
    text = (
        "Zorvex lowers urate in mice. We randomly assigned 80 adults to zorvex or placebo. "
        "Pain was lower with zorvex (2.1 vs. 3.4; P = .03). These results suggest that zorvex "
        "reduces pain."
    )
    findings = mine(Document(title="Zorvex for gout", text=text), lexicon).findings
    assert [(f.outcome, f.conclusion) for f in findings] == [("pain", False), ("pain", True)]


@pytest.mark.parametrize(
    ("sentence", "time_point", "subgroup"),
    [
        ("At 12 weeks, mean pain scores were lower with zorvex.", "12 weeks", None),
        ("Pain at week 4 was lower with zorvex.", "week 4", None),
        ("Among patients with diabetes, zorvex reduced pain.", None, "patients with diabetes"),
        ("Zorvex reduced pain in women.", None, "women"),
        ("In the per-protocol analysis, zorvex reduced pain.", None, "per-protocol"),
        ("Zorvex reduced pain in adults with gout.", None, None),
    ],
)
def test_time_point_and_subgroup(sentence, time_point, subgroup, lexicon):
    (finding,) = read(sentence, lexicon)
    assert (finding.outcome, finding.time_point, finding.subgroup) == ("pain", time_point, subgroup)


def test_an_abbreviated_outcome_is_written_out(lexicon):
    (finding,) = read(
        "Mean diurnal TSI was lower with zorvex.",
        lexicon,
        methods="We measured the toe swelling index (TSI).",
    )
    assert finding.outcome == "toe swelling index"


PIECES = sorted({piece for sentence in CASES for piece in sentence.split()} | set("()[];,-/+±%"))


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join)))
def test_any_text_gives_well_formed_findings(lexicon, text):
    for document in (trial(text), Document(title=text, text=text)):
        for finding in mine(document, lexicon).findings:
            assert finding.treatment.label != finding.comparator.label
            assert {cue.scope for cue in finding.cues} == {Scope.GENERAL, Scope.TOPIC}
            assert all(document.text[cue.start : cue.end].strip() for cue in finding.cues)


def test_a_bare_measure_is_the_one_that_the_document_names(lexicon):
    sentence = "Pressure was lower with zorvex than with placebo."
    (finding,) = read(sentence, lexicon, methods="We measured intracranial pressure.")
    assert finding.outcome == "intracranial pressure"


def test_text_before_the_first_heading_is_read(lexicon):
    opening = "We assigned 80 adults with gout to zorvex or altrin.\nRESULTS: "
    text = opening + "Pain did not differ between the groups."
    document = Document(
        title="", text=text, sections=(Section("RESULTS", len(opening), len(text)),)
    )
    (finding,) = mine(document, lexicon).findings
    assert (finding.treatment.treatment, finding.comparator.treatment) == ("zorvex", "altrin")


def test_a_conclusion_brings_in_no_arm_that_the_results_lack(lexicon):
    conclusion = "Zorvex reduced pain versus altrin. Zorvex reduced pain versus no treatment."
    found = read("Pain was lower with zorvex than with altrin.", lexicon, conclusion=conclusion)
    assert [finding.comparator.treatment for finding in found] == ["altrin", "altrin"]
