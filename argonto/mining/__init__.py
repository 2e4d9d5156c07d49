"""From a document to its study and findings, by pure functions."""

from argonto.mining.credibility import credible
from argonto.mining.findings import find_findings
from argonto.mining.study import describe_study
from argonto.records import Analysis, Document, Lexicon

__all__ = ["MODEL_NAME", "MODEL_VERSION", "mine"]

MODEL_NAME = "finding-rules"
MODEL_VERSION = "1"


def mine(document: Document, lexicon: Lexicon) -> Analysis:
    """Describe the study that a document reports, and list its findings in the text's order."""
    study = describe_study(document, lexicon)
    return Analysis(study, credible(find_findings(document, lexicon), study, lexicon))
