"""Packs the package and mda's jars into a wheel. pip calls it; run it yourself for all platforms.

python3 python/wheels.py FOLDER
"""

from __future__ import annotations

import base64
import hashlib
import os
import platform
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

# The tag of each wheel, by the ending of the jars that hold its native libraries.
PLATFORMS = {
    "linux-x86_64": "manylinux2014_x86_64",
    "linux-arm64": "manylinux2014_aarch64",
    "macosx-x86_64": "macosx_10_9_x86_64",
    "macosx-arm64": "macosx_11_0_arm64",
    "windows-x86_64": "win_amd64",
}

METADATA = """Metadata-Version: 2.1
Name: mda
Version: {version}
Summary: Leak-proof evaluation of microRNA-disease predictors
Requires-Python: >=3.9
Requires-Dist: numpy
Requires-Dist: pandas
"""


def version() -> str:
    """Reads the version of the Maven project."""
    return ElementTree.parse(ROOT / "pom.xml").findtext("{*}version", "")


def built_zip() -> Path:
    """Builds mda's zip, unless MDA_ZIP names one."""
    if "MDA_ZIP" in os.environ:
        return Path(os.environ["MDA_ZIP"])
    maven = ROOT / ("mvnw.cmd" if os.name == "nt" else "mvnw")
    command = [str(maven), "-B", "-q", "-Dmaven.test.skip", "-pl", "mda-dist", "-am", "package"]
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, check=False).returncode != 0:
        raise SystemExit("Building mda failed. It needs a JDK, 17 or later; a wheel needs only Java.")
    return ROOT / "mda-dist" / "target" / f"mda-{version()}.zip"


def contents(archive: Path, natives: str) -> dict[str, bytes]:
    """Returns the package's files, with the jars of one platform."""
    package = HERE / "mda"
    files = {f"mda/{file.name}": file.read_bytes() for file in [*sorted(package.glob("*.py")), package / "py.typed"]}
    foreign = tuple(f"-{other}.jar" for other in PLATFORMS if other != natives)
    with zipfile.ZipFile(archive) as home:
        for entry in home.namelist():
            name = entry.partition("/")[2]
            for_linux_alone = "older-openblas" in name and not natives.startswith("linux")
            wanted = re.fullmatch(r"lib/[^/]+\.jar|config/jvm\.options", name)
            if wanted and not name.endswith(foreign) and not for_linux_alone:
                files[f"mda/home/{name}"] = home.read(entry)
    return files


def pack(archive: Path, natives: str, folder: Path) -> str:
    """Writes a wheel, and returns its name. On a platform with no native libraries, mda runs on ojAlgo."""
    tag = f"py3-none-{PLATFORMS.get(natives, 'any')}"
    info = f"mda-{version()}.dist-info"
    files = contents(archive, natives)
    files[f"{info}/METADATA"] = METADATA.format(version=version()).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: mda\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = [f"{name},sha256={checksum(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    name = f"mda-{version()}-{tag}.whl"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / name, "w") as wheel:
        for path, data in files.items():
            wheel.writestr(path, data)
    return name


def checksum(data: bytes) -> str:
    """Returns a checksum as a wheel's RECORD writes it."""
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    """Builds the wheel of this machine, as PEP 517 asks."""
    system = {"darwin": "macosx", "win32": "windows"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower()
    processor = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    return pack(built_zip(), f"{system}-{processor}", Path(wheel_directory))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    built = built_zip()
    for each in PLATFORMS:
        print(pack(built, each, Path(sys.argv[1])))
