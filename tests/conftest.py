"""Fixtures for every test, and the closing count."""
import contextlib
import signal

import pytest

from harness import Shell
from serving import Server

# A background job ignores Ctrl-C, and nohup a hang-up; the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture
def sh(tmp_path):
    """A shell in an empty folder, with the built commands on its PATH and a home of its own."""
    return Shell(tmp_path)


@pytest.fixture
def serve(sh):
    """Starts servers, which must end well."""
    with contextlib.ExitStack() as running:
        def start(*arguments, **more):
            server = Server(sh, *arguments, **more)
            running.callback(server.stop)
            return server

        yield start


@pytest.fixture(scope="session")
def idle_drivers():
    """Chromium is slow to start, so its processes pass from test to test."""
    drivers = []
    yield drivers
    for driver in drivers:
        driver.quit()


@pytest.fixture
def browse(tmp_path, idle_drivers):
    """Opens a link in a browser of its own."""
    from browser import Browser

    with contextlib.ExitStack() as running:
        def start(link, **looks):
            browser = Browser(tmp_path, idle=idle_drivers, **looks)
            running.callback(browser.close)
            return browser.open(link)

        yield start


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        count = {kind: len(reporter.stats.get(kind, [])) for kind in ("passed", "failed", "error", "skipped")}
        skipped = f", {count['skipped']} skipped" if count["skipped"] else ""
        print(f"{count['passed']} passed, {count['failed'] + count['error']} failed{skipped}")
