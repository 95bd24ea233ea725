"""Headless Chromium as a phone or a laptop. Things are found as a person finds them, by their words."""
import math
import os
import shutil
import time

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.select import Select

PHONE, LAPTOP = (360, 740), (1280, 800)
PATIENCE = int(os.environ.get("FI_PATIENCE", 120))
CONTROLS = "button, a, summary, input[type=checkbox]"

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

# The first control in reach whose words are these, or else begin so.
FIND = """
const [words, selector] = arguments;
const nameOf = (one) => (one.getAttribute("aria-label") ?? one.labels?.[0]?.querySelector("span")?.textContent
    ?? one.labels?.[0]?.textContent ?? one.textContent).trim();
const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((one) =>
    one.checkVisibility() && !one.disabled && one.getAttribute("aria-busy") !== "true"
    && !one.closest("form[aria-busy=true]"));
return all.find((one) => nameOf(one) === words) ?? all.find((one) => nameOf(one).startsWith(words));
"""

# A long run of cards is drawn as its end comes near.
SCROLL_ON = "document.querySelectorAll('.tiles + button').forEach((one) => one.scrollIntoView())"

FAULTS = """
const faults = [];
if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("it scrolls sideways");
if (document.querySelector("img[src=x]")) faults.push("a name became markup");
for (const one of document.querySelectorAll("button, input, select, textarea, a, summary")) {
    const name = one.getAttribute("aria-label") || one.labels?.[0]?.textContent || one.textContent;
    if (!name.trim()) faults.push(`no name: ${one.outerHTML}`);
}
const text = document.body.innerText;
return faults.concat(text.match(/undefined|\\bnull\\b|NaN|\\[object|\\{\\w+\\}/g) ?? []);
"""

HAS_PICTURES = """
return [...document.querySelectorAll(".face img:not(.loaded)")].every((one) => {
    const box = one.getBoundingClientRect();
    return !one.checkVisibility() || box.top > innerHeight || box.bottom < 0;
});
"""
MIDDLE = "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"


def until(condition, explain=lambda: ""):
    """A page that is loading, or shifts under the finger, is tried again."""
    start, fault = time.monotonic(), ""
    while True:
        try:
            if result := condition():
                return result
        except WebDriverException as error:
            fault = error.msg
        waited = time.monotonic() - start
        assert waited < PATIENCE, f"{explain()}\n{fault}"
        time.sleep(min(0.02 + waited / 8, 0.5))


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Browser:
    def __init__(self, folder, size=PHONE, language="en", dark=False, idle=None):
        """It takes a process from the list `idle` if there is one, and leaves its own there."""
        self.downloads = folder
        self.last_tap = (0, 0), 0
        self.idle, self.origins = idle, set()
        self.driver = idle.pop() if idle else start_chromium()
        self.control("Emulation.setUserAgentOverride", userAgent="Chromium", acceptLanguage=language)
        self.control("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.look_like(size, dark)

    def control(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def look_like(self, size, dark=False, scale=1):
        self.control("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], mobile=size == PHONE,
                     deviceScaleFactor=scale)
        self.control("Emulation.setEmulatedMedia",
                     features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])

    def open(self, link):
        self.origins.add("/".join(link.split("/")[:3]))
        self.driver.get("about:blank")
        self.driver.get(link)
        return self

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def text(self):
        try:
            return self.run("return document.body.innerText").replace("\xa0", " ")
        except WebDriverException:  # between two pages
            return ""

    def sees(self, *words):
        """Waits for the words, and then holds the screen to what every screen must keep to."""
        until(lambda: all(some in self.text() for some in words), lambda: f"{words} not in:\n{self.text()}")
        faults, = until(lambda: [self.run(FAULTS)])
        assert not faults, faults

    def no_longer_sees(self, words):
        until(lambda: words not in self.text(), lambda: f"{words} stays in:\n{self.text()}")

    def find(self, words, selector=CONTROLS, then=lambda control: None):
        def attempt():
            found = self.run(FIND, words, selector)
            if found:
                self.run("arguments[0].scrollIntoView({block: 'center'})", found)
                then(found)
            else:
                self.run(SCROLL_ON)
            return found

        return until(attempt, lambda: f"no control {words!r} in:\n{self.text()}")

    def tap(self, *words, selector=CONTROLS):
        for some in words:
            self.find(some, selector, self.press)

    def press(self, control):
        """A page takes two quick taps in one place for a double tap."""
        place = self.run(MIDDLE, control)
        if math.dist(place, self.last_tap[0]) < 45:
            time.sleep(max(0, self.last_tap[1] + 0.42 - time.monotonic()))
        control.click()
        self.last_tap = place, time.monotonic()

    def touch(self, x, y):
        for kind in "mousePressed", "mouseReleased":
            self.control("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def double_tap(self, words):
        """Both taps come before any reply."""
        self.find(words, then=lambda control: self.run("arguments[0].click(); arguments[0].click()", control))

    def fill(self, label, text):
        field = self.find(label, "input, textarea")
        self.run("arguments[0].focus(); arguments[0].select()", field)
        self.control("Input.insertText", text=text)

    def choose(self, label, option):
        Select(self.find(label, "select")).select_by_visible_text(option)

    def upload(self, path):
        self.find("", "input[type=file]").send_keys(str(path))

    def downloaded(self, pattern):
        """An empty file may hold the name until the whole download takes its place."""
        return until(lambda: b"".join(path.read_bytes() for path in self.downloads.glob(pattern)),
                     lambda: f"{pattern} is missing or empty")

    def sleep(self):
        self.control("Page.setWebLifecycleState", state="frozen")

    def wake(self):
        self.control("Page.setWebLifecycleState", state="active")
        self.control("Emulation.setFocusEmulationEnabled", enabled=True)

    def wait_for_pictures(self):
        until(lambda: self.run(HAS_PICTURES))

    def close(self):
        """Fails on a script's error or a breach of the page's policy. A refused request is neither."""
        faults = [line["message"] for line in self.driver.get_log("browser") if line["source"] != "network"]
        if self.idle is None:
            self.driver.quit()
        else:
            self.forget_all()
            self.idle.append(self.driver)
        assert not faults, faults

    def forget_all(self):
        """A new tab has nothing of the old ones, and a later server may get an earlier one's port."""
        old = self.driver.window_handles
        self.driver.switch_to.new_window("tab")
        for tab in old:
            self.control("Target.closeTarget", targetId=tab)
        for origin in self.origins:
            self.control("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        self.control("Network.clearBrowserCache")
        self.driver.get_log("browser")
