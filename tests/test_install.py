"""Installs from a tarball, a package and a clone, and works away from the sources."""
import os
import re

import pytest

from harness import ROOT, SANITIZED

# These build the sources afresh, so a second run under the sanitizers would add nothing.
__test__ = not SANITIZED

MAKE = "make -s -j2 CFLAGS=-O0 WERROR=1"
COMMANDS = sorted(path.name for path in (ROOT / "cmd").glob("fi-*"))
TRANSLATIONS = re.findall(r'^msgstr.*(?:\n".*)*', (ROOT / "po" / "fr.po").read_text(), flags=re.M)
# lintian ends a word at an accent. The other words are looked for in what people type.
NO_MISSPELLINGS = {*re.findall(r"[A-Za-z]+", " ".join(TRANSLATIONS)), "reponse", "reponses", "thats", "theres",
                   "wasn", "doesnt", "dont", "isnt", "didnt", "collegue", "ressource"}
# What lintian may say of the package, and of what.
KNOWN_TAGS = {
    # Only the owner can give an address, a copyright notice and a licence.
    "malformed-contact": "Maintainer",
    "bogus-mail-host-in-debian-changelog": "",
    "copyright-without-copyright-notice": "",
    # These are mistaken: the files are lists of cards and a page that fi-serve needs, and the words are meant.
    "package-contains-documentation-outside-usr-share-doc": r"\[usr/share/fi-toolkit/(examples|web)/",
    "spelling-error-in-binary": f"(?i:{'|'.join(NO_MISSPELLINGS)}) ",
}
ASKER = """#include <fi/rules.h>
#include <stdio.h>
int main(int argc, char **argv)
{
    fi_context context;
    fi_error error;
    fi_rules rules;
    fi_context_init(&context, argv[1]);
    const fi_cardset *set = fi_context_set(&context, NULL, &error);
    return !fi_rules_load(&context, &context.arena, set, FI_OF_ANY_KIND, &rules, &error) ||
           puts(fi_rules_keyword(&rules, argv[2])->keyword) < 0;
}
"""


@pytest.fixture
def bare(sh):
    """A shell that cannot see the built commands, with the tarball unpacked in source/."""
    sh.env["PATH"] = os.environ["PATH"]
    sh(f"make -s -C '{ROOT}' dist BUILD=$PWD/dist && tar xf dist/*.tar.gz && mv fi-toolkit-* source")
    return sh


def assert_works(sh, prefix):
    sh(f"rm -rf source clone && cp -R {prefix}/share/fi-toolkit/examples .")
    sh.env["PATH"] = f"{sh.folder / prefix}/bin:{sh.env['PATH']}"
    assert "legal in prepared" in sh("fi-validate examples/legal.txt").stdout
    assert "Black Hole" in sh("fi-rules --card 'Black Hole'").stdout


def assert_main_jobs_work(sh, prefix, serve):
    assert_works(sh, prefix)
    assert sh(f"ls {prefix}/bin").stdout.split() == COMMANDS
    sh("fi-import --split lists examples/entries && fi-validate examples/entries/form.xlsx >report; test $? != 2")
    assert len(os.listdir(sh.folder / "lists")) > 2 and "1 legal" in sh.read("report")
    sh("fi-build --cards practice --seed 1 -o mine.txt && fi-validate --cards practice mine.txt")
    assert "%" in sh("fi-duel --cards practice --games 4 mine.txt examples/practice.txt").stdout
    assert "%" in sh("fi-stats --cards practice --odds type:ship mine.txt").stdout
    sh("fi-draft new d.draft --cards practice --players Ann,Bo && fi-draft pick d.draft --auto")
    sh("fi-draft verify d.draft")
    sh("for name in Ann Bo; do (echo Player: $name; cat mine.txt) >$name.txt; done && "
       "fi-event new e.event --cards practice && fi-event add e.event Ann.txt Bo.txt && fi-event pair e.event && "
       "fi-event result e.event Bo 2-1")
    assert re.search("Bo.*Ann", sh("fi-event standings e.event").stdout, flags=re.S)
    assert "Ann" in sh("fi-event pairings e.event -o pairings.pdf && pdftotext pairings.pdf -").stdout
    assert "Pod" in sh("fi-print examples/legal.txt -o cards.pdf && pdftotext cards.pdf -").stdout
    server = serve(program=sh.folder / prefix / "bin" / "fi-serve")
    assert b"startBuilder" in server.fetch("/app.js") and server.ask("validate", body="1 Pod")["size"] == 1
    sh("fi-sync --from examples/cards-reply.json -o synced && test -s synced/set.yaml")


def assert_library_links(sh, prefix):
    sh.env["PKG_CONFIG_PATH"] = sh(f"find {prefix}/lib -name pkgconfig").stdout.strip()
    sh("cc examples/verdict.c $(pkg-config --cflags --libs libfi) -o verdict")
    assert sh("./verdict examples/legal.txt $(pkg-config --variable=datadir libfi)").stdout == "legal 66f0249d8b0f\n"


def assert_installs_what_it_can_without_the_optional_libraries(sh):
    sh.write("pkg-config",
             '#!/bin/sh\ncase "$*" in *cairo*|*curl*|*libedit*|*gmime*|*microhttpd*) exit 1;; esac\n'
             'exec pkg-config "$@"\n')
    said = sh(f"chmod +x pkg-config && {MAKE} -C clone install PREFIX=$PWD/home PKG_CONFIG=$PWD/pkg-config").stdout
    left_out = ["fi-draft", "fi-duel", "fi-import", "fi-print", "fi-serve", "fi-sync"]
    assert all(f"Left out {name}" in said for name in left_out)
    assert sh("ls home/bin").stdout.split() == [name for name in COMMANDS if name not in left_out]


def test_a_clone_installs_moves_and_uninstalls(bare, serve):
    bare("cd source && git init -q && git add . && git -c user.name=test -c user.email=test commit -qm all && "
         "git clone -q file://$PWD ../clone")
    assert_installs_what_it_can_without_the_optional_libraries(bare)
    # With -o, what has been compiled is kept.
    bare(f"umask 077; {MAKE} -o build/settings -C clone install DESTDIR=\"$PWD/a stage\" PREFIX=/opt/fi && "
         "cp -a 'a stage/opt/fi' moved")
    assert bare("find moved ! -perm 644 ! -perm 755").stdout == ""
    bare(f"{MAKE} -C clone uninstall DESTDIR=\"$PWD/a stage\" PREFIX=/opt/fi")
    assert bare("find 'a stage' ! -type d -o -name fi-toolkit").stdout == ""
    assert_works(bare, "home")
    assert_main_jobs_work(bare, "moved", serve)
    bare("cd moved/share && ls man/man1/fi-validate.1 man/man7/fi-toolkit.7 fi-toolkit/schemas/report.schema.json "
         "bash-completion/completions/fi-cards zsh/site-functions/_fi-toolkit fish/vendor_completions.d/fi-cards.fish")

    assert_library_links(bare, "moved")
    bare("for header in moved/include/fi/*.h; do cc -std=c11 -Werror -fsyntax-only $(pkg-config --cflags libfi) "
         "$header || exit; done")
    bare.write("ask.c", ASKER)
    bare("cc ask.c $(pkg-config --cflags --libs libfi) -o ask")
    assert bare("./ask $(pkg-config --variable=datadir libfi) 'bombard 2'").stdout == "Bombard\n"


def test_the_package_installs_and_lintian_finds_only_what_is_known(bare, serve):
    bare("DEB_CFLAGS_APPEND=-Og make -s -j2 -C source deb")  # the quickest build that can be fortified
    depends = bare("dpkg-deb --field source/build/*.deb Depends").stdout
    assert "libsodium" in depends and "libstemmer" in depends
    said = bare("lintian -EI --pedantic --no-override --fail-on none --tag-display-limit 0 source/build/*.deb").stdout
    tags = re.findall(r"^\w: fi-toolkit: (\S+) ?(.*)", said, flags=re.M)
    assert tags and not [(tag, rest) for tag, rest in tags if not re.match(KNOWN_TAGS.get(tag, "(?!)"), rest)]
    bare("mkdir -p root/var/lib/dpkg && PATH=$PATH:/usr/sbin:/sbin dpkg --root=$PWD/root --log=/dev/null "
         "--path-include='*' --force-depends,not-root -i source/build/*.deb")
    assert "none has been made" in bare.read("root/usr/share/doc/fi-toolkit/copyright")
    assert_main_jobs_work(bare, "root/usr", serve)
    assert_library_links(bare, "root/usr")


def test_without_libstemmer_only_its_command_is_left_out(bare):
    bare.write("lacking/libstemmer.h", "#error absent\n")
    plan = bare(f"{MAKE} -n -C source install CPPFLAGS=-I$PWD/lacking").stdout
    assert plan.count("Left out") == 1 and "Left out fi-rules: it needs libstemmer" in plan
    assert "lib/cards/reference/" in plan and "lib/cards/search/" not in plan and "-lstemmer" not in plan


def test_deps_installs_only_what_is_missing_before_anything_is_built(bare):
    bare.write("bin/apt-get", '#!/bin/sh\necho "$*" >>"$LOG"\n')
    bare.write("bin/sudo", '#!/bin/sh\nexec "$@"\n')
    bare.write("bin/lacking",
               '#!/bin/sh\ncase "$*" in *sodium*) [ -e "$LOG" ] || exit 1;; esac\nexec pkg-config "$@"\n')
    bare.env |= {"PATH": f"{bare.folder}/bin:{bare.env['PATH']}", "LOG": str(bare.folder / "log")}
    bare(f"chmod +x bin/*; {MAKE} -C source deps && test ! -e log")
    assert "make deps" in bare(f"PKG_CONFIG=lacking {MAKE} -C source", status=2).stderr
    bare(f"test ! -e log && PKG_CONFIG=lacking {MAKE} -C source deps build/obj/lib/base/core/random.o")
    assert bare.read("log").splitlines()[-1].endswith("--no-install-recommends libsodium-dev")
    assert "libsodium" in bare("nm source/build/obj/lib/base/core/random.o | sed s/sodium_init/libsodium/").stdout
