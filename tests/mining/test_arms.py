"""Arms found from made-up titles and methods, and their mentions in results."""

import pytest

from argonto.mining import mine
from argonto.records import Arm, Direction, Document, Section

PLACEBO = Arm(("placebo",), control=True)
ZORVEX, ALTRIN = Arm(("zorvex",)), Arm(("altrin",))
BOTH = ("altrin", "zorvex")


def findings(title, methods, results, lexicon):
    sections = (
        Section("Methods", 0, len(methods)),
        Section("Results", len(methods) + 1, len(methods) + 1 + len(results)),
    )
    document = Document(title=title, text=f"{methods} {results}", sections=sections)
    return mine(document, lexicon).findings


@pytest.mark.parametrize(
    ("methods", "lower", "higher", "arms"),
    [
        pytest.param(
            "Adults were randomised to zorvex maleate 0.5% eye drops twice daily or vehicle.",
            "with zorvex",
            "with vehicle",
            (Arm(("zorvex",), "0.5%"), PLACEBO),
            id="salt, dose and form",
        ),
        pytest.param(
            "Patients were randomised. Group A received zorvex and group B received altrin.",
            "in group A",
            "in group B",
            (ZORVEX, ALTRIN),
            id="letters before names",
        ),
        pytest.param(
            "Patients were randomised to zorvex (group 2, n = 20) or altrin (group 1, n = 21).",
            "in group 2",
            "in group 1",
            (ZORVEX, ALTRIN),
            id="numbers after names",
        ),
        pytest.param(
            "We randomised 90 adults to balance coaching or usual care.",
            "in the intervention group",
            "in controls",
            (Arm(("balance coaching",)), Arm(("usual care",), control=True)),
            id="intervention and controls",
        ),
        pytest.param(
            "Adults were randomised to mirror therapy (MT) or sham stimulation.",
            "with MT",
            "with sham",
            (Arm(("mirror therapy",)), Arm(("sham",), control=True)),
            id="abbreviation",
        ),
        pytest.param(
            "Adults were randomised to zorvex (Zorvia) or altrin (Altrexa).",
            "with Zorvia",
            "with Altrexa",
            (ZORVEX, ALTRIN),
            id="brands",
        ),
        pytest.param(
            "Adults were randomised to zorvex or altrin.",
            "with zorvx",
            "with altrin",
            (ZORVEX, ALTRIN),
            id="misspelt once",
        ),
        pytest.param(
            "Men were randomised to a fixed combination of zorvex and altrin or to altrin alone.",
            "with the fixed combination",
            "with altrin",
            (Arm(BOTH, "fixed combination"), ALTRIN),
            id="combination against an ingredient",
        ),
        pytest.param(
            "We compared the zorvex/altrin fixed combination (ZAFC) with the unfixed combination "
            "of zorvex and altrin.",
            "with ZAFC",
            "with the unfixed combination",
            (Arm(BOTH, "fixed combination"), Arm(BOTH, "unfixed")),
            id="fixed against unfixed",
        ),
        pytest.param(
            "Adults were randomised to zorvex 20 mg or zorvex 5 mg.",
            "in the 20-mg group",
            "with zorvex 5 mg",
            (Arm(("zorvex",), "20 mg"), Arm(("zorvex",), "5 mg")),
            id="two doses",
        ),
        pytest.param(
            "Adults were randomised to zorvex plus altrin or placebo plus altrin.",
            "with zorvex plus altrin",
            "with placebo plus altrin",
            (Arm(BOTH), ALTRIN),
            id="placebo beside a drug",
        ),
        pytest.param(
            "Adults were randomised to zorvex or placebo added to altrin.",
            "with zorvex",
            "with placebo",
            (Arm(("zorvex",), "added to altrin"), PLACEBO),
            id="background therapy",
        ),
        pytest.param(
            "Women were randomised to splinting or no splinting.",
            "with splinting",
            "with no splinting",
            (Arm(("splinting",)), Arm(("no treatment",), control=True)),
            id="going without",
        ),
        pytest.param(
            "After a run-in on belmitrol, adults were randomised to zorvex or altrin.",
            "with zorvex",
            "in the altrin-treated patients",
            (ZORVEX, ALTRIN),
            id="run-in drug",
        ),
        pytest.param(
            "We randomly assigned 200 adults with marrow fever to zorvex or altrin.",
            "with zorvex",
            "with altrin",
            (ZORVEX, ALTRIN),
            id="a condition before the allocation",
        ),
        pytest.param(
            "Adults were randomised to a combination of zorvex, given daily, and altrin, "
            "given nightly (ZAxC), or placebo.",
            "with ZAxC",
            "with placebo",
            (Arm(BOTH), PLACEBO),
            id="a code far from its names",
        ),
        pytest.param(
            "Adults were randomised to zorvex/altrin without preservative (ZAFC) or placebo.",
            "with ZAFC",
            "with placebo",
            (Arm(BOTH), PLACEBO),
            id="a code with letters that the text does not explain",
        ),
    ],
)
def test_mentions_mean_the_arms(methods, lower, higher, arms, lexicon):
    (finding,) = findings("", methods, f"Pain was lower {lower} than {higher}.", lexicon)
    assert (finding.treatment, finding.comparator) == arms
    assert finding.direction is Direction.DECREASED


def test_each_of_several_arms_is_compared(lexicon):
    found = findings(
        "",
        "Adults were randomised to zorvex, altrin or placebo.",
        "Both zorvex and altrin reduced pain versus placebo. "
        "Nausea was less common with altrin than with zorvex.",
        lexicon,
    )
    assert [(f.treatment, f.comparator, f.outcome, f.direction) for f in found] == [
        (ZORVEX, PLACEBO, "pain", Direction.DECREASED),
        (ALTRIN, PLACEBO, "pain", Direction.DECREASED),
        (ZORVEX, ALTRIN, "nausea", Direction.INCREASED),
    ]


def test_the_title_names_an_intervention_that_the_abstract_does_not(lexicon):
    (finding,) = findings(
        "Effect of choir singing on fatigue: a randomised trial",
        "Adults were randomised to an intervention or a control group.",
        "Fatigue was lower in the intervention group than in the control group.",
        lexicon,
    )
    assert (finding.treatment.label, finding.comparator.control) == ("choir singing", True)


@pytest.mark.parametrize(
    "results",
    [
        "Pain was lower in group A than in group B.",
        "Pain was lower in the treatment group than in the control group.",
        "Pain was lower after treatment than at baseline.",
    ],
)
def test_arms_that_are_never_named_give_no_finding(results, lexicon):
    assert findings("", "Patients were randomised to two groups.", results, lexicon) == ()


def test_a_kind_of_the_disease_is_no_arm_but_a_kind_of_the_operation_is(lexicon):
    def count(people, kind):
        methods = f"Adults {people} were randomised to open {kind} or closed {kind}."
        results = f"Pain was lower in the open {kind} group than in the closed {kind} group."
        return len(findings("", methods, results, lexicon))

    assert count("with eczema", "eczema") == 0
    assert count("undergoing appendectomy", "appendectomy") == 1
