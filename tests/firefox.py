"""Headless Firefox, driven through its own Marionette port, since Debian has no geckodriver."""
import json
import socket
import subprocess

from selenium.common.exceptions import WebDriverException

from browser import Browser, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}


class Element(dict):
    def __init__(self, firefox, reference):
        super().__init__(reference)
        self.send = lambda command, **more: firefox.send(command, id=self[ELEMENT], **more)

    def click(self):
        self.send("ElementClick")


class Firefox(Browser):
    def __init__(self, folder):
        (folder / "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                                for name, value in PREFERENCES.items()))
        self.process = subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--offline", "--profile", folder],
                                        env={"HOME": str(folder), "PATH": "/usr/bin:/bin"},
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = folder / "MarionetteActivePort"
        self.line = socket.create_connection(("127.0.0.1", int(until(lambda: port.exists() and port.read_text()))))
        self.replies = self.line.makefile("rb")
        self.last_tap = (0, 0), 0
        self.receive()
        self.send("NewSession")

    def receive(self):
        digits = b""
        while (byte := self.replies.read(1)) not in b":":
            digits += byte
        length = int(digits)
        return json.loads(self.replies.read(length))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.line.sendall(b"%d:%s" % (len(message), message))
        *_, error, result = self.receive()
        if error:
            raise WebDriverException(error["message"])
        return result

    def run(self, script, *arguments):
        value = self.send("ExecuteScript", script=script, args=arguments)["value"]
        return Element(self, value) if isinstance(value, dict) and ELEMENT in value else value

    def open(self, link):
        self.send("Navigate", url=link)
        return self

    def open_window(self, link):
        window = self.send("NewWindow", type="window")["handle"]
        self.turn_to(window)
        self.open(link)
        return window

    def turn_to(self, window):
        self.send("SwitchToWindow", handle=window)

    def fill(self, label, text):
        self.find(label, "input, textarea").send("ElementSendKeys", text=text)

    def close(self):
        self.replies.close()
        self.line.close()
        self.process.terminate()
        self.process.wait()
