"""Only lib/base/core/system.c looks beyond POSIX.1-2008. `make musl` compiles every file; these close its gaps."""
import re

import pytest

from harness import BUILD, ROOT, SANITIZED

# Only the compiler is at work here.
__test__ = not SANITIZED

# Those of C11 and POSIX that the code may use. Add one only if a standard has it.
STANDARD = [f"{name}.h" for name in """
    arpa/inet assert ctype dirent errno fcntl float fnmatch ftw iconv inttypes langinfo limits locale math net/if netdb
    netinet/in netinet/tcp poll pthread pwd setjmp signal spawn stdalign stdarg stdbool stddef stdint stdio stdlib
    string strings sys/mman sys/resource sys/socket sys/stat sys/time sys/types sys/uio sys/wait termios time unistd
    wchar wctype""".split()]
# C libraries show these whatever standard is asked for.
UNGUARDED = (r"\b(_\w+_SOURCE|SOCK_CLOEXEC|SOCK_NONBLOCK|MSG_DONTWAIT|_SC_NPROCESSORS_\w+|MAP_POPULATE|d_type"
             r"|st_[acm]tim)\b")
# Compilers call these of their own accord.
IMPLIED = {"bcmp", "sincos", "exp10"}
SOURCES = [path for pattern in ("lib/**/*.[ch]", "include/fi/*.h", "cmd/*/*.[ch]") for path in ROOT.glob(pattern)
           if path != ROOT / "lib/base/core/system.c"]


def test_no_other_header_of_the_c_library_is_used(sh):
    used = {name: path for path in SOURCES for name in re.findall(r"#include <(.*)>", path.read_text())}
    assert len(used) > 40
    for name in used.keys() - set(STANDARD):
        if not name.startswith("fi/"):
            found = sh("musl-gcc -M -xc -", stdin=f"#include <{name}>\n", status=None).stdout
            assert not re.search(rf"musl\S*/{name}", found), (used[name], name)


def test_no_file_asks_for_more():
    assert not [(path, word) for path in SOURCES for word in re.findall(UNGUARDED, path.read_text())]


@pytest.mark.parametrize("compiler", ["cc", "musl-gcc"])
def test_each_call_of_the_c_library_is_in_a_standard_header(sh, compiler):
    """This sees a function that a file has declared for itself, too."""
    objects = [BUILD / "obj" / path.relative_to(ROOT).with_suffix(".o") for path in SOURCES if path.suffix == ".c"]
    called = set(sh("xargs -d '\\n' nm -uj", stdin="\n".join(map(str, objects))).stdout.split())
    offered = sh("nm -Dj --defined-only $(cc -print-file-name=libc.so.6) $(cc -print-file-name=libm.so.6)").stdout
    names = (called & set(re.findall(r"^[a-z]\w+", offered, flags=re.M))) - IMPLIED - {"environ"}
    assert {"open", "sqrt"} <= names
    sh.write("a.c", "".join(f"#include <{name}>\n" for name in STANDARD)
             + "void use(void) {" + "".join(f"(void)&{name};\n" for name in sorted(names)) + "}\n")
    sh(f"{compiler} -std=c11 -D_XOPEN_SOURCE=700 -fsyntax-only a.c")


@pytest.mark.parametrize("code, complaint", [
    ("#include <curl/curl.h>\n#include <jansson.h>\n#ifdef __GLIBC__\n#error leaked\n#endif", None),
    ('#include <string.h>\nint f(void);\nint f(void) { return strverscmp("1", "2"); }', "strverscmp"),
    ("#include <execinfo.h>", "execinfo.h"),
    ("#include <gnu/stubs.h>", "gnu/stubs.h"),
], ids=["clean", "call", "header", "machine's header"])
def test_the_musl_build_refuses_glibc(sh, code, complaint):
    sh.write("lib/base/core/tried.c", f"{code}\n")
    sh("ln -s $ROOT/Makefile $ROOT/mk $ROOT/po $ROOT/cmd $ROOT/include .")
    said = sh("make -s musl MUSL_SOURCES=lib/base/core/tried.c", status=2 if complaint else 0).stderr
    assert (complaint or "") in said


@pytest.mark.parametrize("start", ["PATH=/none:$PWD/elsewhere fi-validate", "elsewhere/fi-validate",
                                   "-C elsewhere PATH=/none: fi-validate"], ids=["path", "relative", "empty entry"])
def test_without_proc_a_command_finds_its_data_and_its_fellows(sh, start):
    trace = "strace -o trace -P /proc/self/exe -e inject=readlink:error=ENOENT"
    sh(f"mkdir elsewhere && ln -s '{BUILD}/bin/fi-validate' elsewhere")
    assert "1 legal" in sh(f"{trace} env {start} $ROOT/examples/entries/form.xlsx", status=None).stdout
    assert "INJECTED" in sh.read("trace")


def test_on_a_mac_deps_names_homebrews_packages_and_make_asks_for_its_flags(sh):
    sh.write("bin/uname", "#!/bin/sh\necho Darwin\n").chmod(0o755)
    said = sh("PATH=$PWD/bin:$PATH PKG_CONFIG=false $ROOT/scripts/deps", status=1).stderr
    assert re.search(r"brew install cairo gmime jansson jpeg-turbo .* little-cms2 pango pcre2 qrencode utf8proc", said)
    sh("ln -s $ROOT/Makefile $ROOT/mk $ROOT/po $ROOT/cmd $ROOT/include $ROOT/lib .")
    plan = sh("PATH=$PWD/bin:$PATH make -n build/bin/fi-diff").stdout
    assert "-D_DARWIN_C_SOURCE" in plan and "-liconv" in plan and "--as-needed" not in plan
