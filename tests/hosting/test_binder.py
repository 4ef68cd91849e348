import json
import os
import re
import subprocess
from pathlib import Path

from cardwidgets.lab import START_PAGE

ROOT = Path(__file__).resolve().parents[2]
BINDER = ROOT / "binder"
ADDRESS = f"/lab/tree/notebooks/{START_PAGE}"


def test_binder_installs_this_project_on_a_python_that_it_supports():
    lines = (BINDER / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == ["."]
    oldest = re.search(r'requires-python = ">=3\.(\d+)"', (ROOT / "pyproject.toml").read_text())
    chosen = re.fullmatch(r"python-3\.(\d+)\n", (BINDER / "runtime.txt").read_text())
    assert int(chosen[1]) >= int(oldest[1])


def test_after_post_build_jupyterlab_opens_on_the_start_page(tmp_path):
    environment = os.environ | {"NB_PYTHON_PREFIX": str(tmp_path)}
    subprocess.run([BINDER / "postBuild"], cwd=ROOT, env=environment, check=True)
    config = json.loads((tmp_path / "etc/jupyter/jupyter_server_config.json").read_text())
    assert config["LabApp"]["default_url"] == ADDRESS
    overrides = tmp_path / "etc/jupyter/labconfig/default_setting_overrides.json"
    assert '"fetchNews": "false"' in overrides.read_text()
    assert (ROOT / ADDRESS.removeprefix("/lab/tree/")).is_file()


def test_the_documented_link_opens_the_start_page():
    assert f"?urlpath={ADDRESS[1:]}\n" in (ROOT / "docs" / "hosting.md").read_text()
