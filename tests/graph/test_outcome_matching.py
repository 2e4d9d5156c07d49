import pytest

from argonto.answers.documents import read_documents
from argonto.answers.findings import read_views
from tests.building import result, store_of, trial

MORE_IS = {
    "con": [
        "knee pain",
        "pain at rest",
        "pain scores",
        "cardiovascular mortality",
        "death from cardiovascular causes",
        "duration of diarrhoea",
        "nausea and vomiting",
        "neck and shoulder pain",
        "death or myocardial infarction",
        "time to recovery",
        "loss of visual acuity",
        "ocular side-effects",
        "IOP",
    ],
    "pro": [
        "pain-free days",
        "pain relief",
        "relief of knee pain",
        "freedom from seizures",
        "days without headache",
        "time to relapse",
        "pain threshold",
        "seizure-free survival",
        "intraocular pressure response",
        "complete response",
        "walking speed",
    ],
    "inconclusive": [
        "marker q",
        "pain medication",
        "knowledge of pain",
        "knowledge and pain",
        "cortisol response",
        "heart rate response",
        "poor recovery",
        "no pain",
        "mild pain",
        "response time",
        "death or recovery",
        "pain with relief",
        "fetal heart rate",
        "perfusion pressure",
        "weight gain",
    ],
}
CASES = [(name.lower(), stance) for stance, names in MORE_IS.items() for name in names]


@pytest.fixture(scope="module")
def stances():
    store = store_of(*(trial(result("zorvex", ">", "placebo", name)) for name, _ in CASES))
    views = read_views(store, read_documents(store))
    return {CASES[int(view.pmid) - 1][0]: view.stance for view in views if not view.mirrored}


@pytest.mark.parametrize(("name", "stance"), CASES)
def test_more_of_an_outcome_takes_the_side_that_its_name_implies(stances, name, stance):
    assert stances[name] == stance


@pytest.mark.parametrize(
    ("outcome", "condition", "stance"),
    [
        ("marrow pox", "marrow pox", "pro"),
        ("severe marrow pox", "marrow pox", "pro"),
        ("marrow pox", "gout", "inconclusive"),
        ("knowledge of marrow pox", "marrow pox", "inconclusive"),
        ("twin pregnancy", "pregnancy", "inconclusive"),
    ],
)
def test_less_of_a_studys_own_condition_is_good(outcome, condition, stance):
    store = store_of(trial(result("zorvex", "<", "placebo", outcome), condition=condition))
    assert read_views(store, read_documents(store))[0].stance == stance
