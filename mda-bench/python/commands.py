#!/usr/bin/env python3
"""Times every command and the server's questions on made-up files of two sizes, for one or more builds in turn.

Exits with 2 if a command fails.
"""

from __future__ import annotations

import argparse
import itertools
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np

LAUNCHER = Path(__file__).resolve().parents[2] / ("mda.cmd" if os.name == "nt" else "mda")
# Diseases, miRNAs and rows.
SIZES = {"small": (120, 150, 1_500), "large": (3_000, 2_400, 200_000)}
KINDS = ["acute", "chronic", "diffuse", "juvenile", "familial", "primary", "atypical", "nodular", "focal", "cystic"]
ORGANS = ["renal", "hepatic", "cardiac", "gastric", "ocular", "dermal", "spinal", "nasal", "thymic", "biliary"]
HARMS = ["fibrosis", "carcinoma", "atrophy", "sclerosis", "dysplasia", "lymphoma", "necrosis", "stenosis", "edema"]
DISEASES = [" ".join(words) for words in itertools.product(["early", "late", "mild", "severe"], KINDS, ORGANS, HARMS)]
SPEC = """datasets:
  - type: files
    associations: pairs.csv
    disease-similarities: {semantic: {path: diseases.csv, from-associations: false}}
    mirna-similarities: {sequence: {path: mirnas.csv, from-associations: false}}
predictors: [wbsmda]
protocols: [k-fold]
"""
DATA = "--associations pairs.csv"
# In this order, each finds in the cache what those before it have kept.
COMMANDS = {
    "--version": "--version",
    "inspect": "inspect pairs.csv",
    "check": "check study.yaml",
    "run": "run study.yaml --out run",
    "report": "report run",
    "export": "export study.yaml --out export --matrices npy",
    "similarity": f"similarity gip {DATA} --side disease --out gip.tsv",
    "audit": "audit pairs.csv --disease-similarity semantic=diseases.csv --mirna-similarity sequence=mirnas.csv",
    "predict, first": f"predict {DATA} --disease '{DISEASES[0]}'",
    "predict, later": f"predict {DATA} --disease '{DISEASES[1]}'",
    "predict --all --per-disease": f"predict {DATA} --all --per-disease --out all.tsv",
    "known": f"known {DATA} --disease '{DISEASES[0]}'",
    "known --all": f"known {DATA} --all --out known.tsv",
    "enrich": f"enrich {DATA} --mirnas changed.csv",
}


def write_files(folder: Path, size: tuple[int, int, int], seed: int) -> None:
    """Writes pairs in which a few names are very popular, two unrelated similarities, and a table of changes."""
    random = np.random.default_rng(seed)
    names = {"diseases": DISEASES[: size[0]], "mirnas": [f"hsa-mir-{1000 + i}" for i in range(size[1])]}
    columns = []
    for side, own in names.items():
        popularity = 1 / (np.arange(len(own)) + 20)
        drawn = random.choice(own, size[2] - len(own), p=popularity / popularity.sum())
        columns.append(random.permutation([*own, *drawn]))
        points = random.random((len(own), 8))
        with open(folder / f"{side}.csv", "w", encoding="utf-8") as file:
            print("name", *own, sep=",", file=file)
            for name, point in zip(own, points):
                print(name, *np.exp(-2 * ((points - point) ** 2).sum(axis=1)).round(6).tolist(), sep=",", file=file)
    studies = random.integers(0, size[2] // 3, size[2])
    rows = (f"{d},{m},{20_000_000 + s},{2008 + 45 * s // size[2]}\n" for d, m, s in zip(*columns, studies))
    changes = (f"{name},{random.normal():.3f},{random.random() ** 3:.3g}\n" for name in names["mirnas"])
    (folder / "pairs.csv").write_text("disease,mirna,pmid,year\n" + "".join(rows), encoding="utf-8")
    (folder / "changed.csv").write_text("mirna,log2FoldChange,padj\n" + "".join(changes), encoding="utf-8")
    (folder / "study.yaml").write_text(SPEC, encoding="utf-8")
    # mda does not keep what it read from a file that is only seconds old.
    for path in folder.iterdir():
        os.utime(path, (0, 0))


def start(launcher: Path, arguments: str, folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [launcher, *shlex.split(arguments)],
        cwd=folder,
        env={**os.environ, "MDA_CACHE_DIR": str(folder / "cache")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def time_commands(launcher: Path, folder: Path) -> Iterator[tuple[str, float]]:
    for name, arguments in COMMANDS.items():
        began = time.perf_counter()
        process = start(launcher, arguments, folder)
        said = process.communicate()[0]
        if process.returncode != 0:
            print(said, file=sys.stderr)
            sys.exit(2)
        yield name, time.perf_counter() - began


def time_server(launcher: Path, folder: Path) -> Iterator[tuple[str, float]]:
    """Gives each kind of question's median over nine diseases."""
    table = (folder / "changed.csv").read_text(encoding="utf-8")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with start(launcher, f"serve {DATA} --port 0", folder) as server:
        try:
            address = next(found[0] for line in server.stdout or [] if (found := re.search(r"http://\S+/", line)))
            for path in ("predict", "known", "list", "enrich"):
                seconds = []
                for disease in DISEASES[:9]:
                    fields = {"disease": disease} if path != "enrich" else {}
                    upload = path in ("list", "enrich")
                    form = urllib.parse.urlencode({**fields, "mirnas": table} if upload else fields)
                    began = time.perf_counter()
                    request = (address + path, form.encode()) if upload else (f"{address}{path}?{form}", None)
                    with direct.open(*request) as answer:
                        answer.read()
                    seconds.append(time.perf_counter() - began)
                yield f"serve: {path}", median(seconds)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("launchers", nargs="*", type=Path, default=[LAUNCHER], help="default: this checkout's")
    parser.add_argument("--size", choices=SIZES, default="small")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="mda-commands-") as scratch:
        builds = []
        for number, launcher in enumerate(path.resolve() for path in options.launchers):
            folder = Path(scratch, str(number))
            folder.mkdir()
            write_files(folder, SIZES[options.size], options.seed)
            # A checkout builds itself at its first command.
            start(launcher, "--version", folder).communicate()
            builds.append(itertools.chain(time_commands(launcher, folder), time_server(launcher, folder)))
        for row in itertools.zip_longest(*builds):
            print(f"{row[0][0]:28}", *(f"{seconds:8.3f}" for _, seconds in row), flush=True)


if __name__ == "__main__":
    main()
