"""Get the programs that the tests need and PyPI does not have. Most go into .tools/."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
NODE_PACKAGES = {
    "@micropython/micropython-webassembly-pyscript": "1",  # 32-bit, like the Pico
    "rp2040js": "1",
}


def from_conda_forge(program: str, package: str, version: str) -> None:
    """environment.sh has put .tools/<package>/bin on the PATH."""
    if shutil.which(program):
        return
    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [package + version], virtual_packages=system)
        await rattler.install(records, TOOLS / package, show_progress=False)

    print(f"Installing {package} from conda-forge.", flush=True)
    try:
        asyncio.run(install())
    except Exception as error:
        sys.exit(f"Could not install {package}: {error}\nPut {program} on the PATH, and try again.")


def from_npm() -> None:
    missing = [
        f"{name}@{version}"
        for name, version in NODE_PACKAGES.items()
        if not (TOOLS / "node" / "node_modules" / name).exists()
    ]
    if missing:
        subprocess.run(["npm", "install", "--prefix", TOOLS / "node", *missing], check=True)


def root_on_debian() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def from_debian(package: str) -> bool:
    """Whether it could be installed."""
    if not root_on_debian():
        return False
    subprocess.run(["apt-get", "update", "-qq"])
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(["apt-get", "install", "-qqy", package], env=quietly).returncode == 0


def get_chromium() -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        fetched = Path(playwright.chromium.executable_path).exists()
    if fetched or shutil.which("chromium") or shutil.which("google-chrome"):
        return
    print("Installing Chromium.", flush=True)
    if from_debian("chromium"):
        return
    libraries = ["--with-deps"] if root_on_debian() else []
    if subprocess.run(["playwright", "install", *libraries, "chromium"]).returncode:
        sys.exit("Could not install a browser. Put chromium on the PATH, and try again.")


def get_firefox() -> None:
    if shutil.which("firefox-esr") or shutil.which("firefox"):
        return
    print("Installing Firefox.", flush=True)
    if not from_debian("firefox-esr"):
        from_conda_forge("firefox", "firefox", ">=128")


if __name__ == "__main__":
    from_conda_forge("micropython", "micropython", ">=1.29")
    from_conda_forge("npm", "nodejs", ">=20")
    from_npm()
    get_chromium()
    get_firefox()
