"""The installed headers still declare all that a release did, and can be used together."""
import re

import pytest

from harness import BUILD, FIXTURES, ROOT, SANITIZED

# Only the compiler is at work here.
__test__ = not SANITIZED

CC = f"cc -std=c11 -Wall -Wextra -Werror -I'{ROOT}/lib/include'"
LIBRARIES = f"'{BUILD}/lib/libfi.a' $(pkg-config --libs yaml-0.1 jansson libpcre2-8 libutf8proc libsodium) -lm"
HEADERS = sorted(path.name for path in (ROOT / "lib" / "include" / "fi").iterdir())
# What scripts/snapshot-headers writes.
MEANINGS = """
#define HOLDS(...) _Static_assert(__VA_ARGS__, "not as released");
#define TYPE(what, ...) HOLDS(__builtin_types_compatible_p(__typeof__(what), __VA_ARGS__))
#define VALUE(name, value) HOLDS(name == value)
#define NAMED(type) HOLDS(sizeof(type *))
#define FIRST(type, field) HOLDS(offsetof(type, field) == 0)
#define NEXT(type, before, field) HOLDS(offsetof(type, field) - offsetof(type, before) \\
    - sizeof(((type *)0)->before) < __alignof__(((type *)0)->field))
"""


def released_headers():
    for path in sorted((FIXTURES / "released").glob("*.txt")):
        for section in re.split(r"^== ", path.read_text(), flags=re.M)[1:]:
            top, declarations = section.split("\n", 1)
            header, *included = top.split()
            yield pytest.param(header, included, declarations, id=f"{path.stem} {header}")


@pytest.mark.parametrize("header, included, declarations", released_headers())
def test_a_header_declares_what_it_did(sh, header, included, declarations):
    checks = re.sub(r"MACRO\((\w+)\)", r"#ifndef \1\n#error \1\n#endif", declarations)
    sh.write("a.c", f"#include <fi/{header}>\n{MEANINGS}{checks}")
    sh(f"{CC} -fsyntax-only a.c")
    read = sh(f"{CC} -M a.c").stdout
    assert all(f"/{name}" in read for name in included)
    defined = sh(f"nm -gP '{BUILD}/lib/libfi.a'").stdout
    assert all(f"\n{name} T " in defined for name in re.findall(r"^TYPE\((fi_\w+),", declarations, flags=re.M))


@pytest.mark.parametrize("headers", [HEADERS, HEADERS[::-1]], ids=["forwards", "backwards"])
def test_all_the_headers_go_together(sh, headers):
    sh.write("a.c", "".join(f"#include <fi/{name}>\n" for name in headers) + "fi_swap_change a;\nfi_card_change b;\n")
    sh(f"{CC} -Wpedantic -fsyntax-only a.c && {CC} -std=c99 -pedantic-errors -fsyntax-only a.c")


def test_a_program_of_the_first_release_builds_and_runs(sh):
    sh(f"mkdir bin share; ln -s $ROOT share/fi-toolkit; {CC} $FIXTURES/released/verdict.c {LIBRARIES} -o bin/verdict")
    assert "legal" in sh("bin/verdict $ROOT/examples/legal.txt").stdout


def test_each_header_is_installed_on_purpose_and_is_in_the_manual():
    listed = re.search(r"PUBLIC_HEADERS := (.*?[^\\])\n", (ROOT / "mk" / "install.mk").read_text(), flags=re.S)[1]
    assert sorted(f"{name}.h" for name in re.findall(r"\w+", listed)) == HEADERS
    assert all(f"fi/{name}" in (ROOT / "man" / "libfi.3").read_text() for name in HEADERS)


def test_no_message_of_the_library_names_a_flag():
    for path in ROOT.glob("lib/*/*.c"):
        for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', path.read_text()):
            if path.parent.name != "options" and not re.fullmatch(r'"--\S+"', text):  # an argument for a command
                assert not re.search(r'[ "]--[a-z-]+(?![a-z:-])(?<=[a-z])|with -[a-z]\b', text), (path, text)  # not CSS
