import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from argonto.answers.explain import explain
from argonto.answers.recommend import recommend
from argonto.errors import ArgontoError, NotFoundError
from tests.building import result, store_of, trial


def beats(winner, loser, outcome="pain"):
    return trial(result(winner, "<", loser, outcome))


def options(*trials, condition="migraine", **prefer):
    answer = recommend(store_of(*trials), condition, prefer, ())
    return {option.treatment: option for option in answer.options}


def ranks(*trials, **prefer):
    return {name: option.rank for name, option in options(*trials, **prefer).items()}


def test_often_studied_is_not_better():
    many = [beats("altrin", "placebo")] * 6
    assert ranks(*many, beats("zorvex", "placebo")) == {"altrin": 1, "zorvex": 1}
    assert ranks(*many, beats("zorvex", "altrin")) == {"zorvex": 1, "altrin": 2}


def test_an_indirect_result_is_marked_and_has_its_chain():
    found = options(
        *[beats("altrin", "placebo")] * 2,
        beats("b", "placebo"),
        beats("z", "altrin"),
        beats("c", "placebo"),
    )
    far, near = found["z"].standings[0], found["altrin"].standings[0]
    assert (far.reference, far.indirect, near.indirect) == ("placebo", True, False)
    assert [step.comparator for step in far.chain] == ["altrin", "placebo"]


def test_unconnected_options_are_in_different_networks():
    found = options(beats("a", "b"), beats("b", "c"), beats("x", "y"))
    assert {name: (o.network, o.rank) for name, o in found.items()} == {
        "a": (1, 1),
        "b": (1, 2),
        "c": (1, 3),
        "x": (2, 1),
        "y": (2, 2),
    }


def test_a_circle_ties_unless_one_link_is_weaker():
    circle = [beats("a", "b"), beats("b", "c"), beats("c", "a")]
    assert ranks(*circle) == {"a": 1, "b": 1, "c": 1}
    assert ranks(*circle, *circle[:2] * 3) == {"a": 1, "b": 2, "c": 3}


def test_what_loses_to_placebo_or_shows_nothing_has_no_rank():
    null = trial(result("quorvane", "?", "altrin", "pain", "not_significant"))
    found = options(beats("altrin", "placebo"), beats("placebo", "zorvex"), null)
    assert {name: option.rank for name, option in found.items()} == {
        "altrin": 1,
        "zorvex": None,
        "quorvane": None,
    }
    assert "placebo" in found["zorvex"].note
    assert [len(side) for side in (found["quorvane"].con, found["quorvane"].inconclusive)] == [0, 1]


def test_harms_stand_apart_until_they_are_preferred_and_silence_is_said():
    trials = [
        trial(result("zorvex", "<", "altrin"), result("zorvex", ">", "altrin", "nausea")),
        beats("quorvane", "altrin"),
    ]
    found = options(*trials)
    assert found["zorvex"].rank == found["quorvane"].rank == 1
    assert [view.harm for view in found["zorvex"].con] == [True]
    assert (found["zorvex"].harms_reported, found["quorvane"].harms_reported) == (True, False)
    weighted = ranks(*trials, nausea=3)
    assert weighted["altrin"] < weighted["zorvex"]


def test_a_side_effect_is_a_benefit_where_it_is_what_is_treated():
    treated = trial(result("zorvex", "<", "placebo", "nausea"), condition="postoperative nausea")
    assert options(treated, condition="nausea")["zorvex"].rank == 1


def test_the_most_reported_benefit_outweighs_a_rare_one():
    trials = [*[beats("zorvex", "altrin")] * 3, beats("altrin", "zorvex", "anxiety")]
    assert ranks(*trials) == {"zorvex": 1, "altrin": 2}
    assert ranks(*trials, anxiety=2) == {"altrin": 1, "zorvex": 2}
    assert ranks(*trials, pain=0) == {"altrin": 1, "zorvex": 2}


def test_a_result_on_a_minor_outcome_alone_earns_no_rank():
    null = result("quorvane", "?", "zorvex", "pain", "not_significant")
    trials = [
        *[beats("zorvex", "altrin")] * 4,
        trial(null, result("quorvane", "<", "zorvex", "anxiety")),
    ]
    assert ranks(*trials)["quorvane"] is None
    assert ranks(*trials, anxiety=1)["quorvane"] == 1


def test_a_win_on_a_light_outcome_ranks_below_one_on_the_main_outcome():
    null = result("altrin", "?", "placebo", "anxiety", "not_significant")
    trials = [trial(result("altrin", "<", "placebo"), null), beats("altrin", "placebo")]
    assert ranks(*trials, beats("altrin", "placebo"), beats("zorvex", "placebo", "anxiety")) == {
        "altrin": 1,
        "zorvex": 2,
    }


def test_one_side_of_a_conflict_is_not_the_leading_argument():
    found = options(
        beats("zorvex", "altrin"), beats("altrin", "zorvex"), beats("zorvex", "placebo")
    )
    assert [view.comparator for view in found["zorvex"].pro] == ["placebo", "altrin"]


def test_doses_and_unsettled_outcomes_give_no_vote():
    store = store_of(beats("zorvex@20 mg", "zorvex@10 mg"), beats("altrin", "placebo", "marker q"))
    answer = recommend(store, "migraine", {}, ())
    assert [(o.treatment, o.rank, o.pro) for o in answer.options] == [("altrin", None, ())]
    assert answer.unsettled == ("marker q",)


def test_an_overclaiming_conclusion_is_no_pro_argument():
    spun = trial(
        result("zorvex", "<", "placebo", "pain", "not_significant"),
        result("zorvex", "<", "placebo", "pain", "stated", conclusion=True),
    )
    assert options(spun)["zorvex"].pro == ()


def test_each_arm_sees_the_finding_from_its_own_side():
    store = store_of(beats("zorvex", "altrin"))
    winner, loser = recommend(store, "migraine", {}, ()).options
    (pro,), (con,) = winner.pro, loser.con
    assert (pro.id, pro.direction, con.direction) == (con.id, "decreased", "increased")
    assert explain(store, con.argument).explanation.startswith("Con altrin: pain higher")
    trace = explain(store, pro.id)
    assert trace.explanation == pro.explanation
    assert "less of a bad outcome" in [one.name for one in trace.inferred]


CONDITIONS = ["open-angle glaucoma", "ocular hypertension", "non-small cell lung cancer"]


@pytest.fixture(scope="module")
def clinic():
    return store_of(*(trial(result("a", "<", "b"), condition=name) for name in CONDITIONS))


@pytest.mark.parametrize(
    ("asked", "found"), [("Glaucoma", 0), ("open angle glaucoma", 0), ("lung cancer", 2)]
)
def test_a_condition_finds_its_kinds(clinic, asked, found):
    assert recommend(clinic, asked, {}, ()).basis.conditions == (CONDITIONS[found],)


@pytest.mark.parametrize(
    ("asked", "nearest"), [("glaucomma", 0), ("hypertension", 1), ("small cell lung cancer", 2)]
)
def test_an_unknown_condition_names_the_nearest(clinic, asked, nearest):
    with pytest.raises(NotFoundError, match=f"Nearest known conditions: {CONDITIONS[nearest]}"):
        recommend(clinic, asked, {}, ())


@pytest.mark.parametrize(
    ("prefer", "message"),
    [
        ({"pian": 2}, "Nearest outcomes: pain"),
        ({"pain": -1}, "from 0"),
        ({"pain": 1e999}, "from 0"),
    ],
)
def test_bad_preferences_are_refused(clinic, prefer, message):
    with pytest.raises(ArgontoError, match=message):
        recommend(clinic, "glaucoma", prefer, ())


PAIRS = st.lists(
    st.tuples(st.sampled_from("abcdef"), st.sampled_from("abcdef")).filter(lambda p: p[0] < p[1]),
    min_size=1,
    max_size=9,
)


@settings(max_examples=30)
@given(PAIRS, st.permutations("uvwxyz"))
def test_ranks_keep_every_verdict_and_ignore_names_order_and_arm_order(pairs, others):
    found = ranks(*(beats(*pair) for pair in pairs))
    assert all(found[winner] < found[loser] for winner, loser in pairs)
    name = dict(zip("abcdef", others, strict=True))
    renamed = ranks(*(trial(result(name[b], ">", name[a])) for a, b in reversed(pairs)))
    assert renamed == {name[treatment]: rank for treatment, rank in found.items()}
