"""A stand-in for the official site on loopback, with made-up cards."""
import contextlib
import http.server
import io
import json
import threading

from PIL import Image

from harness import FIXTURES

SAMPLE = FIXTURES / "site"


def drawing(shade, form):
    out = io.BytesIO()
    Image.new("L", (6, 8), shade).save(out, form)
    return out.getvalue()


def png(shade):
    return drawing(shade, "PNG")


def reply(status=200, body=b"", **headers):
    """An answer to put in `Site.routes`. Headers are spelt with underscores."""
    def answer(request):
        request.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(body)
    return answer


class Picture:
    """A file with validators, as a web server has it. `statuses` lists its answers."""

    def __init__(self, body, etag=None, modified=None):
        self.body, self.etag, self.modified, self.statuses = body, etag, modified, []

    def __call__(self, request):
        header, value = ("If-None-Match", self.etag) if self.etag else ("If-Modified-Since", self.modified)
        is_current = value and request.headers[header] == value
        self.statuses.append(304 if is_current else 200)
        if is_current:
            reply(304, Content_Length=None)(request)
        else:
            reply(body=self.body, ETag=self.etag, Last_Modified=self.modified)(request)


def in_turn(*answers):
    """Gives each answer once, and the last from then on."""
    waiting = list(answers)
    return lambda request: (waiting.pop(0) if len(waiting) > 1 else waiting[0])(request)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        site.last_headers = self.headers
        answer = site.routes.get(self.path, site.picture if self.path.startswith("/img/") else reply(404))
        if not callable(answer):
            answer = reply(body=answer if isinstance(answer, bytes) else json.dumps(answer).encode())
        with contextlib.suppress(ConnectionError):
            answer(self)

    def log_message(self, *_):
        pass


class Site(http.server.ThreadingHTTPServer):
    """`routes` maps a path to JSON, bytes or a function of the request. `asked` lists the paths."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.routes = {f"/{path.relative_to(SAMPLE)}": json.loads(path.read_text())
                       for path in (SAMPLE / "api").rglob("*") if path.is_file()}
        self.cards = self.routes["/api/cards"]["cards"]
        self.picture = png(0)
        self.asked = []
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.sync = f"fi-sync --url {self.origin}/api/"
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def card(self, name):
        (only,) = (card for card in self.cards if card["name"]["en"] == name)
        return only

    def pictures_asked(self):
        return [path for path in self.asked if path.startswith("/img/")]


def contents(folder):
    """Every file and folder under `folder`, hidden ones too."""
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}
