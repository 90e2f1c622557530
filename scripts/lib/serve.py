"""Serves a folder on localhost, using precompressed files where the browser takes them.

Usage: serve.py FOLDER PORT. Port 0 picks a free one. The address is printed.
"""

import functools
import http.server
import os
import sys


class Handler(http.server.SimpleHTTPRequestHandler):
    extensions_map = {
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def send_head(self):
        path = self.translate_path(self.path)
        if path.endswith("/"):
            path += "index.html"
        accepted = [name.split(";")[0].strip() for name in self.headers.get("Accept-Encoding", "").split(",")]
        for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
            if encoding in accepted and os.path.isfile(path + suffix):
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Encoding", encoding)
                self.send_header("Content-Length", str(os.path.getsize(path + suffix)))
                self.send_header("Vary", "Accept-Encoding")
                self.end_headers()
                return open(path + suffix, "rb")
        return super().send_head()

    def log_message(self, *_):
        pass


def main(folder: str, port: str) -> None:
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", int(port)), functools.partial(Handler, directory=folder))
    except (OSError, ValueError, OverflowError) as error:
        sys.exit(f"error: cannot serve on port {port}: {error}. Set PORT to choose another.")
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main(*sys.argv[1:])
