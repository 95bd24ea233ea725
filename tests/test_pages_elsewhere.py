"""Whole jobs in another browser, and behind the proxy that the manual shows."""
import contextlib
import re
import socket
import subprocess

from browser import until
from firefox import Firefox
from harness import ROOT

LIST = (ROOT / "examples" / "practice.txt").read_text()

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http { %s server { listen 127.0.0.1:%d; %s } }
"""


def test_an_event_in_firefox(sh, serve, tmp_path):
    (tmp_path / "profile").mkdir()
    sh("mkdir club")
    server = serve("--cards=practice", "club")
    with contextlib.closing(Firefox(tmp_path / "profile")) as firefox:
        host = firefox.open_window(server.links["owner"]["link"])
        firefox.tap("New event")
        firefox.fill("Rounds", "1")
        firefox.tap("Make the event")
        firefox.fill("A new player's name", "Bo")
        firefox.tap("Add", "The players' link")
        link = firefox.run("return arguments[0].value", firefox.find("Link", "input"))
        firefox.tap("Close")
        player = firefox.open_window(link)
        firefox.fill("Your name", "Ann")
        firefox.tap("Register")
        firefox.fill("The list", LIST)
        firefox.tap("Send the list")
        firefox.sees("Legal Registered")
        firefox.turn_to(host)
        firefox.tap("Round", "Pair round 1", "Table 1", "One more: Games won by Ann", "Send the result")
        firefox.turn_to(player)
        firefox.sees("Ann is the champion")


def test_a_draft_behind_nginx(sh, serve, browse, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    sh("mkdir club")
    server = serve("--cards=practice", f"--url=http://127.0.0.1:{port}/cards/", "club")
    location = re.search(r"location .*?}", (ROOT / "man" / "fi-serve.1").read_text(), re.S)[0]
    spools = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in "client_body proxy fastcgi uwsgi scgi".split())
    (tmp_path / "nginx.conf").write_text(NGINX % ("access_log off;" + spools, port,
                                                  location.replace("8037", str(server.port))))
    with subprocess.Popen(["/usr/sbin/nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            until(lambda: (tmp_path / "nginx.pid").exists())
            host = browse(server.links["owner"]["link"])
            host.tap("New draft")
            host.fill("The players", "Ann")
            host.fill("Bots", "1")
            host.tap("Deal the draft", "Link: Ann")
            link = host.find("Link", "input").get_property("value")
            assert link.startswith(f"http://127.0.0.1:{port}/cards/draft#")
            host.tap("Close")
            phone = browse(link)
            phone.tap("", selector="button.card")
            phone.tap("Take ")
            phone.wait_for_pictures()
            host.sees("1 card")
            host.tap("Hand to a bot: Ann", "Hand to a bot")
            phone.tap("Arsenal", "Build for me")
            phone.sees("Legal")
            phone.tap("Print")
            assert phone.downloaded("*.pdf").startswith(b"%PDF")
        finally:
            proxy.terminate()
