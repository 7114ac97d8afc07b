"""A server on loopback that publishes files as Hugging Face does, for the real client to fetch."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from voicecompanion.downloads import File

PINNED = "1" * 40


class ModelHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Publisher)
        self.files, self.downloads, self.headers_seen = {}, [], []
        self.cuts = []
        """Where each coming download is broken off, in bytes."""
        self.revisions = {PINNED: self.files, "main": self.files}
        self.status = None
        """An HTTP error with which to answer everything."""

    def publish(self, repository, path, data):
        self.files[f"/{repository}/{path}"] = data
        return File(repository, PINNED, path, len(data), hashlib.sha256(data).hexdigest())


class _Publisher(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.headers_seen.append(self.headers)
        if self.server.status:
            return self.send_error(self.server.status)
        _, revision, name = self.path.split("/", 2)
        if (data := self.server.revisions.get(revision, {}).get(f"/{name}")) is None:
            return self.send_error(404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data) - start))
        self.send_header("ETag", f'"{hashlib.sha256(data).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        if self.command == "GET":
            self.server.downloads.append(self.path)
            self.wfile.write(data[start : self.server.cuts.pop(0) if self.server.cuts else None])
        return None

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@contextmanager
def model_hub():
    """While it is open, this process downloads from it alone."""
    with ModelHub() as hub, pytest.MonkeyPatch.context() as patch:
        address = f"http://127.0.0.1:{hub.server_port}/{{revision}}/{{repo_id}}/{{filename}}"
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", address)
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
