"""Prints the licences of the crates in the game, for the target given. Equal texts are printed once."""

import collections
import json
import pathlib
import subprocess
import sys


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    users = collections.defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name not in linked or crate["source"] is None:
            continue
        print(f"{name}: {crate['license']}")
        for file in sorted(pathlib.Path(crate["manifest_path"]).parent.iterdir()):
            if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                users[file.read_text(errors="replace").strip()].append(name)
    for text, names in users.items():
        print(f"\n{'=' * 79}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(sys.argv[1])
