import json
import subprocess

import httpx
import pytest

from tests.cast import CASES, case
from tests.installing import install
from tests.servers import ROOT, Volant, environment


def test_installed_from_a_git_url_it_checks_files_serves_and_issues_a_gm_link(running, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout")
    command = install(f"git+{ROOT.as_uri()}", tmp_path)
    server = running(Volant(command=[command]))

    def volant(*arguments):
        ran = subprocess.run(
            [command, *arguments], cwd=tmp_path, env=environment(), capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    assert json.loads(volant("check", CASES / "gisten.json")).items() >= case("gisten.expected").items()
    campaign = volant("demo", "--data-dir", server.data_dir).split()[-1]
    assert campaign in volant("gm-link", "--data-dir", server.data_dir)
    link = volant("gm-link", campaign, "--site", server.url, "--data-dir", server.data_dir).split()[-1]
    address, key = link.split("#")
    with httpx.Client(trust_env=False, follow_redirects=True) as browser:
        browser.get(address)
        home = browser.post(address, data={"key": key, "csrfmiddlewaretoken": browser.cookies["csrftoken"]})
    assert "Begin game night" in home.text and home.url.path == f"/c/{campaign}/"
