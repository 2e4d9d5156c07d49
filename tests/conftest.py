import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from argonto import KnowledgeBase
from argonto.graph.lexicon import shipped_lexicon

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def require(present, reason):
    """Skip on a user's machine; in CI, where everything must run, fail."""
    if not present:
        (pytest.fail if os.environ.get("ARGONTO_REQUIRE_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def data_dir():
    folder = Path(os.environ.get("ARGONTO_DATA", ROOT.parent / "shared" / "data"))
    require(folder.is_dir(), "needs the public corpora: set ARGONTO_DATA (see docs/data.md)")
    return folder


@pytest.fixture(scope="session")
def java():
    require(shutil.which("javac"), "needs a Java development kit, for HermiT and the OWL API")


@pytest.fixture(scope="session")
def lexicon():
    return shipped_lexicon()


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The mined sample. Tests that change it take ``sample_copy``."""
    kb = KnowledgeBase(tmp_path_factory.mktemp("sample") / "sample.kb")
    kb.add(ROOT / "kb" / "sample")
    return kb


@pytest.fixture
def sample_copy(sample, tmp_path):
    return KnowledgeBase(shutil.copytree(sample.path, tmp_path / "copy.kb"))


@pytest.fixture
def kb(tmp_path):
    return KnowledgeBase(tmp_path / "test.kb")
