"""What lets the links of the site in ORBITA_SITE open the Android app.

app_links.py manifest              prints the app's manifest, with the site's links if they are https
app_links.py assetlinks SHA256     prints assetlinks.json for that key, or nothing if the site is not at a host's root
"""

import json
import os
import sys
import urllib.parse
from pathlib import Path
from xml.sax.saxutils import quoteattr

SITE = urllib.parse.urlsplit(os.environ.get("ORBITA_SITE", "").strip())
HOST = SITE.hostname if SITE.scheme == "https" else None


def manifest() -> str:
    text = Path("android/AndroidManifest.xml").read_text(encoding="utf-8")
    if not HOST:
        return text
    # Exact paths, so that the rest of the host stays the browser's.
    paths = sorted({SITE.path, SITE.path.rstrip("/"), SITE.path or "/"})
    links = f"""<intent-filter android:autoVerify="true">
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <category android:name="android.intent.category.BROWSABLE" />
        <data android:scheme="https" android:host={quoteattr(HOST)} />
        {"".join(f"<data android:path={quoteattr(path)} />" for path in paths if path)}
    </intent-filter>"""
    return text.replace("</activity>", f"{links}</activity>")


def assetlinks(digest: str) -> str:
    if not HOST or SITE.path not in ("", "/", "/index.html"):
        return ""
    target = {
        "namespace": "android_app",
        "package_name": "games.orbita.fourinorbit",
        "sha256_cert_fingerprints": [bytes.fromhex(digest).hex(":").upper()],
    }
    return json.dumps([{"relation": ["delegate_permission/common.handle_all_urls"], "target": target}]) + "\n"


if __name__ == "__main__":
    sys.stdout.write(manifest() if sys.argv[1] == "manifest" else assetlinks(sys.argv[2]))
