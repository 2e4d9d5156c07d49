import pytest
from hypothesis import given
from hypothesis import strategies as st

from argonto.mining.study import describe_study
from argonto.records import Design, Document
from argonto.resources import shipped
from argonto.sources import find_files, read_file


@pytest.fixture
def describe(lexicon):
    return lambda text, title="notes", **record: describe_study(
        Document(title=title, text=text, **record), lexicon
    )


@pytest.mark.parametrize(
    ("people", "conditions"),
    [
        ("adults with migraine", "migraine"),
        ("adults with Marrow fever", "marrow fever"),
        ("adults with quellsy", "quellsy"),
        ("adults with quellsy or Marrow fever", "marrow fever; quellsy"),
        ("adults aged 18-65 years who had Marrow fever", "marrow fever"),
        ("women (mean age, 40) who have been diagnosed with zorbitis", "zorbitis"),
        ("children suffering from mild to moderate, newly diagnosed asthma", "asthma"),
        ("patients with treatment-resistant stage III lung cancer", "lung cancer"),
        ("patients with severe chronic migraine receiving altrin", "chronic migraine"),
        ("patients with mild cognitive impairment", "mild cognitive impairment"),
        ("patients with type II diabetes mellitus", "type 2 diabetes mellitus"),
        ("patients with type 1 or type 2 diabetes", "type 1 diabetes; type 2 diabetes"),
        ("patients with chronic hepatitis B", "chronic hepatitis b"),
        ("patients with osteoarthritis of the knee", "knee osteoarthritis"),
        ("patients with non-small cell lung tumours", "non-small-cell lung tumor"),
        ("patients with age related macular degeneration", "age-related macular degeneration"),
        ("patients with gout, lupus, or psoriasis", "gout; lupus; psoriasis"),
        (
            "patients with primary open angle glaucoma or ocular hypertension",
            "ocular hypertension; primary open-angle glaucoma",
        ),
        (
            "patients with open-angle or pseudoexfoliative glaucoma",
            "open-angle glaucoma; pseudoexfoliative glaucoma",
        ),
        ("patients with migraine and a pain score of 5 or more", "migraine"),
        ("patients with migraine and their partners", "migraine"),
        ("patients with migraine without epilepsy", "migraine"),
        ("patients undergoing elective knee arthroplasty", "knee arthroplasty"),
        ("patients scheduled for hip or knee replacement", "hip replacement; knee replacement"),
        ("patients with stage IIIB-IVM1c melanoma", "melanoma"),
        ("adults with habitual snoring", "habitual snoring"),
        ("stroke survivors", "stroke"),
        ("obese hypertensive women", "hypertension; obesity"),
        ("healthy volunteers", ""),
        ("patients with a marker level above 5", ""),
    ],
)
def test_conditions_of_those_enrolled(describe, people, conditions):
    study = describe(f"We randomised 200 {people} to zorvex or placebo.")
    assert "; ".join(study.conditions) == conditions
    assert (study.design, study.participants) == (Design.RANDOMISED, 200)


@pytest.mark.parametrize(
    ("title", "text", "conditions"),
    [
        ("A vaccine against measles", "Infants were randomised.", "measles"),
        ("Zorvex in Marrow fever: a trial", "", "marrow fever"),
        ("Zorvex for quellsy", "Pain fell.", "quellsy"),
        ("Zorvex to prevent nausea after colectomy", "", "colectomy; nausea"),
        ("Zorvex in fever", "We enrolled adults with Marrow fever.", "marrow fever"),
        ("A trial", "Marrow fever (MF) is rare. We enrolled adults with MF.", "marrow fever"),
        ("A trial", "Zorvex helps patients with gout. We studied adults with lupus.", "lupus"),
        ("A trial", "We enrolled adults with gout and excluded those with lupus.", "gout"),
        ("A trial", "We enrolled adults with gout; patients with lupus were excluded.", "gout"),
        ("A trial", "We assessed changes in pain in adults with gout.", "gout"),
        ("Zorbotomy versus altroplasty in gout", "We studied men undergoing zorbotomy.", "gout"),
        ("notes", "Zorvex reduced nausea in adults with Marrow fever.", "marrow fever"),
        ("notes", "Vaccine efficacy of zorvex against measles was 86%.", "measles"),
        ("A trial", "Zorvex helps patients with gout. We enrolled healthy men.", ""),
        ("notes", "Zorvex in Marrow fever. Pain fell with zorvex.", "marrow fever"),
    ],
)
def test_conditions_come_from_what_the_study_says_of_itself(describe, title, text, conditions):
    assert "; ".join(describe(text, title).conditions) == conditions


def test_mesh_terms_stand_in_only_when_the_text_names_no_condition(describe):
    keywords = ("Arthritis, Rheumatoid", "Humans", "Pain Measurement")
    assert describe("Pain fell.", keywords=keywords).conditions == ("rheumatoid arthritis",)
    assert describe("We treated adults with gout.", keywords=keywords).conditions == ("gout",)


TRIAL = "Adults with gout were randomised to zorvex or placebo. Pain fell (P = .01)."


@pytest.mark.parametrize(
    ("title", "text", "types", "design"),
    [
        ("Zorvex in gout", TRIAL, (), Design.RANDOMISED),
        ("Zorvex in gout", "", ("Randomized Controlled Trial",), Design.RANDOMISED),
        ("Zorvex in gout", TRIAL, ("Letter",), Design.RANDOMISED),
        ("Zorvex in gout", TRIAL, ("Randomized Controlled Trial", "Review"), Design.RANDOMISED),
        ("Zorvex in gout", f"Zorvex eases gout in rats and mice. {TRIAL}", (), Design.RANDOMISED),
        ("Zorvex in gout", f"A meta-analysis found no trials. {TRIAL}", (), Design.RANDOMISED),
        ("Zorvex in gout", f"{TRIAL} We will test it further.", (), Design.RANDOMISED),
        ("A sedation protocol for gout", TRIAL, (), Design.RANDOMISED),
        ("Correction of anaemia with zorvex", TRIAL, (), Design.RANDOMISED),
        ("Zorvex for in vitro fertilisation", "Half were randomised.", (), Design.RANDOMISED),
        ("comment", TRIAL, (), Design.RANDOMISED),
        ("Zorvex: a retrospective cohort study", "Pain fell.", (), Design.OBSERVATIONAL),
        ("Zorvex in gout", "We did a non-randomised study.", (), Design.OBSERVATIONAL),
        ("Zorvex in gout", "Randomised trials are needed.", (), Design.UNKNOWN),
        ("Zorvex: a meta-analysis of randomised trials", "", (), Design.REVIEW),
        ("Zorvex in gout", "We searched for randomised trials.", (), Design.REVIEW),
        ("Zorvex", "We searched MEDLINE. We included randomised trials.", (), Design.REVIEW),
        ("Zorvex", "We included randomised controlled trials.", ("Review",), Design.REVIEW),
        ("Zorvex in gout", "Zorvex works.", ("Review",), Design.REVIEW),
        ("Zorvex: study protocol", "", ("Randomized Controlled Trial",), Design.PROTOCOL),
        ("Zorvex in gout", "Adults will be randomised to zorvex.", (), Design.PROTOCOL),
        ("Zorvex in gout", "Forty adult male rats were randomised.", (), Design.PRECLINICAL),
        ("Zorvex in a mouse model of gout", "", (), Design.PRECLINICAL),
        ("Retraction: Zorvex in gout", TRIAL, (), Design.COMMENTARY),
        ("Correction to: Zorvex in gout", "", (), Design.COMMENTARY),
        ("Zorvex in gout", TRIAL, ("Published Erratum",), Design.COMMENTARY),
        ("Zorvex in gout", "It is overrated.", ("Editorial",), Design.COMMENTARY),
        ("Zorvex in gout", "We doubt the result.", ("Letter",), Design.COMMENTARY),
    ],
)
def test_design(describe, title, text, types, design):
    assert describe(text, title, publication_types=types).design is design


def test_design_by_the_record_alone(describe):
    assert describe("Pain fell.", keywords=("Animals",)).design is Design.PRECLINICAL
    assert describe("Pain fell.", keywords=("Animals", "Humans")).design is Design.UNKNOWN
    assert describe("", retracts=("990000001",)).design is Design.COMMENTARY


@pytest.mark.parametrize(
    ("text", "participants"),
    [
        ("Two hundred and forty-one patients were enrolled.", 241),
        ("We enrolled 12,400 type 2 diabetic adults.", 12400),
        ("Of 611 people screened, 480 were randomly assigned.", 480),
        ("We enrolled 90 men. Of these, 84 were randomised.", 84),
        ("We assigned 40 patients to zorvex and 42 patients to placebo.", 82),
        ("Adults (N = 600) were randomised.", 600),
        ("Adults were randomised to zorvex (n = 40) or placebo (n = 41).", 81),
        ("Adults (n = 81) were randomised to zorvex (n = 40) or placebo (n = 41).", 81),
        ("In a 12 week trial, we randomised adults in blocks of six patients per site.", None),
        ("Gout affects 9 million adults. We tried zorvex.", None),
    ],
)
def test_participants(describe, text, participants):
    assert describe(text).participants == participants


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("nct 99000001", "NCT99000001"),
        ("ISRCTN: 99000001", "ISRCTN99000001"),
        ("EudraCT 2099-000001-01", "EUCTR2099-000001-01"),
        ("EUCTR2099-000001-01-GB", "EUCTR2099-000001-01"),
        ("ACTRN 12699000000001", "ACTRN12699000000001"),
        ("ChiCTR-trc-99000001", "ChiCTR-TRC-99000001"),
        ("ChiCTR9900000001", "ChiCTR9900000001"),
        ("UMIN 000099001", "UMIN000099001"),
        ("CTRI/2099/01/000001", "CTRI/2099/01/000001"),
    ],
)
def test_a_registry_number_has_one_spelling_in_text_and_record(describe, written, number):
    assert describe(f"Registered ({written}).").registry_ids == (number,)
    assert describe("", registry_ids=(written,)).registry_ids == (number,)


def test_only_the_record_can_vouch_for_an_unknown_kind_of_number(describe):
    assert describe("See NCT9900 and XY-2.", registry_ids=("XY-1",)).registry_ids == ("XY-1",)


WORDS = "patients with or and , ( ) ; of the type 2 mild to fever knee n = were - for in two é ²"


@given(st.lists(st.sampled_from(WORDS.split())).map(" ".join) | st.text())
def test_any_text_gives_clean_sorted_names(lexicon, text):
    conditions = describe_study(Document(title=text, text=f"We {text}"), lexicon).conditions
    assert list(conditions) == sorted({name.strip().lower() for name in conditions} - {""})


def test_the_sample(lexicon):
    [path] = find_files(shipped("kb/sample"))
    studies = [describe_study(document, lexicon) for document in read_file(path)]
    assert [s.conditions for s in studies] == [("chronic migraine",)] * 19 + [("insomnia",)] * 6
    others = [study.design for study in studies if study.design is not Design.RANDOMISED]
    assert others == [Design.REVIEW, Design.PROTOCOL]
    assert studies[0] == studies[1]


def test_real_trials_all_vote_and_nearly_all_name_their_condition(data_dir, lexicon):
    paths = find_files(data_dir / "medical" / "glaucoma" / "abstracts")
    studies = [describe_study(read_file(path)[0], lexicon) for path in paths]
    assert {study.design for study in studies} <= {Design.RANDOMISED, Design.UNKNOWN}
    named = [" ".join(study.conditions) for study in studies]
    assert sum("glaucoma" in name or "ocular hypertension" in name for name in named) >= 104
