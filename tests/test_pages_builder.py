"""The builder's page, in a browser at a phone's size."""
import json
import re
import subprocess

from browser import LAPTOP, until
from harness import FIXTURES, ROOT
from serving import HOSTILE


def test_a_list_from_the_first_tap_to_a_friends_phone(sh, serve, browse):
    server = serve("--cards=practice")
    phone = browse(server.url)
    phone.sees("240 cards")
    phone.fill("Search the cards", "cost<<2")
    phone.sees("That search is not understood")
    phone.fill("Search the cards", "ambr cuter")
    phone.tap("Search for Amber Cutter")
    phone.no_longer_sees("No card matches")
    phone.fill("Search the cards", "amber type:ship")
    phone.sees(f"{sh('fi-cards --cards practice -c amber type:ship').stdout.strip()} cards")
    phone.wait_for_pictures()
    phone.tap(*["Add Amber Cutter"] * 4, "One fewer: Amber Cutter")
    phone.tap("", selector="footer button")
    phone.sees("Not legal", '3 copies of "Amber Cutter"', "An opener in the first hand")
    phone.tap("Undo", "Undo", "Undo")
    phone.no_longer_sees("copies of")
    phone.fill("Name", HOSTILE)
    phone.tap("Complete", "Organic", "Complete")
    phone.sees("Legal", "30 cards")

    phone.driver.refresh()
    phone.tap("My list")
    phone.sees("Legal", "30 cards", "Amber Cutter")
    phone.tap("Download")
    phone.downloaded("*img*.txt")
    assert sh.json("fi-validate --cards practice --json *img*.txt", "report")["name"] == HOSTILE
    phone.fill("Odds of drawing", "cost>=2")
    odds = json.loads(sh("fi-stats --cards practice --json --odds 'cost>=2' --turn 3 *img*.txt").stdout)["odds"]
    phone.sees(f"{odds:.1%}")
    phone.tap("Print")
    phone.downloaded("*img*.pdf")
    assert "Amber Cutter" in sh("pdftotext *img*.pdf -").stdout

    phone.tap("Share")
    link = phone.find("Link", "input").get_property("value")
    friend = browse(server.url)
    friend.tap("Add Amber Cutter")
    friend.open(link).sees("Legal", "30 cards")
    friend.tap("My lists")
    friend.sees(HOSTILE, "1 card (Amber Cutter)")


def test_imports_suggestions_and_duels(sh, serve, browse):
    phone = browse(serve("--cards=practice").url)
    phone.tap("My list", "Import")
    phone.fill("Paste it here", "hello")
    phone.tap("Import")
    phone.sees('"hello"')
    phone.tap("Close", "Import")
    phone.upload(FIXTURES / "entries" / "one-list.xlsx")
    phone.sees("imported")
    phone.driver.refresh()
    phone.tap("My list", "Import")
    phone.fill("Paste it here", (ROOT / "examples" / "practice.txt").read_text())
    phone.tap("Import")
    phone.sees("Legal", "30 cards, and 10 in reserve", "An opener in the first hand")

    phone.tap("Duel", "Play")
    phone.sees("Your list wins", "Of 2000 games")
    phone.tap("Close", "Suggest")
    phone.sees("more of the bots' games")
    coming = re.search(r" out, (.*) in$", phone.text(), flags=re.M)[1]
    phone.tap("Swap")
    phone.find(f"One fewer: {coming}")
    phone.sees("Legal", "30 cards")


def test_real_cards_keep_their_keywords_and_their_gaps(serve, browse):
    phone = browse(serve().url)
    phone.tap("Look at Missile Cruiser")
    assert "Bombard 2" in phone.run("return document.querySelector('dialog .facts').textContent")
    phone.driver.back()
    until(lambda: not phone.run("return document.querySelector('dialog').open"))
    phone.tap("Add Carrier", "My list")
    phone.sees("Some cards have unknown facts")


def test_the_builder_outlives_its_server(serve, browse):
    server = serve("--cards=practice")
    phone = browse(server.url)
    phone.tap("Add Amber Cutter")
    phone.sees("Not legal")
    server.kill()
    phone.tap("Add Amber Cutter")
    phone.sees("The connection is lost", "2 cards")
    assert "Not legal" not in phone.text()
    server.start()
    phone.sees("Not legal")
    phone.no_longer_sees("The connection is lost")


def test_french_by_keyboard_on_a_laptop(serve, browse):
    from selenium.webdriver.common.keys import Keys

    laptop = browse(serve("--cards=practice").url, size=LAPTOP, language="fr", dark=True)
    laptop.fill("Chercher des cartes", "cotre d'ambre")
    laptop.sees("1 carte\n")
    for _ in range(10):
        laptop.driver.switch_to.active_element.send_keys(Keys.TAB)
        if (laptop.driver.switch_to.active_element.get_attribute("aria-label") or "").startswith("Ajouter Cotre"):
            break
    for _ in range(3):
        laptop.driver.switch_to.active_element.send_keys(Keys.ENTER)
    laptop.sees("Illégale", "3 cartes", "3 exemplaires de « Cotre d'ambre »")
    assert laptop.run("return document.documentElement.lang") == "fr"
    laptop.tap("English")
    laptop.sees("Not legal", '3 copies of "Amber Cutter"')


def test_every_text_of_the_pages_has_its_french(serve):
    used = {}
    for path in (ROOT / "web").glob("*.js"):
        for found in re.findall(r'\bt\(\s*"([^"]*)"|counted\([^"]*?"([^"]*)",\s*"([^"]*)"', path.read_text()):
            forms = [form for form in found if form]
            used[forms[0]] = forms
    server = serve("--cards=practice")
    french = server.ask("translations?lang=fr")
    assert len(used) > 200 and set(used) == set(french)
    for key, forms in used.items():
        for english, text in zip(forms, french[key], strict=True):
            assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", text))
    assert french["{count} card"] == ["{count} carte", "{count} cartes"]
    assert server.ask("translations") == {}


def test_a_links_code_can_be_scanned(sh, serve, browse):
    sh("fi-draft new d.draft --cards practice --players Ann,Bo")
    server = serve("d.draft")
    host = browse(server.links["host"]["link"], dark=True)
    host.tap("Link")
    host.find("QR code", "svg").screenshot(str(sh.folder / "code.png"))
    scanned = subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", sh.folder / "code.png"], capture_output=True)
    assert scanned.stdout.decode().strip() == server.links["seats"][0]["link"]
