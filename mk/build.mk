# The library and the commands. A folder under cmd/ is a command; sources are found, not listed.

CORE_PACKAGES := yaml-0.1 jansson libpcre2-8 libutf8proc libsodium

# What one command needs beyond that, with the folder of lib/ that only it uses.
PACKAGES_fi-print := pangocairo cairo-pdf cairo-svg libjpeg libpng libexif lcms2
FOLDER_fi-print := lib/show/draw lib/show/faces lib/show/print
PACKAGES_fi-sync := libcurl
FOLDER_fi-sync := lib/cards/fetch
PACKAGES_fi-import := libzip libxml-2.0 gmime-3.0
FOLDER_fi-import := lib/lists/import
PACKAGES_fi-draft := libedit
PACKAGES_fi-duel := libedit
PACKAGES_fi-rules := libstemmer
FOLDER_fi-rules := lib/cards/search
PACKAGES_fi-serve := libmicrohttpd libqrencode
FOLDER_fi-serve := lib/serve

# macOS hides O_NOFOLLOW under a plain _XOPEN_SOURCE, keeps iconv apart, and has another linker.
SYSTEM ?= $(shell uname -s)
ifeq ($(SYSTEM),Darwin)
SYSTEM_CPPFLAGS := -D_DARWIN_C_SOURCE
BREW := $(shell brew --prefix 2>/dev/null)
# Homebrew's folders are not searched, and one library has no pkg-config file to name them.
override CPPFLAGS += $(if $(BREW),-isystem $(BREW)/include)
SYSTEM_LIBS := $(if $(BREW),-L$(BREW)/lib) -liconv
ONLY_NEEDED := -Wl,-dead_strip_dylibs
else
ONLY_NEEDED := -Wl,--as-needed
endif

# These have no pkg-config file: libNAME is looked for as libNAME.h, and linked as -lNAME.
BARE_PACKAGES := libstemmer
bare = $(filter $(BARE_PACKAGES),$(1))
listed = $(filter-out $(BARE_PACKAGES),$(1))
bare_libs_of = $(patsubst lib%,-l%,$(call bare,$(1)))

found = $(shell $(if $(call listed,$(1)),$(PKG_CONFIG) --exists $(call listed,$(1)) 2>/dev/null &&) \
	$(foreach name,$(call bare,$(1)),$(CC) $(CPPFLAGS) -E -include $(name).h -xc /dev/null >/dev/null 2>&1 &&) echo yes)
# Other people's headers are not held to our warnings, and do not choose our standard.
cflags_of = $(patsubst -I%,-isystem %,$(filter-out -D_%_SOURCE -D_XOPEN_SOURCE=%,\
	$(shell $(PKG_CONFIG) --cflags $(call listed,$(1)) 2>/dev/null)))
libs_of = $(shell $(PKG_CONFIG) --libs $(call listed,$(1)) 2>/dev/null) $(call bare_libs_of,$(1))

ALL_COMMANDS := $(notdir $(wildcard cmd/fi-*))
LEFT_OUT := $(strip $(foreach name,$(ALL_COMMANDS),\
	$(if $(PACKAGES_$(name)),$(if $(call found,$(PACKAGES_$(name))),,$(name)))))
COMMANDS := $(filter-out $(LEFT_OUT),$(ALL_COMMANDS))
EXTRA_PACKAGES := $(foreach name,$(COMMANDS),$(PACKAGES_$(name)))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla $(if $(WERROR),-Werror)
# POSIX.1-2008 with XSI. Only lib/base/core/system.c asks for more.
FI_CPPFLAGS := -D_XOPEN_SOURCE=700 $(SYSTEM_CPPFLAGS) -Iinclude -Ilib -I$(BUILD)/config \
	$(call cflags_of,$(CORE_PACKAGES) $(EXTRA_PACKAGES))
# No fused arithmetic, so that a seed gives the same result on every processor.
FI_CFLAGS := -std=c11 -ffp-contract=off $(WARNINGS)
CORE_LIBS := $(call libs_of,$(CORE_PACKAGES)) $(SYSTEM_LIBS) -lm -pthread
COMPILE = $(CC) $(FI_CPPFLAGS) $(CPPFLAGS) $(FI_CFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(ONLY_NEEDED) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
in_lib = $(sort $(wildcard lib/*/$(1) lib/*/*/$(1)))
LIB_SOURCES := $(filter-out $(foreach name,$(LEFT_OUT),$(addsuffix /%,$(FOLDER_$(name)))),$(call in_lib,*.c))
COMMON_SOURCES := $(filter-out $(if $(call found,libedit),,cmd/common/prompt.c),$(wildcard cmd/common/*.c))
LIBRARY := $(BUILD)/lib/libfi.a
COMMON := $(BUILD)/obj/common.a
PROGRAMS := $(addprefix $(BUILD)/bin/,$(COMMANDS))
DATA_LINKS := $(addprefix $(BUILD)/share/fi-toolkit/,cards examples formats web)

quietly = $(if $(V),,@printf '  %-4s %s\n' $(1) $@;)

.PHONY: all clean demo force
all: $(PROGRAMS) $(DATA_LINKS)
	@$(foreach name,$(LEFT_OUT),echo "Left out $(name): it needs $(PACKAGES_$(name)). \`make deps\` installs that.";) :

# Rewrites a file only if its text differs, so that a change rebuilds and nothing else does.
HASH := \#
update = @mkdir -p $(@D) && text='$(subst ','\'',$(1))' && \
	{ printf '%s\n' "$$text" | cmp -s - $@ || printf '%s\n' "$$text" >$@; }

$(BUILD)/settings: force
	@$(PKG_CONFIG) --print-errors --exists $(CORE_PACKAGES) || \
		{ echo 'Libraries are missing. `make deps` installs them, or names them.' >&2; exit 1; }
	$(call update,$(COMPILE) $(LINK) $(LDLIBS))

# In a header of its own, so that another PREFIX rebuilds one file.
DATA_FOLDER_HEADER := $(BUILD)/config/data_folder.h
$(DATA_FOLDER_HEADER): force
	$(call update,$(HASH)define FI_DATA_FOLDER "$(PREFIX)/share/fi-toolkit")
$(call objects,lib/cards/context/context.c) $(BUILD)/tidy/lib/cards/context/context.ok: $(DATA_FOLDER_HEADER)

# Only cmd/ can see cmd/'s headers.
$(BUILD)/obj/cmd/%.o: OWN_CPPFLAGS := -Icmd
$(BUILD)/obj/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call quietly,CC)$(COMPILE) $(OWN_CPPFLAGS) -MMD -MP -c -o $@ $<

$(LIBRARY): $(call objects,$(LIB_SOURCES))
$(COMMON): $(call objects,$(COMMON_SOURCES))
$(LIBRARY) $(COMMON):
	@mkdir -p $(@D) && rm -f $@
	$(call quietly,AR)$(AR) qcs $@ $^

.SECONDEXPANSION:
$(PROGRAMS): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(COMMON) $(LIBRARY)
	@mkdir -p $(@D)
	$(call quietly,LINK)$(LINK) -o $@ $^ $(if $(PACKAGES_$*),$(call libs_of,$(PACKAGES_$*))) $(CORE_LIBS) $(LDLIBS)

# The programs find their data at ../share/fi-toolkit, here as when installed.
$(DATA_LINKS): force
	@mkdir -p $(@D) && [ "$$(cd -P $@ 2>/dev/null && pwd)" = "$(CURDIR)/$(@F)" ] || \
		{ rm -f $@ && ln -s "$(CURDIR)/$(@F)" $@; }

demo: all
	$(BUILD)/bin/fi-validate examples/legal.txt
	@echo
	$(BUILD)/bin/fi-validate examples/entries || [ $$? = 1 ] # one entry is illegal and one undecided, to show how those look

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
