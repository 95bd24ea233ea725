# Tests, sanitizers, linters and benchmarks.

PYTHON ?= $(shell scripts/python)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))
UNIT_SUPPORT := $(call objects,tests/unit/support.c)

$(UNIT_TESTS): $(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(UNIT_SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(call quietly,LINK)$(LINK) -o $@ $^ $(call libs_of,cmocka $(EXTRA_PACKAGES)) $(CORE_LIBS) $(LDLIBS)

# fi-validate with empty word tables, which the linker takes in place of the library's.
WORDLESS := $(BUILD)/tests/wordless-validate
$(WORDLESS): $(call objects,tests/unit/no_words.c $(wildcard cmd/fi-validate/*.c)) $(COMMON) $(LIBRARY)
	@mkdir -p $(@D) && ln -sf ../bin/fi-import $(@D)/fi-import
	$(call quietly,LINK)$(LINK) -o $@ $^ $(CORE_LIBS) $(LDLIBS)

.PHONY: test sanitize lint lint-format lint-scripts lint-man format bench coverage peers
# TESTS takes pytest's arguments: make test TESTS='-k draft'
test: all $(UNIT_TESTS) $(WORDLESS)
	@FI_BUILD="$(abspath $(BUILD))" $(PYTHON) -B -m pytest -n $(JOBS) $(TESTS)

SANITIZERS := -O1 -g -DFI_SANITIZE -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
sanitize:
	@FI_SANITIZED=1 $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)' test

# Fails under 90% of lib/'s lines. The report is in build/coverage/index.html.
coverage:
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CFLAGS='-O0 -g --coverage' TESTS='--ignore tests/test_install.py' test
	gcovr $(BUILD)/coverage --filter lib/ --gcov-ignore-parse-errors --fail-under-line 90 --print-summary \
		--html-details $(BUILD)/coverage/index.html

C_SOURCES = $(call in_lib,*.c) $(wildcard cmd/*/*.c tests/*/*.c examples/*.c)
C_HEADERS = $(call in_lib,*.h) $(wildcard include/fi/*.h cmd/*/*.h tests/*/*.h)
SHELL_SCRIPTS = $(shell grep -lE '^.!.*sh$$' .ci/run scripts/*) $(wildcard completions/*.bash)

lint: lint-format lint-scripts lint-man $(patsubst %.c,$(BUILD)/tidy/%.ok,$(C_SOURCES))

lint-format:
	@clang-format --dry-run --Werror $(C_SOURCES) $(C_HEADERS)

lint-scripts:
	shellcheck $(SHELL_SCRIPTS)
	$(PYTHON) -m flake8 tests
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy tests/bench tests/weights

# Style messages are left out: they would ask for our own pages to be installed first.
lint-man:
	mandoc -Tlint -Wwarning man/*

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(C_HEADERS)
	@mkdir -p $(@D)
	$(call quietly,TIDY)clang-tidy --quiet $< -- $(FI_CPPFLAGS) -Icmd -std=c11 >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

format:
	@clang-format -i $(C_SOURCES) $(C_HEADERS)

# BENCH names some of tests/bench/bench_*.py: make bench BENCH=validate
bench: all
	@FI_BUILD="$(abspath $(BUILD))" $(PYTHON) -B tests/bench/run.py $(BENCH)

# The programs that the benchmarks compare with, where they are installed.
peers:
	npm install --no-audit --no-fund --prefix $(BUILD)/peers mtg-decklist-parser pdfkit tournament-pairings \
		brackets-manager brackets-memory-db
