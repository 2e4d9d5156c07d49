import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
    require(shutil.which("java"), "needs Java, for HermiT and the OWL API")


@pytest.fixture(scope="session")
def lexicon():
    return shipped_lexicon()
