import pytest

from argonto.answers.compare import compare
from argonto.answers.votes import sign_test
from argonto.errors import ArgontoError
from argonto.records import Design, Notice
from tests.building import result, store_of, trial


def z(sign, significance="significant", **details):
    return result("zorvex", sign, "altrin", "pain", significance, **details)


def ask(store, first="zorvex", second="altrin", outcome="pain", condition=None, exclude=()):
    return compare(store, first, second, outcome, condition, exclude)


def pain(*trials, **question):
    (answer,) = ask(store_of(*trials), **question).outcomes
    return answer


NULL = "not_significant"
MIRRORED = {"lower": "higher", "higher": "lower"}


@pytest.mark.parametrize(
    ("studies", "verdict"),
    [
        ([[z("<")]], "lower"),
        ([[z("<", "stated")]], "lower"),
        ([[z("<")], [z("<", NULL)], [z(">", NULL)], [z("?", NULL)]], "lower"),
        ([[z("<")], [result("altrin", ">", "zorvex")]], "lower"),
        ([[z("<")], [z("<")], [z(">")]], "uncertain"),
        ([[z("<")], [z(">", NULL)], [z(">", NULL)]], "uncertain"),
        ([[z("<", NULL)]] * 3, "no_clear_difference"),
        ([[z("<", "untested")]], "no_clear_difference"),
        ([[z("?")]], "no_clear_difference"),
        # Within one study:
        ([[z("<"), z(">")]], "uncertain"),
        ([[z("<"), z("?", NULL, primary=True)]], "no_clear_difference"),
        ([[z("<", time_point="2 weeks"), z(">", time_point="month 6")]], "higher"),
        ([[z("<", time_point="10:00 h"), z("?", NULL)]], "no_clear_difference"),
        ([[z("<", subgroup="women"), z("?", NULL)]], "no_clear_difference"),
        ([[z("<", subgroup="women")]], "insufficient"),
        ([[z("<", time_point="6 pm")], [z("<", time_point="1200 h")]], "insufficient"),
        ([[z("<", time_point="9 am", primary=True)]], "lower"),
        ([[z("<", time_point="120 hours")]], "lower"),
        ([[z("<", conclusion=True), z("<", NULL)]], "no_clear_difference"),
        ([[z("<", "stated", conclusion=True), z("<", "untested")]], "no_clear_difference"),
        ([[z("<", "stated", conclusion=True), z("<", "untested"), z("?")]], "lower"),
        ([[z("<", "stated"), z("?", NULL)]], "no_clear_difference"),
        (
            [
                [
                    result("zorvex@1 mg", "?", "altrin", "pain", NULL),
                    result("zorvex@9 mg", "<", "altrin"),
                ]
            ],
            "lower",
        ),
    ],
)
def test_verdicts_and_their_mirror_images(studies, verdict):
    store = store_of(*(trial(*results) for results in studies))
    assert ask(store).outcomes[0].verdict == verdict
    assert ask(store, "altrin", "zorvex").outcomes[0].verdict == MIRRORED.get(verdict, verdict)


def test_five_of_five_is_a_sign_test_of_one_in_sixteen():
    assert pain(*[trial(z("<"))] * 5).tally.sign_test_p == 0.0625
    assert [sign_test(*split) for split in [(0, 0), (3, 3), (1, 9)]] == [None, 1, 22 / 1024]


def test_reports_joined_by_a_chain_of_registry_numbers_are_one_study():
    numbers = [("NCT1",), ("ISRCTN2",), ("ISRCTN2", "NCT1"), ("NCT3",)]
    answer = pain(*(trial(z("<"), registry=own) for own in numbers))
    assert (answer.tally.studies, len(answer.findings), len(answer.votes)) == (2, 4, 2)


def test_what_may_not_vote_is_left_out_and_listed():
    store = store_of(
        trial(z("<"), notices=frozenset({Notice.CONCERN})),
        trial(z(">"), notices=frozenset({Notice.RETRACTED})),
        trial(z(">"), design=Design.REVIEW),
        trial(z(">"), design=Design.PRECLINICAL),
        trial(z(">")),
        trial(z(">")),
        trial(design=Design.COMMENTARY, retracts=("5",)),
    )
    answer = ask(store, exclude=["PMID 6"])
    assert answer.outcomes[0].verdict == "lower"
    assert [one.reason.partition(":")[0] for one in answer.excluded] == [
        "retracted",
        "review",
        "animal or laboratory study",
        "retracted",
        "excluded on request",
    ]
    assert [one.document for one in answer.flagged] == ["pmid-1"]


def test_a_conclusion_beyond_its_results_is_flagged():
    answer = ask(store_of(trial(z("<", NULL), z("<", "stated", conclusion=True)), trial(z("<"))))
    assert [(one.document, "claims more" in one.reason) for one in answer.flagged] == [
        ("pmid-1", True)
    ]


def test_a_combination_is_not_its_ingredient_and_may_be_named_in_any_order():
    store = store_of(trial(result("altrin + zorvex", "<", "placebo")))
    assert ask(store, "zorvex", "placebo").outcomes[0].verdict == "insufficient"
    for name in ("Zorvex plus altrin", "altrin/zorvex"):
        assert ask(store, name, "placebo").outcomes[0].verdict == "lower"


def test_two_doses_can_be_compared():
    doses = trial(result("zorvex@20 mg", "<", "zorvex@10 mg"))
    assert pain(doses, first="zorvex 10mg", second="zorvex 20 mg").verdict == "higher"
    with pytest.raises(ArgontoError, match="both sides"):
        pain(doses, second="Zorvex")


def test_without_a_direct_study_the_chain_is_shown():
    answer = pain(trial(result("zorvex", "<", "placebo")), trial(result("altrin", ">", "placebo")))
    assert (answer.verdict, answer.findings) == ("insufficient", ())
    assert [(s.comparator, s.verdict) for s in answer.chain] == [
        ("placebo", "lower"),
        ("altrin", "lower"),
    ]


def test_a_chain_does_not_cross_conditions():
    other = trial(result("altrin", ">", "placebo"), condition="gout")
    assert pain(trial(result("zorvex", "<", "placebo")), other).chain == ()


def test_a_condition_narrows_the_studies():
    trials = trial(z("<")), trial(z(">"), condition="gout")
    assert pain(*trials, condition="gout").verdict == "higher"


def test_outcomes_are_found_by_synonym_and_spelling_but_never_by_a_mere_part():
    store = store_of(
        trial(
            *(
                result("zorvex", ">", "altrin", o)
                for o in ("mortality", "diarrhea", "pain-free days")
            )
        )
    )
    assert ask(store, outcome="Death").outcomes[0].favours == "altrin"
    assert ask(store, outcome="diarrhoea").outcomes[0].verdict == "higher"
    answer = ask(store, outcome="pain")
    assert answer.outcomes[0].verdict == "insufficient"
    assert "pain-free days" in answer.notes[0]
    assert len(ask(store, outcome=None).outcomes) == 3


def test_an_unknown_treatment_is_insufficient_and_the_nearest_are_named():
    answer = ask(store_of(trial(z("<"))), "zorvx")
    assert answer.outcomes[0].verdict == "insufficient"
    assert "Nearest treatments: zorvex" in answer.notes[0]
