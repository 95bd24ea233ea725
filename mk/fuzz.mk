# Fuzzing. `make fuzz` searches with libFuzzer; `make test` replays tests/fuzz/corpus with any
# compiler. Keep the input of each fault there, made small.

FUZZERS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600
FUZZ_PROGRAMS := $(addprefix $(BUILD)/tests/fuzz_,$(FUZZERS))
FUZZ_MAIN ?= $(call objects,tests/fuzz/replay.c)

$(FUZZ_PROGRAMS): $(BUILD)/tests/%: $(call objects,tests/fuzz/%.c tests/fuzz/support.c) $(filter %.o,$(FUZZ_MAIN)) $(LIBRARY)
	@mkdir -p $(@D)
	$(call quietly,LINK)$(LINK) -o $@ $^ $(filter-out %.o,$(FUZZ_MAIN)) $(call libs_of,$(EXTRA_PACKAGES)) $(CORE_LIBS) $(LDLIBS)

test: $(FUZZ_PROGRAMS)

.PHONY: fuzz fuzz-each
fuzz:
	@$(MAKE) --no-print-directory CC=clang BUILD=$(BUILD)/fuzz FUZZ_MAIN=-fsanitize=fuzzer \
		CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' fuzz-each

fuzz-each: $(addprefix run-fuzzer-,$(FUZZERS))

run-fuzzer-%: $(BUILD)/tests/fuzz_%
	@mkdir -p $(BUILD)/corpus/$*
	@LSAN_OPTIONS=suppressions=tests/leaks.supp:print_suppressions=0 \
		$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=$(BUILD)/$*- \
		$(BUILD)/corpus/$* tests/fuzz/corpus/$* 2>$(BUILD)/$*.log || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(grep '^Done' $(BUILD)/$*.log)"
