"""Measure the finding extractor against public labels, and print the figures as JSON.

Glaucoma: each trial's arms, as sets of active ingredients. Evidence Inference: the prompts whose
evidence lies in the abstract, each answered by the finding that `answer` matches to it.
"""

import argparse
import csv
import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyoxigraph as ox

from argonto.graph.lexicon import shipped_lexicon
from argonto.mining import mine
from argonto.records import Arm, Direction, Document, Finding, Lexicon, Section, Significance
from argonto.sources import read_file
from argonto.text.abbreviations import find_abbreviations
from argonto.text.names import words

Figures = dict[str, float]

_SIGNS = {Direction.INCREASED: 1, Direction.DECREASED: -1}
_EMPTY_WORDS = frozenset(
    words("the of in a an and or with for to at on group mean score level rate")
)
_CONTROL_WORDS = frozenset(words("placebo control sham usual standard routine no saline vehicle"))
_INERT = ("placebo", "vehicle")


@dataclass(frozen=True)
class Prompt:
    """A question on one trial. Its label is -1 (decreased), 0 (no difference) or 1 (increased)."""

    outcome: str
    intervention: str
    comparator: str
    label: int


def glaucoma_arms(folder: Path, lexicon: Lexicon) -> Figures:
    """Precision, recall and F1 of the arms that the findings name."""
    found = labelled = right = 0
    for path in sorted((folder / "abstracts").iterdir()):
        for document in read_file(path):
            if isinstance(document, Document):
                ours = {
                    frozenset() if arm.control else frozenset(map(_stem, arm.ingredients))
                    for finding in mine(document, lexicon).findings
                    for arm in (finding.treatment, finding.comparator)
                }
                theirs = labelled_arms(folder / "labels" / f"{document.pmid}.nt")
                found += len(ours)
                labelled += len(theirs)
                right += len(ours & theirs)
    return {
        "labelled": labelled,
        "precision": _share(right, found),
        "recall": _share(right, labelled),
        "f1": _share(2 * right, found + labelled),
    }


def labelled_arms(path: Path) -> set[frozenset[str]]:
    """The active ingredients of each arm in a file of C-TrO triples."""
    links = defaultdict(list)
    for triple in ox.parse(path=path, format=ox.RdfFormat.N_TRIPLES, lenient=True):
        subject, predicate, target = (
            str(node).strip("<>").rpartition("#")[2] for node in triple.triple
        )
        links[subject, predicate].append(target)
    return {
        frozenset(
            _stem(name)
            for intervention in interventions
            for medication in links.get((intervention, "hasMedication"), ())
            for drug in links.get((medication, "hasDrug"), ())
            for name in re.sub(r"_\d+$|FC$", "", drug).rpartition("_")[2].lower().split("/")
            if name not in _INERT
        )
        for (_, predicate), interventions in links.items()
        if predicate == "hasIntervention"
    }


def _stem(name: str) -> str:
    """The labels shorten the names in a combination: "Lat/TimFC", "Brinz/BrimoFC"."""
    return name[:4] if name.startswith("bri") else name[:3]


def evidence_inference(folder: Path, split: str, lexicon: Lexicon) -> Figures:
    """How many prompts are answered, how many of those rightly, and how many the wrong way."""
    answers: list[tuple[int | None, int]] = []
    for document, prompts in labelled_trials(folder, split):
        findings = mine(document, lexicon).findings
        answers += [
            (answer(prompt, findings, document, lexicon), prompt.label) for prompt in prompts
        ]
    answered = [(ours, label) for ours, label in answers if ours is not None]
    sided = [(ours, label) for ours, label in answered if ours]
    return {
        "prompts": len(answers),
        "answered": _share(len(answered), len(answers)),
        "accuracy": _share(sum(ours == label for ours, label in answered), len(answered)),
        "with_a_side": len(sided),
        "opposite": _share(sum(ours == -label for ours, label in sided), len(sided)),
    }


def labelled_trials(folder: Path, split: str) -> Iterator[tuple[Document, list[Prompt]]]:
    """The split's abstracts, each with the prompts for which it holds someone's evidence."""
    annotations = defaultdict(list)
    for row in _rows(folder / "v2_annotations.csv"):
        if row["Valid Label"] == "True":
            annotations[row["PromptID"]].append(row)
    questions = defaultdict(list)
    for row in _rows(folder / "prompts_merged.csv"):
        if row["PromptID"] in annotations:
            questions[row["PMCID"]].append(row)
    for line in (folder / "abstracts.jsonl").read_bytes().splitlines():
        record = json.loads(line)
        if record["split"] != split or not record["abstract"] or record["pmcid"] not in questions:
            continue
        text, sections = "", []
        for part in record["abstract"]:
            sections.append(Section(part["label"] or "", len(text), len(text) + len(part["text"])))
            text += part["text"] + "\n"
        prompts = []
        for row in questions[record["pmcid"]]:
            marks = annotations[row["PromptID"]]
            evidence = filter(None, (_letters(mark["Annotations"]) for mark in marks))
            if any(span in _letters(text) for span in evidence):
                label = Counter(int(mark["Label Code"]) for mark in marks).most_common(1)[0][0]
                prompts.append(
                    Prompt(row["Outcome"], row["Intervention"], row["Comparator"], label)
                )
        if prompts:
            yield Document(title=record["title"], text=text, sections=tuple(sections)), prompts


def answer(
    prompt: Prompt, findings: Sequence[Finding], document: Document, lexicon: Lexicon
) -> int | None:
    """The label that the best-matching finding gives, if there is one that gives any.

    Half the words of the two outcomes must be shared, and the arms must fit one way round better
    than the other. An untested difference, or one of unknown direction, answers nothing.
    """
    abbreviations = find_abbreviations(document.text)

    def bag(phrase: str) -> frozenset[str]:
        written_out = re.sub(r"[\w-]+", lambda word: abbreviations.get(word[0], word[0]), phrase)
        return (
            frozenset(words(lexicon.outcomes.get(written_out.lower().strip(), written_out)))
            - _EMPTY_WORDS
        )

    def fit(arm: Arm, phrase: str) -> float:
        return (
            1
            if arm.control and bag(phrase) & _CONTROL_WORDS
            else _dice(bag(arm.label), bag(phrase))
        )

    candidates = []
    for finding in findings:
        arms = (finding.treatment, finding.comparator)
        straight, crossed = (
            fit(one, prompt.intervention) + fit(other, prompt.comparator)
            for one, other in (arms, arms[::-1])
        )
        overlap = _dice(bag(finding.outcome), bag(prompt.outcome))
        if overlap < 0.5 or straight == crossed or finding.significance is Significance.UNTESTED:
            continue
        if finding.significance is Significance.NOT_SIGNIFICANT:
            label = 0
        elif finding.direction in _SIGNS:
            label = _SIGNS[finding.direction] * (1 if straight > crossed else -1)
        else:
            continue
        rank = (overlap, max(straight, crossed), not finding.conclusion, not finding.subgroup)
        candidates.append((rank, label))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _dice(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / max(1, len(one) + len(other))


def _share(part: int, whole: int) -> float:
    return round(part / max(1, whole), 3)


def main() -> None:
    """Run both measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("train", "validation", "test"), default="train")
    split = parser.parse_args().split
    data = Path(os.environ.get("ARGONTO_DATA", "../shared/data")) / "medical"
    if not data.is_dir():
        parser.error(f"{data} is missing: set ARGONTO_DATA to the folder of the public corpora")
    lexicon = shipped_lexicon()
    figures = {
        "glaucoma_arms": glaucoma_arms(data / "glaucoma", lexicon),
        f"evidence_inference_{split}": evidence_inference(
            data / "evidence-inference", split, lexicon
        ),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
