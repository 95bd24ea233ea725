"""Starts fi-serve on loopback, and talks to it as a program would."""
import http.client
import json
import signal
import subprocess

from harness import BUILD

HOSTILE = "<img src=x>"


class Server:
    def __init__(self, sh, *arguments, program=BUILD / "bin" / "fi-serve"):
        self.sh, self.command, self.port = sh, [str(program), "--json", *arguments], 0
        self.start()

    def start(self):
        """After the first time, on the same port."""
        self.process = subprocess.Popen([*self.command, f"--port={self.port}"], cwd=self.sh.folder, env=self.sh.env,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.links = json.loads(line)
        self.url = self.links["url"]
        self.port = self.links["port"]
        self.host = self.links["host"] and self.links["host"]["token"]
        self.seats = [seat["token"] for seat in self.links["seats"]]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Returns all else that it wrote."""
        if self.process.returncode is not None:
            return ""
        self.process.send_signal(signal.SIGCONT)
        self.process.terminate()
        said = "".join(self.process.communicate(timeout=60))
        assert self.process.returncode == 0, said
        return said

    def open(self, path, token=None, body=None, headers=None, method=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        sent = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        raw = json.dumps(body) if isinstance(body, (dict, list)) else body
        connection.request(method or ("GET" if body is None else "POST"), path,
                           raw.encode() if isinstance(raw, str) else raw, sent)
        return connection.getresponse()

    def fetch(self, path, token=None, body=None, status=200, **more):
        with self.open(path, token, body, **more) as response:
            contents = response.read()
        assert response.status == status, (path, response.status, contents)
        return contents

    def ask(self, route, token=None, body=None, status=200, **more):
        return json.loads(self.fetch(f"/api/{route}", token, body, status, **more))

    def pick_any(self, token):
        view = self.ask("draft", token)
        pick = {"card": view["choices"][0]["name"], "turn": view["turn"]}
        self.ask("draft/pick", token, pick)
        return pick


def events(response):
    """The views that a stream brings."""
    for line in response:
        if line.startswith(b"data: "):
            yield json.loads(line[len("data: "):])
