"""Volant installed as a user would have it, away from this checkout."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path


def install(source, folder):
    """Builds a wheel from a folder or a git URL, and returns the path of its `volant` command.

    Only the dependencies are borrowed from the tests' own environment, so that no network is needed.
    """
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-index"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "-w", folder, source], check=True)
    home = folder / "venv"
    venv.create(home, symlinks=True)
    subprocess.run([*pip, "--python", home, "install", *offline, *folder.glob("volant-*.whl")], check=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home / "bin" / "volant"
