"""Installs from a tarball, a package and a clone, and works away from the sources."""
import os

import pytest

from harness import ROOT, SANITIZED

# These build the sources afresh, so a second run under the sanitizers would add nothing.
__test__ = not SANITIZED

MAKE = "make -s -j2 CFLAGS=-O0 WERROR=1"
COMMANDS = sorted(path.name for path in (ROOT / "cmd").glob("fi-*"))
ASKER = """#include <fi/rules.h>
#include <stdio.h>
int main(int argc, char **argv)
{
    fi_context context;
    fi_error error;
    fi_rules rules;
    fi_rules_answer answer;
    fi_context_init(&context, argv[1]);
    const fi_cardset *set = fi_context_set(&context, NULL, &error);
    return !fi_rules_load(&context, set, FI_OF_ANY_KIND, &rules, &error) ||
           !fi_rules_search(&context.arena, set, &rules, argv[2], FI_ENGLISH, &answer, &error) ||
           puts(answer.found.items[0].id) < 0;
}
"""


@pytest.fixture
def bare(sh):
    """A shell that cannot see the built commands, with the tarball unpacked in source/."""
    sh.env["PATH"] = os.environ["PATH"]
    sh(f"make -s -C '{ROOT}' dist BUILD=$PWD/dist && tar xf dist/*.tar.gz && mv fi-toolkit-* source")
    return sh


def assert_works(sh, prefix):
    sh("rm -rf source clone")
    examples = f"{prefix}/share/fi-toolkit/examples"
    assert "legal in prepared" in sh(f"{prefix}/bin/fi-validate {examples}/legal.txt").stdout
    assert "Black Hole" in sh(f"{prefix}/bin/fi-rules --card 'Black Hole'").stdout


def test_the_tarball_installs_moves_and_uninstalls(bare, serve):
    bare(f"{MAKE} -C source install DESTDIR=\"$PWD/a stage\" PREFIX=/opt/fi && cp -a 'a stage/opt/fi' moved")
    bare(f"{MAKE} -C source uninstall DESTDIR=\"$PWD/a stage\" PREFIX=/opt/fi")
    assert bare("find 'a stage' ! -type d").stdout == ""
    assert_works(bare, "moved")
    server = serve(program=bare.folder / "moved" / "bin" / "fi-serve")
    assert b"startBuilder" in server.fetch("/app.js") and server.ask("validate", body="1 Pod")["size"] == 1
    assert bare("ls moved/bin").stdout.split() == COMMANDS
    bare("cd moved/share && ls man/man1/fi-validate.1 man/man7/fi-toolkit.7 fi-toolkit/schemas/report.schema.json "
         "bash-completion/completions/fi-cards zsh/site-functions/_fi-toolkit fish/vendor_completions.d/fi-cards.fish")

    bare.env["PKG_CONFIG_PATH"] = "moved/lib/pkgconfig"
    bare("for header in moved/include/fi/*.h; do cc -std=c11 -Werror -fsyntax-only $(pkg-config --cflags libfi) "
         "$header || exit; done")
    bare("cc moved/share/fi-toolkit/examples/verdict.c $(pkg-config --cflags --libs libfi) -o verdict")
    done = bare("./verdict moved/share/fi-toolkit/examples/legal.txt $(pkg-config --variable=datadir libfi)")
    assert done.stdout == "legal 66f0249d8b0f\n"
    bare.write("ask.c", ASKER)
    bare("cc ask.c $(pkg-config --cflags --libs libfi) -o ask")
    assert bare("./ask $(pkg-config --variable=datadir libfi) 'my deck ran out'").stdout == "ending\n"


def test_the_package_installs(bare):
    bare(f"{MAKE} -C source deb")
    depends = bare("dpkg-deb --field source/build/*.deb Depends").stdout
    assert "libsodium" in depends and "libstemmer" in depends
    bare("mkdir -p root/var/lib/dpkg && PATH=$PATH:/usr/sbin:/sbin dpkg --root=$PWD/root --log=/dev/null "
         "--force-depends,not-root -i source/build/*.deb")
    assert_works(bare, "root/usr")


def test_a_clone_installs_what_it_can_without_the_optional_libraries(bare):
    bare.write("pkg-config",
               '#!/bin/sh\ncase "$*" in *cairo*|*curl*|*libedit*|*gmime*|*microhttpd*) exit 1;; esac\n'
               'exec pkg-config "$@"\n')
    bare("chmod +x pkg-config && cd source && git init -q && git add . && git -c user.name=test -c user.email=test "
         "commit -qm all && git clone -q file://$PWD ../clone")
    said = bare(f"{MAKE} -C clone install PREFIX=$PWD/home PKG_CONFIG=$PWD/pkg-config").stdout
    left_out = ["fi-draft", "fi-duel", "fi-import", "fi-print", "fi-serve", "fi-sync"]
    assert all(f"Left out {name}" in said for name in left_out)
    assert bare("ls home/bin").stdout.split() == [name for name in COMMANDS if name not in left_out]
    assert_works(bare, "home")


def test_without_libstemmer_only_its_command_is_left_out(bare):
    bare.write("lacking/libstemmer.h", "#error absent\n")
    plan = bare(f"{MAKE} -n -C source install CPPFLAGS=-I$PWD/lacking").stdout
    assert plan.count("Left out") == 1 and "Left out fi-rules: it needs libstemmer" in plan
    assert "lib/reference/" in plan and "lib/search/" not in plan and "-lstemmer" not in plan


def test_deps_installs_only_what_is_missing_before_anything_is_built(bare):
    bare.write("bin/apt-get", '#!/bin/sh\necho "$*" >>"$LOG"\n')
    bare.write("bin/sudo", '#!/bin/sh\nexec "$@"\n')
    bare.write("bin/lacking",
               '#!/bin/sh\ncase "$*" in *sodium*) [ -e "$LOG" ] || exit 1;; esac\nexec pkg-config "$@"\n')
    bare.env |= {"PATH": f"{bare.folder}/bin:{bare.env['PATH']}", "LOG": str(bare.folder / "log")}
    bare(f"chmod +x bin/*; {MAKE} -C source deps && test ! -e log")
    assert "make deps" in bare(f"PKG_CONFIG=lacking {MAKE} -C source", status=2).stderr
    bare(f"test ! -e log && PKG_CONFIG=lacking {MAKE} -C source deps build/obj/lib/base/random.o")
    assert bare.read("log").splitlines()[-1].endswith("--no-install-recommends libsodium-dev")
    assert "libsodium" in bare("nm source/build/obj/lib/base/random.o | sed s/sodium_init/libsodium/").stdout
