"""A workbook, a document, a web page or a message is read as its sender saw it. The people are made up."""
import random
from xml.sax.saxutils import escape

import pytest

from entries import CHECK, Deck, alarms, archive, html, lines, mail

DECK = Deck.random(random.Random(21))
# Each file has the REST plainly, and the last card in the way that is tested.
*REST, (N, NAME) = DECK.main
LAST = escape(f"{N} {NAME}")
EXTRA = escape(f"1 {DECK.reserves[0][1]}")
NAME = escape(NAME)
ROW = len(REST) + 2


def related(*parts):
    return "<Relationships>" + "".join(f'<Relationship Id="{kind}" Type="http://example.org/{kind}" Target="{target}"/>'
                                       for kind, target in parts) + "</Relationships>"


def text_cell(text, more=""):
    return f'<c t="inlineStr" {more}><is><t>{text}</t></is></c>'


def xlsx_row(count=f"<c><v>{N}</v></c>", name=text_cell(NAME), more="", after=""):
    return f"<row {more}>{count}{name}{after}</row>"


def workbook(last=xlsx_row(), before="", after="", sheet="", settings="", parts=(), slash="/", heading=""):
    rows = xlsx_row(text_cell("Count"), text_cell("Card"), after=heading) + "".join(
        xlsx_row(f"<c><v>{n}</v></c>", text_cell(escape(name))) for n, name in REST)
    members = {
        "_rels/.rels": related(("officeDocument", "/Book/Main.xml")),
        "book/main.xml": f'<workbook>{settings}<sheets><sheet name="Deck" id="one"/>{sheet}</sheets></workbook>',
        "book/_rels/main.xml.rels": related(("one", "../s/a%20b.xml"), ("two", "/s/c.xml"), ("styles", "looks.xml")),
        "book/looks.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;days&quot;"/></numFmts>'
                          '<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/>'
                          '<xf numFmtId="164"/><xf numFmtId="22"/></cellXfs></styleSheet>',
        "s/a b.xml": f"<worksheet>{before}<sheetData>{rows}{last}</sheetData>{after}</worksheet>",
        "s/c.xml": f"<worksheet><sheetData>{xlsx_row()}</sheetData></worksheet>",
        "s/_rels/a b.xml.rels": related(*((kind, kind + ".xml") for kind, _ in parts)),
    } | {f"s/{kind}.xml": contents for kind, contents in parts}
    return archive({name.replace("/", slash): contents for name, contents in members.items()})


def ods_cell(text, more=""):
    return f"<table-cell {more}><p>{text}</p></table-cell>"


def ods_row(count=ods_cell(N), name=ods_cell(NAME), more=""):
    return f"<table-row {more}>{count}{name}</table-row>"


def open_document(body, footer=""):
    styles = ('<style name="Cut"><text-properties text-line-through-style="solid"/></style>'
              '<style name="Child" parent-style-name="Cut"/>'
              '<style name="Flat"><table-row-properties row-height="0cm"/></style>'
              '<style name="Shut"><table-properties display="false"/></style>'
              '<style name="Unseen" family="text"><text-properties display="none"/></style>')
    return archive({"mimetype": "", "content.xml": f"<document-content><body>{body}</body></document-content>",
                    "styles.xml": f"<document-styles><styles>{styles}</styles><footer>{footer}</footer>"
                                  "</document-styles>"})


def ods(last=ods_row(), sheet="", columns=""):
    rows = "".join(ods_row(ods_cell(n), ods_cell(escape(name))) for n, name in [("Count", "Card"), *REST])
    return open_document(f'<spreadsheet><table name="Deck">{columns}{rows}{last}</table>{sheet}</spreadsheet>')


def odt(last, footer=""):
    return open_document(f"<text>{escape(lines(REST, '[{n} {name}]')).replace('[', '<p>').replace(']', '</p>')}"
                         f"{last}</text>", footer)


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def paragraph(text, look="", own=""):
    return f"<p><pPr>{own}</pPr>{run(text, look)}</p>"


def word_row(*cells, own=""):
    return f"<tr><trPr>{own}</trPr>" + "".join(
        f"<tc><tcPr>{more}</tcPr>{paragraph(text)}</tc>" for text, more in cells) + "</tr>"


def word(last="", rows=None, **parts):
    if rows is None:
        body = "".join(paragraph(escape(line)) for line in lines(REST).splitlines()) + last
    else:
        body = "<tbl>" + "".join(word_row((escape(name), ""), ("", ""), (n, "")) for n, name in REST) + rows + "</tbl>"
    parts["styles"] = ('<styles><style styleId="Cut"><rPr><strike/></rPr></style><style styleId="Child">'
                       '<basedOn val="Cut"/></style><style styleId="Unseen"><rPr><vanish/></rPr></style></styles>')
    return archive({"_rels/.rels": related(("officeDocument", "text/main.xml")),
                    "text/main.xml": f"<document><body>{body}</body></document>",
                    "text/_rels/main.xml.rels": related(*((kind, kind + "9.xml") for kind in parts)),
                    } | {f"text/{kind}9.xml": contents for kind, contents in parts.items()})


def page(last, style=""):
    return html(lines(REST)).replace("<body>", f"<head><style>{style}</style></head><body>") + last


def page_table(last):
    return "<table><tr><th>Count<th>Card<th>Price" + "".join(
        f"<tr><td>{n}<td>{escape(name)}" for n, name in REST) + last + "</table>"


def message(body, headers="From: Ann Lee <ann@example.org>", kind="text/plain; charset=utf-8"):
    head = f"{headers}\nTo: club@example.org\nMIME-Version: 1.0\nContent-Type: {kind}\n\n"
    return head.encode() + (body if isinstance(body, bytes) else body.encode())


def alternatives(plain, rich):
    return message(f"--b\nContent-Type: text/plain; charset=utf-8\n\n{plain}\n"
                   f"--b\nContent-Type: text/html; charset=utf-8\n\n{rich}\n--b--\n",
                   kind="multipart/alternative; boundary=b")


def mailbox(*messages):
    return b"".join(b"From - Sat Dec  5 10:00:00 2026\n" + one + b"\n" for one in messages)


WHOLE = lines(DECK.main)
BOX = f"<txbxContent>{paragraph(LAST)}</txbxContent>"
PLAIN = {
    "xlsx by relationships": workbook(),
    "xlsx with backslashes": workbook(slash="\\"),
    "xlsx hidden sheet": workbook(sheet='<sheet name="Old" state="hidden" id="two"/>'),
    "xlsx escapes": workbook(xlsx_row(name=text_cell(NAME.replace(" ", "_x0020_") + "_x000d_"))),
    "xlsx rounding": workbook(xlsx_row(f'<c s="2"><v>{N - 1}.9999999999999998</v></c>')),
    "xlsx merged rows": workbook(xlsx_row() + xlsx_row(name=text_cell("Drone")), after=(
        f'<mergeCells><mergeCell ref="A{ROW}:A{ROW + 1}"/><mergeCell ref="B{ROW}:B{ROW + 1}"/></mergeCells>')),
    "ods stored value": ods(ods_row(ods_cell("a few", f'value-type="float" value="{N}"'))),
    "ods hidden sheet": ods(sheet=f'<table name="Old" style-name="Shut">{ods_row()}</table>'),
    "ods spans": ods(ods_row(ods_cell(N, 'number-rows-spanned="2"'), ods_cell(NAME, 'number-rows-spanned="2"')) +
                     ods_row(*["<covered-table-cell><p>9</p></covered-table-cell>"] * 2)),
    "odt hidden words": odt(f'<p>{LAST}<span style-name="Unseen">s</span></p>'
                            f'<p><span style-name="Unseen">{EXTRA}</span></p>'),
    "odt deletion": odt(f"<tracked-changes><deletion><p>{EXTRA}</p></deletion></tracked-changes><p>{LAST}</p>"),
    "docx hidden words": word(f"<p>{run(LAST)}{run('s', '<vanish/>')}</p>" +
                              paragraph(EXTRA, '<rStyle val="Unseen"/>')),
    "docx strike undone": word(paragraph(LAST, '<strike val="0"/>', '<pStyle val="Cut"/>')),
    "docx deleted mark": word(paragraph(f"{N} ", own="<rPr><del/></rPr>") + paragraph(NAME)),
    "docx span and deleted row": word(rows=word_row(("Drone", ""), ("", ""), (2, ""), own="<del/>") +
                                      word_row((NAME, '<gridSpan val="2"/>'), (N, ""))),
    "docx merged rows": word(rows=word_row((NAME, '<vMerge val="restart"/>'), ("", ""), (N, '<vMerge val="restart"/>'))
                             + word_row(("", "<vMerge/>"), ("", ""), ("", "<vMerge/>"))),
    "html hidden words": page(f'<p>{LAST}<span class="x">s</span></p>',
                              "/* a */ @media print {p {}} .x{display:none}"),
    "html bullets": page(f"<p><!--[if !supportLists]-->7.&nbsp;<!--[endif]-->{LAST}</p>"),
    "html print style": page(f'<p class="x">{LAST}</p>', "@media print { .a {} .x {display: none} }"),
    "html rowspan": page_table(f'<tr><td rowspan="2">{N}<td rowspan="2">{NAME}<td>4.50<tr><td>3.50'),
    "html layout": f"<table><tr><td>&nbsp;<td>{page_table(f'<tr><td>{N}<td>{NAME}')}</table>",
    "flowed": message(WHOLE.replace(" ", "  \n"), kind="text/plain; charset=utf-8; format=flowed; DelSp=Yes"),
    "flowed and stuffed": message("".join(f" {n} \n {name}\n" for n, name in DECK.main),
                                  kind="text/plain; charset=utf-8; format=flowed"),
    "latin-1": message(lines(DECK.main, "• {n} {name}").encode("cp1252"), kind="text/plain; charset=iso-8859-1"),
    "quoted": message(f"{WHOLE}\n> For example:\n> 1 Drone\n"),
    "blockquote": alternatives("", html(WHOLE) + "<blockquote>For example:<br>1 Drone</blockquote>"),
    "html part": alternatives(lines(REST), html(WHOLE)),
    "empty html part": alternatives(WHOLE, "<p>&nbsp;</p>"),
    "deleted mail": mailbox(message(lines(REST), "From: b@example.org\nX-Mozilla-Status: 0009"),
                            message(lines(REST), "From: c@example.org\nX-Status: AD"), message(WHOLE)),
}
SET_ASIDE = {
    "xlsx hidden row": workbook(xlsx_row(more='hidden="1"')),
    "xlsx flat row": workbook(xlsx_row(more='ht="0"')),
    "xlsx hidden column": workbook(xlsx_row("<c/>", "<c/>", after=text_cell(LAST)),
                                   '<cols><col min="3" max="9" hidden="true"/></cols>'),
    "xlsx struck cell": workbook(xlsx_row(name=text_cell(NAME, 's="1"'))),
    "xlsx struck run": workbook(xlsx_row(name=f'<c t="inlineStr"><is>{run(NAME, "<strike/>")}</is></c>')),
    "xlsx no value": workbook(xlsx_row("<c><f>1+1</f></c>")),
    "xlsx text box": workbook("", parts=[("drawing", f"<wsDr><txBody><p>{run(LAST)}</p></txBody></wsDr>")]),
    "ods filtered row": ods(ods_row(more='visibility="filter"')),
    "ods flat row": ods(ods_row(more='style-name="Flat"')),
    "ods hidden column": ods(ods_row('<table-cell number-columns-repeated="2"/>', ods_cell(LAST)), columns=(
        '<table-column number-columns-repeated="2"/><table-column visibility="collapse"/>')),
    "ods struck by a parent": ods(ods_row(name=ods_cell(NAME, 'style-name="Child"'))),
    "ods no value": ods(ods_row('<table-cell formula="of:=1+1"/>')),
    "odt struck by a parent": odt(f'<p style-name="Child">{LAST}</p>'),
    "odt hidden section": odt(f'<section display="none"><p>{LAST}</p></section>'),
    "odt hidden paragraph": odt(f'<p><hidden-paragraph is-hidden="true"/>{LAST}</p>'),
    "odt text box": odt(f"<p><frame><text-box><p>{LAST}</p></text-box></frame></p>"),
    "odt footer": odt("", f"<p>{LAST}</p>"),
    "docx struck": word(paragraph(LAST, '<strike/><dstrike val="0"/>')),
    "docx struck by a parent": word(paragraph(LAST, own='<pStyle val="Child"/>')),
    "docx text box": word(f"<p><r><Choice>{BOX}</Choice><Fallback>{BOX}</Fallback></r></p>"),
    "docx header": word(header=f"<hdr>{paragraph(LAST)}</hdr>"),
    "docx footnote": word(footnotes=f"<footnotes><footnote>{paragraph(LAST)}</footnote></footnotes>"),
    "html struck by class": page(f'<p class="a b"><b>{LAST}</b></p>', "h1, p.b { text-decoration: line-through }"),
    "html hidden by class": page(f'<p class="x">{LAST}</p>', ".x { display : none }"),
    "html hidden row": page_table(f"<tr hidden><td>{N}<td>{NAME}"),
}
COMMENT = "only one of these now"
COMMENTED = {
    "xlsx": workbook(parts=[("comments", f'<comments><comment ref="A{ROW}"><text><t>{COMMENT}</t></text></comment>'
                                         "</comments>")]),
    "xlsx threaded": workbook(parts=[("threadedComment", f'<all><threadedComment ref="A{ROW}"><text>{COMMENT}</text>'
                                                         "</threadedComment></all>")]),
    "ods": ods(ods_row(f"<table-cell><annotation><date>2026</date><p>{COMMENT}</p></annotation><p>{N}</p>"
                       "</table-cell>")),
    "odt": odt(f"<p>{LAST}<annotation><creator>Ann</creator><p>{COMMENT}</p></annotation></p>"),
    "docx": word(f'<p>{run(LAST)}<r><commentReference id="4"/></r></p>',
                 comments=f'<comments><comment id="4">{paragraph(COMMENT)}</comment></comments>'),
}
SENDERS = {
    "form": message("Name: Ann Lee\n\n" + WHOLE,
                    "From: Forms <forms@example.org>\nReply-To: Ann Lee <ann@example.org>"),
    "list's reply-to": message(WHOLE + "\n-- \nclub@example.org\n",
                               "From: Ann Lee <ann@example.org>\nReply-To: club@example.org"),
    "list's from": message(WHOLE, "From: \"'Ann Lee' via Club\" <club@example.org>\nList-Id: <club.example.org>\n"
                                  "Reply-To: club@example.org\nCc: Bo <bo@example.org>, Ann Lee <ann@example.org>"),
    "original from": message(WHOLE, "From: Ann Lee via Club <club@example.org>\nX-Original-From: ann@example.org"),
}


def telegram(who, text):
    name = f'<div class="from_name">\n{who}\n</div>' if who else ""
    return ('<div class="message default"><div class="body"><div class="date" title="02.01.2027 19:02:11 UTC+01:00">'
            f'19:02</div>{name}<div class="text">{escape(text).replace(chr(10), "<br>")}</div></div></div>')


def discord(who, text):
    name = f'<span class="chatlog__author" data-user-id="{len(who)}">{who}</span>' if who else ""
    return (f'<div class="chatlog__message-container" data-message-id="1456000000000000000">{name}<div class='
            f'"chatlog__content"><span class="chatlog__markdown-preserve">{escape(text)}</span><span class='
            '"chatlog__edited-timestamp">(edited)</span></div></div>')


def chat(write):
    return ('<html><body><div class="message service"><div class="text">2 January</div></div>' +
            write("Ann Lee", WHOLE) + write("", "Reserves:\n" + lines(DECK.reserves)) + write("Bo", WHOLE))


def judge(sh, contents):
    sh.write("entry", contents)
    return sh.json(f"{CHECK} entry", "report", status=None)


@pytest.mark.parametrize("kind", PLAIN)
def test_what_the_sender_saw_is_read_without_a_question(sh, kind):
    report = judge(sh, PLAIN[kind])
    assert (report["verdict"], report["size"], alarms(report)) == ("legal", 30, [])
    assert report["fingerprint"] == judge(sh, WHOLE)["fingerprint"]


@pytest.mark.parametrize("kind", SET_ASIDE)
def test_a_card_that_is_set_aside_is_not_counted_and_leaves_the_verdict_open(sh, kind):
    report = judge(sh, SET_ASIDE[kind])
    assert (report["verdict"], report["size"]) == ("undecided", 30 - N) and alarms(report)


@pytest.mark.parametrize("kind", COMMENTED)
def test_a_comment_on_a_count_is_quoted_in_a_question(sh, kind):
    report = judge(sh, COMMENTED[kind])
    assert (report["verdict"], report["size"]) == ("undecided", 30)
    assert any(COMMENT in finding["message"] for finding in report["findings"])


@pytest.mark.parametrize("kind", SENDERS)
def test_the_player_behind_a_form_or_a_mailing_list(sh, kind):
    assert judge(sh, SENDERS[kind])["player"] == "Ann Lee"
    assert "Email: ann@example.org\n" in sh("fi-import --cards practice entry").stdout


def test_a_mailing_list_s_address_is_nobody_s(sh):
    assert judge(sh, mail(WHOLE, "Ann Lee via Club <club@example.org>"))["player"] == "Ann Lee"
    assert "club@" not in sh("fi-import --cards practice entry").stdout


@pytest.mark.parametrize("write", [telegram, discord])
def test_a_chat_saved_as_a_web_page(sh, write):
    sh.write("chat.html", chat(write))
    assert [(report["player"], report["size"], report["reserves"])
            for report in sh.json_lines(f"{CHECK} chat.html", "report")] == [("Ann Lee", 30, 3), ("Bo", 30, 0)]


def designed(cell, settings=""):
    """A designer's workbook, whose one card has `cell` for its text and stands in a hidden row."""
    rows = xlsx_row(text_cell("Name"), text_cell("Type"), after=text_cell("Text")) + xlsx_row(
        text_cell("Made-up Tug"), text_cell("ship"), 'hidden="1"', cell)
    return archive({
        "xl/workbook.xml": f'<workbook>{settings}<sheet name="A" id="a"/><sheet name="B" id="b" state="hidden"/>'
                           "</workbook>",
        "xl/_rels/workbook.xml.rels": related(("a", "a.xml"), ("b", "b.xml")),
        "xl/styles.xml": '<styleSheet><xf/><xf numFmtId="22"/></styleSheet>',
        "xl/a.xml": f"<worksheet>{rows}</worksheet>",
        "xl/b.xml": f"<worksheet>{rows.replace('Tug', 'Draft')}</worksheet>"})


@pytest.mark.parametrize("cell, settings, text", [
    ('<c s="1"><v>46376.416666666664</v></c>', "", "2026-12-20 10:00:00"),
    ('<c s="1"><v>44914.416666666664</v></c>', '<workbookPr date1904="1"/>', "2026-12-20 10:00:00"),
    ('<c t="d"><v>2026-12-20T10:00:00Z</v></c>', "", "2026-12-20 10:00:00"),
    (f'<c t="inlineStr"><is>{run("Draw ")}{run("two", "<strike/>")}{run("one.")}</is></c>', "", "Draw one."),
], ids=["1900", "1904", "iso", "partly struck"])
def test_the_cells_of_a_designer_s_workbook(sh, cell, settings, text):
    sh.write("set.xlsx", designed(cell, settings))
    (card,) = sh("fi-cards --cards set.xlsx --json").stdout.splitlines()
    assert "Made-up Tug" in card and f'"{text}"' in card


def test_a_name_labelled_latin_1_is_windows_1252(sh):
    assert judge(sh, message(WHOLE, "From: =?iso-8859-1?Q?Ann_O=92Lee?= <ann@example.org>"))["player"] == "Ann O’Lee"
