"""What a printed card says and shows: keywords, drawings, and a designer's own work."""
import csv
import itertools
import re

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw

from harness import SANITIZED
from printed import (ONE_A_PAGE, PRINT, assert_words_inside_cards, difference, faces, inked, own_set, part, ship,
                     text, words)

FACTIONS = {"terran": "T", "invader": "I", "organic": "O", "pirate": "P", "neutral": "X"}
SCENE = (11, 20, 52, 70)  # of a card without text, between the tokens
RED, GREEN, BLUE = (220, 0, 0), (0, 200, 0), (0, 0, 220)


def near(pixel, colour):
    return max(abs(one - other) for one, other in zip(pixel, colour)) < 24


def test_a_keyword_is_printed_once_whether_or_not_the_text_has_it(sh):
    cards = [ship("Silent", keywords=["Slow", "Plating 1"], text="Draw one."),
             ship("Saying", keywords=["Slow", "Plating 1"], text="<b>slow</b>, <b>Plating 1</b>\nDraw one."),
             ship("Half", keywords=["Slow", "Plating 2"], text="<b>Slow</b>\nGive a ship Plating 1."),
             ship("Bare", keywords=["Stealth"])]
    assert not sh(own_set(sh, cards)).stderr
    assert re.findall(r"INCOME (.*?) (?:Slow: it|2 8)", text(sh)) == [
        "Slow, Plating 1 Draw one.", "slow, Plating 1 Draw one.", "Plating 2 Slow Give a ship Plating 1.", "Stealth"]


def test_a_summary_does_not_double_a_keyword(sh):
    sh("echo 1 Pod | fi-print -o p.pdf")
    assert "INCOME When it is destroyed, Predict. Predict: see" in text(sh).replace(" 0 ", " ")


def test_a_misspelt_or_unfinished_keyword_is_a_warning(sh):
    cards = [ship("Typo", keywords=["Platng 1", "Spreadshot 2", "Stealth"]), ship("Bare", keywords=["Bombard"]),
             ship("Whole", keywords=["Weaken"], text="Weaken 2")]
    said = sh(own_set(sh, cards)).stderr
    assert re.findall(r'did you mean "(.*)"', said) == ["Plating", "Spread shot"] and said.count("\n") == 3
    assert '"Bare": the keyword "Bombard" needs a number' in said
    assert "Platng 1, Spreadshot 2, Stealth" in text(sh) and "INCOME Weaken 2 Weaken 2:" in text(sh)


def test_keywords_are_explained_where_there_is_room(sh):
    cards = [ship("Roomy", keywords=["Bombard 3"], text="Spend [T]: Predict."),
             ship("Crowded", keywords=["Weaken 2"], text="word " * 60)]
    assert not sh(own_set(sh, cards)).stderr
    roomy, crowded = text(sh).split("Crowded")
    assert "Bombard 3: when it attacks" in roomy and "also loses 3 durability" in roomy and "Predict: see" in roomy
    assert "Keyword notes are summaries" in roomy
    assert "Weaken 2" in crowded and "Weaken 2:" not in crowded and "notes" not in crowded
    assert_words_inside_cards(sh)


def test_the_users_glossary_explains_their_own_keyword(sh):
    sh.write(".home/.local/share/fi-toolkit/texts/future-invaders/glossary.yaml",
             "- {title: Stealth, title_fr: Furtif, keyword: Stealth, text: 'Stealth N: hides for N turns.'}\n")
    sh(own_set(sh, [ship("Spy", keywords=["Stealth 2"])]) + " --lang fr")
    assert "Furtif 2 Furtif 2 : hides for 2 turns." in text(sh) and "résumés" not in text(sh)


def test_a_french_card_has_the_french_keyword_where_there_is_one(sh):
    cards = [ship("Un", keywords=["Deny", "Slow"]), ship("Deux", keywords=["Deny"], text_fr="<b>Deny</b>, puis rien."),
             ship("Trois", keywords=["Deny"], text_fr="<b>Priver</b>")]
    sh(own_set(sh, cards) + " --lang fr")
    assert "Deny" not in text(sh) and "Priver, Slow" in text(sh) and "Priver, puis rien." in text(sh)
    assert text(sh).count("Priver") == 6 and text(sh).count("Priver : regardez") == 3


def test_unknown_facts_get_one_warning(sh):
    sh.write("l.txt", "2 Scout\n1 Pod\n1 Crash\n1 Carrier\n1 Dart\n1 Digest\n")
    assert sh("fi-print l.txt -o p.pdf").stderr == (
        'fi-print: warning: unknown facts are printed as "?" on "Scout", "Crash", "Carrier" and 2 more; '
        "fi-sync fetches the official ones\n")
    assert not sh("fi-print l.txt --sheet -q -o p.pdf && fi-print l.txt --rulings --no-cards -o p.pdf").stderr


@pytest.mark.parametrize("fact", ["faction", "rarity", "cost", "income", "weapons", "durability", "text"])
def test_each_question_mark_is_warned_of(sh, fact):
    card = {key: value for key, value in ship("Vague").items() if key != fact}
    assert 'as "?" on "Vague";' in sh(own_set(sh, [ship("Known"), card])).stderr and text(sh).count("?") == 1


def test_each_game_has_its_own_back(sh):
    for look, least in (("", 12), ("--ink-saver", 8)):
        ours, theirs = (part(faces(sh, f"echo 1 {card} | fi-print {game} {look} --backs -o p.pdf")[1], 8, 10, 55, 60)
                        for card, game in (("Pod", ""), ("New York", "-f invaders")))
        assert difference(ours.convert("L"), theirs.convert("L")) > least


def test_no_icon_stands_above_the_cost_or_the_income(sh):
    (face,) = faces(sh, own_set(sh, [ship("Two", cost="TT")]))
    for left in (3.5, 49.5):
        darkest, lightest = part(face, left, 11.8, left + 10, 15.6).convert("L").getextrema()
        assert lightest - darkest < 5
    assert part(face, 15, 11.8, 23, 15.6).convert("L").getextrema()[0] < 130


def outlines(sh, cards):
    """The shape of each card's craft, whatever its colours. One name gives them all one tilt and one planet."""
    shapes = []
    for facts in cards:
        (face,) = faces(sh, own_set(sh, [ship("Same", **facts)]) + " --ink-saver")
        lines = part(face, *SCENE).convert("L").point(lambda grey: 255 * (grey < 170))
        ImageDraw.floodfill(lines, (lines.width // 2, 0), 128)
        shapes.append(lines.point(lambda grey: 255 * (grey != 128)))
    return shapes


def area(shape):
    return shape.histogram()[255]


def overlap(one, other):
    return area(ImageChops.darker(one, other)) / area(ImageChops.lighter(one, other))


@pytest.mark.parametrize("facts", [{"cost": ""}, {"cost": "XX"}, {"type": "structure", "weapons": None}])
def test_each_faction_has_its_own_shapes(sh, facts):
    shapes = outlines(sh, [{"faction": faction, **facts} for faction in FACTIONS])
    assert all(overlap(*pair) < 0.75 for pair in itertools.combinations(shapes, 2))


@pytest.mark.parametrize("faction", FACTIONS)
def test_cost_and_durability_show(sh, faction):
    *by_cost, sturdy = outlines(sh, [{"faction": faction, "cost": "X" * units, "durability": durability}
                                     for units, durability in ((0, 8), (1, 8), (2, 8), (4, 8), (4, 20))])
    assert all(overlap(*pair) < 0.8 for pair in itertools.combinations(by_cost, 2))
    assert area(sturdy) > 1.5 * area(by_cost[-1])


def test_a_sturdy_ship_with_a_text_is_larger_than_a_frail_one_without(sh):
    def length(bottom, **facts):
        (face,) = faces(sh, own_set(sh, [ship("Same", cost="TT", **facts)]) + " --ink-saver")
        left, top, right, foot = inked(part(face, 13, 17, 49, bottom).convert("L"))
        return abs(complex(right - left, foot - top))

    assert length(39, durability=13, keywords=["Slow", "Bombard 2"], text="word " * 14) > 1.1 * length(70, durability=5)


def test_known_cards_are_no_twins(sh):
    sh.write("l.txt", "1 Pod\n1 Mind\n1 Scout\n1 Missile Cruiser\n")
    pod, mind, scout, cruiser = (part(face, 18, 17, 45, 38).convert("L").point(lambda grey: 255 * (grey > 130))
                                 for face in faces(sh, "fi-print l.txt -o p.pdf"))
    assert overlap(pod, mind) < 0.5 and overlap(scout, cruiser) < 0.5


def stripes(size):
    """Red, green and blue from left to right, with a black square in the middle."""
    picture = Image.new("RGB", size, GREEN)
    width, height = size
    picture.paste(RED, (0, 0, width // 10, height))
    picture.paste(BLUE, (width - width // 10, 0, width, height))
    half = min(size) // 8
    picture.paste((0, 0, 0), (width // 2 - half, height // 2 - half, width // 2 + half, height // 2 + half))
    return picture


@pytest.mark.parametrize("name, size, mode, options", [
    ("wide.png", (900, 300), "RGB", {}), ("wide.jpg", (4500, 1500), "RGB", {"progressive": True}),
    ("tall.jpg", (200, 600), "CMYK", {}), ("tall.png", (80, 240), "P", {}),
    ("wrong-ending.png", (900, 300), "RGB", {"format": "JPEG"})])
def test_art_is_cropped_into_the_frame_and_not_stretched(sh, name, size, mode, options):
    command = own_set(sh, [ship("Art", art=f"art/{name}")])
    stripes(size).convert(mode, dither=Image.NONE).save(sh.write(f"own/art/{name}", ""), **options)
    (face,) = faces(sh, command)
    sides = (GREEN, GREEN) if size[0] > size[1] else (RED, BLUE)
    assert near(face.getpixel((13, 200)), sides[0]) and near(face.getpixel((238, 200)), sides[1])
    assert max(face.getpixel((6, 200))) < 40
    left, top, right, bottom = part(face, 12, 22, 51, 70).split()[1].point(lambda green: 255 * (green < 90)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=3) and (left + right) / 8 + 12 == pytest.approx(31.5, abs=1)
    assert int(sh("pdfimages -list p.pdf").stdout.splitlines()[2].split()[3]) < 1000


@pytest.mark.parametrize("orientation, stored", enumerate(
    [None, Image.FLIP_LEFT_RIGHT, Image.ROTATE_180, Image.FLIP_TOP_BOTTOM, Image.TRANSPOSE, Image.ROTATE_90,
     Image.TRANSVERSE, Image.ROTATE_270], 1))
@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_photograph_is_turned_upright(sh, orientation, stored, name):
    picture = Image.new("RGB", (240, 200), GREEN)
    picture.paste(RED, (0, 0, 120, 100))
    exif = Image.Exif()
    exif.endian = "<>"[orientation % 2]
    exif[0x112] = orientation
    command = own_set(sh, [ship("Photo", art=name)])
    (picture if stored is None else picture.transpose(stored)).save(sh.folder / "own" / name, exif=exif)
    (face,) = faces(sh, command)
    assert [near(face.getpixel((x, y)), RED) for y in (130, 240) for x in (80, 170)] == [True, False, False, False]


@pytest.mark.parametrize("exif", [b"", b"MM\0*\xff\xff\xff\xf0", b"II*\0\10\0\0\0\xff\xff\x12\1\3\0"])
def test_broken_exif_leaves_a_photograph_as_it_is(sh, exif):
    command = own_set(sh, [ship("Photo", art="a.jpg")])
    stripes((200, 600)).save(sh.folder / "own/a.jpg", exif=b"Exif\0\0" + exif)
    assert not sh(command).stderr and near(faces(sh, command)[0].getpixel((13, 200)), RED)


@pytest.mark.parametrize("name, mode, colour, profile", [
    ("a.jpg", "CMYK", (255, 0, 255, 0), "default_cmyk"), ("a.jpg", "RGB", (90, 170, 90), "rommrgb"),
    ("a.png", "RGB", (90, 170, 90), "rommrgb"), ("a.png", "RGBA", (90, 170, 90, 255), "a98")])
def test_a_picture_has_the_colours_of_its_profile(sh, name, mode, colour, profile):
    command = own_set(sh, [ship("Photo", art=name)])
    own = ImageCms.getOpenProfile(f"/usr/share/color/icc/ghostscript/{profile}.icc")
    picture = Image.new(mode, (200, 200), colour)
    picture.save(sh.folder / "own" / name, icc_profile=own.tobytes())
    wanted = ImageCms.profileToProfile(picture, own, ImageCms.createProfile("sRGB"), outputMode="RGB").getpixel((0, 0))
    assert not near(wanted, picture.convert("RGB").getpixel((0, 0)))
    assert near(faces(sh, command)[0].getpixel((120, 200)), wanted)


def test_a_large_progressive_photograph_is_read(sh):
    command = own_set(sh, [ship("Photo", art="a.jpg")])
    Image.new("RGB", (7360, 4912), RED).save(sh.folder / "own/a.jpg", progressive=True, subsampling=0)
    assert near(faces(sh, command)[0].getpixel((120, 200)), RED)


@pytest.mark.skipif(SANITIZED, reason="the sanitizers cannot run under a limit on memory")
def test_a_lack_of_memory_is_no_broken_picture(sh):
    command = own_set(sh, [ship("Photo", art="a.png")])
    Image.new("RGB", (5000, 5000), RED).save(sh.folder / "own/a.png")
    assert "takes more memory to read than there is" in sh(f"ulimit -d 80000; {command}").stderr


def test_only_changed_cards_are_printed_again(sh):
    sh("cp -r $ROOT/examples/deep-space old; cp -r old new; sed -i 's/Deal 3 to each/Deal 4 to each/' new/cards.csv")
    sh("cp new/art/planet.png new/art/other.png; sed -i '/^Hive Gate/s/planet/other/; /^Spore Tug/s/planet/nebula/' "
       "new/cards.csv; echo 'Extra,Pirate,Ship,Standard,0,P,1,1,,,,,' >>new/cards.csv")
    names = ["Acid Rain", "Spore Tug", "Extra", "Hive Gate", "Molt", "Drone"]
    sh.write("a.txt", "".join(f"1 {name}\n" for name in names))
    sh.write("owned.txt", "1 Acid Rain\n1 Hive Gate\n1 Drone\n")

    def printed(options):
        out = sh(f"fi-print a.txt --to text {options}").stdout
        return [name for name in names if name in out]
    assert printed("--cards new --changed-since old") == names[:3]
    assert printed("--cards practice --with new/cards.csv --changed-since old/cards.csv") == names[:3]
    assert printed("--cards new --changed-since old --missing-from owned.txt") == names[:3] + ["Molt"]
    assert "no card has changed" in sh("fi-print a.txt --to text --cards new --changed-since new", status=1).stderr
    sh("fi-print a.txt --to text --cards new --changed-since old/cards.csv", status=2)
    sh("touch -d yesterday new/art/*; cp new/cards.csv new/copy.csv; cp new/cards.csv artless.csv; "
       "touch -d '1 hour ago' new/copy.csv artless.csv; touch new/art/other.png")
    for copy in "new/copy.csv", "artless.csv":
        assert printed(f"--cards practice --with new/cards.csv --changed-since {copy}") == ["Hive Gate"]
    sh("cp -r new marked; sed -i 's/mark: DS/mark: D2/' marked/set.yaml")
    assert printed("--cards marked --changed-since new") == names[:5]


def test_art_is_opaque_and_embedded_once(sh):
    command = own_set(sh, [ship("Clear", art="a.png")])
    Image.new("RGBA", (50, 50), (255, 0, 0, 100)).save(sh.folder / "own/a.png")
    sh.write("own.txt", "20 Clear\n")
    sh(command)
    assert sh("pdfimages -list p.pdf | awk 'NR > 2 {print $3, $11}' | sort -u").stdout.count("\n") == 1


def test_a_missing_broken_or_ignored_picture_is_a_warning(sh):
    faults = {"gone.png": "is missing", "cut.jpg": "is not a whole JPEG file", "cut.png": "is not a whole PNG file",
              "a.gif": "is neither PNG nor JPEG", "huge.jpg": "is over 64 million pixels", "pipe": "is not a file"}
    command = own_set(sh, [ship(f"Card {name}", art=name, artist="Nobody") for name in faults])
    for name in ("cut.jpg", "cut.png", "a.gif", "huge.jpg"):
        Image.effect_noise((200, 200), 50).save(sh.folder / "own" / name)
    whole = (sh.folder / "own/huge.jpg").read_bytes()
    sh.write("own/huge.jpg", whole.replace(b"\x08\x00\xc8\x00\xc8", b"\x08\x7f\x00\x7f\x00"))
    sh("truncate -s 3000 own/cut.*; mkfifo own/pipe")
    assert dict(re.findall(r"own/(\S+) (.*), so \"Card", sh(command).stderr)) == faults
    assert "Nobody" not in text(sh) and len(sh("pdfimages -list p.pdf").stdout.splitlines()) == 2
    for option in ("--ink-saver", "--faces drawn"):
        assert "and 3 more is left out; --faces images prints it" in sh(f"{command} {option}").stderr


def test_an_address_for_art_and_a_cut_credit_are_warnings(sh):
    command = own_set(sh, [ship("Web", art="https://example.org/a.png"), ship("Long", art="a.png", artist="Ann " * 20)])
    stripes((90, 90)).save(sh.folder / "own/a.png")
    said = sh(command).stderr
    assert "warning: https://example.org/a.png is an address" in said and "\"Long\": its artist's name" in said


def test_flavor_artist_and_mark(sh):
    cards = [ship("Fine", art="a.png", artist="Ann <b>", flavor="It hungers.", flavor_fr="Il a faim.", text="Draw."),
             ship("Full", text="word " * 80, flavor="Unseen " * 20)]
    command = own_set(sh, cards, mark="DEEP")
    stripes((90, 90)).save(sh.folder / "own/a.png")
    assert '"Full": there is no room for its flavour text' in sh(f"{command} {ONE_A_PAGE}").stderr
    place = {word.text: word for word in words(sh)[0]}
    assert place["<b>"].bottom < place["Draw."].top < place["hungers."].top < place["8"].top < place["DEEP"].top
    assert place["DEEP"].left > 50 and "Unseen" not in text(sh) and "Italic" in sh("pdffonts p.pdf").stdout
    sh(f"{command} --lang fr")
    assert "Il a faim." in text(sh)
    assert_words_inside_cards(sh)


@pytest.mark.parametrize("options", ["", "--ink-saver", "--faces drawn"])
def test_a_home_made_card_never_looks_official(sh, options):
    command = own_set(sh, [ship("Pod"), ship("Whole")], title="Future Invaders")
    Image.new("RGB", (126, 176)).save(sh.write("own/images/en/whole.png", ""))
    sh(f"{command} {options}")
    assert text(sh).count("Home-made, not official") == 2 and "Future Invaders" not in text(sh)
    sh(f"echo 1 Pod | fi-print {options} -o p.pdf && echo 1 Drone | {PRINT} -o q.pdf")
    assert "official" not in text(sh) + text(sh, "q.pdf")


def test_a_changed_card_says_so_and_loses_its_picture(sh):
    synced = ".home/.local/share/fi-toolkit/cards/future-invaders"
    sh(f"mkdir -p {synced}/images/en && cp $ROOT/cards/future-invaders/* {synced} && touch {synced}/sync.yaml")
    Image.new("RGB", (126, 176)).save(sh.folder / synced / "images/en/pod.png")
    sh.write("mine.csv", "Name,Weapons\nPod,9\n")
    sh("echo 1 Pod | fi-print -o p.pdf")
    assert "Pod" not in text(sh)
    assert 'pod.png is not used, since "Pod"' in sh("echo 1 Pod | fi-print --with mine.csv -o p.pdf").stderr
    assert "9 6 Changed, not official" in text(sh)


def test_a_spreadsheet_with_pictures_is_validated_drafted_duelled_and_printed(sh):
    sh("cp -r $ROOT/examples/deep-space/{cards.csv,list.txt,effects.yaml,art} .")
    sh.write("cards.csv", sh.read("cards.csv").replace("nebula.png", "nebula.jpg"))
    Image.open(sh.folder / "art/nebula.png").convert("RGB").save(sh.folder / "art/nebula.jpg")
    rows = list(csv.DictReader(sh.read("cards.csv").splitlines()))
    mine = "--cards practice --with cards.csv"
    assert len(rows) == 12 and sh.json(f"fi-validate {mine} --json list.txt", "report")["verdict"] == "legal"

    sh(f"fi-cards -q {mine} --list --copies max f:organic,pirate >pool.txt")
    sh(f"fi-draft new a.draft {mine} --players Ann,Bo --bots 2 --seed 1 --pool pool.txt")
    piles = sh("for seat in 1 2; do fi-draft export a.draft --seat $seat | tee pile$seat.txt; done").stdout
    drafted = [row["Name"] for row in rows if row["Name"] in piles]
    sh(f"fi-print {mine} pile1.txt pile2.txt -o piles.pdf")
    assert drafted and all(name in text(sh, "piles.pdf") for name in drafted)

    duel = sh.json(f"fi-duel {mine} --effects effects.yaml list.txt $ROOT/examples/practice.txt --games 20 --json",
                   "matchup")
    assert duel["games"] == 20

    assert "warning" not in sh(f"fi-print {mine} list.txt -o p.pdf && qpdf --check p.pdf").stderr
    printed = text(sh)
    assert all(row[column] in printed for row in rows for column in ("Name", "Flavor", "Artist"))
    assert (printed.count("Home-made, not official"), printed.count("Made-up practice card")) == (21, 9)
    assert len(sh("pdfimages -list p.pdf").stdout.splitlines()[2:]) == 7
    assert_words_inside_cards(sh)
