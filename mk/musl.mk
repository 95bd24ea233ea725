# `make musl` compiles the library and the commands against musl's headers, to show that they need
# no glibc. Nothing is linked, as the other libraries here were built for glibc.

MUSL_CC ?= musl-gcc
MUSL_INCLUDE := $(BUILD)/musl/include

# These lie among glibc's headers, so they are lent through links and those folders stay unseen.
LENT_HEADERS := yaml.h jansson.h jansson_config.h pcre2.h utf8proc.h sodium.h sodium libstemmer.h histedit.h curl \
	jpeglib.h jconfig.h jmorecfg.h jerror.h lcms2.h libexif zip.h zipconf.h unicode microhttpd.h qrencode.h
SYSTEM_FOLDERS = $(shell LC_ALL=C $(CC) $(CPPFLAGS) -E -v -xc /dev/null 2>&1 | sed -n '/^.include </,/^End/s/^ //p')
$(MUSL_INCLUDE)/.ok: mk/musl.mk $(BUILD)/settings
	@command -v $(MUSL_CC) >/dev/null || { echo '$(MUSL_CC) is missing. `make deps musl` installs it.' >&2; exit 1; }
	@rm -rf $(@D) && mkdir -p $(@D)
	@for folder in $(SYSTEM_FOLDERS); do for name in $(LENT_HEADERS); do \
		[ ! -e "$$folder/$$name" ] || [ -e $(@D)/$$name ] || ln -s "$$folder/$$name" $(@D) || exit; \
	done; done
	@touch $@

# A package may name a folder that has glibc's headers too.
MUSL_CPPFLAGS := $(foreach flag,$(subst -isystem ,-isystem,$(FI_CPPFLAGS)),\
	$(if $(wildcard $(addprefix $(flag:-isystem%=%)/,stdio.h sys/types.h)),,$(flag)))
MUSL_SOURCES := $(LIB_SOURCES) $(COMMON_SOURCES) $(wildcard $(COMMANDS:%=cmd/%/*.c))

$(BUILD)/musl/%.ok: %.c $(MUSL_INCLUDE)/.ok $(C_HEADERS) | $(DATA_FOLDER_HEADER) $$(FRENCH_HEADER) $$(READER_HEADER)
	@mkdir -p $(@D)
	$(call quietly,MUSL)$(MUSL_CC) $(MUSL_CPPFLAGS) -Icmd -isystem $(MUSL_INCLUDE) $(FI_CFLAGS) -Werror -fsyntax-only $<
	@touch $@

.PHONY: musl
musl: $(MUSL_SOURCES:%.c=$(BUILD)/musl/%.ok)
	@echo "$(words $^) files compile against musl's headers"
