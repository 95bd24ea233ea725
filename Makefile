# This needs GNU make.
#
# make            build the commands into build/bin
# make deps       install the Debian packages that are missing
# make demo       validate the example arsenals
# make test       run the tests; `make sanitize` runs them under ASan and UBSan
# make lint       check format, C, shell, Python and man pages
# make musl       compile against musl's headers
# make install    honours PREFIX and DESTDIR; also uninstall, dist and deb
# make bench, make coverage, make fuzz, make weights, make translations

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

# Libraries are looked for while the makefile is read. So with `deps` among the goals, the others
# wait for it and then run in a new make, which sees what it installed.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
AFTER_DEPS := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: deps after-deps $(AFTER_DEPS)
deps:
	@scripts/deps $(AFTER_DEPS)
$(AFTER_DEPS): after-deps
	@:
after-deps: deps
	@$(MAKE) --no-print-directory $(AFTER_DEPS)
else
include mk/build.mk $(filter-out mk/build.mk,$(wildcard mk/*.mk))
endif
