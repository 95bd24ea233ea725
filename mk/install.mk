# Installing and packaging. The layout under PREFIX is fixed, and nothing in it names an absolute
# path that it needs, so the installed tree can be moved. Except for `deb`, the recipes keep to
# POSIX's tools and options, and gzip.

VERSION := $(shell sed -n 's/^.define FI_VERSION "\(.*\)"/\1/p' include/fi/base.h)
TARGET = $(DESTDIR)$(PREFIX)

# Each entry is SOURCE:DESTINATION, so that install and uninstall go by the same list.
DATA_FILES = $(shell find cards formats schemas examples web -type f)
COMPLETED = $(foreach name,$(1),completions/fi-toolkit.bash:share/bash-completion/completions/$(name) \
	completions/fi-toolkit.fish:share/fish/vendor_completions.d/$(name).fish)
INSTALLED = $(foreach name,$(1),$(BUILD)/bin/$(name):bin/$(name)) $(call COMPLETED,$(1)) \
	completions/fi-toolkit.zsh:share/zsh/$(ZSH_FOLDER)/_fi-toolkit \
	$(LIBRARY):$(LIB_FOLDER)/libfi.a $(BUILD)/libfi.pc:$(LIB_FOLDER)/pkgconfig/libfi.pc \
	$(foreach file,$(wildcard include/fi/*.h),$(file):$(file)) \
	$(foreach file,$(DATA_FILES),$(file):share/fi-toolkit/$(file)) \
	$(foreach file,$(wildcard man/*),$(file):share/man/man$(subst .,,$(suffix $(file)))/$(notdir $(file))) \
	$(foreach file,README.md CHANGELOG.md $(wildcard docs/*),$(file):share/doc/fi-toolkit/$(file))
ZSH_FOLDER ?= site-functions
LIB_FOLDER ?= lib

$(BUILD)/libfi.pc: mk/libfi.pc.in force
	@mkdir -p $(@D) && rm -f $@
	@sed -e 's/@VERSION@/$(VERSION)/' -e 's/@REQUIRES@/$(CORE_PACKAGES)/' \
		-e 's,@LIB_FOLDER@,$(LIB_FOLDER),' -e "s,@UP@,$$(echo $(LIB_FOLDER)/pkgconfig | sed 's,[^/][^/]*,..,g')," $< >$@

.PHONY: install uninstall dist deb
# A file is removed first, since a running program cannot be written over.
install: all $(BUILD)/libfi.pc
	@set -e; umask 022; for entry in $(call INSTALLED,$(COMMANDS)); do \
		case $${entry#*:} in bin/*) mode=755 ;; *) mode=644 ;; esac; \
		file="$(TARGET)/$${entry#*:}"; \
		mkdir -p "$${file%/*}"; rm -f "$$file"; cp "$${entry%%:*}" "$$file"; chmod $$mode "$$file"; \
	done
	@echo "Installed in $(TARGET)"

uninstall:
	@for entry in $(call INSTALLED,$(ALL_COMMANDS)); do rm -f "$(TARGET)/$${entry#*:}"; done
	@for folder in include/fi share/fi-toolkit share/doc/fi-toolkit; do \
		find "$(TARGET)/$$folder" -depth -type d -exec rmdir {} + 2>/dev/null || :; \
	done

DISTRIBUTED := .ci .clang-format .clang-tidy .gitattributes .gitignore CHANGELOG.md Makefile README.md \
	eslint.config.mjs setup.cfg cards cmd completions docs examples formats include lib man mk po schemas scripts tests web

# POSIX's archiver is pax, but many systems have only tar. GNU's can leave out who built it.
RELEASE := fi-toolkit-$(VERSION)
dist:
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	@cp -RPp $(DISTRIBUTED) $(BUILD)/dist/$(RELEASE)
	@cd $(BUILD)/dist && find . -name __pycache__ -prune -exec rm -rf {} + && \
		if tar --version 2>/dev/null | grep -q GNU; then \
			tar --sort=name --owner=0 --group=0 --numeric-owner -cf $(RELEASE).tar $(RELEASE); \
		elif command -v pax >/dev/null; then pax -w -x ustar -f $(RELEASE).tar $(RELEASE); \
		else tar cf $(RELEASE).tar $(RELEASE); fi
	gzip -9n <$(BUILD)/dist/$(RELEASE).tar >$(BUILD)/$(RELEASE).tar.gz
	@rm -rf $(BUILD)/dist

# The package has a build of its own, with Debian's flags; DEB_CFLAGS_APPEND adds to them. It is
# stripped, so -g would only cost time.
MAINTAINER ?= fi-toolkit maintainers
debian_flags = $(1)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_STRIP=-g dpkg-buildflags --get $(1))"
deb:
	@command -v dpkg-buildflags >/dev/null || { echo 'dpkg-dev is missing. `make deps deb` installs it.' >&2; exit 1; }
	@rm -rf $(BUILD)/deb/root
	@$(MAKE) --no-print-directory install BUILD=$(BUILD)/deb/build PREFIX=/usr DESTDIR="$(abspath $(BUILD))/deb/root" \
		ZSH_FOLDER=vendor-completions LIB_FOLDER=lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) \
		$(foreach name,CPPFLAGS CFLAGS LDFLAGS,$(call debian_flags,$(name)))
	scripts/deb $(BUILD)/deb $(VERSION) "$(MAINTAINER)" $(BUILD)
