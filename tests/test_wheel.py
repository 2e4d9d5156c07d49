import json
import subprocess
import sys
import zipfile
from pathlib import Path


def test_the_wheel_carries_all_that_the_demo_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path / "site", text=True)

    where = python("-c", "from argonto.resources import shipped; print(shipped('queries'))")
    assert Path(where.strip()).is_relative_to(tmp_path.resolve())
    assert json.loads(python("-m", "argonto", "demo", "--json"))["options"][0]["pro"]
