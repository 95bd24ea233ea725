# Installing and packaging. The layout under PREFIX is fixed, and nothing in it names an absolute
# path that it needs, so the installed tree can be moved.

VERSION := $(shell sed -n 's/^.define FI_VERSION "\(.*\)"/\1/p' lib/include/fi/base.h)
TARGET = $(DESTDIR)$(PREFIX)

# Installing a header is a promise to keep it. A new one is private unless outside programs need it.
PUBLIC_HEADERS := base build cards context csv document draft drafting fetch file finding format history json list \
	markup memory options plans prebuilt print query random rating rules simulate stats stream swap \
	sync table text trace validate

# Each entry is SOURCE:DESTINATION, so that install and uninstall go by the same list.
DATA_FILES = $(shell find cards formats schemas examples web -type f)
COMPLETED = $(foreach name,$(1),completions/fi-toolkit.bash:share/bash-completion/completions/$(name) \
	completions/fi-toolkit.fish:share/fish/vendor_completions.d/$(name).fish)
INSTALLED = $(foreach name,$(1),$(BUILD)/bin/$(name):bin/$(name)) $(call COMPLETED,$(1)) \
	completions/fi-toolkit.zsh:share/zsh/$(ZSH_FOLDER)/_fi-toolkit \
	$(LIBRARY):lib/libfi.a $(BUILD)/libfi.pc:lib/pkgconfig/libfi.pc \
	$(foreach name,$(PUBLIC_HEADERS),lib/include/fi/$(name).h:include/fi/$(name).h) \
	$(foreach file,$(DATA_FILES),$(file):share/fi-toolkit/$(file)) \
	$(foreach file,$(wildcard man/*),$(file):share/man/man$(subst .,,$(suffix $(file)))/$(notdir $(file))) \
	$(foreach file,README.md $(wildcard docs/*),$(file):share/doc/fi-toolkit/$(file))
ZSH_FOLDER ?= site-functions

# Bare packages go in Libs, so that a program which searches the rules links without --static.
LIBRARY_PACKAGES = $(foreach name,$(COMMANDS),$(if $(FOLDER_$(name)),$(PACKAGES_$(name))))
$(BUILD)/libfi.pc: lib/libfi.pc.in $(BUILD)/settings lib/include/fi/base.h $(LIBRARY)
	@sed -e 's/@VERSION@/$(VERSION)/' -e 's/@REQUIRES@/$(CORE_PACKAGES)/' \
		-e 's/@OPTIONAL@/$(call listed,$(LIBRARY_PACKAGES))/' \
		-e 's/@BARE@/$(call bare_libs_of,$(LIBRARY_PACKAGES))/' $< >$@

.PHONY: install uninstall dist deb
install: all $(BUILD)/libfi.pc
	@set -e; for entry in $(call INSTALLED,$(COMMANDS)); do \
		case $${entry#*:} in bin/*) mode=755 ;; *) mode=644 ;; esac; \
		install -D -m $$mode "$${entry%%:*}" "$(TARGET)/$${entry#*:}"; \
	done
	@echo "Installed in $(TARGET)"

uninstall:
	@for entry in $(call INSTALLED,$(ALL_COMMANDS)); do rm -f "$(TARGET)/$${entry#*:}"; done
	@for folder in include/fi share/fi-toolkit share/doc/fi-toolkit; do \
		[ ! -d "$(TARGET)/$$folder" ] || find "$(TARGET)/$$folder" -type d -empty -delete; \
	done

DISTRIBUTED := .ci .clang-format .clang-tidy .gitattributes .gitignore Makefile README.md eslint.config.mjs setup.cfg \
	cards cmd completions docs examples formats lib man mk po schemas scripts tests web

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/fi-toolkit-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--exclude=__pycache__ --transform 's,^,fi-toolkit-$(VERSION)/,S' $(DISTRIBUTED)

deb: all
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR="$(abspath $(BUILD))/deb/root" ZSH_FOLDER=vendor-completions
	scripts/deb $(BUILD)/deb $(VERSION) $(BUILD)
