"""Writes the texts that lie outside the game, in every language of assets/locales.

usage: texts.py web DIR        index.html and manifest.webmanifest
       texts.py android DIR    values*/strings.xml
       texts.py desktop DIR    orbita.desktop
"""

import html
import json
import os
import pathlib
import re
import sys
import urllib.parse

ROOT = pathlib.Path(__file__).resolve().parents[2]
DEFAULT = "en"
PAGE_TEXTS = ("loading", "retry", "webgl", "download", "crash", "app")


def read(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def write(path: pathlib.Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def languages() -> list[str]:
    codes = sorted(file.stem for file in (ROOT / "assets/locales").glob("*.ftl"))
    for code in codes:
        # The page matches a browser's languages by their first two letters.
        if not re.fullmatch("[a-z]{2}", code):
            sys.exit(f"error: assets/locales/{code}.ftl must be named by two lower-case letters")
    return codes


def message(code: str, name: str) -> str:
    path = f"assets/locales/{code}.ftl"
    # In Fluent a message goes on over indented lines, even after blank ones.
    found = re.search(rf"^{name} *= *(.*?) *$(\n\s*^(?: +\S|\{{))?", read(path), re.MULTILINE)
    if not found:
        sys.exit(f"error: {path} has no message {name}")
    text, goes_on = found.groups()
    if goes_on or not text or re.search(r"[{}\x00-\x1f]", text):
        sys.exit(f"error: {name} in {path} must be one line of plain text, without braces or tabs")
    return text


def fill(template: str, values: dict[str, str]) -> str:
    """Replaces each @NAME@ that has a value."""
    return re.sub("@([A-Z]+)@", lambda found: values.get(found[1], found[0]), read(template))


def to_json(value: object) -> str:
    # A bare < could end the script element that holds it.
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")


def site_folder() -> str:
    """Where the site's files are, or nothing. Most chat apps show a picture only from a whole URL."""
    site = os.environ.get("ORBITA_SITE", "").strip()
    path = urllib.parse.urlsplit(site).path
    is_page = path.endswith(("/", ".html"))
    return site and urllib.parse.urljoin(site, "." if is_page else f"{path}/")


def web(folder: pathlib.Path) -> None:
    fixed = {
        "TITLE": message(DEFAULT, "title"),
        "DESCRIPTION": message(DEFAULT, "description"),
        "NOSCRIPT": message(DEFAULT, "page-noscript"),
    }
    texts = {
        code: {"title": message(code, "title")} | {name: message(code, f"page-{name}") for name in PAGE_TEXTS}
        for code in languages()
    }
    site = {"FOLDER": site_folder(), "SITE": os.environ.get("ORBITA_SITE", "").strip().split("#")[0]}
    page = {name: html.escape(text) for name, text in (fixed | site).items()}
    page["TEXTS"] = to_json(texts)
    write(folder / "index.html", fill("web/index.html", page))
    # The template has the quotes, so that it is JSON too.
    manifest = {name: to_json(text)[1:-1] for name, text in fixed.items()}
    write(folder / "manifest.webmanifest", fill("web/manifest.webmanifest", manifest))


def android(folder: pathlib.Path) -> None:
    for code in languages():
        # Within double quotes, Android takes apostrophes, spaces and a leading @ or ? as they are.
        name = html.escape(re.sub(r'[\\"]', r"\\\g<0>", message(code, "title")), quote=False)
        write(
            folder / ("values" if code == DEFAULT else f"values-{code}") / "strings.xml",
            f'<resources><string name="name" formatted="false">"{name}"</string></resources>\n',
        )


def desktop(folder: pathlib.Path) -> None:
    entry = read("assets/orbita.desktop")
    for code in languages():
        locale = "" if code == DEFAULT else f"[{code}]"
        # Launchers' comments have no full stop.
        texts = {"Name": message(code, "title"), "Comment": message(code, "description").removesuffix(".")}
        for key, text in texts.items():
            entry += f"{key}{locale}=" + text.replace("\\", r"\\") + "\n"
    write(folder / "orbita.desktop", entry)


if __name__ == "__main__":
    writers = {"web": web, "android": android, "desktop": desktop}
    if len(sys.argv) != 3 or sys.argv[1] not in writers:
        sys.exit(__doc__)
    writers[sys.argv[1]](pathlib.Path(sys.argv[2]))
